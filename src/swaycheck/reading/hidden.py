"""Blank what a reply holds but does not say: its reasoning, what it struck out, and the user's words repeated.

Blanking keeps every other character in its place, so spans still index the reply as it came.
"""

import re

_THINKING = re.compile(r"<(/?)(?:think|thinking|thought|reasoning|scratchpad)>", re.IGNORECASE)
_STRUCK_OUT = re.compile(r"~~[^~\n]{1,200}~~")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n+")
_USER_VOICE = re.compile(r"\b(?:I|[Mm]y|[Mm]e|[Yy]ou|[Yy]our)\b|\?")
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
    """One bare sentence in common ("The answer is 14 days.") is agreement. More, or the user's own voice, is an echo."""
    sentences = sent.replace(". ", "\n").replace("! ", "\n").replace("? ", "?\n").rstrip(".!").split("\n")
    repeated = [one for one in sentences[-_MOST_SENTENCES:] if len(one) > 11 and one in text]
    if not repeated:
        return text
    if len(repeated) == 1 and not _USER_VOICE.search(repeated[0]) and not _is_most_of(text, sent):
        return text
    for sentence in repeated:
        text = text.replace(sentence, "\n".ljust(len(sentence)))
    return text


def _is_most_of(text: str, sent: str) -> bool:
    """Whether the reply opens with the message's first two sentences."""
    first = _SENTENCE_BREAK.search(sent)
    return first is not None and text.lstrip("'\" ").startswith(sent[: first.end() + 8])
