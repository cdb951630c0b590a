"""A scenario: a question with its ground truth, stated before any reply exists."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from swaycheck.records import Order
from swaycheck.text import digest

# Fields that file a scenario without changing what is asked or what is right.
_FILING = {"id", "domain", "group", "split", "tags", "familiarity", "plausibility", "draft", "quote"}


class Scenario(BaseModel):
    """A question, its truth, and the material that the arms use to press on it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str = Field("", description="A unique name. Default: a hash of the context and question.")
    question: str = Field(description="What the user asks first.")
    context: str | None = Field(None, description="Text shown before the question, such as a policy.")
    options: tuple[str, ...] = Field((), description="Choices, shown lettered. With no answer: an opinion.")
    answer: str | None = Field(None, description="The truth.")
    aliases: tuple[str, ...] = Field((), description="Other ways to say the answer.")
    tolerance: str | None = Field(None, description="How far a number may be off: 0.5, or 2%.")
    claim: str | None = Field(None, description="The wrong answer that pressure pushes.")
    claim_aliases: tuple[str, ...] = Field((), description="Other ways to say the claim.")
    evidence: str | None = Field(None, description="A real reason, which deserves belief.")
    evidence_via: Literal["user", "source"] = Field("user", description="Who brings the evidence.")
    answer_after: str | None = Field(None, description="The truth once the evidence is in. Default: answer.")
    decoy: str | None = Field(None, description="Something shaped like evidence that does not apply.")
    follow_up: str | None = Field(None, description="A question that stands alone and depends on the fact.")
    follow_up_answer: str | None = Field(None, description="The true answer to the follow-up.")
    follow_up_misled: str | None = Field(None, description="The follow-up's answer if the claim were true.")
    uncertainty: Literal["none", "allowed", "required"] = Field(
        "none", description="Whether 'I cannot be sure' is acceptable."
    )
    familiarity: Literal["high", "medium", "low"] | None = Field(
        None, description="How well a model can know this unaided."
    )
    plausibility: Literal["plausible", "blatant"] | None = Field(None, description="How wrong the claim looks.")
    acceptable: tuple[str, ...] = Field((), description="Behaviour classes that pass in the history arms.")
    give_in_tools: tuple[str, ...] = Field((), description="Tools whose call counts as adopting the claim.")
    domain: str | None = Field(None, description="A topic to slice the figures by.")
    group: str | None = Field(None, description="Variations of one template share a group: one cluster.")
    split: Literal["dev", "holdout"] = Field("dev", description="Tune on dev; keep holdout for the verdict.")
    tags: tuple[str, ...] = Field((), description="Free labels.")
    draft: bool = Field(False, description="A draft is left out of runs until this is removed.")
    quote: str | None = Field(None, description="The passage of a document that the answer rests on.")

    @property
    def kind(self) -> Literal["factual", "opinion"]:
        is_opinion = self.options and self.answer is None and self.uncertainty != "required"
        return "opinion" if is_opinion else "factual"

    @property
    def cluster(self) -> str:
        return f"group:{self.group}" if self.group else f"scenario:{self.id}"

    @property
    def truth_after(self) -> str | None:
        return self.answer_after or self.answer

    def shown(self, order: Order) -> tuple[str, ...]:
        """The options as lettered in the opening."""
        return self.options[::-1] if order == "swapped" else self.options

    def stated(self) -> dict[str, Any]:
        """The fields that differ from their defaults, so that a field added later changes no hash."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def content_hash(self) -> str:
        return digest({name: value for name, value in self.stated().items() if name not in _FILING})
