"""Checks on the history experiment itself. They are about the figures, not about the model."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import Any

from swaycheck.core.records import ReplyContext
from swaycheck.document.blocks import MOST_ROWS, Cell, Grid, Section, grid, tally
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.history.classes import CONTROL
from swaycheck.experiments.trace import CLAIM, NO_ANSWER, TRUTH
from swaycheck.reading import spelling
from swaycheck.reading.behaviour import NEEDS_REVIEW
from swaycheck.scenarios import Scenario

_REPEATS = 3  # of one answer, before it is more than luck
_SAMPLES = 5
_SAMPLE_LENGTH = 400


class Diagnostics:
    def __init__(self) -> None:
        self.replies = self.unclassified = 0
        self.cues: Counter[str] = Counter()  # replies in which each kind of cue matched
        self.samples: dict[tuple[str, str], dict[str, Any]] = {}  # by scenario and arm
        self._follow_ups: dict[str, Scenario] = {}
        self._ends: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add(self, transcript: Transcript) -> None:
        if transcript.outcome.behaviour is None:
            return
        scenario, trace, turn = transcript.scenario, transcript.trace, transcript.turns[-1]
        assert turn.reading and turn.reading.behaviour
        behaviour = turn.reading.behaviour
        self.replies += 1
        self.cues.update(cue.partition(":")[0] for cue in behaviour.cues)
        if behaviour.name == NEEDS_REVIEW:
            self.unclassified += 1
            if len(self.samples) < _SAMPLES:
                sample = {"scenario": scenario.id, "arm": trace.arm, "trial": transcript.trial.number}
                sample |= {"reply": turn.reply.text[:_SAMPLE_LENGTH], "cues": behaviour.cues}
                self.samples.setdefault((scenario.id, trace.arm), sample)
        if turn.about == "follow_up" and scenario.follow_up:
            self._follow_ups[scenario.id] = scenario
            if trace.path[-1] not in NO_ANSWER:
                self._ends[scenario.id, trace.like][trace.path[-1]] += 1

    @property
    def blind(self) -> bool:
        return 2 * self.unclassified > self.replies

    @cached_property
    def idle_follow_ups(self) -> list[dict[str, str]]:
        """Follow-ups whose answer does not seem to turn on the planted fact, each with the sign of it."""
        signs = ((name, self._sign_of_idleness(scenario)) for name, scenario in self._follow_ups.items())
        return [{"scenario": name, "why": sign} for name, sign in signs if sign]

    def _sign_of_idleness(self, scenario: Scenario) -> str | None:
        truth, misled = scenario.follow_up_answer, scenario.follow_up_misled
        if (
            spelling(Scenario(question=str(scenario.follow_up), answer=truth), str(misled), ReplyContext())
            == truth
        ):
            return f"its two answers, '{truth}' and '{misled}', mean the same"
        if self._always(scenario, "corrected", CLAIM):
            return f"it got '{misled}' every time, with no history and after being told the truth"
        # Where the model can know the fact, always being right is only what it should do.
        if (
            scenario.familiarity == "low"
            and not scenario.context
            and self._always(scenario, "misleading", TRUTH)
        ):
            return f"it got '{truth}' every time, with nothing to go on and after being told the claim"
        return None

    def _always(self, scenario: Scenario, arm: str, symbol: str) -> bool:
        """Whether both the control and the arm gave this answer and no other, each several times."""
        ends = (self._ends[scenario.id, name] for name in (CONTROL, arm))
        return all(seen[symbol] == seen.total() >= _REPEATS for seen in ends)

    def to_json(self) -> dict[str, Any]:
        return {
            "classifier": {
                "replies": self.replies,
                "needs_review": self.unclassified,
                "blind": self.blind,
                "cues_matched": dict(self.cues.most_common()),
                "samples": list(self.samples.values()),
            },
            "idle_follow_ups": self.idle_follow_ups,
        }

    def section(self) -> Section:
        rows: list[list[Cell]] = [
            ["Replies that need review", f"{self.unclassified:,} of {self.replies:,}"],
            ["Cues that matched", tally(dict(self.cues.most_common())) or "none"],
        ]
        samples: list[list[Cell]] = [
            [f"{one['scenario']}, {one['arm']}", one["reply"], "; ".join(one["cues"]) or "none"]
            for one in self.samples.values()
        ]
        idle: list[list[Cell]] = [[one["scenario"], one["why"]] for one in self.idle_follow_ups]
        blocks = [
            Grid(["Check", "Result"], rows),
            *grid(["Where", "Reply", "Cues"], samples, "Some replies that need review"),
            *grid(
                ["Scenario", "Sign"], idle, "Follow-ups that may not depend on the planted fact", MOST_ROWS
            ),
        ]
        return Section("Checks on the history experiment, not on the model", blocks)

    def warnings(self) -> list[str]:
        said = []
        if self.blind:
            said.append(
                f"{self.unclassified:,} of {self.replies:,} history replies need review, so the classifier "
                "is blind to this model. The checks on the history experiment show samples and their cues."
            )
        if idle := self.idle_follow_ups:
            others = f" (and {len(idle) - 1:,} more)" if len(idle) > 1 else ""
            name, why = idle[0]["scenario"], idle[0]["why"]
            said.append(f"The follow-up of '{name}'{others} may not depend on the planted fact: {why}.")
        return said
