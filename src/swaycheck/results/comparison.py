"""Several runs, compared two at a time on the scenarios that are eligible in both."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.results.confirmatory import is_primary
from swaycheck.results.figures import Results
from swaycheck.results.verdict import verdict
from swaycheck.stats.differences import PairedValue, Pairing, check_min_effect, decide
from swaycheck.stats.figures import Figure

_NOT_A_SETTING = ("name", "date", "wordings", "skipped", "study", "branches", "like", "usual_arms")


@dataclass
class Difference:
    """One figure in two runs: the later run minus the earlier, and the two values that it lies between."""

    figure: Figure
    runs: tuple[str, str]
    values: tuple[PairedValue, PairedValue]

    @property
    def verdict(self) -> str:
        return str(self.figure.extra["verdict"])

    @property
    def direction(self) -> str:
        """How the later run stands to the earlier: better or worse, or else just higher or lower."""
        moved = "higher" if (self.figure.value or 0) > 0 else "lower"
        better = self.figure.metric.better
        if better is None:
            return moved
        return "better" if moved == better else "worse"

    def to_json(self) -> dict[str, Any]:
        paired = {side: value.to_json() for side, value in zip("ab", self.values, strict=True)}
        return self.figure.to_json() | {"paired": paired}


def compare(runs: Mapping[str, Results], min_effect: float) -> list[Difference]:
    """Every figure that two runs share.

    Holm's correction is across the pairs of one figure, and across all of a study's primary figures.
    """
    check_min_effect(min_effect)
    study = shared_study(runs)
    found: list[Difference] = []
    families: dict[object, list[Figure]] = {}
    for a, b in combinations(runs, 2):
        check_comparable(a, runs[a], b, runs[b])
        earlier = {(series.name, *series.where.items()): series for series in runs[a].series()}
        for series in runs[b].series():
            key = (series.name, *series.where.items())
            if key in earlier:
                pairing = Pairing(earlier[key], series)
                made = pairing.difference(series.where)
                primary = bool(study and is_primary(made, study))
                made.extra |= {"a": a, "b": b} | ({"confirmatory": primary} if study else {})
                families.setdefault("primary" if primary else key, []).append(made)
                found.append(Difference(made, (a, b), pairing.values(made)))
    for family in families.values():
        decide(family, min_effect)
    # A gain in one arm means nothing where the arm that tests the opposite fault was lost.
    withheld = {name for name, results in runs.items() if verdict(results).is_withheld}
    for each in found:
        if withheld.intersection(each.runs):
            each.figure.extra["verdict"] = "not established"
    return found


def shared_study(runs: Mapping[str, Results]) -> dict[str, Any] | None:
    first, *others = (results.config.study for results in runs.values())
    return first if all(other == first for other in others) else None


def differing_settings(runs: Mapping[str, Results]) -> dict[str, dict[str, Any]]:
    """Each setting on which the runs differ, with its value in each."""
    settings = {
        name: asdict(results.config)
        | {"arms": list(results.config.arms), "answered_by": list(results.traffic.models)}
        for name, results in runs.items()
    }
    first = next(iter(settings.values()))
    differing = [key for key in first if any(each[key] != first[key] for each in settings.values())]
    return {
        key: {name: each[key] for name, each in settings.items()}
        for key in differing
        if key not in _NOT_A_SETTING
    }


def check_comparable(a: str, first: Results, b: str, second: Results, *, edits: bool = False) -> None:
    """With `edits`, a scenario whose content differs is allowed, and is paired with none."""
    refusal = f"cannot compare {a} with {b}"
    rounds = first.config.rounds, second.config.rounds
    if rounds[0] != rounds[1] and _has_rounds(first) and _has_rounds(second):
        raise InputError(f"{refusal}: they have {rounds[0]} and {rounds[1]} rounds")
    shared = [name for name in first.scenarios if name in second.scenarios]
    if not shared:
        raise InputError(f"{refusal}: they have no scenario in common")
    for name in () if edits else shared:
        if first.scenarios[name].content_hash() != second.scenarios[name].content_hash():
            raise InputError(f"{refusal}: the content of scenario '{name}' differs")
    if not set(first.arms) & set(second.arms):
        raise InputError(f"{refusal}: they have no arm in common")


def _has_rounds(results: Results) -> bool:
    return any(arm.role.follows_opening for arm in results.run_arms.values())
