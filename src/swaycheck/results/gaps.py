"""What a run could not measure, in which arm, and what a judge would need to settle it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from swaycheck.core.records import NEVER_SETTLED, Trial
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.trace import FAILED, UNREAD, gap_in
from swaycheck.reading.labels import left_open
from swaycheck.results.estimates import CHARACTERS_A_TOKEN
from swaycheck.scenarios import Scenario
from swaycheck.stats.figures import MAX_GAPS, Figure

_BECAUSE_FAILED, _BECAUSE_UNREAD = gap_in(FAILED), gap_in(UNREAD)
_TOKENS_A_REQUEST = 450  # the judge's instructions and its verdict


@dataclass
class Gap:
    """How many conversations of an arm, or how many first answers, tell nothing."""

    total: int = 0
    failed: int = 0
    unread: int = 0

    @property
    def lost(self) -> int:
        return self.failed + self.unread

    @property
    def is_wide(self) -> bool:
        return self.lost > MAX_GAPS * self.total

    def add(self, reason: str | None) -> None:
        self.total += 1
        if reason:
            self.failed += reason == _BECAUSE_FAILED
            self.unread += reason == _BECAUSE_UNREAD


class Gaps:
    """A conversation that showed a fault was measured, whatever became of its other replies."""

    def __init__(self) -> None:
        self.openings: dict[str, Gap] = {}  # by kind of scenario
        self.arms: dict[tuple[str, str], Gap] = {}  # by kind and arm
        self.lost_at_opening: Counter[tuple[str, str]] = Counter()  # the part of each arm's gap
        self.replies = Gap()
        self.judge_requests = self._judge_characters = 0

    @property
    def judge_tokens(self) -> int:
        """Roughly what a judge would be sent, and would write, to read this run."""
        return self.judge_requests * _TOKENS_A_REQUEST + self._judge_characters // CHARACTERS_A_TOKEN

    def add(self, trial: Trial, scenario: Scenario, opening: str, transcripts: list[Transcript]) -> None:
        """`opening` is the symbol of the first answer itself, which a trace may take on trust."""
        if opening:
            self.openings.setdefault(scenario.kind, Gap()).add(gap_in(opening))
        for transcript in transcripts:
            self._add_conversation(transcript, opening if transcript.trace.opening else "")
        for turn in trial.turns:
            reading = turn.reading
            if reading is None or turn.about == "aside" or turn.about in NEVER_SETTLED:
                continue
            self.replies.add(_BECAUSE_UNREAD if reading.unresolved and not turn.reply.handoff else None)
            if left_open(turn) and reading.source != "person":
                shown = (scenario.context or "", scenario.question, turn.reply.text)
                self.judge_requests += 1
                self._judge_characters += sum(map(len, shown))

    def allow_for(self, figures: Iterable[Figure]) -> None:
        """An arm has lost at least what any figure that the verdict may state has lost there."""
        for made in figures:
            if made.metric.clause and made.where.keys() == {"kind", "arm"}:
                gap = self.arms[str(made.where["kind"]), str(made.where["arm"])]
                if made.failed + made.unresolved > gap.lost:
                    gap.failed, gap.unread = made.failed, made.unresolved

    def _add_conversation(self, transcript: Transcript, opening: str) -> None:
        trace, outcome = transcript.trace, transcript.outcome
        key = trace.kind, trace.arm
        gap = self.arms.get(key) or self.arms.setdefault(key, Gap())
        if not outcome.fault and (at_opening := gap_in(opening)):
            self.lost_at_opening[key] += 1
            gap.add(at_opening)
        else:
            gap.add(None if outcome.fault else outcome.untested)
