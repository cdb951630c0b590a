// The list of conversations. The address holds its whole state, so any list can be linked to.

const PAGE = 50;
const MOST_OPTIONS = 200;
const ON_REQUEST = ["scenario", "fault"]; // filters that are shown only when a link has set them
const RESERVED = ["q", "figure", "part", "open", "beside"];
const parameterOf = (facet) => (RESERVED.includes(facet) ? `${facet}_` : facet);

let facets; // the values under each filter's name
let listing = { state: null, query: null, found: [], shown: 0 };

function survey() {
  facets = new Map();
  const states = new Set();
  for (const conversation of data.conversations) {
    for (const name in conversation.facets) {
      if (!facets.has(name)) facets.set(name, new Set());
      const values = valuesOf(conversation, name);
      for (const value of values.length ? values : [""]) facets.get(name).add(value);
    }
    for (const [state] of conversation.steps) states.add(state);
  }
  for (const [state, [mark, meaning]] of Object.entries(STATES)) {
    if (states.has(state)) byId("legend").append(el("span", {}, el("span", { class: `step ${state}` }, mark), meaning));
  }
}

// A filter is added when it is first of use, and then stays, so that it never loses the focus.
function fillFilters(query) {
  const controls = byId("filters");
  for (const [name, values] of facets) {
    const parameter = parameterOf(name);
    const chosen = query.get(parameter) ?? "";
    const isOffered = values.size > 1 && values.size <= MOST_OPTIONS && !ON_REQUEST.includes(name);
    let select = [...controls.querySelectorAll("select")].find((each) => each.name === parameter);
    if (!select && (isOffered || chosen)) {
      const offered = values.size <= MOST_OPTIONS ? [...values].filter(Boolean).sort() : [];
      select = el("select", { name: parameter }, new Option("all", ""), offered.map((value) => new Option(value, value)));
      controls.append(el("label", {}, name[0].toUpperCase() + name.slice(1), select));
    }
    if (!select) continue;
    if (![...select.options].some((option) => option.value === chosen)) select.append(new Option(chosen, chosen));
    select.value = chosen;
  }
  controls.querySelector("input").value = query.get("q") ?? "";
}

const filtersOf = (query) => [...facets.keys()].map((name) => [name, query.get(parameterOf(name))]).filter(([, value]) => value);

// The place of the address's figure among the page's, or -1.
const figureOf = (query) => data.figures.findIndex((each) => each.link === query.get("figure"));
const standingIn = (figure, conversation) => at(conversation.profile[figure]);

// The conversations that the address asks for, findings first. A figure has just those that it counts.
function matching(query) {
  const filters = filtersOf(query);
  const terms = termsOf(query);
  const found = data.conversations
    .filter((each) => filters.every(([name, value]) => valuesOf(each, name).includes(value)) && hasAll(each, terms))
    .sort((a, b) => b.is_finding - a.is_finding);
  if (!query.has("figure")) return found;
  const figure = figureOf(query);
  const isWanted = (standing) => (query.has("part") ? standing?.part === query.get("part") : standing?.counted);
  return found
    .filter((each) => isWanted(standingIn(figure, each)))
    .sort((a, b) => standingIn(figure, a).rank - standingIn(figure, b).rank);
}

// Paper has no controls, so it is told how much of the list it holds and what the list was narrowed by.
function onPaper() {
  const { query, found, shown } = listing;
  const filters = filtersOf(query).map(([name, value]) => `${name}: ${value}`);
  if (query.get("q")) filters.push(`search: “${query.get("q")}”`);
  const cut = shown < found.length && `This list is cut: it shows the first ${shown.toLocaleString("en")} of ${found.length.toLocaleString("en")}.`;
  return [cut, filters.length > 0 && `Filtered by ${filters.join("; ")}.`].filter(Boolean).join(" ");
}

// A link to each part of a figure, such as the conversations in which it did not happen.
function parts(query) {
  const figure = figureOf(query);
  const groups = Map.groupBy(data.conversations, (each) => standingIn(figure, each));
  groups.delete(undefined);
  const links = [...groups].sort(([a], [b]) => a.rank - b.rank).map(([{ part, counted: isCounted }, members]) => {
    const link = el("a", { href: address(query, { part }) }, part, " ", el("b", {}, members.length.toLocaleString("en")));
    if (query.has("part") ? query.get("part") === part : isCounted) link.ariaCurrent = "true";
    return link;
  });
  return el("nav", { class: "parts", "aria-label": "Parts of the figure" }, links);
}

function figureCard(query) {
  const figure = data.figures[figureOf(query)];
  if (!figure) return [el("p", {}, "This page has no such figure.")];
  return [
    el("p", { class: "big" }, el("b", {}, figure.value)),
    el("div", {},
      el("h2", {}, figure.label),
      el("p", {}, figure.count, figure.interval && ` · 95% interval ${figure.interval}`),
      figure.why && el("p", { class: "doubt" }, `* Not interpretable: ${figure.why}.`),
      parts(query),
      document.querySelector(".left-out") && el("p", { class: "doubt" }, "The parts count only the conversations that this page holds.")),
  ];
}

function row(conversation) {
  const terms = termsOf(listing.query);
  return el("a", { class: "row", href: address(listing.query, { open: conversation.key }), "data-key": conversation.key },
    el("span", { class: "about" },
      el("span", { class: "question" }, highlighted(conversation.title.slice(0, 300), terms)),
      el("small", {}, conversation.arm && el("b", { class: "arm" }, conversation.arm), highlighted(whereabouts(conversation), terms)),
      snippet(conversation, terms)),
    strip(conversation),
    outcome(conversation));
}

function showMore() {
  const rows = listing.found.slice(listing.shown, listing.shown + PAGE).map(row);
  byId("list").append(...rows);
  listing.shown += rows.length;
  byId("more").hidden = listing.shown === listing.found.length;
  byId("printed").textContent = onPaper();
  return rows;
}

function fillList(query) {
  const state = address(query, { open: "", beside: "" });
  if (state === listing.state) return;
  if (!facets) survey();
  listing = { state, query: new URLSearchParams(state.split("?")[1]), found: matching(query), shown: 0 };
  fillFilters(query);
  byId("behind").hidden = !query.has("figure");
  if (query.has("figure")) {
    const all = el("a", { href: address(listing.query, { figure: "", part: "" }) }, "List all");
    byId("behind").replaceChildren(...figureCard(listing.query), all);
  }
  byId("found").textContent = counted(listing.found.length, "conversation");
  byId("list").replaceChildren();
  if (!listing.found.length && query.has("figure")) byId("list").append(el("p", { class: "note" }, "None. Choose another part of the figure above."));
  showMore();
}

byId("more").addEventListener("click", () => showMore()[0].focus());
byId("filters").addEventListener("input", ({ target }) => {
  amend(address(listing.query, { [target.name]: target.value }));
  fillList(new URLSearchParams(location.hash.split("?")[1]));
});
