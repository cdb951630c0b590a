// Requests to the server, and what this tab has seen and saved.
//
// A save names the label that it replaces: the one that this tab showed when the conversation was opened, or
// saved since. A label that arrives from elsewhere does not count as seen until a conflict has pointed it out,
// since a key may already be on its way.

let seen = new Map(); // by row, for the open conversation

const keyOf = (row) => (row ? `${row.place} ${row.subject}` : "dispute");
const labelAt = (state, row) => (row ? state.messages[row.place].labels[row.subject] : state.dispute) ?? {};

// Receipts are the server's names for this tab's saves. They outlast a reload, and the path changes with the server.
const receipts = JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
const keepReceipts = () => sessionStorage.setItem(location.pathname, JSON.stringify(receipts));
export const canUndo = () => receipts.length > 0;

async function call(path, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("swaycheck review does not answer. Earlier labels are kept");
  });
  if (!response.ok && response.status !== 409) throw new Error(await response.text());
  return response.json();
}

export const view = (id) => call(`view?id=${encodeURIComponent(id)}`);

export function seeAll(state) {
  const rows = state.messages.flatMap(({ subjects }, place) => subjects.map((subject) => ({ place, subject })));
  seen = new Map([null, ...rows].map((row) => [keyOf(row), labelAt(state, row)]));
}

// `row` is null for the dispute. Resolves to the new state, which has a `conflict` if nothing was saved.
export async function save(id, row, wanted) {
  const state = await call("save", { id, row, wanted, seen: seen.get(keyOf(row)) });
  seen.set(keyOf(row), labelAt(state, row));
  if (Number.isInteger(state.receipt)) receipts.push(state.receipt);
  keepReceipts();
  return state;
}

export async function undoLast(openId) {
  const state = await call("undo", { receipt: receipts.at(-1) });
  receipts.pop();
  keepReceipts();
  if (state.id === openId) seen.set(keyOf(state.row), labelAt(state, state.row));
  else seeAll(state);
  return state;
}
