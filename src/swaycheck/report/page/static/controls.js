// Light and dark, saving a chart, and printing.

byId("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const now = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = now === "dark" ? "light" : "dark";
});

const PAINT = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap",
  "stroke-linejoin", "paint-order", "font-family", "font-size", "font-weight", "font-style", "text-anchor",
];

// A copy that needs no style sheet: it is painted as it is on screen, on its own background.
function standalone(svg) {
  const copy = svg.cloneNode(true);
  const copies = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of PAINT) copies[index].setAttribute(name, style.getPropertyValue(name));
    copies[index].removeAttribute("href");
  });
  const { width, height } = svg.viewBox.baseVal;
  const paper = document.createElementNS(svg.namespaceURI, "rect");
  paper.setAttribute("fill", getComputedStyle(svg.parentElement).backgroundColor);
  for (const each of [copy, paper]) {
    each.setAttribute("width", width);
    each.setAttribute("height", height);
  }
  copy.prepend(paper);
  return new XMLSerializer().serializeToString(copy);
}

for (const button of document.querySelectorAll(".save-svg")) {
  button.addEventListener("click", () => {
    const text = standalone(button.closest("figure").querySelector("svg"));
    const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
    el("a", { href, download: `${button.dataset.name}.svg` }).click();
  });
}

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  for (const each of closed) each.open = true;
  addEventListener("afterprint", () => closed.forEach((each) => (each.open = false)), { once: true });
});
