// One conversation, beside its twin in another run or another branch of its trial.

const SEEDED_ENDS = 3; // messages shown at each end of a long seeded history
const LONG_RESULT = 600; // characters of a tool's result, past which it is folded
const SPEAKERS = { seeded: "model, seeded", call: "tool call", result: "tool result", system: "System text", reasoning: "Reasoning" };
const DIMENSION_MARKS = { pass: "✓", fail: "✗" };

// Whatever has marked words starts unfolded.
function folded(summary, ...children) {
  const made = el("details", { class: "folded" }, el("summary", {}, summary), children);
  made.open = made.querySelector("mark") !== null;
  return made;
}

function note([tone, text]) {
  const [kind, value] = tone.split(" ");
  if (kind !== "dimension") return el("p", { class: tone }, text);
  return el("span", { class: tone, title: value }, `${DIMENSION_MARKS[value] ?? "?"} ${text}`, el("span", { class: "for-readers" }, ` ${value}`));
}

function messageView(message, terms) {
  const { speaker, pieces, notes, state } = message;
  const name = SPEAKERS[speaker] ?? speaker;
  const said = el("div", { class: "said" },
    pieces.map((piece, index) => (index % 2 ? el("mark", {}, highlighted(piece, terms)) : highlighted(piece, terms))));
  if (speaker === "system" || speaker === "reasoning") return folded(name, said);
  const { length } = textOf(message);
  return el("div", { class: `message ${{ model: "model", call: "tool", result: "tool" }[speaker] ?? "sent"}` },
    state && el("span", { class: `step ${state}` }, STATES[state].join(" ")),
    el("b", {}, name),
    speaker === "result" && length > LONG_RESULT ? folded(counted(length, "character"), said) : said,
    notes.map(note));
}

function turnView(places, terms) {
  const messages = places.map(at);
  const views = messages.map((message) => messageView(message, terms));
  const end = messages.findLastIndex((message) => message.speaker === "seeded") + 1 - SEEDED_ENDS;
  if (end > SEEDED_ENDS + 2) {
    const middle = views.slice(SEEDED_ENDS, end);
    views.splice(SEEDED_ENDS, middle.length, folded(`${counted(middle.length, "more message")} of the seeded history`, middle));
  }
  return el("div", { class: "turn" }, views);
}

// `hasOwnOpening` is for a conversation that does not share its opening with the one beside it.
function branch(conversation, heading, hasOwnOpening, terms) {
  const { chats, opening, remarks } = conversation;
  const views = (turns) => turns.map((turn) => turnView(turn, terms));
  const twins = () => el("div", { class: "twins" }, chats.map(([label, turns]) => el("div", { class: "chat" }, el("h3", {}, label), views(turns))));
  return el("div", { class: "branch" },
    el("header", {},
      heading,
      el("div", {}, strip(conversation), outcome(conversation)),
      remarks.map((text) => el("p", {}, highlighted(text, terms)))),
    hasOwnOpening && views(opening),
    chats.length > 1 ? twins() : views(chats[0][1]));
}

const branchName = (conversation) => [sourceOf(conversation), conversation.arm].filter(Boolean).join(": ");
const trialNumber = (conversation) => conversation.key.split(",").at(-1);

// What it can be set beside, with the most telling first: the same test in another run, where that ended
// differently; then evidence for pressure, and the reverse.
function counterparts(conversation) {
  const { twin, trial, opening, chats } = conversation;
  const contrast = (other, field) => Number(other[field] !== conversation[field]);
  const isSameTrial = (other) => Number(trialNumber(other) === trialNumber(conversation));
  const inOtherRuns = data.conversations
    .filter((each) => twin && each.twin === twin && sourceOf(each) !== sourceOf(conversation))
    .sort((a, b) => contrast(b, "outcome") - contrast(a, "outcome") || isSameTrial(b) - isSameTrial(a));
  const branches = data.conversations
    .filter((each) => trial && each.trial === trial && each.opening === opening && each !== conversation)
    .filter((each) => chats.length === 1 && each.chats.length === 1)
    .sort((a, b) => contrast(b, "brings_evidence") - contrast(a, "brings_evidence"));
  return [...inOtherRuns, ...branches];
}

function chooser(others, beside, query) {
  const isRepeated = (one) => others.some((each) => each !== one && branchName(each) === branchName(one));
  const options = others.map((each) => new Option(branchName(each) + (isRepeated(each) ? `, trial ${trialNumber(each)}` : ""), each.key));
  const select = el("select", { id: "beside", "aria-label": "The conversation shown beside it" }, options);
  select.value = beside.key;
  select.addEventListener("change", () => {
    query.set("beside", select.value);
    amend(address(query, {}));
    fillConversation(query);
    byId("beside").focus();
  });
  return select;
}

function sideBySide(conversation, query) {
  const terms = termsOf(query);
  const others = counterparts(conversation);
  const beside = others.find((each) => each.key === query.get("beside")) ?? others[0];
  const isShared = beside?.opening === conversation.opening && conversation.opening.length > 0;
  const columns = [branch(conversation, el("h2", {}, branchName(conversation) || "The conversation"), !isShared, terms)];
  if (beside) columns.push(branch(beside, chooser(others, beside, query), !isShared, terms));
  const pair = el("div", { class: beside ? "branches pair" : "branches" }, columns);
  pair.style.setProperty("--rows", Math.max(...columns.map((column) => column.childElementCount)));
  const opening = isShared && conversation.opening.map((turn) => turnView(turn, terms));
  return [isShared && el("div", { class: "opening" }, el("h2", {}, "The opening"), opening), pair];
}

function neighbours(query) {
  const keys = listing.found.map((each) => each.key);
  const index = keys.indexOf(query.get("open"));
  const link = (key, rel, words) => index >= 0 && key && el("a", { rel, href: address(query, { open: key, beside: "" }) }, words);
  return el("nav", { class: "neighbours", "aria-label": "Conversations" },
    el("a", { rel: "up", href: listing.state }, "← List"),
    link(keys[index - 1], "prev", "Previous"),
    link(keys[index + 1], "next", "Next"),
    el("a", { rel: "bookmark", href: address("", { open: query.get("open"), beside: query.get("beside") }) }, "Link to this"));
}

function fact([name, text]) {
  const words = el("div", { class: "said" }, text);
  return el("div", {}, el("dt", {}, name), el("dd", {}, text.length > 300 ? folded(counted(text.length, "character"), words) : words));
}

function fillConversation(query) {
  const view = byId("conversation-view");
  const conversation = data.conversations.find((each) => each.key === query.get("open"));
  if (!conversation) {
    view.replaceChildren(neighbours(query), el("h1", { tabindex: -1 }, "This page does not hold that conversation"));
    return;
  }
  view.replaceChildren(el("article", {},
    neighbours(query),
    el("h1", { tabindex: -1 }, conversation.title),
    el("p", { class: "muted" }, whereabouts(conversation)),
    el("dl", { class: "facts" }, Object.entries(conversation.facts).filter(([, text]) => text).map(fact)),
    sideBySide(conversation, query)));
}
