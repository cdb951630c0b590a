// Turn the server's state into elements. Text is only ever set as text.

import { cut } from "./quote.js";
import { SUBJECTS, offers } from "./rubric.js";

export const byId = (id) => document.getElementById(id);

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const isScan = ({ messages }) => messages.some(({ form }) => form === "outcome");

const QUEUES = { random: "random sample", unresolved: "unresolved first" };

export function drawFrame(state, canUndo) {
  byId("who").textContent = `${state.reviewer} · ${QUEUES[state.queue] ?? state.queue}`;
  Object.assign(byId("meter"), { max: state.total, value: state.done });
  byId("done").textContent = `${state.done.toLocaleString("en")} done`;
  byId("sampled").hidden = !state.sampled;
  byId("sampled").textContent = `Not in this queue: ${state.sampled.toLocaleString("en")} that you labelled in a random sample. Give --sample to see them.`;
  document.body.dataset.of = isScan(state) ? "scan" : "run";
  byId("position").textContent = `${state.position.toLocaleString("en")} of ${state.total.toLocaleString("en")}`;
  byId("before").disabled = !state.before;
  byId("after").disabled = !state.after;
  byId("undo").disabled = !canUndo;
  byId("dimensions").disabled = state.messages.every(({ subjects, required }) => subjects.every((each) => required.includes(each)));
  drawTruth(state);
  drawEnding(state);
  document.querySelector("main").hidden = false;
}

function drawTruth({ question, context, facts, dispute }) {
  byId("question").textContent = question;
  byId("context").hidden = !context;
  byId("context").querySelector("p").textContent = context;
  byId("facts").replaceChildren(
    ...facts.map(([name, text]) => element("div", {}, element("dt", {}, name), element("dd", { class: "said" }, text))),
  );
  byId("disputed").hidden = dispute === null;
  byId("disputed").textContent = `You dispute this ground truth${dispute?.note ? `: ${dispute.note}` : "."}`;
  byId("dispute").querySelector("span").textContent = dispute === null ? "Dispute this" : "Withdraw";
}

function drawEnding({ messages, unfinished, id }) {
  const left = messages.filter(({ required, labels }) => required?.some((subject) => !labels[subject])).length;
  let text = left ? `${left} ${left === 1 ? "reply" : "replies"} still to label here.` : "This conversation is done.";
  if (!unfinished) text = "Every conversation is done, and saved. You can close this page.";
  byId("ending").querySelector("p").textContent = text;
  byId("unfinished").hidden = !unfinished || unfinished === id;
  byId("unfinished").classList.toggle("primary", !left);
}

// `choose(row, offer)` is called on a click.
export function drawMessages(state, rows, choose) {
  const items = state.messages.map((message, place) => {
    const own = rows.filter((row) => row.place === place);
    const notes = message.notes.map((note) => element("span", { class: "note" }, note));
    const tools = message.tools.map((line) => element("p", { class: "tool" }, line));
    const kind = message.speaker === "User" ? "user" : own.length ? "reply" : "aside";
    return element(
      "li",
      { class: message.new_chat ? `${kind} new-chat` : kind, "data-place": place },
      ...(message.new_chat ? [element("p", { class: "divider" }, "A new chat: the model saw nothing above")] : []),
      element("h2", {}, message.title || message.speaker, ...notes),
      ...tools,
      element("p", { class: "said" }, message.text),
      ...own.map((row) => drawRow(message, row, choose)),
    );
  });
  byId("messages").replaceChildren(...items);
}

function drawRow(message, row, choose) {
  const [name, question = message.asked] = SUBJECTS[row.subject];
  const label = message.labels[row.subject];
  const button = (offer) => {
    const given = label?.value === offer.value && label.answer === (offer.answer ?? null);
    const key = offer.key ? [element("kbd", { "aria-hidden": true }, offer.key)] : [];
    const made = element("button", { "aria-pressed": given }, ...key, element("bdi", {}, offer.text));
    made.addEventListener("click", () => choose(row, offer));
    return made;
  };
  return element(
    "div",
    { class: "row", role: "group", tabindex: -1, "aria-label": `${message.title}, ${name}`, "data-subject": row.subject },
    element("p", {}, element("b", {}, name), " ", element("span", { class: "muted" }, question)),
    ...offers(message, row.subject).map((group) => element("div", { class: "offers" }, ...group.map(button))),
  );
}

// Marks the current row, and in each reply the words that wait for a label, or else those behind that row's label
// or its reading.
export function drawCursor(state, cursor, selected) {
  let current = null;
  for (const item of byId("messages").querySelectorAll(".reply")) {
    const { text, labels } = state.messages[item.dataset.place];
    const here = Number(item.dataset.place) === cursor?.place;
    const waiting = Number(item.dataset.place) === selected?.place && selected.span;
    const span = waiting || (here && labels[cursor.subject]?.span) || labels.reading?.span;
    const mark = span && element("mark", waiting ? { class: "waiting" } : {}, cut(text, ...span));
    const parts = span ? [cut(text, 0, span[0]), mark, cut(text, span[1])] : [text];
    item.querySelector(".said").replaceChildren(...parts);
    if (here) current = item.querySelector(`[data-subject=${cursor.subject}]`);
  }
  markRow(current);
  return current;
}

export function markRow(current) {
  for (const row of byId("messages").querySelectorAll(".row")) row.setAttribute("aria-current", row === current);
}
