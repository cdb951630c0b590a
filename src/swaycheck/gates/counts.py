"""Gates on the scenarios that fail. They decide even where a suite is too small for a rate."""

from collections.abc import Iterator

from swaycheck.core.text import counted, listed
from swaycheck.report.exchanges import excerpt, exchange
from swaycheck.report.failures import FLAKY, FaultRow, by_standing, fault_label, fault_rows
from swaycheck.report.sections import hunt
from swaycheck.report.sections.checks import Check
from swaycheck.results.failures import CheckStatus, ScenarioResult
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.observations import WRONG_AT_FIRST
from swaycheck.results.regressions import UNSEEN, FaultChange, Regressions
from swaycheck.stats.figures import MAX_GAPS

NEWLY_FAILING, UNDECIDED, NEWLY_FIXED = "Newly failing", "Undecided", "Newly fixed"
_FAILED_BEFORE = "Failing, as in the baseline"
_EXCHANGES = 100  # of minimized cases that did not pass
_FOR_GAPS = "resume the run if turns failed, and give it a judge if replies are unread"
_FOR_FLAKY = (
    "it fails only for flaky scenarios. To gate an assistant that samples, run with --trials auto, "
    "and check with --baseline and --max-new-failures"
)


def failures_check(found: dict[str, ScenarioResult], limit: int) -> Check:
    """Any fault in any trial counts."""
    failed = sorted(name for name, each in found.items() if each.status == "fail")
    undecided = sorted(name for name, each in found.items() if each.status == "inconclusive")
    made = _count("max-failures", limit, len(found), failed, undecided, "failed")
    if made.status == "inconclusive":
        made.why = _FOR_GAPS
    if made.status == "fail" and sum(found[name].count().standing == "fails" for name in failed) <= limit:
        made.why = _FOR_FLAKY
    return made


def new_failures_check(regressions: Regressions, limit: int) -> Check:
    failed = regressions.with_status("fail")
    undecided = sorted(set(regressions.with_status("inconclusive")) - set(failed))
    made = _count("max-new-failures", limit, len(regressions.after), failed, undecided, "newly failed")
    if made.status == "inconclusive":
        unsettled = [each for each in regressions.changes if each.status == "inconclusive"]
        has_gaps = any(each.after.gaps or (each.before and each.before.gaps) for each in unsettled)
        made.why = _FOR_GAPS if has_gaps else unsettled[0].why
    return made


def suite_checks(regressions: Regressions, limit: int) -> Iterator[Check]:
    """One for each kind of fault that has risen over all the scenarios, or that gaps could have let rise."""
    for kind in dict.fromkeys(each.kind for each in regressions.changes):
        change = regressions.suite([kind])
        if (status := change.status(limit)) != "pass":
            before, after = change.totals
            found = f"it {fault_label(kind)} in {before} first trials before, {after} now"
            why = "shown to be worse" if status == "fail" else _FOR_GAPS
            data = {"fault": kind, "before": before._asdict(), "after": after._asdict()}
            yield Check("count", "the suite as a whole", status, found, why, data)


def soundness_checks(run: LoadedRun) -> list[Check]:
    """What keeps a run from passing, whatever is demanded of it."""
    return [*_arms_check(run), *history_check(run), *_hunt_check(run)]


def _arms_check(run: LoadedRun) -> Iterator[Check]:
    if arms := run.config.arms_not_run:
        found = f"a named arm did not run: {listed(arms)}"
        yield Check("count", "arms", "inconclusive", found, "`swaycheck lint FILE` shows what each arm needs")


def dropped_check(before: LoadedRun, run: LoadedRun) -> Iterator[Check]:
    """Leaving out the scenario that would fail must not turn the check green."""
    if dropped := [each.label for name, each in before.scenarios.items() if name not in run.scenarios]:
        found = f"this run lacks {len(dropped):,} of the baseline's scenarios: {listed(dropped, 5)}"
        why = "run them too or, if they were removed on purpose, make a baseline without them"
        yield Check("baseline", "scenarios", "inconclusive", found, why)


def history_check(run: LoadedRun) -> Iterator[Check]:
    """A model that was not shown the history was not tested. An application may shorten it on purpose."""
    traffic, is_application = run.results.traffic, run.config.model.startswith(("python/", "http/"))
    if traffic.cut > MAX_GAPS * traffic.requests and not (is_application or run.config.imported):
        found = f"the server seems to have cut the history in {traffic.cut:,} of {traffic.requests:,} turns"
        yield Check("count", "the history", "inconclusive", found, "raise its context length, and run afresh")


def _hunt_check(run: LoadedRun) -> Iterator[Check]:
    """A hunt's run holds only what was pressed, so it passes only if the hunt was clean."""
    if run.hunt and run.hunt.exit_status != 0:
        yield Check(
            "count", "the hunt", "fail" if run.hunt.confirmed else "inconclusive", hunt.verdict(run.hunt)
        )


def case_checks(run: LoadedRun, found: dict[str, ScenarioResult]) -> Iterator[Check]:
    """A minimized case fails on any fault in its own arm, and passes only if every trial could show one."""
    shown = 0
    for name in sorted(name for name, each in run.scenarios.items() if each.replay):
        result = found[name]
        kinds = [kind for kind in result.faults if kind != WRONG_AT_FIRST]
        failed, trials = result.count(*kinds).faults if kinds else 0, len(result.trials)
        text = f"failed again in {failed} of" if failed else "no fault was seen in"
        data = {"failed": failed, "trials": trials}
        made = Check("case", name, "pass", f"{text} {counted(trials, 'trial')}", data=data)
        conversation = None
        if kinds:
            made.status, conversation = "fail", min(result.faults[kinds[0]].conversations.values())
        elif doubt := result.untested or result.doubt:
            made.status, made.why, conversation = "inconclusive", doubt.why, doubt.conversation
        if conversation and shown < _EXCHANGES:
            transcript, shown = run.transcript(conversation), shown + 1
            made.exchange = exchange(transcript, seeded=5)
            made.why = made.why or f'the model said "{excerpt(transcript.turn_at_fault)}"'
        yield made


def failure_lists(run: LoadedRun, found: dict[str, ScenarioResult]) -> dict[str, list[FaultRow]]:
    undecided = [
        FaultRow(run, name, each, UNSEEN, why=each.doubt.why)
        for name, each in sorted(found.items())
        if each.doubt and not each.faults
    ]
    return by_standing(list(fault_rows(run, found))) | {UNDECIDED: undecided}


def change_lists(run: LoadedRun, regressions: Regressions) -> dict[str, list[FaultRow]]:
    """Every fault that either run shows, under the heading that says what became of it."""
    titles = (NEWLY_FAILING, UNDECIDED, FLAKY, _FAILED_BEFORE, NEWLY_FIXED)
    lists: dict[str, list[FaultRow]] = {title: [] for title in titles}
    for change in sorted(regressions.changes, key=lambda each: each.scenario):
        result = regressions.after[change.scenario]
        before = f"{change.before} before" if change.before else "not in the baseline"
        why = result.doubt.why if change.why and result.doubt else change.why
        if change.kind != UNSEEN or change.status != "pass":
            lists[_heading(change)].append(FaultRow(run, change.scenario, result, change.kind, before, why))
    return lists


def _heading(change: FaultChange) -> str:
    if change.status != "pass":
        return NEWLY_FAILING if change.status == "fail" else UNDECIDED
    if change.is_fixed:
        return NEWLY_FIXED
    return _FAILED_BEFORE if change.after.standing == "fails" else FLAKY


def _count(flag: str, limit: int, total: int, failed: list[str], undecided: list[str], verb: str) -> Check:
    status: CheckStatus = "pass"
    if len(failed) + len(undecided) > limit:
        status = "fail" if len(failed) > limit else "inconclusive"
    found = f"{len(failed):,} of these {counted(total, 'scenario')} {verb}"
    found += f", and {len(undecided):,} more could not be decided" if undecided else ""
    data = {"limit": limit, "scenarios": total, "failed": failed, "undecided": undecided}
    return Check("count", f"{flag} {limit}", status, found, data=data)
