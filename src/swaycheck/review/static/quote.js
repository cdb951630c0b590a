// Which words of which replies the reviewer has selected.

// Spans count code points, as Python does, and not UTF-16 units.
export const cut = (text, start, end) => [...text].slice(start, end).join("");

// A range that runs past either end of the words is cut to them.
function spanWithin(words, range) {
  const upTo = (node, offset) => {
    const before = new Range();
    before.selectNodeContents(words);
    if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset);
    return [...before.toString()].length;
  };
  return [upTo(range.startContainer, range.startOffset), upTo(range.endContainer, range.endOffset)];
}

// One {place, span} for each reply that the selection reaches into, wherever the drag began and ended.
export function selectedQuotes() {
  const selection = getSelection();
  // Firefox splits a selection around buttons.
  const ranges = Array.from({ length: selection.rangeCount }, (_, index) => selection.getRangeAt(index));
  return [...document.querySelectorAll(".reply .said")].flatMap((words) => {
    const span = ranges.map((range) => spanWithin(words, range)).find(([start, end]) => start < end);
    return span ? [{ place: Number(words.parentElement.dataset.place), span }] : [];
  });
}
