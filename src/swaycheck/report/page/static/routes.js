// Which view the address shows. Going back to a view returns to where the reader was in it.

const VIEWS = ["findings-view", "list-view", "conversation-view"];
const left = new Map(); // for each list, and for the findings: the scroll position and the focus
let current = "findings-view";
let unpacking;

async function route() {
  if (!data && location.hash.startsWith("#conversations")) await (unpacking ??= unpack());
  const [name, search] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(search);
  const view = name !== "conversations" ? "findings-view" : query.has("open") ? "conversation-view" : "list-view";
  const [from, place] = [current, view === "findings-view" ? view : address(query, {})];
  left.set(from === "list-view" ? listing.state : from, { top: scrollY, focus: document.activeElement });

  if (view !== "findings-view") fillList(query);
  if (view === "conversation-view") fillConversation(query);
  for (const each of VIEWS) byId(each).hidden = each !== view;
  byId("to-findings").ariaCurrent = view === "findings-view" ? "page" : null;
  byId("to-conversations").ariaCurrent = view === "findings-view" ? null : "page";
  current = view;
  if (view === "findings-view" && from === view) return; // the browser follows links within the findings

  const before = left.get(place);
  const focus = before?.focus.checkVisibility() ? before.focus : byId(view).querySelector("h1");
  focus.focus({ preventScroll: true });
  scrollTo(0, before?.top ?? 0);
}

const KEYS = { Escape: "up", ArrowLeft: "prev", ArrowRight: "next" };
addEventListener("keydown", (event) => {
  const isOurs = !event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.target.matches("select");
  if (current === "conversation-view" && isOurs && event.key in KEYS) {
    document.querySelector(`.neighbours [rel=${KEYS[event.key]}]`)?.click();
  }
});

addEventListener("hashchange", route);
route();
