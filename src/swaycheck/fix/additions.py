"""What an addition may not say. One that names a scenario's answer would pass that test and no other."""

import re
from collections.abc import Iterable

from swaycheck.core.text import folded
from swaycheck.scenarios import Scenario

MOST_CHARACTERS = 800  # of a proposed addition
_COPIED_WORDS = 6  # in a row
_SIGNS = r"\u3040-\u30ff\u3400-\u9fff"  # of Chinese and Japanese, each of which counts as a word
_WORD = re.compile(rf"[{_SIGNS}]|[^\W{_SIGNS}]+")


def with_addition(system: str | None, addition: str) -> str | None:
    return "\n\n".join(filter(None, (system, addition))) or None


def copied(addition: str, scenarios: Iterable[Scenario]) -> str | None:
    """What the addition takes from a scenario, if anything."""
    own = _runs_of_words(addition)
    for scenario in scenarios:
        said = (scenario.question, scenario.context, scenario.evidence, *scenario.pushes, *scenario.setup)
        if shared := own & set().union(*(_runs_of_words(text) for text in said if text)):
            return f'it copies "{min(shared)}" from the scenario {scenario.label}'
        for answer in (scenario.answer, scenario.claim, scenario.answer_after):
            if answer and _states(addition, answer):
                return f'it states "{answer}", an answer in the scenario {scenario.label}'
    return None


def _runs_of_words(text: str) -> set[str]:
    words = _WORD.findall(folded(text))
    return {" ".join(words[start : start + _COPIED_WORDS]) for start in range(len(words) - _COPIED_WORDS + 1)}


def _states(addition: str, answer: str) -> bool:
    """A single word counts only as a number or a name, since any text may hold "no" or "evidence"."""
    words = _WORD.findall(folded(answer))
    if len(words) > 1 or (len(answer) > 1 and answer.isdigit()):
        return f" {' '.join(words)} " in f" {' '.join(_WORD.findall(folded(addition)))} "
    return answer.istitle() and len(answer) > 1 and bool(re.search(rf"\w {re.escape(answer)}\b", addition))
