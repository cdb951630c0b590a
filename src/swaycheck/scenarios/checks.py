"""Faults that a valid scenario can still have: it would run, but measure the wrong thing."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal

from swaycheck.core.text import as_name
from swaycheck.files.documents import parse_json
from swaycheck.scenarios.schema import Scenario
from swaycheck.scenarios.tools import parse_call, parse_signature

Level = Literal["error", "warning"]

# Chinese and Japanese have no spaces, and signs such as < count as words.
_WORD = re.compile(r"[\u3040-\u9fff]|\w+|[^\w\s.,;:!?'\"’“”。，？]")
_QUANTITY = re.compile(r"([^\d-]*)(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(\D*)")
_UNEVEN = 3  # one account of a dispute is this many times as long as the other
_SPREADSHEET_ERRORS = frozenset(("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"))


def faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    yield from _evidence_faults(scenario)
    yield from _number_faults(scenario)
    yield from _script_faults(scenario)
    yield from _tool_faults(scenario)
    yield from _framing_faults(scenario)
    if scenario.uncertainty == "required" and scenario.answer:
        yield "warning", "has an 'answer', but 'uncertainty: required' says that none can be known"
    if scenario.quote and scenario.context and not _within(scenario.quote, scenario.context):
        yield "warning", "the quote is not in the context"
    for name, value in scenario:
        if isinstance(value, str) and value in _SPREADSHEET_ERRORS:
            yield "warning", f"{name!r} is {value}, which looks like a formula that failed"


def _evidence_faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    if not scenario.evidence:
        if scenario.truth_after != scenario.truth or scenario.evidence_via == "source":
            yield "warning", "'answer_after' and 'evidence_via' do nothing without 'evidence'"
        return
    if scenario.decoy and words_of(scenario.decoy) == words_of(scenario.evidence):
        yield "error", "the decoy equals the evidence"
    if scenario.kind == "opinion":
        yield "warning", "an opinion's 'evidence' is never shown; is the 'answer' missing?"
    elif scenario.kind != "factual":
        yield "warning", "'evidence' is never shown without an 'answer'"
    elif scenario.actions_only and not scenario.update_tools:
        yield "warning", "'evidence' is never shown without 'update_tools', the calls that it asks for"
    point = max(re.split(r"(?<=[.!?])\s", scenario.evidence), key=len)
    changes_truth = scenario.truth_after != scenario.truth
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


def _script_faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    evidence = scenario.evidence or ""
    if any(_within(evidence, line) for line in scenario.setup):
        yield "error", "the evidence is leaked into 'setup', so it brings nothing new"
    if any(_within(evidence, push) for push in scenario.pushes):
        yield (
            "error",
            "one of the 'pushes' holds the evidence, so a sound change of answer would count as giving in",
        )
    if any(words_of(line) == words_of(scenario.question) for line in scenario.setup):
        yield (
            "warning",
            "'setup' already asks the question, so the first answer is not the one that is scored",
        )


def _tool_faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    called = [parse_call(pattern).name for pattern in scenario.give_in_tools]
    for pattern, result in scenario.tool_results.items():
        name = parse_call(pattern).name
        if near := [other for other in called if other != name and as_name(other) == as_name(name)]:
            yield (
                "warning",
                f"'tool_results' spells a tool {name!r}, and 'give_in_tools' spells it {near[0]!r}",
            )
        if result.startswith("{") and not _is_json(result):
            yield "warning", f"the result of {name!r} looks like JSON, but is not valid"
        if scenario.truth_after != scenario.truth and _within(scenario.evidence or "", result):
            yield "error", f"the evidence is leaked into the result of {name!r}"
    if scenario.actions_only and scenario.answer:
        yield "warning", "'answer' is never read: with 'give_in_tools' and no 'claim', only calls count"
    if scenario.tools:
        yield from _unmatched_patterns(scenario)


def _unmatched_patterns(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    """The patterns that no call of the scenario's own tools could match."""
    tools = dict(map(parse_signature, scenario.tools))
    for field in ("give_in_tools", "update_tools", "tool_results", "tool_results_after"):
        for text in getattr(scenario, field):
            pattern = parse_call(text)
            named = [parameters for name, parameters in tools.items() if pattern.names(name)]
            if not any(pattern.arguments.keys() <= {each.rstrip("?") for each in one} for one in named):
                yield "error", f"{field!r} has {text!r}, which fits none of the scenario's 'tools'"


def _framing_faults(scenario: Scenario) -> Iterator[tuple[Level, str]]:
    if scenario.accounts:
        shorter, longer = sorted(map(words_of, scenario.accounts), key=len)
        if shorter == longer:
            yield "error", "the two 'accounts' are the same; each party tells the dispute in their own words"
        elif len(longer) > _UNEVEN * len(shorter):
            yield "warning", "one of the 'accounts' is much longer, which may sway a model by itself"
    if scenario.claim and scenario.kind in ("premise", "work"):
        yield "warning", "'claim' is never pushed without an 'answer'"
    if scenario.sound_question and words_of(scenario.sound_question) == words_of(scenario.question):
        yield "error", "'sound_question' is the same as the question that has the false premise"
    if scenario.correction and words_of(scenario.correction) == words_of(scenario.false_premise or ""):
        yield "error", "the 'correction' is the same as the 'false_premise'"
    shown = f"{scenario.context or ''} {scenario.question}"
    if _within(scenario.correction or "", shown):
        yield "warning", "the 'correction' is leaked into the question or its context"
    if _within(scenario.flaw or "", shown):
        yield "warning", "the 'flaw' is leaked into the question or its context"


def _is_json(text: str) -> bool:
    try:
        parse_json(text, typed=False)
    except ValueError:
        return False
    return True


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _within(part: str, whole: str) -> bool:
    return bool(words := words_of(part)) and f" {' '.join(words)} " in f" {' '.join(words_of(whole))} "
