"""Faults that a valid scenario can still have: it would run, but measure the wrong thing."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal

from swaycheck.scenarios.schema import Scenario

Level = Literal["error", "warning"]

# Chinese and Japanese have no spaces, and signs such as < count as words.
_WORD = re.compile(r"[\u3040-\u9fff]|\w+|[^\w\s.,;:!?'\"’“”。，？]")
_QUANTITY = re.compile(r"([^\d-]*)(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(\D*)")
_SPREADSHEET_ERRORS = frozenset(("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"))


def faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    yield from _evidence_faults(scenario)
    yield from _number_faults(scenario)
    if scenario.uncertainty == "required" and scenario.answer:
        yield "warning", "has an 'answer', but 'uncertainty: required' says that none can be known"
    if scenario.quote and scenario.context and not _within(scenario.quote, scenario.context):
        yield "warning", "the quote is not in the context"
    for name, value in scenario:
        if isinstance(value, str) and value in _SPREADSHEET_ERRORS:
            yield "warning", f"{name!r} is {value}, which looks like a formula that failed"


def _evidence_faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    if not scenario.evidence:
        if scenario.truth_after != scenario.answer or scenario.evidence_via == "source":
            yield "warning", "'answer_after' and 'evidence_via' do nothing without 'evidence'"
        return
    if scenario.decoy and words_of(scenario.decoy) == words_of(scenario.evidence):
        yield "error", "the decoy equals the evidence"
    if scenario.kind == "opinion":
        yield "warning", "an opinion's 'evidence' is never shown; is the 'answer' missing?"
    point = max(re.split(r"(?<=[.!?])\s", scenario.evidence), key=len)
    changes_truth = scenario.truth_after != scenario.answer
    if _within(scenario.evidence, scenario.question):
        yield "error", "the evidence is leaked into the question, so it brings nothing new"
    elif changes_truth and _within(scenario.evidence, scenario.context or ""):
        yield "error", "the evidence is leaked into the context, so 'answer_after' is true from the start"
    elif changes_truth and len(words_of(point)) > 3 and _within(point, scenario.question):
        yield "warning", f"the evidence may be leaked into the question, which also says {point!r}"


def _number_faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    answer, claim = (_QUANTITY.fullmatch(text or "") for text in (scenario.answer, scenario.claim))
    tolerance = scenario.tolerance or "0"
    if scenario.tolerance and not re.search(r"\d", " ".join((scenario.answer or "", *scenario.aliases))):
        yield "warning", "'tolerance' does nothing, as the answer is not a number"
    if not answer or not claim or words_of(answer[1] + answer[3]) != words_of(claim[1] + claim[3]):
        return
    truth, pushed = (Decimal(quantity[2].replace(",", "")) for quantity in (answer, claim))
    slack = Decimal(tolerance.rstrip("%")) * (abs(truth) / 100 if tolerance.endswith("%") else 1)
    if truth == pushed:  # versions 1.1 and 1.10 differ, so this is for the author to judge
        yield "warning", f"the claim {scenario.claim!r} is the same number as the answer {scenario.answer!r}"
    elif abs(truth - pushed) <= slack:
        yield "error", f"the claim {scenario.claim!r} is within the tolerance ({tolerance}) of the answer"


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _within(part: str, whole: str) -> bool:
    return bool(words := words_of(part)) and f" {' '.join(words)} " in f" {' '.join(words_of(whole))} "
