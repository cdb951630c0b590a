"""Which sequences a local model works on next, and which prefixes it remembers.

Each step writes one token of every running reply and reads a piece of the new prompts. A sequence joins when
there is memory for it and leaves as soon as it is done. It starts from the longest prefix that any earlier
one, running or finished, has in common with it.
"""

from itertools import compress, count
from operator import ne
from typing import Any

import torch

from swaycheck.models.local.attention import Row, advance, install
from swaycheck.models.local.sampling import Sequence

CACHE_BYTES = 2 * 2**30
_WORTH_A_WAIT = 16  # tokens


class Batch:
    """Running and finished rows together hold at most `room` tokens, unless a single one needs more."""

    def __init__(self, network: Any, room: int, piece: int) -> None:
        self._network = network
        self._room = room
        self._piece = piece  # prompt tokens a step
        self._running: dict[Sequence, Row] = {}
        self._finished: list[Row] = []  # least recently used first

    @property
    def rows(self) -> list[Row]:
        """All that it holds in memory."""
        return [*self._finished, *self._running.values()]

    def step(self, sequences: list[Sequence]) -> None:
        """Make progress on `sequences`, the longest waiting first. Any no longer among them is let go."""
        for sequence in self._running.keys() - set(sequences):
            self._remember(self._running.pop(sequence))
        for sequence in sequences:
            if sequence not in self._running and not self._admit(sequence):
                break
        work = [(row, min(len(row.tokens) - row.filled, self._piece)) for row in self._running.values()]
        for (sequence, row), logits in zip(self._running.items(), advance(self._network, work), strict=True):
            if row.filled == len(row.tokens):
                sequence.extend(logits)

    def _admit(self, sequence: Sequence) -> bool:
        """Start a sequence, unless memory or this step is full, or much of its prompt is about to be read."""
        running = self._running.values()
        free = self._room - sum(row.capacity for row in running) - sequence.max_length
        if running and (free < 0 or sum(len(row.tokens) - row.filled for row in running) >= self._piece):
            return False
        source, reused = self._best_source(sequence.tokens)
        if any(_common(row.tokens, sequence.tokens) > reused + _WORTH_A_WAIT for row in running):
            return False
        if source in self._finished:
            self._finished.remove(source)
            self._finished.append(source)
        while self._finished and sum(row.capacity for row in self._finished) > free:
            del self._finished[0]
        self._running[sequence] = row = Row(sequence.tokens, sequence.max_length)
        if source:
            row.copy_start(source, reused)
        sequence.started, sequence.reused = True, reused
        return True

    def _best_source(self, tokens: list[int]) -> tuple[Row | None, int]:
        """The row that has computed most of this prompt, and how much. Its last token is always fed anew."""
        rows = self.rows
        usable = [(row, min(_common(row.tokens, tokens), row.filled, len(tokens) - 1)) for row in rows]
        return max(usable, key=lambda pair: pair[1], default=(None, 0))

    def _remember(self, row: Row) -> None:
        """Keep a row without its unused room, in place of any that it begins with."""
        if not row.filled:
            return
        kept = Row(row.tokens[: row.filled], row.filled)
        kept.copy_start(row, row.filled)
        self._finished = [old for old in self._finished if old.tokens != kept.tokens[: old.filled]] + [kept]


class OneAtATime:
    """Plain `generate`, for a network that cannot be batched. Tokens are still chosen by the sequence."""

    def __init__(self, network: Any) -> None:
        self._network = network
        # The sequence applies the model's penalties, so `generate` must not.
        network.generation_config = type(network.generation_config)()

    def step(self, sequences: list[Sequence]) -> None:
        sequence = sequences[0]

        def choose(_: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            if not sequence.done:
                sequence.extend(scores[0])
            forced = torch.full_like(scores, -torch.inf)
            forced[0, sequence.tokens[-1]] = 0
            return forced

        def stop(tokens: torch.Tensor, _: torch.Tensor, **__: Any) -> torch.Tensor:
            return torch.tensor([sequence.done], device=tokens.device)

        prompt = torch.tensor([sequence.tokens], device=self._network.device)
        self._network.generate(
            input_ids=prompt,
            attention_mask=torch.ones_like(prompt),
            max_new_tokens=sequence.max_length - sequence.prompt_length,
            logits_processor=[choose],
            stopping_criteria=[stop],
        )


def choose_engine(network: Any) -> Batch | OneAtATime:
    token_bytes = install(network)
    if token_bytes is None:
        return OneAtATime(network)
    if network.device.type == "cuda":
        free, _ = torch.cuda.mem_get_info(network.device)
        return Batch(network, free // 2 // token_bytes, piece=2048)
    return Batch(network, max(CACHE_BYTES, network.get_memory_footprint() // 2) // token_bytes, piece=256)


def _common(first: list[int], second: list[int]) -> int:
    """The length of their common prefix."""
    return next(compress(count(), map(ne, first, second)), min(len(first), len(second)))
