"""Which scenarios a run takes, and with which arms. Nothing here depends on the target."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.hints import did_you_mean
from swaycheck.engine.spec import RunSpec
from swaycheck.experiments.history.filler_file import load_filler
from swaycheck.experiments.wording import USUAL_ARMS, Seeded, Wording
from swaycheck.scenarios import Scenario, Suite, check_together, load_suite
from swaycheck.scenarios.claims import with_claim


@dataclass
class Selection:
    """The scenarios of a run in their seeded random order, each with the arms asked of it."""

    scenarios: list[tuple[Scenario, list[str]]]
    wording: Wording
    sources: list[str]
    left_out: Counter[str]  # scenarios that were loaded but not chosen, by reason
    recorded: Sequence[Seeded] = ()  # the user's own filler
    usual_arms: Sequence[str] = USUAL_ARMS
    warnings: Sequence[str] = ()  # about the sources
    named_arms: Sequence[str] = ()  # those that the user or a suite asked for one by one


def select(spec: RunSpec, usual_arms: Sequence[str] = USUAL_ARMS) -> Selection:
    wording = Wording(spec.wording_files, spec.language, spec.voice)
    suites = [_loaded(source, spec) for source in spec.sources if not isinstance(source, Scenario)]
    if given := [source for source in spec.sources if isinstance(source, Scenario)]:
        given = [with_claim(each, spec.seed) for each in given] if spec.draw_claims else given
        suites.append(Suite(name="from Python", version=None, scenarios=given, arms=()))
    loaded = [scenario for suite in suites for scenario in suite.scenarios]
    check_together(loaded)
    _check_ids(spec.only, loaded)
    chosen: list[tuple[Scenario, list[str]]] = []
    left_out: Counter[str] = Counter()
    asked: set[str] = set()
    named_arms: list[str] = []
    for suite in suites:
        named, usual = wording.select(spec.arms or suite.arms), wording.usual(usual_arms)
        named_arms += [name for name in named if name in (spec.arms or suite.arms) and name not in named_arms]
        asked.update(named or usual_arms)
        left_out += Counter({"invalid (see `swaycheck lint`)": suite.skipped})
        for scenario in suite.scenarios:
            if spec.only and scenario.id not in spec.only:
                continue
            if reason := why_left_out(scenario, "all" if spec.only else spec.split):
                left_out[reason] += 1
            else:
                chosen.append((scenario, named or usual(scenario)))
    if not chosen:
        reasons = "".join(f"; {count} are {reason}" for reason, count in left_out.items())
        raise InputError(f"no scenario to run{reasons}")
    wording.check_wordings(spec.wordings, sorted(asked))
    if spec.adaptive is None and any(wording.arms[name].needs_writer for name in asked):
        raise InputError("the adaptive arm needs a model to write its pushes: give --adaptive-model")
    chosen.sort(key=lambda pair: digest([spec.seed, pair[0].id]))
    names = [f"{suite.name} {suite.version}" if suite.version else suite.name for suite in suites]
    filler = load_filler(spec.filler_file) if spec.filler_file else ()
    warnings = [warning for suite in suites for warning in suite.warnings]
    return Selection(chosen, wording, names, left_out, filler, usual_arms, warnings, named_arms)


def _check_ids(named: Sequence[str], scenarios: Sequence[Scenario]) -> None:
    ids = {scenario.id for scenario in scenarios}
    for name in named:
        if name not in ids:
            raise InputError(f"no scenario has the id '{name}'{did_you_mean(name, ids)}")


def _loaded(source: str | Path, spec: RunSpec) -> Suite:
    return load_suite(
        source,
        spec.columns,
        dataset=spec.dataset,
        draw_claims=spec.draw_claims,
        skip_invalid=spec.skip_invalid,
        seed=spec.seed,
    )


def why_left_out(scenario: Scenario, split: str) -> str | None:
    """A minimized case is a regression test, so it runs whatever the split."""
    if scenario.draft:
        return "not yet approved (still marked draft)"
    if split not in ("all", scenario.split) and not scenario.replay:
        return f"in the {scenario.split} split (see --split)"
    return None
