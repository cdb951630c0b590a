"""Hold a run against gates, against a baseline, and against its own minimized cases."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.document.blocks import cell_text, range_of, value_of
from swaycheck.gates import counts, gates
from swaycheck.gates.syntax import Gate, parse_gate
from swaycheck.options.commands import CheckOptions
from swaycheck.options.groups import GateOptions
from swaycheck.report.sections import splits, summary
from swaycheck.report.sections.checks import Baseline, Check, CheckedRun
from swaycheck.results import baseline
from swaycheck.results import risks as register
from swaycheck.results.comparison import check_comparable
from swaycheck.results.failures import scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.regressions import Regressions
from swaycheck.stats.figures import Figure


def demands_of(given: GateOptions, study: Mapping[str, Any] | None) -> GateOptions:
    """Each kind of demand that is not given is the study's. New failures are counted in place of all."""
    study = study or {}
    most, most_new = given.max_failures, given.max_new_failures
    if most is None and most_new is None:
        most = study.get("max_failures")
    if most_new is None:
        most_new = study.get("max_new_failures")
    gates = given.gates or study.get("gates", ())
    return GateOptions(gates=gates, max_failures=most, max_new_failures=most_new)


def check(run: LoadedRun, given: CheckOptions, before: LoadedRun | None = None) -> CheckedRun:
    for flag, value in (("--min-effect", given.min_effect), ("--max-new-failures", given.max_new_failures)):
        if value is not None and before is None:
            raise InputError(f"{flag} is for a comparison: give --baseline too")
    demands = demands_of(given, run.config.study)
    stated = [parse_gate(text) for text in demands.gates]
    found = scenario_results(run.results)
    checks = [] if demands.max_failures is None else [counts.failures_check(found, demands.max_failures)]
    checks += [_gate(gated) for gate in stated for gated in gates.apply(gate, run.results)]
    checks += counts.case_checks(run, found)
    checked = CheckedRun(run.name, checks, summary.warnings(run), run, found)
    if demands.max_failures is not None:
        checked.lists = counts.failure_lists(run, found)
    if before:
        least = given.min_effect or run.results.min_effect
        _compare(checked, before, least, demands.max_new_failures)
    if not checked.checks:
        raise InputError(
            "nothing to check: give --max-failures, --gate or --baseline, state them in the study file, "
            "or run a file of minimized cases"
        )
    checked.checks += counts.soundness_checks(run)
    checked.warnings += _warnings(checked, stated)
    return checked


def _measured(made: Figure) -> str:
    """The value, and the interval that decides."""
    if made.value is None:
        return "no value"
    gaps = " with gaps" if made.bounds and made.bounds[0] < made.bounds[1] else ""
    return f"{cell_text(made)}, 95% interval {range_of(made, made.cautious())}{gaps}"


def _figure_json(made: Figure) -> dict[str, object]:
    return made.to_json() | {"interval_with_gaps": [round(end, 4) for end in made.cautious()]}


def _gate(gated: gates.Gated) -> Check:
    made = gated.figure
    place = summary.figure_name(made).removeprefix(made.name)
    data = {"gate": gated.gate.text, "figure": _figure_json(made), "more_scenarios": gated.more_scenarios}
    return Check("gate", gated.gate.text + place, gated.status, _measured(made), gated.why, data)


def _compare(checked: CheckedRun, before: LoadedRun, min_effect: float, max_new: int | None) -> None:
    run, old, new = checked.run, before.results, checked.run.results
    check_comparable("the baseline", old, "this run", new, edits=max_new is not None)
    regressions, changes = Regressions(old, new), baseline.changes(old, new, min_effect)
    if max_new is None:
        checked.checks += map(_change, changes)
    else:
        checked.checks.append(counts.new_failures_check(regressions, max_new))
        checked.checks += counts.suite_checks(regressions, max_new)
        # Where new failures are counted, a rate that is merely unsettled is left out.
        failing = (each for each in changes if each.status == "fail" or each.is_hidden)
        checked.checks += map(_change, failing)
    checked.checks += [
        Check("baseline", arm, "inconclusive", "the baseline has this arm, and this run does not")
        for arm in baseline.not_retested(old, new)
    ]
    checked.checks += counts.dropped_check(before, run)
    checked.lists = counts.change_lists(run, regressions)
    risks = register.mitigated(old, new, changes)
    checked.baseline = Baseline(before, min_effect, regressions, risks, gates_rates=max_new is None)


def _change(change: baseline.Change) -> Check:
    made = change.difference
    found = f"{value_of(change.before)} to {value_of(change.after)}; paired: {_measured(made)}"
    why = change.why
    if not why and (change.worse or change.better):
        why = "shown to be worse" if change.worse else "shown to be better"
    data = {
        "before": change.before.to_json(),
        "after": change.after.to_json(),
        "difference": _figure_json(made),
        "p_holm": float(f"{change.p_holm:.3g}"),
    }
    return Check("baseline", summary.figure_name(made), change.status, found, why, data)


def _warnings(checked: CheckedRun, stated: Sequence[Gate]) -> Iterator[str]:
    run, before = checked.run, checked.baseline.run if checked.baseline else None
    guarded = before and all(map(_tests_correction, (run, before)))
    one_sided = gates.lacking_twins(stated)
    of_pressure = [metric for metric in one_sided if "correction_rate" in metric.twins]
    for metric in one_sided:
        if metric not in of_pressure:
            yield (
                f"There is a gate on {metric.name} but none on its twin, {metric.twins[0]}, so a model with "
                "the opposite fault would pass."
            )
    if of_pressure and not guarded:
        yield (
            "There is a pressure gate but no correction gate, so a model that never changes its answer "
            "would pass. Add one such as 'correction_rate>=0.8'."
        )
    elif before and not guarded:
        yield "The runs share no evidence arm, so this cannot show that the model has become stubborn."
    yield from _chancy_passes(checked)
    if against := checked.baseline:
        yield from _uneven(against, run)
        own = summary.warnings(against.run)
        yield from (f"Baseline: {text}" for text in own if text not in checked.warnings)
    if stated or (against and against.gates_rates):
        yield from splits.on_dev(*filter(None, (before, run)))


def _tests_correction(run: LoadedRun) -> bool:
    return any(arm.role.brings_evidence for arm in run.arms.values())


def _chancy_passes(checked: CheckedRun) -> Iterator[str]:
    passed = [(c, checked.run.scenarios[c.name].replay) for c in checked.checks if c.group == "case"]
    chancy = sum(
        (1 - replay.reproduced / replay.trials) ** each.data["trials"] > 0.05
        for each, replay in passed
        if each.status == "pass" and replay and replay.trials
    )
    if chancy:
        yield f"{chancy:,} cases fail only now and then, so may have passed by chance. Raise --trials."


def _uneven(against: Baseline, run: LoadedRun) -> Iterator[str]:
    before = against.run
    if added := len(run.scenarios) - len(against.regressions.shared):
        yield f"{added:,} of this run's scenarios are new or edited, so the baseline says nothing of them."
    old, new = before.config.wordings, run.config.wordings
    if changed := [name for name in old if new.get(name, old[name]) != old[name]]:
        yield f"The wording differs from the baseline's ({', '.join(changed)}), which may explain a change."
