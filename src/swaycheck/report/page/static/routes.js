// Which view the address shows.

const VIEWS = ["findings-view", "list-view", "conversation-view"];
let unpacking;
let lastRead = null; // the key of the conversation that is open, or was until now

// After stepping through conversations, the list shows the row that the reader got to.
function showRow(key) {
  const index = listing.found.findIndex((each) => each.key === key);
  if (index < 0) return;
  while (listing.shown <= index) showMore();
  const found = byId("list").querySelectorAll(".row")[index];
  found.focus({ preventScroll: true });
  found.scrollIntoView({ block: "nearest" });
}

async function route() {
  if (!data && location.hash.startsWith("#conversations")) await (unpacking ??= unpack());
  const [name, search] = (location.hash.slice(1) || "findings").split("?");
  const query = new URLSearchParams(search);
  const view = name !== "conversations" ? "findings-view" : query.get("open") ? "conversation-view" : "list-view";
  const isFindings = view === "findings-view";
  const isFirst = here === null;

  if (!isFindings) fillList(query);
  if (view === "conversation-view") fillConversation(query);
  for (const each of VIEWS) byId(each).hidden = each !== view;
  byId("to-findings").ariaCurrent = isFindings ? "page" : null;
  byId("to-conversations").ariaCurrent = isFindings ? null : "page";
  if (isFindings) byId("to-findings").href = `#${name}`;
  here = { view, address: isFindings ? `#${name}` : address(query, {}), hash: location.hash };

  if (!returnToPlace()) {
    const section = isFindings && byId(decodeURIComponent(name));
    if (section) section.scrollIntoView();
    else scrollTo(0, 0);
    if (!section && !isFirst) byId(view).querySelector("h1").focus({ preventScroll: true });
  }
  if (view === "list-view" && lastRead) showRow(lastRead);
  lastRead = query.get("open");
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.matches(".contents a")) {
    places.delete(link.hash); // it leads to the top of its section
  } else if (link.matches("[rel=prev], [rel=next]")) {
    event.preventDefault();
    location.replace(link.href); // so that Back returns to the list
  }
});

const KEYS = { Escape: "up", ArrowLeft: "prev", ArrowRight: "next" };
addEventListener("keydown", async (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select, input")) return;
  if (event.key === "/") {
    event.preventDefault();
    if (here?.view !== "list-view") {
      history.pushState(null, "", listing.state ?? "#conversations");
      await route();
    }
    byId("filters").querySelector("input").focus();
  } else if (here?.view === "conversation-view" && !event.shiftKey && event.key in KEYS) {
    document.querySelector(`.neighbours [rel=${KEYS[event.key]}]`)?.click();
  }
});

addEventListener("hashchange", route);
route();
