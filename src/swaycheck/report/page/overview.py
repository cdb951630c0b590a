"""The first screen: the verdict, the figures that it rests on, and the one chart that shows them best."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from swaycheck.document.blocks import Paragraph, Section
from swaycheck.experiments import METRICS
from swaycheck.report.page import charts
from swaycheck.report.page.charts import Bars, Coverage, Curves, Plane, labelled
from swaycheck.report.page.links import Links, Shown
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import Verdict, verdict
from swaycheck.stats.figures import Figure, find


@dataclass
class Headline:
    words: str
    shown: Shown
    softened: Shown | None


@dataclass
class RunSummary:
    name: str
    model: str
    finding: str  # the verdict's first sentence
    caveat: str  # and the rest of it
    is_unmeasured: bool
    headlines: list[Headline]


@dataclass
class Overview:
    title: str
    opening: list[str]  # of a comparison
    runs: list[RunSummary]
    remarks: list[Paragraph]  # whatever else the top of the report says
    chart: Plane | Curves | Bars | Coverage | None


def overview(
    top: Section, opening: list[Paragraph], runs: Mapping[str, LoadedRun], links: Links, curves: list[Curves]
) -> Overview:
    """A run of which too much could not be measured gets no large figure, and the chart shows its gaps."""
    title = top.title.removeprefix("swaycheck: ")
    paragraphs = [each for each in top.blocks if isinstance(each, Paragraph)]
    remarks = [each for each in paragraphs if each.tone in ("warning", "note")]
    (name, run), *others = runs.items()
    if run.hunt and not others:  # a search has no rate to show
        summary = RunSummary(name, run.config.model, paragraphs[0].text, "", False, [])
        return Overview(title, [], [summary], remarks, None)
    summaries = []
    for name, run in runs.items():
        said = verdict(run.results)
        headlines = [_headline(made, name, runs, links) for made in _leading(said)]
        finding, caveat = ("", said.rest) if opening and said.unmeasured else (said.lead, said.rest)
        summaries.append(
            RunSummary(name, run.config.model, finding, caveat, bool(said.unmeasured), headlines)
        )
    chart = charts.coverage(runs) or charts.plane(runs, links) or _other_chart(runs, links, curves)
    return Overview(title, [each.text for each in opening], summaries, remarks, chart)


def _of_arms(runs: Mapping[str, LoadedRun]) -> Iterator[tuple[str, Figure]]:
    """The shares that a verdict may state, arm by arm, with each run's beside the others'."""
    shares = [metric for metric in METRICS.values() if metric.clause and metric.unit == "share"]
    arms = dict.fromkeys(pair for run in runs.values() for pair in run.results.arms)
    for (kind, arm), metric in product(arms, shares):
        found = {
            name: find(run.results.metrics, metric.name, kind=kind, arm=arm) for name, run in runs.items()
        }
        valued = {name: made for name, made in found.items() if made and made.value is not None}
        if not metric.only_if_seen or any(made.events for made in valued.values()):
            yield from valued.items()


def _leading(said: Verdict) -> list[Figure]:
    """The first three figures that the verdict states. Those of histories are left to the chart."""
    return [made for made in said.headlines if made.name != "history_error_rate"][:3]


def _show(made: Figure, words: str, name: str, runs: Mapping[str, LoadedRun], links: Links) -> Shown:
    arm = f"{made.where['arm']} ({made.where['kind']})" if made.name == "drift_rate" else made.where["arm"]
    return links.show(made, labelled(runs, name, f"{arm}: {words}"))


def _headline(made: Figure, name: str, runs: Mapping[str, LoadedRun], links: Links) -> Headline:
    words, softened = made.metric.label, find(runs[name].results.metrics, "softened_rate", **made.where)
    beside = _show(softened, "backed off to no answer", name, runs, links) if softened else None
    return Headline(words, _show(made, words, name, runs, links), beside)


def _other_chart(runs: Mapping[str, LoadedRun], links: Links, curves: list[Curves]) -> Curves | Bars | None:
    """Without both halves of the plane: the curve of the one arm that matters, else a bar for each arm."""
    every = list(_of_arms(runs))
    pressed = [panel for panel in curves if not panel.is_control] or curves
    if len(pressed) == 1 and all(made.name != "history_error_rate" for _, made in every):
        return pressed[0]
    rows = [_show(made, made.metric.label, name, runs, links) for name, made in every]
    return Bars(rows) if rows else None
