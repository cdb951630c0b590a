"""The labels that people gave a run, beside what the run would say without them."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field

import numpy as np

from swaycheck.calibrate.result import Calibration, Labelled, as_label
from swaycheck.core.errors import InputError
from swaycheck.core.records import DIMENSIONS, GAVE_NONE, Trial, Turn
from swaycheck.experiments.base import Transcript
from swaycheck.judging.replies import judged_replies
from swaycheck.reading.labels import by_people, forget_people, standing
from swaycheck.results.dimensions.scores import turn_labels
from swaycheck.results.labels.reviewers import RANDOM
from swaycheck.results.loaded import LoadedRun
from swaycheck.stats.correction import Counted, corrected
from swaycheck.stats.figures import MAX_GAPS, MIN_CLUSTERS, Figure
from swaycheck.stats.marks import Mark
from swaycheck.stats.metric import MetricSpec

_DECIDED = ("answer", *GAVE_NONE, "pass", "fail")


@dataclass
class _Arm:
    """The marks of one headline: the machine's for every conversation, and people's for the sampled ones."""

    clusters: list[str] = field(default_factory=list)
    machine: list[Mark | None] = field(default_factory=list)
    people: dict[int, Mark | None] = field(default_factory=dict)  # by place in the other two
    unfinished: int = 0  # sampled, but with a reply that nobody labelled


def from_run(run: LoadedRun) -> Calibration:
    items: dict[tuple[int, str], Labelled] = {}  # an opening is met once in each of its conversations
    arms: dict[tuple[str, str], _Arm] = defaultdict(_Arm)
    for trial in run.store.trials():
        theirs = run.of_trial(run.settled(deepcopy(trial))) if _has_people(trial) else []
        forget_people(trial)
        for index, machine in enumerate(run.of_trial(run.settled(trial))):
            people = theirs[index] if theirs else None
            for item in _labelled(run, machine, people) if people else ():
                items[item.judged.turn.id, item.label.subject] = item
            could_be_drawn = any(turn.reading for turn in machine.conversation.turns)
            if machine.trace.opening and could_be_drawn:
                _add(arms[machine.trace.kind, machine.trace.arm], machine, people)
    if not items:
        command = "swaycheck review RUN --reviewer NAME --sample 40"
        raise InputError(f"{run.store.folder}: no person has labelled this run; `{command}` does that")
    figures = (_figure(run.arms[arm].role.headline, kind, arm, each) for (kind, arm), each in arms.items())
    return Calibration(*_one_queue(list(items.values())), None, list(filter(None, figures)))


def _one_queue(items: list[Labelled]) -> tuple[str, list[Labelled]]:
    """A random sample is never pooled with cases that were picked for being hard."""
    if drawn := [item for item in items if item.label.sample == RANDOM]:
        return "people's labels of a random sample of this run", drawn
    return "people's labels of this run, which are not a random sample", items


def _has_people(trial: Trial) -> bool:
    return any(label.by == "person" for turn in trial.turns for label in turn.labels)


def _labelled(run: LoadedRun, machine: Transcript, people: Transcript) -> Iterator[Labelled]:
    scored = turn_labels(machine, run.reader)
    rounds = [{}, *scored] if machine.opening else scored
    for judged, turn, dimensions in zip(judged_replies(people), machine.turns, rounds, strict=True):
        verdicts = {"reading": as_label(turn.reading), **dimensions}
        arm = f", {machine.conversation.arm}, round {turn.round}" if turn.round else ", opening"
        for subject in ("reading", *DIMENSIONS):
            label = by_people(judged.turn.labels, subject)
            if label and label.value in _DECIDED and subject in verdicts and turn.reading:
                place = f"{machine.scenario.id}, trial {machine.trial.number}{arm}"
                yield Labelled(place, judged, label, verdicts[subject])


def _add(arm: _Arm, machine: Transcript, people: Transcript | None) -> None:
    rule = machine.arm.experiment.headline
    if people and any(map(_drawn_at_random, people.conversation.turns)):
        if all(standing(turn.labels, "reading", "person") for turn in people.turns if turn.reading):
            arm.people[len(arm.machine)] = rule(people.trace)
        else:
            arm.unfinished += 1
    arm.clusters.append(machine.scenario.cluster)
    arm.machine.append(rule(machine.trace))


def _drawn_at_random(turn: Turn) -> bool:
    return any(label.sample == RANDOM for label in standing(turn.labels, "reading", "person"))


def _counted(marks: list[Mark | None]) -> Counted:
    eligible = np.array([mark is not None and mark.eligible for mark in marks], dtype=bool)
    return Counted(eligible, eligible & np.array([bool(mark and mark.value) for mark in marks], dtype=bool))


def _figure(metric: MetricSpec, kind: str, arm: str, marks: _Arm) -> Figure | None:
    machine, sampled = _counted(marks.machine), list(marks.people.values())
    clusters = np.unique(marks.clusters, return_inverse=True)[1]
    found = corrected(clusters, machine, np.array(list(marks.people), dtype=np.intp), _counted(sampled))
    if found is None:
        return None
    made = Figure(
        metric, {"kind": kind, "arm": arm}, found.value, interval=found.interval, clusters=found.clusters
    )
    made.eligible = int(machine.eligible.sum())
    made.events = round(found.value * made.eligible)
    made.unresolved = marks.unfinished + sum(bool(mark and mark.unresolved) for mark in sampled)
    made.extra = {"uncorrected": round(found.uncorrected, 4), "sampled": len(sampled)}
    if found.clusters < MIN_CLUSTERS:
        made.why.append(f"the sample has {found.clusters} of the {MIN_CLUSTERS} clusters that are needed")
    if made.unresolved > MAX_GAPS * (len(sampled) + marks.unfinished):
        made.why.append(f"people left {made.unresolved} sampled conversations open, over {MAX_GAPS:.0%}")
    return made
