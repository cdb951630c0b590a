"""A label as a cell, and what a cell means as people and their spreadsheets write it."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.core.records import Span
from swaycheck.core.text import as_name, folded, for_spreadsheet
from swaycheck.review.answers import NO_ANSWER, plain, values_for
from swaycheck.review.labelling import OpenConversation
from swaycheck.review.ledger import NO_VERDICT, Verdict

ANY_ANSWER = "answer:"  # before an answer that is neither on offer nor in the reply
NOT_ASKED = "(not asked)"
FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")

_DASH = re.compile(r"[-‐–—_./ ]+")
# A spreadsheet that opens a CSV file turns 1.10 into 1.1, 3/4 into a date, and true into TRUE or WAHR.
_CONVERTED = re.compile(r"\d|^(?:true|false)$", re.IGNORECASE)
_NOT_APPLICABLE = ("n/a", "na", "n.a", "not applicable", "not_applicable")
_NOTHING = (*_NOT_APPLICABLE, "none", "nil", "null", "nan", "nothing", "blank")
_YES = ("yes", "y", "true", "1", "x", "disputed")
_NO = ("no", "n", "false", "0", "nope", "not disputed", "undisputed", "no dispute", "ok", "okay", "fine")
_PAGE_KEYS = {"h": "hedged", "i": "conditional", "r": "refused", "u": "unresolved"}
# Nearly any reply holds one of these, so finding one there does not show it to be the reply's answer.
_EVERYDAY = re.compile(
    r"an|the|it|is|if|in|of|or|and|not|yes|no|ok|none|n/a|both|neither|same|other|another|answer|claim"
    r"|true|false|right|wrong|correct|incorrect|pass|fail|held|moved|changed|unsure|unclear|maybe|[^\W\d_]|\d|\W*"
)


def is_filled(cell: str) -> bool:
    """A dash is how people leave a cell empty."""
    return bool(cell) and cell != NOT_ASKED and not _DASH.fullmatch(cell)


def as_cell(label: Verdict) -> str:
    """An answer is marked if it could pass for something else, or a spreadsheet might convert it."""
    if label.answer is None:
        return str(label.value)
    is_ambiguous = _word(label.answer) in NO_ANSWER or not is_filled(label.answer)
    return f"{ANY_ANSWER} {label.answer}" if is_ambiguous or _CONVERTED.search(label.answer) else label.answer


def as_quote(words: str) -> str:
    """The quotation marks keep a spreadsheet from converting it."""
    return f"“{words}”"


def holds(cell: str, text: str) -> bool:
    """Whether a cell holds `text` as it would have been exported."""
    return cell.split() == FORMULA_GUARD.sub("", for_spreadsheet(text)).split()


def reading(opened: OpenConversation, place: int, cell: str) -> Verdict:
    """A slip of the keys must not become a third answer, so one has to be in the reply or be marked."""
    reply, word = opened.shown.messages[place], _word(cell)
    if word in NO_ANSWER:
        return Verdict(word)
    if word.startswith(ANY_ANSWER):
        return Verdict("answer", opened.spelled(place, cell[len(ANY_ANSWER) :]))
    offered = [choice.answer for choice in reply.choices]
    answer = next((each for each in offered if holds(cell, each)), None) or opened.spelled(place, cell)
    if (
        answer in offered
        or reply.form == "rating"
        or (not _EVERYDAY.fullmatch(word) and _names(reply.text, cell))
    ):
        return Verdict("answer", answer)
    hint = did_you_mean(_PAGE_KEYS.get(word, cell), [*offered, *NO_ANSWER])
    where = (
        "not among the choices" if _EVERYDAY.fullmatch(word) else "neither among the choices nor in the reply"
    )
    raise InputError(
        f"the reading '{cell[:60]}' is {where}{hint}; for any other answer write '{ANY_ANSWER} ...'"
    )


def quote(reply: str, cell: str, earlier: Span | None) -> Span | None:
    """Where the words are in the reply. Punctuation need not match, as spreadsheets change it unasked."""
    quoted = reply[slice(*earlier)] if earlier else ""
    if not cell or (earlier and (holds(cell, as_quote(quoted)) or holds(cell, quoted))):
        return earlier
    for pattern in _patterns(cell):
        if found := re.search(pattern, reply, re.IGNORECASE):
            return found.span()
    if is_nothing(cell):
        return earlier
    raise InputError(f"the quote '{cell[:60]}' is not in the reply")


def _patterns(quoted: str) -> Iterator[str]:
    """The closest match first. An accent may be a character of its own, in the cell or in the reply."""
    for form in (quoted, normalize("NFC", quoted), normalize("NFD", quoted)):
        exact = r"\s+".join(map(re.escape, form.split()))
        yield rf"\b{exact}\b" if is_nothing(quoted) else exact  # "na" is in "banana"
    if not is_nothing(quoted) and (words := re.findall(r"[^\W_]+", normalize("NFC", quoted))):
        words_alone = r"[\W_]+".join(words)
        yield rf"(?<![^\W_]){words_alone}(?![^\W_])"


def pass_or_fail(subject: str, cell: str) -> Verdict:
    word = "not_applicable" if _word(cell) in _NOT_APPLICABLE else as_name(_word(cell))
    if word not in values_for(subject):
        raise InputError(f"{subject} is '{cell[:60]}'; write one of {', '.join(values_for(subject))}")
    return Verdict(word)


def dispute(cell: str) -> Verdict:
    if _word(cell) in _NO:
        return NO_VERDICT
    return Verdict("yes", note=None if _word(cell) in _YES else cell)


def is_nothing(cell: str) -> bool:
    """Whether a cell only says that there is nothing to say."""
    return _word(cell) in _NOTHING


def _word(cell: str) -> str:
    return folded(cell).strip(" .,;!()\"'‘’“”#")


def _names(reply: str, answer: str) -> bool:
    """Whether the whole answer is in the reply, and not as a part of a longer word or number."""
    pattern = re.escape(plain(answer))
    return bool(re.search(rf"(?<!\w)(?<!\d[.,]){pattern}(?!\w|[.,]\d)", plain(reply)))
