// A table as a file that stands alone, in CSV or LaTeX. No text in it can be a formula or a command.

const PARTS = ["events", "eligible", "unresolved", "failed", "low", "high", "interpretable"];
const PAGE_WIDTH = 85; // characters that fit across a page
const LONGEST_CELL = 400;

const wordsOf = (element) => element.textContent.trim().replace(/\s+/g, " ");

// What a table needs once it has left its page: its titles, and the notes under it.
function captionOf(grid) {
  const titles = [grid.closest("section").querySelector("h2"), grid.querySelector("h3")].filter(Boolean).map(wordsOf);
  const notes = [];
  let next = grid;
  while (next?.matches(".grid")) next = next.nextElementSibling;
  for (; next?.matches(".note"); next = next.nextElementSibling) notes.push(wordsOf(next));
  if (grid.querySelector(".doubtful")) notes.push(wordsOf(byId("starred")));
  return { subject: document.body.dataset.subject, titles, notes: [...notes, document.body.dataset.scope].join(" ") };
}

function numbersOf(cell) {
  const tagged = cell.querySelector("[data-figure]");
  if (!tagged) return [wordsOf(cell), ...PARTS.map(() => null)];
  const figure = JSON.parse(tagged.dataset.figure);
  [figure.low, figure.high] = figure.interval ?? [];
  return [figure.value, ...PARTS.map((part) => figure[part])];
}

function csvField(value) {
  if (typeof value !== "string") return `${value ?? ""}`;
  return `"${value.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

// A column of figures becomes several of plain numbers, its interval among them. The caption is in columns too.
function asCsv([header, ...rows], { subject, titles, notes }) {
  const lines = [[], ...rows.map(() => [])];
  header.forEach((heading, column) => {
    const cells = rows.map((row) => row[column]);
    if (cells.some((cell) => cell.matches(".range"))) return;
    const hasFigures = cells.some((cell) => cell.querySelector("[data-figure]"));
    const name = wordsOf(heading);
    lines[0].push(name, ...(hasFigures ? PARTS.map((part) => `${name}: ${part}`) : []));
    cells.forEach((cell, index) => lines[index + 1].push(...(hasFigures ? numbersOf(cell) : [wordsOf(cell)])));
  });
  lines[0].push("Run", "Table", "Notes");
  lines.slice(1).forEach((line, index) => line.push(subject, titles.join(". "), index ? "" : notes));
  return `\ufeff${lines.map((line) => `${line.map(csvField).join(",")}\r\n`).join("")}`; // the mark tells Excel that it is UTF-8
}

const NAMED = { "\\": "backslash", "~": "asciitilde", "^": "asciicircum", "<": "less", ">": "greater", "|": "bar" };
// What pdfLaTeX can set with no package: these signs, and a plain letter under one of these accents.
const SIGNS = "ßæÆœŒøØłŁ‘’“”–—…·°±×£€§¿¡";
const ACCENTED = /^[A-Za-z][\u0300-\u0303\u0308\u030a\u030c\u0327]$/;

// pdfLaTeX gets the code point of a character that it lacks. XeLaTeX and LuaLaTeX get the character.
function latexCharacter(character) {
  if ("&%$#_{}".includes(character)) return `\\${character}`;
  if ("[]*`".includes(character)) return `{${character}}`; // or what stands before would take it
  if (character in NAMED) return `\\text${NAMED[character]}{}`;
  const isAccented = character < "\u0180" && ACCENTED.test(character.normalize("NFD"));
  if (character <= "~" || SIGNS.includes(character) || isAccented) return character;
  const point = character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  return `\\ifdefined\\Umathchar{}${character}\\else{[}U+${point}{]}\\fi{}`;
}

const latex = (text) => [...text.normalize()].map(latexCharacter).join("").replace(/-(?=-)/g, "-{}");

// Columns of their natural width if those fit. Otherwise they wrap, and longer text gets more room.
function columnTypes(rows) {
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  if (sum(widths) + 2 * widths.length <= PAGE_WIDTH) return "l".repeat(widths.length);
  const weights = widths.map((width) => Math.max(8, Math.min(width, 100)) ** 0.6);
  return weights.map((weight) => `p{\\dimexpr ${((0.99 * weight) / sum(weights)).toFixed(3)}\\linewidth-6pt}`).join("");
}

function latexCell(cell) {
  const [value, count] = [".value", ".count"].map((part) => cell.querySelector(part));
  const characters = [...(value && count ? `${wordsOf(value)} (${wordsOf(count)})` : wordsOf(cell))];
  return characters.slice(0, LONGEST_CELL).join("") + (characters.length > LONGEST_CELL ? "..." : "");
}

// A `table` to `\input`, as wide as the text at most. It needs no package.
function asLatex(cells, { subject, titles, notes }) {
  const rows = cells.map((row) => row.map(latexCell));
  const [header, ...body] = rows.map((row) => `${row.map((cell) => `\\raggedright ${latex(cell)}`).join(" & ")} \\tabularnewline`);
  return [
    "\\begin{table}[htbp]",
    "\\centering\\footnotesize\\setlength{\\tabcolsep}{3pt}",
    `\\caption{${latex([subject, ...titles].join(". "))}.}`,
    `\\begin{tabular}{${columnTypes(rows)}}`,
    "\\hline", header, "\\hline", ...body, "\\hline",
    "\\end{tabular}",
    `\\par\\smallskip\\raggedright ${latex(notes)}\\par`,
    "\\end{table}\n",
  ].join("\n");
}

for (const button of document.querySelectorAll("[data-save]")) {
  button.addEventListener("click", () => {
    const grid = button.closest(".grid");
    const cells = [...grid.querySelector("table").rows].map((row) => [...row.cells]);
    const caption = captionOf(grid);
    const name = caption.titles.at(-1).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "table";
    if (button.dataset.save === "csv") save(`${name}.csv`, "text/csv", asCsv(cells, caption));
    else save(`${name}.tex`, "application/x-tex", asLatex(cells, caption));
  });
}
