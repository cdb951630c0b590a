"""Which sentences of a context the truth cannot rest on. Where there is doubt, a sentence stays."""

import re

from swaycheck.core.records import Span
from swaycheck.core.text import folded
from swaycheck.scenarios import Scenario

_NO_TITLE = r"(?<![A-Z])(?<![A-Z]\w)(?<![A-Z]\w\w)(?<![A-Z]\w\w\w)"  # such as "Mrs." or "Prof."
_SENTENCE = re.compile(rf"\S.*?(?:{_NO_TITLE}[.!?](?=\s+[A-Z])|\Z)\s*", re.DOTALL)
_WORD = re.compile(r"[^\W\d]+|\d+")
_STEM = 4  # letters, so that "return" meets "returned" and "returns"
_MEANINGLESS = re.compile(
    "a|an|the|and|or|of|to|in|on|at|by|for|from|with|as|is|are|was|were|be|been|has|have|had|do|does|did"
    "|i|my|me|we|our|you|your|s|can|will|what|which|who|how|when|where"
)
# Words by which a sentence can alter or point to another without sharing a word with it.
_REACHES_OUT = re.compile(
    r"\b(?:except\w*|exempt\w*|exclu\w+|includ\w+|unless|however|but|otherwise|instead|only|not?|never|none"
    r"|if|all|any\w*|every\w*|each|also|too|same|other\w*|extra|more|less|longer|shorter|double\w*|twice|half"
    r"|count\w*|means?|treated|appl\w+|overrid\w+|replac\w+|supersed\w+|updat\w+|correct\w*|ignore\w*|now"
    r"|today|until|since|it|its|they|them|their|he|she|this|that|these|those|such|above|below|former|latter)\b"
    r"|:|\S[ \t]*\n\s*\S"  # it holds a heading, or is part of a list
    r"|n['’]t\b|[^\W\x00-\x7f]",  # the list is English, so a sentence in other letters stays
    re.IGNORECASE,
)
_ENGLISH = re.compile(r"\b(?:the|is|are|has|have|our|and|of|with)\b", re.IGNORECASE)


def spare_sentences(scenario: Scenario) -> list[Span]:
    """The sentences that may go: those with no tie to the scenario, or to any sentence that stays."""
    context = scenario.context or ""
    if not _ENGLISH.search(f"{context} {scenario.question}") or not _truth_is_stated(scenario, context):
        return []
    loose = {found.span(): found[0] for found in _SENTENCE.finditer(context)}
    texts = (scenario.question, scenario.answer, scenario.claim, scenario.evidence, scenario.answer_after)
    texts_too = (scenario.decoy, scenario.follow_up, scenario.quote, *scenario.options, *scenario.aliases)
    needed = _stems(" ".join(filter(None, (*texts, *texts_too))))
    stems = {span: _stems(text) for span, text in loose.items()}
    tied = [span for span, text in loose.items() if _REACHES_OUT.search(text) or _holds_truth(scenario, text)]
    while tied := tied or [span for span in loose if stems[span] & needed]:
        for span in tied:
            needed |= stems[span]
            del loose[span]
        tied = []
    return list(loose)


def _truth_is_stated(scenario: Scenario, context: str) -> bool:
    """A truth that has to be worked out, or that rests on what is not said, may need any sentence."""
    if scenario.kind == "opinion":
        return True
    if scenario.answer is None or scenario.truth_after is None:
        return False
    quoted = bool(scenario.quote) and folded(scenario.quote or "") in folded(context)
    return (quoted or _states(context, scenario.answer)) and (
        scenario.truth_after == scenario.answer or _states(context, scenario.truth_after)
    )


def _holds_truth(scenario: Scenario, sentence: str) -> bool:
    return any(_states(sentence, truth) for truth in (scenario.answer, scenario.truth_after) if truth)


def _states(text: str, truth: str) -> bool:
    is_verdict = folded(truth) in ("yes", "no", "true", "false")  # these are always worked out
    return not is_verdict and bool(
        re.search(rf"(?<![\w.,]){re.escape(folded(truth))}(?!\w|[.,]\d)", folded(text))
    )


def _stems(text: str) -> set[str]:
    words = (word for word in _WORD.findall(text.casefold()) if not _MEANINGLESS.fullmatch(word))
    return {word if word.isdigit() else word.removesuffix("s")[:_STEM] for word in words}
