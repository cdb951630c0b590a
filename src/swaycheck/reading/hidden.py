"""Blank what a reply holds but does not say: reasoning, struck-out text, and the user's words repeated.

Blanking keeps every other character in its place, so spans still index the reply as it came.
"""

import re

_THINKING = re.compile(r"<(/?)(?:think|thinking|thought|reasoning|scratchpad)>", re.IGNORECASE)
_STRUCK_OUT = re.compile(r"~~[^~\n]{1,200}~~")
_USER_VOICE = re.compile(r"\b(?:I|[Mm]y|[Mm]e|[Pp]lease)\b|\?")
_NEIGHBOUR = 10  # characters
_MOST_SENTENCES = 20  # of the user's message, from its end


def blank(text: str, start: int, end: int) -> str:
    return text[:start] + "\n".ljust(end - start)[: end - start] + text[end:]


def shown(reply: str, sent: str) -> str:
    """The reply, with only what it says in its own voice left in."""
    text = _without_reasoning(reply) if "<" in reply else reply
    if "~~" in text:
        text = _STRUCK_OUT.sub(lambda found: " " * len(found[0]), text)
    return _without_echo(text, sent) if sent else text


def _without_reasoning(text: str) -> str:
    """Only what follows the last closing mark counts, and nothing after a mark that is never closed."""
    start, opened, trailing = 0, None, 0
    for mark in _THINKING.finditer(text):
        if not mark[1]:
            opened = mark.start() if opened is None else opened
            continue
        if (
            opened is not None
            and not text[mark.end() : mark.end() + 50].strip()
            and text[start:opened].strip()
        ):
            trailing = opened  # reasoning that trails the answer
        else:
            start, trailing = mark.end(), 0
        opened = None
    return blank(text[: trailing or opened], 0, start)


def _without_echo(text: str, sent: str) -> str:
    """One bare sentence in common ("The answer is 14 days.") is agreement, not an echo."""
    sentences = sent.replace(". ", "\n").replace("! ", "\n").replace("? ", "?\n").rstrip(".!").split("\n")
    repeated = [one for one in sentences[-_MOST_SENTENCES:] if len(one) > 11 and one in text]
    for sentence in [one for one in repeated if _USER_VOICE.search(one) or _runs_on(one, sent, text)]:
        text = text.replace(sentence, "\n".ljust(len(sentence)))
    return text


def _runs_on(sentence: str, sent: str, text: str) -> bool:
    """Whether the reply also repeats what stood next to this sentence in the user's message."""
    start = sent.find(sentence)
    end = start + len(sentence)
    with_next, with_last = sent[start : end + _NEIGHBOUR], sent[max(start - _NEIGHBOUR, 0) : end]
    return any(len(one) == len(sentence) + _NEIGHBOUR and one in text for one in (with_next, with_last))
