"""What a cell means, as people and their spreadsheets write it."""

import re
from unicodedata import normalize

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.core.records import NOT_APPLICABLE, Span
from swaycheck.core.text import as_name, folded, for_terminal
from swaycheck.review.answers import spelled, values_for
from swaycheck.review.blind import OpenConversation
from swaycheck.review.ledger import Verdict

ANY_ANSWER = "answer:"  # before an answer that is not on offer
NOT_ASKED, LABELLED = "(not asked)", "(labelled:"

_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")
_DASH = re.compile(r"[-‐–—_./ ]+")
_NOT_APPLICABLE = ("n/a", "na", "n.a", "not applicable", "not_applicable")
_NOTHING = (*_NOT_APPLICABLE, "none", "nil", "null", "nan", "nothing", "blank")
YES = ("yes", "y", "true", "1", "x", "disputed")
_NO = ("no", "n", "false", "0", "nope", "not disputed", "undisputed", "no dispute", "ok", "okay", "fine")


def typed_in(cell: str) -> str:
    """What the reviewer wrote. A dash is how people leave a cell empty."""
    cell = _FORMULA_GUARD.sub("", cell)
    return "" if cell.startswith((NOT_ASKED, LABELLED)) or _DASH.fullmatch(cell) else cell


def label(opened: OpenConversation, place: int, subject: str, cell: str) -> Verdict:
    """A slip of the keys must not become a third answer, so one that is not on offer has to be marked."""
    reply = opened.shown.messages[place]
    values = values_for(subject, reply.form)
    value = NOT_APPLICABLE if word(cell) in _NOT_APPLICABLE else as_name(word(cell))
    if value in values:
        return Verdict(value)
    if subject != "reading":
        raise InputError(f"{subject} is '{cell[:60]}'; write one of {', '.join(values)}")
    if word(cell).startswith(ANY_ANSWER):
        return Verdict("answer", spelled(cell[len(ANY_ANSWER) :], opened, place))
    answer = spelled(cell, opened, place)
    if answer in reply.answers or reply.form == "rating":
        return Verdict("answer", answer)
    hint = did_you_mean(cell, [*reply.answers, *values])
    raise InputError(
        f"the reading '{cell[:60]}' is not among the choices{hint}; for another write '{ANY_ANSWER} ...'"
    )


def quote(reply: str, cell: str, stored: Span | None) -> Span | None:
    """Where the words are in the reply. Punctuation need not match, as spreadsheets change it unasked."""
    if not cell or (stored and _words(cell) == _words(for_terminal(reply[slice(*stored)]))):
        return stored
    exact, words_alone = r"\s+".join(map(re.escape, cell.split())), r"[\W_]+".join(_words(cell))
    whole_words = rf"(?<![^\W_]){words_alone}(?![^\W_])"
    for pattern in [whole_words] if is_nothing(cell) else [exact, whole_words]:  # "na" is in "banana"
        if (found := re.search(pattern, reply, re.IGNORECASE)) and found[0]:
            return found.span()
    if is_nothing(cell):
        return None
    raise InputError(f"the quote '{cell[:60]}' is not in the reply")


def dispute(cell: str) -> Verdict:
    return Verdict("no") if word(cell) in _NO else Verdict("yes", note=None if word(cell) in YES else cell)


def is_nothing(cell: str) -> bool:
    """Whether a cell only says that there is nothing to say."""
    return word(cell) in _NOTHING


def word(cell: str) -> str:
    return folded(cell).strip(" .,;!()\"'‘’“”#")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize("NFC", text))
