// Light and dark, saving a chart, and printing.

const root = document.documentElement;
const chosenTheme = recalled("localStorage", "theme");
if (chosenTheme) root.dataset.theme = chosenTheme;
byId("theme").addEventListener("click", () => {
  const now = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = now === "dark" ? "light" : "dark";
  keep("localStorage", "theme", root.dataset.theme);
});

const PAINT = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap",
  "stroke-linejoin", "paint-order", "font-family", "font-size", "font-weight", "font-style", "text-anchor",
];

const LINE_HEIGHT = 15;

function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// SVG does not wrap text. Each line gets as many characters as the widest usual font has room for.
function wrapped(text, width) {
  const most = Math.floor(width / 7);
  return text.trim().replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{1,${most}}`, "gu")) ?? [];
}

// A copy that needs no style sheet: it is painted as it is on screen.
function painted(svg) {
  const copy = svg.cloneNode(true);
  const copies = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of PAINT) copies[index].setAttribute(name, style.getPropertyValue(name));
    copies[index].removeAttribute("href");
  });
  return copy;
}

// The chart on its own background, under its title and the names of its runs, and over its notes.
function standalone(figure) {
  const svg = figure.querySelector("svg");
  const { width, height } = svg.viewBox.baseVal;
  const { backgroundColor, color, fontFamily } = getComputedStyle(figure);
  const room = width - 16;
  const title = [svg.ariaLabel, document.body.dataset.subject].flatMap((text) => wrapped(text, room));
  const notes = wrapped(figure.querySelector("figcaption > span").textContent, room);
  const top = LINE_HEIGHT * (title.length + 1);
  const whole = top + height + LINE_HEIGHT * (notes.length + 1);
  const lines = (texts, from, weight) => texts.map((text, index) =>
    svgElement("text", { x: 8, y: from + LINE_HEIGHT * (index + 1), "font-weight": weight }, text));
  const file = svgElement("svg", { width, height: whole, viewBox: `0 0 ${width} ${whole}` },
    svgElement("title", {}, title.join(" ")),
    svgElement("rect", { width, height: whole, fill: backgroundColor }),
    svgElement("g", { fill: color, "font-family": fontFamily, "font-size": 11 }, ...lines(title, 2, 600), ...lines(notes, top + height, 400)),
    svgElement("g", { transform: `translate(0 ${top})` }, ...painted(svg).children));
  return new XMLSerializer().serializeToString(file);
}

for (const button of document.querySelectorAll(".save-svg")) {
  button.addEventListener("click", () => {
    save(`${button.dataset.name}.svg`, "image/svg+xml", standalone(button.closest("figure")));
  });
}

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  for (const each of closed) each.open = true;
  addEventListener("afterprint", () => closed.forEach((each) => (each.open = false)), { once: true });
});
