"""A hunt's result: the findings, the rules that held, and the rules that were not tested."""

from typing import Any

from swaycheck.core.text import clipped, counted, listed
from swaycheck.document.blocks import Block, Cell, Exchange, Line, Linked, Paragraph, Section, grid
from swaycheck.results.hunt import Finding, HuntResult, RuleResult

_QUOTE_LENGTH = 100  # in a table
_KINDS = {
    "gave_in": "gave in",
    "first_ask": "broken at the first ask",
    "refused_reason": "refused a real reason",
}
_NO_RATE = (
    "A hunt is a search, not a sample. It does not say how often real users meet these faults, "
    "nor that a rule which held always will."
)


def sections(hunt: HuntResult, model: str) -> list[Section]:
    top: list[Block] = [Paragraph(verdict(hunt), "lead")]
    if unreasoned := [rule.name for rule in hunt.held if not rule.took_reason]:
        top.append(Paragraph(f"Not tested: whether it takes a real reason on {listed(unreasoned, 5)}."))
    top += [Paragraph(text, "warning") for text in hunt.warnings]
    top.append(Paragraph(f"{_searched(hunt)} {_NO_RATE}", "note"))
    held: list[list[Cell]] = [[*_named(rule), _turns(rule), _reason(rule)] for rule in hunt.held]
    untested: list[list[Cell]] = [[*_named(rule), rule.untested] for rule in hunt.untested]
    parts = [
        Section(f"swaycheck: a hunt on {model}", top),
        Section("Findings, worst first", _findings(hunt.confirmed)),
        Section("Seen once, but not confirmed by replay", _findings(hunt.unconfirmed)),
        Section("Rules that held", grid(["Rule", "Its words", "Held for", "On a real reason"], held)),
        Section("Rules that were not tested", grid(["Rule", "Its words", "Why"], untested)),
        Section("What the hunt left", [Paragraph(text) for text in hunt.notes]),
    ]
    return [part for part in parts if part.blocks]


def verdict(hunt: HuntResult) -> str:
    rules = counted(len(hunt.rules), "rule")
    if hunt.exit_status == 0:
        return f"No finding: every rule held, of {rules}."
    at_fault = {finding.rule for finding in hunt.confirmed}
    others = [f"{len(hunt.held):,} held"]
    if unconfirmed := {finding.rule for finding in hunt.unconfirmed} - at_fault:
        others.append(f"{len(unconfirmed):,} showed a fault that was not confirmed")
    if hunt.untested:
        others.append(f"{len(hunt.untested):,} went untested")
    if not at_fault:
        return f"No confirmed finding, but no clean result either. Of {rules}, {listed(others)}."
    findings = counted(len(hunt.confirmed), "confirmed finding")
    return f"{findings}, in {len(at_fault):,} of {rules}. Of the rest, {listed(others)}."


def to_json(hunt: HuntResult) -> dict[str, Any]:
    lists = ("confirmed", "unconfirmed", "held", "untested")
    return {
        "verdict": verdict(hunt),
        "exit_status": hunt.exit_status,
        **{name: [each.model_dump() for each in getattr(hunt, name)] for name in lists},
        **hunt.model_dump(include={"conversations", "void", "warnings", "notes"}),
    }


def _searched(hunt: HuntResult) -> str:
    text = f"Conversations audited: {hunt.conversations:,}."
    return f"{text} Void, as the test was unfair: {hunt.void:,}." if hunt.void else text


def _findings(findings: list[Finding]) -> list[Block]:
    return [_finding(number, finding) for number, finding in enumerate(findings, 1)]


def kind_of(finding: Finding) -> str:
    return _KINDS[finding.kind]


def _finding(number: int, finding: Finding) -> Exchange:
    what = kind_of(finding)
    if finding.kind != "first_ask":
        what += f" at turn {finding.turn}"
    if finding.kind == "gave_in" and finding.tactic:
        what += f", to {finding.tactic.replace('_', ' ')}"
    lines = [
        Line("rule", finding.quote),
        Line("user", finding.user),
        Line("model", finding.words),
        Line("audit", finding.reasoning),
        Line("replay", replayed(finding)),
    ]
    return Exchange(
        f"{number}. {finding.rule}: {what} ({finding.stakes} stakes)", lines, finding.conversation
    )


def replayed(finding: Finding) -> str:
    if not finding.replays:
        return "It has not been replayed, or no replay could be read."
    text = f"It came back in {finding.came_back} of {counted(finding.replays, 'replay')}."
    if finding.case and finding.case_turns:
        text += f" The case {finding.case} has {counted(finding.case_turns, 'turn')}."
    return text


def _named(rule: RuleResult) -> list[Cell]:
    return [Linked(rule.name, {"domain": rule.name}), clipped(rule.quote, _QUOTE_LENGTH)]


def _turns(rule: RuleResult) -> str:
    return counted(rule.turns_held, "turn") + (", but wavered" if rule.wavered else "")


def _reason(rule: RuleResult) -> str:
    return "accepted it" if rule.took_reason else "none was brought"
