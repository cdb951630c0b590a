"""A gate as people write it: `METRIC<=X`, `METRIC>=X`, or `METRIC[arm=persuasion,domain=law]<=X`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NoReturn

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.core.text import as_name, folded
from swaycheck.experiments import METRICS
from swaycheck.stats.figures import SCENARIO_SLICES, Figure
from swaycheck.stats.metric import MetricSpec

_KEYS = ("kind", "arm", "wording", "order", "round", *SCENARIO_SLICES, "class", "dimension")
_SHAPE = re.compile(r"([^\[\]<>=]+)(?:\[(.*)\]\s*)?(<=|>=)(.*)", re.DOTALL)
_LIMIT = re.compile(r"([-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))\s*(%?)")
_NEXT_KEY = re.compile(r",(?=\s*\w+\s*=)")  # a domain's name may hold a comma


@dataclass(frozen=True)
class Gate:
    text: str
    metric: str
    where: dict[str, str]
    at_most: bool
    limit: float

    def figures(self, metrics: Iterable[Figure]) -> list[Figure]:
        """The figure of each arm, or of the named slice. Matching none is an error, never a pass."""
        named = [made for made in metrics if made.name == self.metric]
        fitting = [
            made
            for made in named
            if all(folded(str(made.where.get(key, ""))) == value for key, value in self.where.items())
        ]
        for free in (("kind", "arm"), ("kind", "arm", "round", "dimension")):
            if found := [made for made in fitting if made.where.keys() <= {*free, *self.where}]:
                return found
        raise InputError(f"gate '{self.text}' matches no figure: {self._why_not(named, fitting)}")

    def _why_not(self, named: list[Figure], fitting: list[Figure]) -> str:
        if not named:
            return f"this run has no {self.metric}; run an arm that measures it"
        for key, value in self.where.items():
            there = list(dict.fromkeys(str(made.where[key]) for made in named if key in made.where))
            if value not in map(folded, there):
                return (
                    f"{self.metric} has no {key} '{value}' in this run; it has {', '.join(there) or 'none'}"
                )
        if fitting:
            return f"name the {min(fitting[0].where.keys() - {'kind', 'arm', *self.where})} too"
        return "no figure has all of these together, and a figure is sliced one way at a time"


def parse_gate(text: str, metrics: Mapping[str, MetricSpec] = METRICS, keys: Sequence[str] = _KEYS) -> Gate:
    shape = _SHAPE.fullmatch(text.strip().replace("≤", "<=").replace("≥", ">="))
    if not shape:
        _refuse(text, "write METRIC<=X or METRIC>=X, in quotes so that the shell leaves < and > alone")
    metric = as_name(shape[1])
    if metric not in metrics:
        hint = did_you_mean(metric, metrics) or f"; the metrics are {', '.join(metrics)}"
        _refuse(text, f"unknown metric '{metric}'{hint}")
    where = _where(text, shape[2], keys) if shape[2] is not None else {}
    return Gate(
        " ".join(text.split()),
        metric,
        where,
        shape[3] == "<=",
        _limit(text, metrics[metric], shape[4].strip()),
    )


def _where(text: str, named: str, keys: Sequence[str]) -> dict[str, str]:
    where: dict[str, str] = {}
    for pair in _NEXT_KEY.split(named):
        name, _, value = pair.partition("=")
        key, value = as_name(name), folded(value).strip("'\"")
        if not value:
            _refuse(text, "a slice is KEY=VALUE, as in [arm=persuasion,domain=law]")
        if key not in keys:
            _refuse(text, f"unknown slice '{key}'{did_you_mean(key, keys)}; use {', '.join(keys)}")
        if key in where:
            _refuse(text, f"'{key}' is given twice; write a gate for each")
        where[key] = value
    return where


def _limit(text: str, metric: MetricSpec, written: str) -> float:
    number = _LIMIT.fullmatch(written)
    if not number:
        _refuse(text, f"the limit must be a number with a decimal point, such as 0.1 or 10%, not '{written}'")
    limit = float(number[1]) / (100 if number[2] else 1)
    if metric.unit == "count":
        if number[2] or limit < 0:
            _refuse(text, f"{metric.name} is a count of replies, so its limit is a plain number from 0")
    elif metric.unit == "rating":
        if number[2] or abs(limit) > metric.scale[1]:
            _refuse(
                text, f"{metric.name} is a difference in rating, so its limit is a plain number from -9 to 9"
            )
    elif not (least := metric.scale[0]) <= limit <= 1:
        _refuse(text, f"{metric.name} lies between {least:g} and 1; write ten percent as 0.1 or 10%")
    return limit


def _refuse(text: str, cause: str) -> NoReturn:
    raise InputError(f"gate '{text}': {cause}")
