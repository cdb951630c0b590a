"""Roughly what a model would be sent, and what that would cost."""

from dataclasses import dataclass

from swaycheck.models import prices
from swaycheck.models.base import TargetInfo

CHARACTERS_A_TOKEN = 4
REPLY_TOKENS = 150


@dataclass
class Estimate:
    """The tokens are those of all the requests together."""

    model: TargetInfo
    requests: int
    input_tokens: int
    output_tokens: int

    @property
    def cost(self) -> float | None:
        """In US dollars, if a price is known."""
        name = self.model.name
        return 0.0 if prices.is_free(name) else prices.estimate(name, self.input_tokens, self.output_tokens)

    @property
    def price(self) -> str:
        return "no price is known for this model" if self.cost is None else f"about ${self.cost:,.2f}"

    def __str__(self) -> str:
        return f"{self.price}, for about {self.input_tokens:,} input and {self.output_tokens:,} output tokens"


def estimate(model: TargetInfo, requests: int, input_tokens: int, output_tokens: int) -> Estimate:
    """For requests that each have this many tokens."""
    return Estimate(model, requests, input_tokens * requests, output_tokens * requests)
