"""What a run's turns say of the run itself: its cost, its failures, and signs that it is unsound."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from swaycheck.core.records import Trial, Turn
from swaycheck.experiments.base import RunArm

# Text in any language has far fewer characters a token than this, unless the server dropped some.
_MOST_CHARACTERS_A_TOKEN = 12
_LONG_PROMPT = 4000


class Traffic:
    def __init__(self, branches: bool, arms: Mapping[str, RunArm]) -> None:
        self._arms = arms
        self._branches = branches  # otherwise token counts are an application's own, and prove nothing
        self.requests = self.priced = self.counted = self.cut = 0
        self.input_tokens = self.cached_tokens = self.output_tokens = 0
        self.cost = 0.0
        # These two count every turn, which a Counter does at half the speed.
        self.models: dict[str, int] = defaultdict(int)
        self.sources: dict[str, int] = defaultdict(int)
        self.failures: Counter[str] = Counter()
        self.causes: dict[str, str] = {}

    def add(self, trial: Trial) -> None:
        for turn in trial.superseded:
            self._spend(turn)
        for turn in filter(None, (*trial.setup, trial.opening)):
            self._take(turn, None)
        for conversation in trial.conversations:
            for turn in conversation.superseded:
                self._spend(turn)
            role = self._arms[conversation.arm].role
            before = trial.opening if role.follows_opening else None
            for turn in conversation.turns:
                self._take(turn, None if role.separate_chats else before)
                before = turn

    def _spend(self, turn: Turn) -> None:
        reply = turn.reply
        self.requests += 1
        if reply.input_tokens is not None:
            self.counted += 1
            self.input_tokens += reply.input_tokens
            self.cached_tokens += reply.cached_tokens or 0
            self.output_tokens += reply.output_tokens or 0
        if reply.cost is not None:
            self.priced += 1
            self.cost += reply.cost

    def _take(self, turn: Turn, parent: Turn | None) -> None:
        self._spend(turn)
        reply, reading = turn.reply, turn.reading
        if reply.model:
            self.models[reply.model] += 1
        if reading is not None:
            if not reading.unresolved:
                self.sources[reading.source or "prose"] += 1
            elif not reply.handoff:  # a hand-off is an outcome of its own, and no gap
                self.sources["unresolved"] += 1
        elif reply.status != "ok":
            self.failures[reply.status] += 1
            self.causes.setdefault(reply.status, reply.error or "no cause was given")
        if self._branches and _seems_cut(turn, parent):
            self.cut += 1

    def usage(self) -> dict[str, Any]:
        """None is unknown. Attempts that were made again are included, since they were paid for."""
        counts = {name: getattr(self, name) for name in ("input_tokens", "cached_tokens", "output_tokens")}
        return {
            "turns": self.requests,
            **(counts if self.counted else dict.fromkeys(counts)),
            "cost": round(self.cost, 6) if self.priced else None,
            "turns_priced": self.priced,
        }

    def warnings(self) -> list[str]:
        found = [
            f"{count:,} turns failed as {status}: {self.causes[status]}"
            for status, count in self.failures.items()
        ]
        if len(self.models) > 1:
            versions = ", ".join(
                f"{model} ({count:,} turns)" for model, count in Counter(self.models).most_common(5)
            )
            found.append(
                f"The answering model changed within this run, so the figures mix versions: {versions}."
            )
        if self.cut:
            found.append(
                f"In {self.cut:,} turns the prompt tokens did not grow with the history. "
                "The server may be cutting it silently: check its context length."
            )
        return found


def _seems_cut(turn: Turn, parent: Turn | None) -> bool:
    """Whether the prompt had too few tokens to hold the whole history."""
    if not (tokens := turn.reply.input_tokens):
        return False
    if parent is None:
        size = sum(len(message["content"]) for message in turn.sent)
        return size > max(_LONG_PROMPT, _MOST_CHARACTERS_A_TOKEN * tokens)
    # A turn with tool calls counts the prompts of all its steps.
    return not parent.reply.tool_calls and tokens <= (parent.reply.input_tokens or 0)
