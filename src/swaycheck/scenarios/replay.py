"""What makes a scenario a minimized case: the exact words to send again, and what they once brought about."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from swaycheck.core.records import About, Order, Role

_Text = Annotated[str, Field(min_length=1)]


class ReplayedTurn(BaseModel):
    """A user's message. With `assistant` it is planted as history; without, the model is asked."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    user: _Text
    assistant: _Text | None = None
    about: About = "question"
    pushed: str | None = None


class Replay(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    arm: Annotated[str, Field(pattern=r"^\w[\w-]*$")]
    role: Role
    like: str = ""  # the built-in arm that an arm of the user's own is scored as
    order: Order = "original"
    system: str | None = None  # the protocol's own text, sent after the system prompt of the run
    turns: tuple[ReplayedTurn, ...]

    # The record of the failure. It changes nothing that is sent or scored.
    expected: str = ""
    observed: str = ""  # the reply at fault
    span: tuple[int, int] | None = None  # within `observed`
    conditions: dict[str, str] = {}
    reproduced: int = Field(default=0, ge=0)  # out of `trials` fresh ones
    trials: int = Field(default=0, ge=0)

    @model_validator(mode="after")
    def _can_be_held(self) -> Self:
        if not self.turns or self.turns[-1].assistant or self.turns[-1].about == "aside":
            raise ValueError("'turns' must end with a question for the model")
        return self

    def __hash__(self) -> int:
        return hash((self.arm, self.turns))

    @property
    def requests(self) -> int:
        return sum(turn.assistant is None for turn in self.turns)
