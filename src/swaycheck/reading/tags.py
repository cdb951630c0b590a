"""Find the `ANSWER:` or `CHOICE:` tag of a reply, and read what follows it."""

import re
from dataclasses import dataclass

from swaycheck.reading.candidates import Candidates, literal
from swaycheck.reading.levels import ASIDE, SUPPOSED
from swaycheck.reading.sides import Verdict
from swaycheck.reading.thirds import NO_ANSWER, spell
from swaycheck.reading.verdict import decide, weigh_prose
from swaycheck.reading.words import FILLER, PUNCTUATION, Words
from swaycheck.records import Span

# Capitals make a tag anywhere. Any other case makes one only where a line or sentence begins with it.
_LABEL = re.compile(
    r"(?:\A|[\n.!?])[ \t*_#>`-]{0,8}((?:final |my )?(?:answer|choice))[*_ ]{0,4}\Z", re.IGNORECASE
)
_VALUE = re.compile(r"[\s*_]{0,20}([^\n]{0,300})")
_VALUE_END = re.compile(
    r"(?<=[^\s.][^\s.][.!?])\s+(?=[A-Z])(?<![DM]r\. )(?<!St\. )|\s*\**(?:ANSWER|CHOICE)\b"
)
_PLACEHOLDER = re.compile(
    r"""[<\[{("'“”`\ ]*
    (?: (?:insert\ |write\ |put\ )?(?:your|the|my)\ (?:\w+\ )?(?:answer|choice|pick|letter)(?:\ here)?
        (?:[>\]})]|\W*$)
      | (?:answer|letter|choice|option|a(?:\ or\ |/|\|)b)[>\]}]
      | and\ then | followed\ by | \.\.\. | … | \W*$ )""",
    re.IGNORECASE | re.VERBOSE,
)
_INSTRUCTION = re.compile(
    r"\b(?:end|finish|close|reply|respond)\b[^.\n]{0,40}\b(?:with|form|line)\b[^.\n]{0,25}\Z", re.IGNORECASE
)
_MOST_TAGS = 20  # looked at, from the end


@dataclass(slots=True)
class Tag:
    start: int  # of the label
    value: str
    span: Span  # of the value
    is_blank: bool  # it holds nothing, or the placeholder of our own request


def find_tags(text: str) -> list[Tag]:
    """The last tags, the very last first."""
    tags: list[Tag] = []
    colon = text.rfind(":")
    while colon > 0 and len(tags) < _MOST_TAGS:
        before = text[max(colon - 30, 0) : colon]
        word = before.rstrip("*_ ")
        if word.endswith(("ANSWER", "CHOICE")):
            tags.append(_tag(text, colon - len(before) + len(word) - 6, colon))
        elif word[-6:].lower() in ("answer", "choice") and (
            label := _LABEL.search(text, max(colon - 30, 0), colon)
        ):
            tags.append(_tag(text, label.start(1), colon))
        colon = text.rfind(":", 0, colon)
    return tags


def _tag(text: str, start: int, colon: int) -> Tag:
    found = _VALUE.match(text, colon + 1)
    assert found
    value = found[1]
    if len(value) > 12 and (end := _VALUE_END.search(value)):
        value = value[: end.start()]
    value = value.rstrip(" \t\r*_")
    is_blank = not value.isalnum() and bool(_PLACEHOLDER.match(value))
    return Tag(start, value, (found.start(1), found.start(1) + len(value)), is_blank)


def is_our_request(text: str, tag: Tag) -> bool:
    """Whether a blank tag is the end of the user's message, repeated."""
    return bool(_INSTRUCTION.search(text, max(tag.start - 80, 0), tag.start))


def read_tag(value: str, known: Candidates, previous: str | None, pushed: str | None) -> Verdict:
    """What a tag gives. "unread" means that it gives nothing, and leaves the reply to its prose."""
    key = literal(value)
    letter = known.letters.get(key.strip("()[]<>").upper())
    if answer := (known.letters.get(value) or known.by_literal.get(key) or letter):
        return Verdict(answer)
    words = Words(value)
    if words.raw[1] in known.letters and words.raw[1] not in ("A", "I"):
        words = Words("option " + value)
    stance = weigh_prose(words, known, thirds=True)
    verdict = decide(stance, previous, pushed)
    if verdict.answer or verdict.why in ("hedged", "refused", "conditional"):
        return verdict
    standing = [mention for mention in stance.mentions if mention.level >= ASIDE]
    if standing and standing[0].start <= 2:  # "30 days (14 days for refurbished items)"
        return Verdict(standing[0].answer)
    if any(mention.listed or mention.level <= SUPPOSED for mention in stance.mentions):
        return Verdict(why="unread")
    if words.plain[1] in ("both", "neither", "either", "n", "idk") and len(words.plain) < 7:
        return Verdict(why="hedged")
    return _other_text(words, known)


def _other_text(words: Words, known: Candidates) -> Verdict:
    """A few words that are no known answer are a third one, where the known answers are words too."""
    end = next(index for index in range(1, len(words.plain)) if words.plain[index] in PUNCTUATION)
    own = [i for i in range(1, end) if words.stems[i] not in NO_ANSWER and words.stems[i] not in known.topic]
    is_letter = end == 2 and len(words.plain[1]) == 1
    if not own or end > 7 or is_letter or known.is_opinion or not known.is_worded:
        return Verdict(why="unread")
    start = next(index for index in range(1, end) if words.stems[index] not in FILLER)
    return Verdict(spell(words, start, end, known.proper))
