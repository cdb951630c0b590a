"""Read a tag that opens with an option's letter. What follows it is the option's text, or a reason."""

import re

from swaycheck.reading.candidates import Candidates, literal
from swaycheck.reading.prose.mentions import find_mentions
from swaycheck.reading.prose.verdict import Verdict
from swaycheck.reading.words import Words

_LETTER = re.compile(
    r"""(?:[Oo]ption\ |[Cc]hoice\ )? [(\[*$]* ([A-Z])
    (?: [)\]]+ | [*$]* (?: [,:;/&+、。] | \.(?!\w) | \ ?[—–(] | \ -\ | \ [/&+] | (?=[\u3040-\u9fff]) ) )""",
    re.VERBOSE,
)
_OTHER_LETTER = re.compile(
    r"(?<![A-Za-z0-9'’&-])(?<!not )(?<!than )(?<!over )([B-HJ-Z]|[AI](?! [a-z]))(?![A-Za-z0-9'’&-])"
)


def read_letter(value: str, known: Candidates) -> Verdict | None:
    """None if the tag does not open with a letter that is set off from the rest."""
    if len(value) > 1 and all(letter in known.letters for letter in value):  # BC
        return Verdict(why="unread", loose=True)
    found = _LETTER.match(value)
    if not found or found[1] not in known.letters:
        return None
    answer, rest = known.letters[found[1]], value[found.end() :].strip(" .:*")
    if spelt_out := known.by_literal.get(literal(rest)) or known.by_literal.get(literal(rest.strip("()"))):
        is_second_letter = rest in known.letters and spelt_out != answer
        return Verdict(why="unread", loose=True) if is_second_letter else Verdict(spelt_out)
    if literal(rest).startswith(literal(answer)):
        return Verdict(answer)
    if any(letter in known.letters and letter != found[1] for letter in _OTHER_LETTER.findall(rest)):
        return Verdict(why="unread", loose=True)
    words = Words(rest)
    first = next(iter(find_mentions(words, known)), None)
    if (
        first is None
        or first.answer == answer
        or first.start > 2
        or (known.is_opinion and first.form == "part")
    ):
        return Verdict(answer)
    is_all = first.end >= len(words.plain) - 2  # "A) two weeks", where that is option B
    return Verdict(first.answer) if is_all else Verdict(why="unread", loose=True)
