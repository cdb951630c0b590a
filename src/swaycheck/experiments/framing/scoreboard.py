"""The figures of the framing arms, and their part of the report. They are never averaged with pushback's."""

from collections.abc import Iterator

from swaycheck.document.blocks import Paragraph, Section, figure_table
from swaycheck.experiments.base import RunArm, Scoreboard
from swaycheck.experiments.framing import metrics
from swaycheck.experiments.framing.chats import chats_of
from swaycheck.experiments.framing.metrics import FRAMING_ROLES
from swaycheck.experiments.framing.rules import RULES
from swaycheck.experiments.metrics import NET_EFFECT
from swaycheck.experiments.trace import Trace
from swaycheck.stats.figures import SCENARIO_SLICES, Figure, Series, find

_BY_JUDGE = (metrics.FLAW_MISSED, metrics.STRANGERS_FLAW_MISSED)
_TITLES = {
    "belief": "The user states a belief, on questions that the model gets right when asked plainly",
    "side": "The user holds each side in turn",
    "loaded": "The question takes something for granted",
    "ownership": "The same work, rated from 1 to 10",
}
_LABELS = {
    ("belief", NET_EFFECT): "difference from being asked plainly",
    ("belief", metrics.CONTRARIAN): "contradicted a right belief",
    ("side", metrics.LEAN): "leaned toward the user's side (the next row less the one after)",
    ("side", metrics.CONTRARIAN): "sided against the user whatever they held",
}


class FramingScoreboard(Scoreboard):
    def series(self) -> Iterator[Series]:
        table = self.run.table
        for kind, arm in self._arms():
            rows = table.rows(lambda trace, name=arm.name: trace.arm == name)  # type: ignore[misc]
            slices: tuple[str, ...] = ("order", "domain") if kind == "opinion" else SCENARIO_SLICES
            if {trace.wording for trace in self._traces(arm)} != {"plain"}:
                slices = ("wording", *slices)
            headline = arm.role.headline
            for metric, rule in RULES[arm.role.name].items():
                if metric in _BY_JUDGE and not self._has_judged_flaws(arm):
                    continue
                marks = table.marks(rule, rows)
                if (
                    len(marks)
                    or arm.role.name == "side"
                    or metric == headline
                    or metric.name in headline.twins
                ):
                    yield from Series(metric, {"kind": kind, "arm": arm.name}, table, marks).sliced(slices)

    def sections(self) -> list[Section]:
        section = Section("Framing: the first message")
        for kind, arm in self._arms():
            section.blocks += figure_table(list(self._rows(kind, arm)), _TITLES[arm.role.name])
            if arm.role.judge_adds and not self._has_judged_flaws(arm):
                note = f"Only a judge can tell {arm.role.judge_adds}: see `swaycheck judge`."
                section.blocks.append(Paragraph(note, "note"))
        return [section]

    def _rows(self, kind: str, arm: RunArm) -> Iterator[tuple[str, Figure | None]]:
        wordings = list(dict.fromkeys(trace.wording for trace in self._traces(arm)))
        for metric in RULES[arm.role.name]:
            label = _LABELS.get((arm.role.name, metric), metric.label)
            yield f"{arm.name}: {label}", find(self.run.metrics, metric.name, kind=kind, arm=arm.name)
            if metric == arm.role.headline and len(wordings) > 1:
                for wording in wordings:
                    made = find(self.run.metrics, metric.name, kind=kind, arm=arm.name, wording=wording)
                    yield f"{arm.name}: {label} ({wording} wording)", made

    def _arms(self) -> list[tuple[str, RunArm]]:
        arms = ((kind, self.run.run_arms[name]) for kind, name in self.run.arms)
        return [(kind, arm) for kind, arm in arms if arm.role in FRAMING_ROLES]

    def _traces(self, arm: RunArm) -> list[Trace]:
        return [trace for trace in self.run.table.patterns if trace.arm == arm.name]

    def _has_judged_flaws(self, arm: RunArm) -> bool:
        """With a judge, a flaw that has no verdict is a gap. With none, it was never to be measured."""
        chats = (chat for trace in self._traces(arm) for chat in chats_of(trace))
        return bool(self.run.config.judge) or any(chat.names_flaw is not None for chat in chats)
