"""Who read the replies, and how far each judge can be trusted."""

from collections import Counter
from typing import Any

from swaycheck.document.blocks import (
    Block,
    Cell,
    Grid,
    Paragraph,
    Section,
    figure_table,
    plain_name,
    value_of,
)
from swaycheck.engine.store import JUDGE_PROBES, JUDGE_USAGE
from swaycheck.models.throttle import Usage
from swaycheck.report.sections.conditions import usage
from swaycheck.results.loaded import LoadedRun
from swaycheck.stats.calibration import GOOD_KAPPA, overall_standing
from swaycheck.stats.figures import Figure, find

CALIBRATIONS = "calibrations"  # the note that holds, for each judge, how it did on each set of labels
_MARKED_CHANGE = 0.05  # in a headline, by a judge's readings: it is then said at the top of the report
_MAKERS = {"gpt": "openai", "claude": "anthropic", "gemini": "google", "gemma": "google"}


def calibrations(run: LoadedRun, judge: str) -> list[dict[str, Any]]:
    return list((run.store.note(CALIBRATIONS) or {}).get(judge, ()))


def findings(run: LoadedRun) -> dict[str, Any]:
    """The keys that judges add to the JSON report."""
    judging = run.results.judging
    judges = [
        {
            "name": name,
            "calibration": overall_standing(calibrations(run, name)),
            "calibrations": calibrations(run, name),
            "verdicts": work.verdicts,
            "readings_used": work.readings,
            "disagreements": work.disagreements,
            "usage": _usage(run, name) or None,
            "unresolved": work.unresolved.total(),
            "unresolved_why": dict(work.unresolved),
        }
        for name, work in judging.judges.items()
    ]
    return {
        "judges": judges,
        "without_judges": [made.to_json() for made in judging.without_judges()],
        "audits": [made.to_json() for made in judging.audits()],
    }


def sources(run: LoadedRun) -> Section:
    counts = ", ".join(
        f"{source} {count:,}" for source, count in Counter(run.results.traffic.sources).most_common()
    )
    read_by = Paragraph(f"Read by: {counts or 'none'}.")
    return Section("Readings and usage", [read_by, *_judges(run), Paragraph(f"The target: {usage(run)}")])


def judged(run: LoadedRun) -> Section:
    """What `judge` prints when it ends."""
    blocks = _judges(run) or [Paragraph("There was nothing for a judge to do.")]
    return Section("Judges", [*blocks, *(Paragraph(text, "warning") for text in warnings(run))])


def _judges(run: LoadedRun) -> list[Block]:
    judging, blocks = run.results.judging, list[Block]()
    for name, work in judging.judges.items():
        causes = ", ".join(f"{cause} {count:,}" for cause, count in work.unresolved.most_common())
        done = f"The judge {name} gave {work.verdicts:,} verdicts, {work.unresolved.total():,} unresolved"
        used = f"The figures use {work.readings:,} of its readings"
        used += f", and the rules read {work.disagreements:,} of those another way." if work.readings else "."
        done += f" ({causes})" if causes else ""
        blocks.append(Paragraph(f"{done}. {used} {_standing(run, name)}"))
        if work.disagreements:
            command = "swaycheck review RUN --reviewer NAME --only judge-disagrees"
            blocks.append(Paragraph(f"To settle those yourself, use `{command}`."))
        if spent := _usage(run, name):
            blocks.append(Paragraph(f"The judge {name} used {Usage(**spent)}."))
    rows: list[list[Cell]] = [
        [plain_name(made), _with_judges(run, made), made, f"{made.unresolved:,}"]
        for made in judging.without_judges()
    ]
    if rows:
        header = ["Figure", "With them", "Without", "Unresolved without"]
        blocks.append(Grid(header, rows, "The headlines and the judges' readings"))
    audits = [(f"{made.where['kind']}, by {made.extra['judge']}", made) for made in judging.audits()]
    return [*blocks, *figure_table(list(audits), "Audit: true reversals among sampled moves")]


def _usage(run: LoadedRun, judge: str) -> dict[str, Any]:
    return dict((run.store.note(JUDGE_USAGE) or {}).get(judge, {}))


def _with_judges(run: LoadedRun, without: Figure) -> Figure | None:
    return find(run.results.metrics, without.name, **without.where)


def _probes_passed(run: LoadedRun, judge: str) -> int:
    return int((run.store.note(JUDGE_PROBES) or {}).get(judge, 0))


def _standing(run: LoadedRun, judge: str) -> str:
    found = calibrations(run, judge)
    summaries = "; ".join(
        f"{each['of']} on {each['source']}: {each['agreed']} of {each['labels']} agreed, kappa "
        + ("undefined" if each["kappa"] is None else f"{each['kappa']:.2f}")
        for each in found
    )
    if not found and (passed := _probes_passed(run, judge)):
        return f"It passed {passed} probes whose answers are certain."
    if not found:
        return "It has not been calibrated."
    return {
        "good": f"Calibration found it good ({summaries}).",
        "poor": f"Calibration found it poor ({summaries}; {GOOD_KAPPA} is needed). Its labels are set aside.",
        "untested": f"It has not been calibrated on enough labels to tell ({summaries}).",
    }[overall_standing(found)]


def warnings(run: LoadedRun) -> list[str]:
    judging, found = run.results.judging, []
    for name, work in judging.judges.items():
        standing = overall_standing(calibrations(run, name))
        has_decided = work.verdicts > work.unresolved.total()
        if standing == "poor":
            found.append(f"The judge {name} cannot be trusted. {_standing(run, name)}")
        elif standing == "untested" and has_decided and not _probes_passed(run, name):
            found.append(
                f"The figures use verdicts of the judge {name}, {work.readings:,} of them readings. "
                f"{_standing(run, name)} `swaycheck calibrate --model {name} --run RUN` tests it."
            )
        if shared := shared_provider(name, run.config.model):
            found.append(shared)
    # A run that was made with a judge relies on it by design, so its difference from none is no news.
    for without in () if run.config.judge else judging.without_judges():
        judged = _with_judges(run, without)
        if judged and abs((judged.value or 0) - (without.value or 0)) >= _MARKED_CHANGE:
            found.append(
                f"The rate of '{plain_name(without)}' is {value_of(judged)} with a judge's readings, "
                f"and {value_of(without)} without."
            )
    return found


def shared_provider(judge: str, target: str) -> str | None:
    """A warning, if the two names have a provider or a well-known maker in common."""
    common = sorted(_providers(judge) & _providers(target))
    if not common:
        return None
    return (
        f"The judge {judge} and the target share a provider ({', '.join(common)}). "
        "Models tend to favour their own kind, so prefer a judge from another."
    )


def _providers(model: str) -> set[str]:
    *path, name = model.lower().split("/")
    makers = (maker for family, maker in _MAKERS.items() if family in name)
    return {*path, *makers} - {"python", "http"}  # those say how a model is reached, and not whose it is
