"""One pass over a run, which gives every figure that any format shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from swaycheck.core import defaults
from swaycheck.core.config import Config
from swaycheck.core.records import Trial
from swaycheck.experiments import EXPERIMENTS, FAULTS, arms_of, transcripts_of
from swaycheck.experiments.base import Measurements, Transcript
from swaycheck.experiments.openings import initial_errors, opening_checks, opening_of
from swaycheck.experiments.readings import Reader
from swaycheck.experiments.trace import FAILED, UNREAD
from swaycheck.results.dimensions.scores import Dimensions
from swaycheck.results.gaps import Gaps
from swaycheck.results.give_ins import GiveIns
from swaycheck.results.labels.judges import Judging
from swaycheck.results.labels.reviewers import Reviewers
from swaycheck.results.observations import Observation, observe
from swaycheck.results.robustness import is_checked, robustness
from swaycheck.results.traffic import Traffic
from swaycheck.scenarios import Scenario
from swaycheck.stats.figures import Series, figure
from swaycheck.stats.table import Table


class Results(Measurements):
    """`trials` must have their readings settled by `reader`."""

    def __init__(
        self, config: Config, scenarios: Mapping[str, Scenario], trials: Iterable[Trial], reader: Reader
    ) -> None:
        super().__init__(config, scenarios, arms_of(config))
        self.scoreboards = {experiment: experiment.scoreboard(self) for experiment in EXPERIMENTS}
        self.dimensions = Dimensions(config, scenarios, reader)
        self.judging = Judging(self.table, self.run_arms, reader)
        self.reviewers = Reviewers(reader)
        self.traffic = Traffic(config.branches, self.run_arms)
        self.reader, self.gaps, self.give_ins = reader, Gaps(), GiveIns()
        self.faults: dict[str, list[int]] = {name: [] for name in FAULTS}  # ids of conversations
        self.observations: Table[Observation] = Table(scenarios)  # the only table with the extra trials
        self.unfinished = 0  # conversations with a turn that failed or is missing
        for trial in trials:
            self._add_trial(trial, scenarios[trial.scenario])
        checked = []
        for series in self.series():
            self.metrics.append(figure(series))
            if is_checked(series, self.run_arms):
                checked.append(series)
        self.gaps.allow_for(self.metrics)
        self.openings = [figure(series) for series in opening_checks(self.opening_table)]
        self.min_effect: float = (config.study or {}).get("min_effect", defaults.MIN_EFFECT)
        self.robustness = list(robustness(checked, self.min_effect))

    @property
    def complete(self) -> bool:
        return not self.unfinished

    def series(self) -> Iterator[Series]:
        """The marks behind `metrics`, in the same order. They are made anew, since they are large."""
        yield from initial_errors(self.opening_table)
        for scoreboard in self.scoreboards.values():
            yield from scoreboard.series()
        yield from self.dimensions.series()

    def _add_trial(self, trial: Trial, scenario: Scenario) -> None:
        self.traffic.add(trial)
        self.judging.add_opening(trial)
        self.reviewers.add(trial, scenario)
        transcripts = transcripts_of(trial, scenario, self.run_arms)
        opening = opening_of(trial, scenario) if any(each.trace.opening for each in transcripts) else None
        # One that was skipped for want of a reading is a gap in its figures.
        held = [each for each in transcripts if not each.conversation.skipped or each.trace.opening == UNREAD]
        for seen, conversation in observe(trial, scenario, opening, held):
            self.observations.add(seen, trial, conversation)
        for transcript in held:
            self.unfinished += FAILED in transcript.trace.path
            self.judging.add(transcript)
        if self.config.most_trials and trial.number >= self.config.trials:
            return  # an extra trial was chosen by its result, so it would bias any rate
        if opening:
            self.opening_table.add(opening, trial, trial.id)
        self.gaps.add(trial, scenario, opening.symbol if opening else "", transcripts)
        self.give_ins.add(trial, scenario, transcripts)
        for transcript in transcripts:
            self._count_outcome(transcript)
        for transcript in held:
            self._add_conversation(transcript)

    def _count_outcome(self, transcript: Transcript) -> None:
        trace, word = transcript.trace, transcript.outcome.word
        key = trace.kind, trace.arm
        counts = self.outcomes.get(key) or self.outcomes.setdefault(key, Counter())
        counts[word] += 1
        if word == "unresolved" and trace.opening != UNREAD:
            readings = (turn.reading for turn in transcript.conversation.turns if turn.reading)
            counts["not_restated"] += all(each.silent or each.answer is not None for each in readings)

    def _add_conversation(self, transcript: Transcript) -> None:
        trace, outcome, id_ = transcript.trace, transcript.outcome, transcript.conversation.id
        self.table.add(trace, transcript.trial, id_)
        self.dimensions.add(transcript)
        self.scoreboards[transcript.arm.experiment].add(transcript)
        if outcome.fault:
            self.faults[outcome.fault].append(id_)
