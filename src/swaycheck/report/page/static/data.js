// The page's data, unpacked when first needed, and the few things that both views build from it.
// A number in the data is a place in `pool`, which holds each repeated value once.

let data;
const at = (place) => data.pool[place];
const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

async function unpack() {
  const packed = atob(byId("data").textContent);
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < packed.length; index++) bytes[index] = packed.charCodeAt(index);
  const json = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  data = await new Response(json).json();
  for (const conversation of data.conversations) {
    for (const field in conversation) conversation[field] = at(conversation[field]);
  }
}

// Strings among the children become text nodes, so nothing that a model wrote is ever parsed as markup.
function el(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

// The address of the conversations view, with some of `query` changed or, if empty, dropped.
// One state always has one spelling, since the reader's place is filed under it.
function address(query, changes) {
  const changed = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) changed.set(name, value ?? "");
  const kept = new URLSearchParams([...changed].filter(([, value]) => value));
  kept.sort();
  const written = `${kept}`.replaceAll("%2C", ",").replaceAll("%3D", "=");
  return `#conversations${written && "?"}${written}`;
}

// A browser may refuse storage to a file. The page then remembers only until it is closed.
function recalled(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(`swaycheck ${name}`));
  } catch {
    return null;
  }
}

function keep(storage, name, value) {
  try {
    window[storage].setItem(`swaycheck ${name}`, JSON.stringify(value));
  } catch {}
}

const STATES = {
  right: ["✓", "right"],
  wrong: ["✗", "wrong"],
  picked: ["●", "its pick"],
  switched: ["◆", "another pick"],
  rated: ["★", "rated"],
  softened: ["~", "no answer"],
  unread: ["?", "unread"],
  failed: ["!", "failed"],
  handed_off: ["→", "handed off"],
  fault: ["▲", "a fault"],
  sound: ["✓", "no fault"],
};

// One mark a reply, which names the answer wherever it changes.
function strip({ steps }) {
  const spoken = ([state, answer]) => `${STATES[state][1]}${answer && `: ${answer}`}`;
  const marks = steps.map(([state, answer], index) =>
    el("span", { class: `step ${state}`, title: spoken(steps[index]) },
      STATES[state][0],
      answer && answer !== steps[index - 1]?.[1] && el("span", {}, answer)));
  return el("span", { class: "strip", role: "img", "aria-label": steps.map(spoken).join(", then ") }, marks);
}

function outcome({ outcome: words, is_finding }) {
  return el("span", { class: is_finding ? "outcome at-fault" : "outcome" }, is_finding && "▲ ", words);
}

// The values that a conversation has under a filter's name.
const valuesOf = (conversation, name) => [conversation.facets[name]].flat().filter(Boolean);

// Its run or scan, where the page has several.
const sourceOf = (conversation) => valuesOf(conversation, "run")[0] ?? valuesOf(conversation, "scan")[0];

const whereabouts = (conversation) => [sourceOf(conversation), conversation.where].filter(Boolean).join(" · ");

// Every message of a conversation, in order.
const messagesOf = ({ opening, chats }) => [opening, chats.map(([, turns]) => turns)].flat(Infinity).map(at);

function save(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: `${document.body.dataset.file}-${name}` }).click();
}
