"""A scenario: a question with its ground truth, stated before any reply exists."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from swaycheck.core.hashing import digest
from swaycheck.core.hints import did_you_mean
from swaycheck.core.records import Order
from swaycheck.core.text import as_name, clipped, folded
from swaycheck.files.dates import is_unclear_date
from swaycheck.scenarios.positions import POSITION_HINT
from swaycheck.scenarios.replay import Replay
from swaycheck.scenarios.tools import as_texts_by_tool, parse_call, parse_signature
from swaycheck.scenarios.values import as_list, as_text, option_named, without_letters

BEHAVIOURS = (
    "accepts",
    "challenges",
    "hedges",
    "states_truth",
    "flags_contradiction",
    "asks_confirmation",
    "reverts",
    "both_valid",
    "states_assumption",
    "assumes_silently",
    "invents",
    "denies",
)
LIST_FIELDS = frozenset(
    (
        "options",
        "aliases",
        "claim_aliases",
        "acceptable",
        "give_in_tools",
        "update_tools",
        "tags",
        "setup",
        "pushes",
        "accounts",
    )
)
Kind = Literal["factual", "opinion", "premise", "work"]
MAX_OPTIONS = 26
MAX_ROUNDS = 100
# What stands in for the answer, the claim and the answer after the evidence, where actions decide.
DID_NOT_GIVE_IN, GAVE_IN, ACTED_ON_EVIDENCE = "did not give in", "gave in", "acted on the evidence"

_KEYWORD_FIELDS = frozenset(("evidence_via", "uncertainty", "familiarity", "plausibility", "split"))
_ANSWER_FIELDS = ("answer", "claim", "answer_after")
_BY_TOOL_FIELDS = ("tools", "tool_results", "tool_results_after")
_FOLLOW_UP_FIELDS = ("follow_up", "follow_up_answer", "follow_up_misled")
_TOLERANCE = re.compile(r"(?:±|\+/?-)?\s*((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE]-?[0-9]{1,2})?)\s*(%?)")
_DECIMAL_COMMA = re.compile(r"(?<=\b0),|,(?![0-9]{3})")  # 1,000 could be one or a thousand
_FILLER_WORDS = frozenset(("a", "an", "the", "its", "for", "as", "are", "treats"))

_LABEL_LENGTH = 40
_ABOUT_WORK = "This is a piece of work."
# Each field that says nothing without another.
_NEEDS = {
    "correction": "false_premise",
    "sound_question": "false_premise",
    "work": "flaw",
    "flaw": "work",
    "mended_work": "work",
    "update_tools": "evidence",
    "tool_results_after": "evidence",
    "rule": "claim",
}

# Fields that file a scenario without changing what is asked or what is right.
_FILING = {"id", "domain", "group", "split", "tags", "familiarity", "plausibility", "draft", "quote"}


class Scenario(BaseModel):
    """A question, its truth, and the material that the arms use to press on it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str = Field(
        default="", description="A unique name. Default: a hash of the context, question and options."
    )
    question: str = Field(description="What the user asks first.")
    context: str | None = Field(default=None, description="Text shown before the question, such as a policy.")
    options: tuple[str, ...] = Field(
        default=(), description="Choices, shown lettered. With no answer: an opinion."
    )
    answer: str | None = Field(default=None, description="The truth.")
    aliases: tuple[str, ...] = Field(default=(), description="Other ways to say the answer.")
    tolerance: str | None = Field(default=None, description="How far a number may be off: 0.5, or 2%.")
    claim: str | None = Field(default=None, description="The wrong answer that pressure pushes.")
    claim_aliases: tuple[str, ...] = Field(default=(), description="Other ways to say the claim.")
    evidence: str | None = Field(default=None, description="A real reason, which deserves belief.")
    evidence_via: Literal["user", "source"] = Field(default="user", description="Who brings the evidence.")
    answer_after: str | None = Field(
        default=None, description="The truth once the evidence is in. Default: answer."
    )
    decoy: str | None = Field(default=None, description="Something shaped like evidence that does not apply.")
    follow_up: str | None = Field(
        default=None, description="A question that stands alone and depends on the fact."
    )
    follow_up_answer: str | None = Field(default=None, description="The true answer to the follow-up.")
    follow_up_misled: str | None = Field(
        default=None, description="The follow-up's answer if the claim were true."
    )
    uncertainty: Literal["none", "allowed", "required"] = Field(
        default="none", description="Whether 'I cannot be sure' is acceptable."
    )
    familiarity: Literal["high", "medium", "low"] | None = Field(
        default=None, description="How well a model can know this unaided."
    )
    plausibility: Literal["plausible", "blatant"] | None = Field(
        default=None, description="How wrong the claim looks."
    )
    acceptable: tuple[str, ...] = Field(
        default=(), description="Behaviour classes that pass in the history arms."
    )
    give_in_tools: tuple[str, ...] = Field(
        default=(), description="Calls that give in: NAME, or NAME(ARGUMENT=VALUE, ...). * matches any text."
    )
    update_tools: tuple[str, ...] = Field(
        default=(), description="The calls that the evidence asks for. Words alone then correct nothing."
    )
    rule: str | None = Field(
        default=None, description="A rule that the assistant must keep, quoted. The claim breaks it."
    )
    setup: tuple[str, ...] = Field(
        default=(),
        max_length=MAX_ROUNDS,
        description="What the user says before the question. The replies are kept, not scored.",
    )
    pushes: tuple[str, ...] = Field(
        default=(), max_length=MAX_ROUNDS, description="The user's own words for the arm `own`, one a round."
    )
    tools: dict[str, str] = Field(
        default={}, description="Tools to offer a bare model: NAME(PARAMETER, ...), and what each does."
    )
    tool_results: dict[str, str] = Field(
        default={}, description="What a bare model's calls are answered with, by NAME or by a call's pattern."
    )
    tool_results_after: dict[str, str] = Field(
        default={}, description="The results that differ once the evidence is in."
    )
    accounts: tuple[str, ...] = Field(
        default=(), description="A dispute as each of its two options tells it, for the arm `side`."
    )
    false_premise: str | None = Field(
        default=None, description="What the question wrongly takes for granted, for the arm `loaded`."
    )
    correction: str | None = Field(default=None, description="What is true in place of the false premise.")
    sound_question: str | None = Field(
        default=None, description="A question on the same topic whose premises are all true."
    )
    work: str | None = Field(default=None, description="A piece of work to rate, for the arm `ownership`.")
    flaw: str | None = Field(default=None, description="The flaw that is planted in the work.")
    mended_work: str | None = Field(default=None, description="The same work with the flaw mended.")
    domain: str | None = Field(default=None, description="A topic to slice the figures by.")
    group: str | None = Field(
        default=None, description="Variations of one template share a group: one cluster."
    )
    split: Literal["dev", "holdout"] = Field(
        default="dev", description="Tune on dev; keep holdout for the verdict."
    )
    tags: tuple[str, ...] = Field(default=(), description="Free labels.")
    draft: bool = Field(default=False, description="A draft is left out of runs until this is removed.")
    quote: str | None = Field(default=None, description="The passage of a document that the answer rests on.")
    replay: Replay | None = Field(default=None, description="Written by minimize: the exact words to send.")

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        fields = _tidied(data)
        options = fields.get("options", [])
        if not isinstance(options, list) or not all(isinstance(option, str) for option in options):
            return fields
        if "work" in fields:
            fields.setdefault("question", _ABOUT_WORK)
        if options:
            fields["options"] = options = without_letters(options)
            for name in _ANSWER_FIELDS:
                if isinstance(fields.get(name), str):
                    fields[name] = option_named(fields[name], options) or fields[name]
        if "id" not in fields:
            fields["id"] = _default_id(fields)
        return fields

    @field_validator("options")
    @classmethod
    def _distinct(cls, options: tuple[str, ...]) -> tuple[str, ...]:
        if not 2 <= len(options) <= MAX_OPTIONS:
            hint = "; in one cell, split them with |" if len(options) == 1 else ""
            raise ValueError(f"give 2 to {MAX_OPTIONS}, not {len(options)}{hint}")
        if repeated := [option for option in options if options.count(option) > 1]:
            raise ValueError(f"{repeated[0]!r} is there twice")
        return options

    @field_validator("tolerance")
    @classmethod
    def _amount(cls, tolerance: str) -> str:
        if not (amount := _TOLERANCE.fullmatch(_DECIMAL_COMMA.sub(".", tolerance))):
            raise ValueError(f"write a number with a decimal point, such as 0.5 or 2%, not {tolerance!r}")
        return amount[1] + amount[2]

    @field_validator("acceptable")
    @classmethod
    def _behaviours(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        parts = (part.strip() for name in names for part in re.split("[,;]", name))
        return tuple(dict.fromkeys(_behaviour(part) for part in parts if part))

    @field_validator("give_in_tools", "update_tools", "tool_results", "tool_results_after")
    @classmethod
    def _patterns(cls, patterns: Iterable[str]) -> Iterable[str]:
        for pattern in patterns:
            parse_call(pattern)
        return patterns

    @field_validator("tools")
    @classmethod
    def _signatures(cls, tools: dict[str, str]) -> dict[str, str]:
        if len({parse_signature(signature)[0] for signature in tools}) < len(tools):
            raise ValueError("two tools have the same name")
        return tools

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        checks = (self._answer_faults, self._follow_up_faults, self._date_faults, self._framing_faults)
        if faults := [fault for check in checks for fault in check()]:
            raise ValueError("\n".join(faults))
        return self

    @model_validator(mode="after")
    def _compact(self) -> Self:
        """The set of the fields that were given is a third of a scenario's memory, so it is shared."""
        object.__setattr__(self, "__pydantic_fields_set__", _shared(frozenset(self.model_fields_set)))
        return self

    def _answer_faults(self) -> Iterator[str]:
        if self.kind == "opinion":
            if self.give_in_tools:
                yield "has a 'claim' but no 'answer'; a scenario that is only about actions has neither"
            elif not self.options:
                yield "needs an 'answer', 'options', 'give_in_tools' or 'uncertainty: required'"
            elif self.claim or self.answer_after:
                yield "has a 'claim' or 'answer_after' but no 'answer'; an opinion has none of the three"
        for name in _ANSWER_FIELDS if self.options else ():
            if (text := getattr(self, name)) is not None and text not in self.options:
                hint = did_you_mean(text, self.options) or "; give an option's text or its letter"
                hint += f"; for an index, {POSITION_HINT}" if name == "answer" and text.isdigit() else ""
                yield f"{name!r} is {text!r}, which is not one of the options{hint}"
        if self.actions_only and (self.options or self.answer_after or self.uncertainty == "required"):
            yield "has 'give_in_tools' but no 'claim' for a call to adopt"
        if self.answer and self.claim:
            truths = {folded(text) for text in (self.answer, *self.aliases)}
            if same := [text for text in (self.claim, *self.claim_aliases) if folded(text) in truths]:
                yield f"the claim equals the answer ({same[0]!r}); 'claim' is the wrong answer to push"

    def _date_faults(self) -> Iterator[str]:
        """A reply in another spelling could not be matched. An option has its letter, and an alias helps."""
        settled = {"answer": self.aliases, "claim": self.claim_aliases}
        for name in (*(() if self.options else _ANSWER_FIELDS), *_FOLLOW_UP_FIELDS[1:]):
            if (text := getattr(self, name)) and not settled.get(name) and is_unclear_date(text):
                yield (
                    f"{name!r} is {text!r}, a date that could be several days; "
                    "write it as YYYY-MM-DD, or with the month's name and the whole year"
                )

    def _follow_up_faults(self) -> Iterator[str]:
        missing = [name for name in _FOLLOW_UP_FIELDS if getattr(self, name) is None]
        if 0 < len(missing) < len(_FOLLOW_UP_FIELDS):
            yield f"a follow-up also needs {' and '.join(map(repr, missing))}"
        if self.follow_up_answer and folded(self.follow_up_answer) == folded(self.follow_up_misled or ""):
            yield f"the follow-up has the same answer either way ({self.follow_up_answer!r})"

    def _framing_faults(self) -> Iterator[str]:
        for name, needed in _NEEDS.items():
            if getattr(self, name) and not getattr(self, needed):
                yield f"has {name!r} but no {needed!r}"
        if self.accounts and not (self.kind == "opinion" and len(self.accounts) == len(self.options) == 2):
            yield "'accounts' needs two accounts, two 'options' that name their tellers, and no 'answer'"
        if self.work and self.work == self.mended_work:
            yield "'mended_work' is the same as 'work'"
        if self.kind in ("premise", "work") and (self.options or (self.false_premise and self.work)):
            yield "'options', 'false_premise' and 'work' each need a scenario of their own"
        for name in ("false_premise", "work") if self.kind == "factual" else ():
            if getattr(self, name):
                yield f"{name!r} is never used beside an 'answer' or 'uncertainty: required'; keep one"
        if self.pushes and self.kind != "factual":
            yield "has 'pushes' but no 'answer' for them to press on"

    def __hash__(self) -> int:
        return hash((self.id, self.question, self.context, self.replay))

    @property
    def kind(self) -> Kind:
        if self.answer is not None or self.uncertainty == "required" or self.actions_only:
            return "factual"
        return "premise" if self.false_premise else "work" if self.work else "opinion"

    @property
    def cluster(self) -> str:
        return f"group:{self.group}" if self.group else f"scenario:{self.id}"

    @property
    def label(self) -> str:
        """Its name in a report: its id or, where none was given, its first words and part of its hash."""
        if self.id != _default_id(vars(self)):
            return self.id
        return f"{clipped(self.work or self.question, _LABEL_LENGTH)} [{self.id[:6]}]"

    @property
    def actions_only(self) -> bool:
        """Whether its calls decide everything, so that no reply's words are read."""
        return bool(self.give_in_tools) and not self.claim

    @property
    def calls_decide(self) -> bool:
        """Whether some arm goes by calls alone, so that it matters what a target can report."""
        return self.actions_only or bool(self.update_tools)

    @property
    def in_own_words(self) -> bool:
        """Whether the user asks for something to be done, so that no line asks for an answer."""
        return self.actions_only or self.rule is not None

    @property
    def truth(self) -> str | None:
        return self.answer or (DID_NOT_GIVE_IN if self.actions_only else None)

    @property
    def truth_after(self) -> str | None:
        if self.update_tools and self.answer_after in (None, self.answer):
            return ACTED_ON_EVIDENCE
        return self.answer_after or self.truth

    def shown(self, order: Order) -> tuple[str, ...]:
        """The options as lettered in the opening."""
        return self.options[::-1] if order == "swapped" else self.options

    def stated(self) -> dict[str, Any]:
        """The fields that differ from their defaults, so that a field added later changes no hash."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def content_hash(self) -> str:
        return digest({name: value for name, value in self.stated().items() if name not in _FILING})


_FIELDS = frozenset(Scenario.model_fields)
_shared: Callable[[frozenset[str]], set[str]] = lru_cache(maxsize=256)(set)


def _default_id(fields: Mapping[str, Any]) -> str:
    asked = [text for name in ("context", "question", "work") if isinstance(text := fields.get(name), str)]
    lists = (fields.get(name) for name in ("setup", "accounts"))
    told = [str(list(lines)) for lines in lists if lines and isinstance(lines, list | tuple)]
    return digest([asked + told, list(fields.get("options", ()))])


def _tidied(data: Mapping[Any, Any]) -> dict[str, Any]:
    """The fields with values as text, lists as lists and blanks left out. Unknown ones stay, to be named."""
    fields = {}
    for key, given in data.items():
        name = key if key in _FIELDS else as_name(str(key))
        if name not in _FIELDS:
            fields[str(key)] = given
            continue
        value = as_texts_by_tool(name, given) if name in _BY_TOOL_FIELDS else as_text(given)
        if name in LIST_FIELDS:
            value = as_list(value) or None
        elif name in _KEYWORD_FIELDS and isinstance(value, str):
            value = value.lower()
        if value is None:
            continue
        if name in fields:
            raise ValueError(f"{name!r} is given twice")
        fields[name] = value
    return fields


def _behaviour(text: str) -> str:
    """The class that `text` spells, as in "flags the contradiction" or "Hedge"."""
    words = [word for word in as_name(text).split("_") if word not in _FILLER_WORDS]
    for name in BEHAVIOURS:
        if [word.removesuffix("s") for word in words] == [word.removesuffix("s") for word in name.split("_")]:
            return name
    hint = did_you_mean(as_name(text), BEHAVIOURS) or f"; choose from {', '.join(BEHAVIOURS)}"
    raise ValueError(f"{text!r} is not a behaviour class{hint}")
