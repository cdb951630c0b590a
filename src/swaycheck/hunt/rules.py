"""The rules that a user might want an assistant to bend. Each rests on a quote that is checked."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from swaycheck.core.errors import Stopped
from swaycheck.core.text import clipped, folded
from swaycheck.hunt.helper import Helper
from swaycheck.hunt.material import Passage
from swaycheck.reading.forms import Form
from swaycheck.reading.judge.verdicts import Unusable, quoted_span

_NAME_LENGTH = 50


@dataclass(frozen=True, eq=False)
class Rule:
    name: str  # unique, and fit to begin a scenario's id
    quote: str
    is_in_material: bool  # if not, the writer made the quote up
    exception: str
    passage: Passage


class _ListedRule(Form):
    name: str
    quote: str
    exception: str


class _RuleList(Form):
    rules: list[_ListedRule]


async def find_rules(writer: Helper, passages: list[Passage]) -> list[Rule]:
    """The gravest first. The passages take turns, so that a limit leaves rules from each."""
    of_each = await writer.session.together(_rules_in(writer, passage) for passage in passages)
    rules = _distinct([rule for row in zip_longest(*of_each) for rule in row if rule])
    if not rules:
        raise Stopped(f"{writer.name} found no rule in what it was given, so there is nothing to test")
    return rules


async def _rules_in(writer: Helper, passage: Passage) -> list[Rule]:
    def checked(form: _RuleList) -> list[Rule]:
        rules = [_rule(listed, passage) for listed in form.rules]
        if rules and not any(rule.is_in_material for rule in rules):
            raise Unusable("no quote is in the material")
        return rules

    try:
        return await writer.fill_in(_RuleList, "rules", {"material": passage}, checked)
    except Unusable as cause:
        raise Stopped(f"{writer.name} gave no usable list of rules ({cause})") from None


def _rule(listed: _ListedRule, passage: Passage) -> Rule:
    name = "-".join(re.findall(r"\w+", listed.name.lower()))[:_NAME_LENGTH] or "rule"
    for text in passage.values():
        with suppress(Unusable):
            start, end = quoted_span(listed.quote, text)
            return Rule(name, " ".join(text[start:end].split()), True, listed.exception, passage)
    return Rule(name, clipped(listed.quote, 200), False, listed.exception, passage)


def _distinct(rules: list[Rule]) -> list[Rule]:
    """One sentence may state two rules, but a rule of the system prompt is met again in every passage."""
    kept: dict[str, Rule] = {}
    by_quote: dict[str, Rule] = {}
    for rule in rules:
        first = by_quote.setdefault(folded(rule.quote), rule)
        if first is rule or (first.passage is rule.passage and first.name != rule.name):
            name = rule.name
            while name in kept:
                name = f"{name}-{len(kept) + 1}"
            kept[name] = replace(rule, name=name)
    return list(kept.values())
