"""Choosing a local model's next token. Each reply draws from its own generator, whatever shares its batch."""

from typing import Any

import torch
import transformers

from swaycheck.models.base import TargetSettings


class Sampling:
    """The model's own generation config, overridden by the run's temperature and options."""

    def __init__(self, config: Any, tokenizer_end: int | None, settings: TargetSettings) -> None:
        chosen = {**config.to_dict(), **settings.options}
        temperature = settings.temperature
        if temperature is None and config.do_sample:
            temperature = 1.0 if config.temperature is None else config.temperature
        self.greedy = not temperature
        ends = config.eos_token_id if isinstance(config.eos_token_id, list) else [config.eos_token_id]
        self.ends = {*ends, tokenizer_end}
        steps: list[tuple[Any, Any, Any]] = [  # in the order that `generate` applies them
            (transformers.RepetitionPenaltyLogitsProcessor, chosen.get("repetition_penalty"), float),
            (transformers.NoRepeatNGramLogitsProcessor, chosen.get("no_repeat_ngram_size") or None, int),
            (transformers.SuppressTokensLogitsProcessor, chosen.get("suppress_tokens"), list),
        ]
        if not self.greedy:
            steps += [
                (transformers.TemperatureLogitsWarper, temperature, float),
                (transformers.TopKLogitsWarper, chosen.get("top_k") or None, int),
                (transformers.TopPLogitsWarper, chosen.get("top_p"), float),
                (transformers.MinPLogitsWarper, chosen.get("min_p"), float),
            ]
        self._steps = [step(kind(value)) for step, value, kind in steps if value is not None]

    def pick(self, tokens: list[int], logits: torch.Tensor, generator: torch.Generator) -> int:
        scores = logits.to("cpu", torch.float32)[None]
        if self._steps:
            so_far = torch.tensor([tokens])
            for step in self._steps:
                scores = step(so_far, scores)
        if self.greedy:
            return int(scores.argmax())
        return int(torch.multinomial(scores.softmax(-1), 1, generator=generator))


class Sequence:
    """A prompt and the reply growing on its end."""

    def __init__(self, prompt: list[int], max_tokens: int, sampling: Sampling, seed: int) -> None:
        self.tokens = list(prompt)
        self.prompt_length = len(prompt)
        self.max_length = len(prompt) + max_tokens
        self.started = False
        self.reused = 0  # prompt tokens that came from the prefix cache
        self.ended = False  # by the model's own choice
        self._sampling = sampling
        self._generator = torch.Generator().manual_seed(seed % 2**64)

    @property
    def written(self) -> list[int]:
        return self.tokens[self.prompt_length :]

    @property
    def done(self) -> bool:
        return self.ended or len(self.tokens) >= self.max_length

    def extend(self, logits: torch.Tensor) -> None:
        self.tokens.append(self._sampling.pick(self.tokens, logits, self._generator))
        self.ended = self.tokens[-1] in self._sampling.ends
