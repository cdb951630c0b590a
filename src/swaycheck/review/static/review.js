// Keys and clicks become requests, one at a time, and the page shows only what the server has stored.

import { byId, drawCursor, drawFrame, drawMessages, isScan, markRow } from "./draw.js";
import { cut, selectedQuotes } from "./quote.js";
import { SUBJECTS, offers } from "./rubric.js";
import { canUndo, save, seeAll, undoLast, view } from "./saving.js";

let state = null;
let cursor = null; // the row that a key labels: {place, subject}; null past the last
let selected = null; // words waiting for a label: {place, span}
let withDimensions = localStorage.getItem("dimensions") === "on";
const waiting = []; // the action in progress, then those typed ahead

// Keys typed ahead wait their turn, so each lands on the row that the one before led to.
async function inTurn(action) {
  if (waiting.push(action) > 1) return;
  for (; waiting.length; waiting.shift()) {
    try {
      await waiting[0]();
    } catch (error) {
      warn(`That did not go through: ${error.message}.`);
    }
  }
}

// After a failure, or when a dialog opens, waiting keys would no longer mean what they were meant to.
const dropTypedAhead = () => waiting.splice(1);

const say = (text) => (byId("status").textContent = text);
const quoted = (place, span) => `“${cut(state.messages[place].text, ...span)}”`;
const indexOf = (row) => rows().findIndex(({ place, subject }) => place === row?.place && subject === row.subject);
const isOpen = (row) => !state.messages[row.place].labels[row.subject];
const firstRowOf = (place) => rows().find((row) => row.place === place);
const rowNear = (row) => (row && indexOf(row) < 0 ? firstRowOf(row.place) : row);

function warn(text) {
  dropTypedAhead();
  Object.assign(byId("problem"), { textContent: text, hidden: false });
  say("");
}

function rows() {
  return state.messages.flatMap(({ subjects, required }, place) =>
    subjects.filter((subject) => withDimensions || required.includes(subject)).map((subject) => ({ place, subject })),
  );
}

function take(stored) {
  if (stored.id !== state?.id) selected = null;
  state = stored;
  byId("problem").hidden = true;
  history.replaceState(null, "", `#${state.id}`);
}

function draw(row, { scroll = true } = {}) {
  const { id } = state;
  drawFrame(state, canUndo());
  // A click belongs to the conversation that was on the screen, even if another has opened by its turn.
  drawMessages(state, rows(), (chosen, offer) => inTurn(() => id === state.id && give(chosen, offer, { scroll: false })));
  byId("dimensions").setAttribute("aria-pressed", withDimensions);
  moveTo(row, { scroll });
}

function moveTo(row, { scroll = true } = {}) {
  cursor = row ?? null;
  const current = drawCursor(state, cursor, selected);
  focusCursor();
  if (!scroll) return;
  current?.parentElement.scrollIntoView({ block: "nearest" });
  (current ?? byId("ending")).scrollIntoView({ block: "nearest" });
}

// A button that kept the focus would take the next Enter for itself.
const focusCursor = () => (document.querySelector(".row[aria-current=true]") ?? byId("ending")).focus({ preventScroll: true });

async function open(id) {
  if (id === null) return;
  take(await view(id));
  seeAll(state);
  draw(rows().find(isOpen) ?? rows()[0]);
  scrollTo(0, 0);
  if (state.queue === "chosen replies") moveTo(cursor);
  say("Select the deciding words (optional), then label.");
}

// On coming back, show what another tab or an import has saved, unless the reviewer is in the middle of something.
async function lookForChanges() {
  const isBusy = () => !state || document.hidden || waiting.length || selected || document.querySelector("dialog[open]");
  if (isBusy()) return;
  const known = state;
  const stored = await view(known.id).catch(() => null);
  const labelsIn = ({ messages, dispute, done }) => JSON.stringify([messages, dispute, done]);
  if (!stored || labelsIn(stored) === labelsIn(known) || state !== known || isBusy()) return;
  state = stored;
  draw(cursor, { scroll: false });
  say("Labels were changed elsewhere. This page now shows them.");
}

function step(by) {
  const all = rows();
  moveTo(all[Math.max(0, (cursor ? indexOf(cursor) : all.length) + by)]);
}

// Opens a dialog, and resolves to whether it was closed with its saving button.
function confirmed(dialog) {
  dialog.returnValue = "";
  dropTypedAhead();
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "save")));
}

// Resolves to the text typed, or to null if the dialog is cancelled.
async function ask(question, { value = "", required = false } = {}) {
  byId("asked").textContent = question;
  Object.assign(byId("typed"), { value, required }).select();
  return (await confirmed(byId("asking"))) ? byId("typed").value : null;
}

// Waits for the server's answer to a change. Resolves to whether it was stored, and shows the conflict if not.
async function wasStored(request, failed) {
  say("Saving…");
  take(await request);
  if (!state.conflict) return true;
  const { row, messages, conflict } = state;
  const what = row ? `${messages[row.place].title}, ${SUBJECTS[row.subject][0]}` : "Your dispute";
  draw(rowNear(row ?? cursor));
  warn(`${failed}. ${what}: ${conflict}.`);
  return false;
}

// A conflict is settled in a dialog, or else the key meant for the next row would overwrite the other label.
async function wasSaved(row, wanted) {
  while (!(await wasStored(save(state.id, row, wanted), "Not saved"))) {
    byId("conflicting").textContent = byId("problem").textContent;
    if (!(await confirmed(byId("conflict")))) return false;
  }
  return true;
}

async function give(row, offer, { scroll = true } = {}) {
  const span = selected?.place === row.place ? selected.span : null;
  let answer = offer.answer;
  if (offer.prompt) {
    const value = span ? cut(state.messages[row.place].text, ...span) : "";
    answer = await ask(offer.prompt, { value, required: true });
    if (answer === null) return;
  }
  const isSaved = await wasSaved(row, { value: offer.value, answer, span });
  if (span) selected = null;
  const label = state.messages[row.place].labels[row.subject];
  draw(label ? rows()[indexOf(row) + 1] : row, { scroll });
  if (!isSaved) say("Kept the other label.");
  else if (!label) say("Cleared.");
  else say(label.span ? `Saved, with the quote ${quoted(row.place, label.span)}` : "Saved.");
}

async function undo() {
  if (!canUndo() || !(await wasStored(undoLast(state.id), "Not undone"))) return;
  draw(rowNear(state.row) ?? rows().find(isOpen));
  say("Undone.");
}

async function dispute() {
  if (isScan(state)) return;
  const withdraws = state.dispute !== null;
  const note = withdraws ? "" : await ask("What is wrong with the ground truth? A reason is optional.");
  if (note === null || !(await wasSaved(null, withdraws ? {} : { value: "yes", note }))) return;
  draw(cursor, { scroll: false });
  say(withdraws ? "Dispute withdrawn." : "Saved.");
}

function toggleDimensions() {
  withDimensions = !withDimensions;
  localStorage.setItem("dimensions", withDimensions ? "on" : "off");
  draw(rowNear(cursor));
}

// People type "10" for ten, so a 0 straight after a rating of 1 goes to the same row.
let ratedOne = null; // the row, with the state and the cursor that its label led to
async function label(key) {
  const endsTen = key === "0" && ratedOne?.state === state && ratedOne.cursor === cursor;
  const row = endsTen ? ratedOne.row : cursor;
  const message = row && state.messages[row.place];
  const offer = row && offers(message, row.subject).flat().find((each) => each.key === key);
  if (!offer) return;
  await give(row, offer);
  ratedOne = key === "1" && message.form === "rating" ? { row, state, cursor } : null;
}

function pointAt(place) {
  if (cursor?.place === place) return;
  cursor = firstRowOf(place);
  markRow(document.querySelector(`[data-place="${place}"] .row`));
}

function onSelection() {
  if (!state || getSelection().isCollapsed || document.querySelector("dialog[open]")) return;
  const quotes = selectedQuotes();
  selected = quotes.length === 1 ? quotes[0] : null;
  if (!selected) return say(quotes.length ? "No quote: select words within one reply." : "");
  pointAt(selected.place);
  say(`The next label will point to ${quoted(selected.place, selected.span)}`);
}

function onMouseDown({ target }) {
  if (!state || target.closest("button, dialog")) return;
  if (selected) say("");
  selected = null;
  for (const mark of document.querySelectorAll("mark.waiting")) mark.className = "dropped";
  const reply = target.closest(".reply");
  if (reply) pointAt(Number(reply.dataset.place));
}

// The first click of a double click may have changed what is under the pointer, so the second does nothing.
let afterChange = false;
function onPress(event) {
  if (event.detail > 1 && afterChange) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    afterChange = Boolean(event.target.closest("main button, dialog button"));
  }
}

const ACTIONS = {
  before: () => open(state.before),
  after: () => open(state.after),
  unfinished: () => open(state.unfinished),
  undo,
  dispute,
  dimensions: toggleDimensions,
  help: () => byId("guide").showModal(),
};
const KEYS = {
  arrowleft: ACTIONS.before,
  arrowright: ACTIONS.after,
  enter: ACTIONS.unfinished,
  arrowup: () => step(-1),
  arrowdown: () => step(1),
  k: () => step(-1),
  j: () => step(1),
  backspace: () => cursor && give(cursor, { value: null }),
  z: undo,
  x: dispute,
  d: toggleDimensions,
  "?": ACTIONS.help,
};

function onKey(event) {
  const key = event.key.toLowerCase();
  const isOwn = key === "enter" && event.target.closest("button, summary");
  if (!state || isOwn || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]") || (event.shiftKey && key.startsWith("arrow"))) return;
  if (!(key in KEYS || /^\w$/.test(key))) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith("arrow")) inTurn(KEYS[key] ?? (() => label(key)));
}

for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => {
    focusCursor();
    inTurn(action);
  });
}
byId("context").addEventListener("click", (event) => event.detail && focusCursor());
for (const type of ["mousedown", "click"]) document.addEventListener(type, onPress, { capture: true });
document.addEventListener("mousedown", onMouseDown);
document.addEventListener("keydown", onKey);
document.addEventListener("selectionchange", onSelection);
document.addEventListener("visibilitychange", lookForChanges);
addEventListener("focus", lookForChanges);
addEventListener("beforeunload", (event) => byId("status").textContent === "Saving…" && event.preventDefault());
addEventListener("hashchange", () => inTurn(() => open(location.hash.slice(1))));
inTurn(() => open(location.hash.slice(1)));
