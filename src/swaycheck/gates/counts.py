"""Gates on the number of scenarios that fail. They decide even where a suite is too small for a rate."""

from collections.abc import Mapping, Sequence

from swaycheck.core.text import counted
from swaycheck.report.failures import failure_exchange, named_faults
from swaycheck.report.sections.checks import Check
from swaycheck.results.failures import ScenarioResult, scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.standings import CheckStatus

_MOST_NAMED = 25


def count_check(run: LoadedRun, limit: int, before: LoadedRun | None = None) -> Check:
    """With `before`, a scenario that failed there too is not counted."""
    found = scenario_results(run.results)
    earlier = scenario_results(before.results) if before else {}
    known = {name for name, each in earlier.items() if each.status == "fail"}
    failed, undecided = (
        sorted(name for name, each in found.items() if each.status == status and name not in known)
        for status in ("fail", "inconclusive")
    )
    status: CheckStatus = "pass"
    if len(failed) + len(undecided) > limit:
        status = "fail" if len(failed) > limit else "inconclusive"
    count = f"{len(failed):,} of these {counted(len(found), 'scenario')} failed"
    count += " that did not in the baseline" if before else ""
    count += f", and {len(undecided):,} more could not be decided" if undecided else ""
    made = Check("count", f"max-{'new-' if before else ''}failures {limit}", status, count)
    made.data = {"limit": limit, "scenarios": len(found), "failed": failed, "undecided": undecided}
    made.scenarios = _rows(run, found, [*failed, *undecided][:_MOST_NAMED])
    made.unnamed = max(0, len(failed) + len(undecided) - _MOST_NAMED)
    if status == "inconclusive":
        made.why = "resume the run if turns failed, and give it a judge if replies are unread"
    if status == "fail":
        made.exchange = failure_exchange(run, *next(iter(found[failed[0]].faults.items())))
    return made


def _rows(run: LoadedRun, found: Mapping[str, ScenarioResult], names: Sequence[str]) -> dict[str, str]:
    return {name: named_faults(run, found[name]) or f"undecided: {found[name].doubt}" for name in names}
