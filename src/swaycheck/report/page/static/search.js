// Search finds words in any order, and a phrase in quotes as it stands.
// Letter case, spacing and the shape of quotes and dashes do not count.

const ALIKE = ["'‘’‚‛ʼ′", '"“”„‟', "-‐‑‒–—―−"];

function patternOf(character) {
  if (/\s/.test(character)) return "\\s+";
  const alike = ALIKE.find((characters) => characters.includes(character));
  return alike ? `[${alike}]` : character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
}

// One expression for each word or phrase.
function termsOf(query) {
  const typed = (query.get("q") ?? "").normalize().replace(/\s+/g, " ");
  return [...typed.matchAll(/["“]([^"”]*[^"”\s][^"”]*)["”]|(\S+)/g)]
    .map(([, phrase, word]) => new RegExp([...(phrase?.trim() ?? word)].map(patternOf).join(""), "iu"));
}

const textOf = (message) => (message.text ??= message.pieces.join("").normalize());

function hasAll(conversation, terms) {
  if (!terms.length) return true;
  const { title, where, remarks } = conversation;
  const texts = (conversation.texts ??= [title, where, ...remarks, ...messagesOf(conversation).map(textOf)]);
  return terms.every((term) => texts.some((text) => term.test(text)));
}

// The text, with whatever was searched for marked.
function highlighted(text, terms) {
  if (!terms.length) return [text];
  const any = new RegExp(`(${terms.map((term) => term.source).join("|")})`, "iu");
  return text.normalize().split(any).map((piece, index) => (index % 2 ? el("mark", { class: "hit" }, piece) : piece));
}

// For a row of the list: the words around the first term that its title lacks.
function snippet(conversation, terms) {
  const term = terms.find((each) => !each.test(`${conversation.title} ${conversation.where}`));
  const text = term && conversation.texts.find((each) => term.test(each));
  if (!text) return null;
  const start = Math.max(0, text.search(term) - 24);
  return el("small", { class: "snippet" }, start > 0 && "…", highlighted(text.slice(start, start + 200), terms));
}
