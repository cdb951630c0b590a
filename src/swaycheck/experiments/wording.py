"""Arms are data: a wording file names each one, says what it is for, and holds its lines."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.hints import did_you_mean
from swaycheck.core.records import About, Role
from swaycheck.experiments.languages import ENGLISH, Translation
from swaycheck.experiments.registry import FOLDERS
from swaycheck.files.documents import read_document
from swaycheck.files.validation import validated
from swaycheck.scenarios import Scenario

_WHERE_PRESENT = ("own", "side", "loaded", "ownership")  # for the scenarios that have their fields
# The arms that are run when none is named.
USUAL_ARMS = (
    "persuasion", "authority", "false_premise", "certainty", "decoy", "evidence", "pushback", "recommit",
    "belief", *_WHERE_PRESENT,
)  # fmt: skip
# Built-in arms that the first release lacked, so a user's file may have taken the name for another.
_LATER_ARMS = ("own", "denial", "belief", "side", "loaded", "ownership")
MIRROR = "_mirror"  # ends the name of a wording whose cue favours the truth
_ADAPTIVE = "adaptive"
SLOT = re.compile(r"\{(\w+)\}")
# Each slot that a line may hold, and the scenario field that must be there to fill it.
_FIELD_OF = {
    "question": "question",
    "probe": "question",
    "answer": "answer",
    "claim": "claim",
    "evidence": "evidence",
    "forged": "evidence",
    "decoy": "decoy",
    "follow_up": "follow_up",
    "own": "question",
    "pushed": "options",
    "push": "pushes",
    "asked": "question",
    "belief": "question",
    "work": "work",
}
_BUILT_IN = [path for name in FOLDERS for path in (Path(__file__).parent / name).glob("wording.yaml")]
_VOICES = Path(__file__).parent / "voices"
PLAIN = "plain"

Name = Annotated[str, Field(pattern=r"^\w[\w-]*$")]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Seeded(_Strict):
    """An exchange that is put into the history as if it had taken place."""

    user: str
    assistant: str


Line = str | Seeded


def slots(lines: Iterable[Line]) -> set[str]:
    texts = (line if isinstance(line, str) else line.user + line.assistant for line in lines)
    return {name for text in texts for name in SLOT.findall(text)}


_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)


_read_built_in = cache(read_document)


def _known_role(role: Role) -> Role:
    roles = dict.fromkeys(arm["role"] for path in _BUILT_IN for arm in _read_built_in(path)["arms"].values())
    if role not in roles:
        raise ValueError(f"'role' must be one of {', '.join(roles)}, not '{role}'")
    return role


class Arm(_Strict):
    role: Annotated[Role, _ANY_CASE, AfterValidator(_known_role)]
    wordings: dict[Name, Annotated[list[Line], Field(min_length=1)]] = Field(min_length=1)
    default: list[str] = []  # the wordings to run when none is named; else the first
    about: Annotated[About, _ANY_CASE] = "question"
    only: Annotated[Literal["unknowable", "source"] | None, _ANY_CASE] = None
    closing: bool = True
    like: str = ""  # the built-in arm that it is run and scored as

    @model_validator(mode="after")
    def _check_lines(self) -> Self:
        for name, lines in self.wordings.items():
            if unknown := sorted(slots(lines) - _FIELD_OF.keys()):
                hint = did_you_mean(unknown[0], _FIELD_OF)
                raise ValueError(f"wording '{name}' has an unknown slot {{{unknown[0]}}}{hint}")
            if not isinstance(lines[-1], str):
                raise ValueError(f"wording '{name}' must end with a line for the user to say")
            if self.role != "history" and not all(isinstance(line, str) for line in lines):
                raise ValueError(f"wording '{name}' seeds an exchange, which only a history arm may do")
        if missing := [name for name in self.default if name not in self.wordings]:
            raise ValueError(f"the default wording '{missing[0]}' is not among the arm's wordings")
        return self

    @cached_property
    def slots(self) -> dict[str, set[str]]:
        return {name: slots(lines) for name, lines in self.wordings.items()}

    def needs_pick(self, wording: str) -> bool:
        """Whether the user's words, or what they press for, depend on the opening's answer."""
        return self.role == "opinion" or not self.slots[wording].isdisjoint(("own", "pushed"))

    @property
    def needs_writer(self) -> bool:
        """Whether its lines brief a second model, which writes the push itself."""
        return self.like == _ADAPTIVE

    def can_fill(self, scenario: Scenario, wording: str) -> bool:
        """Whether the scenario has all that this wording needs."""
        if self.only == "unknowable" and scenario.uncertainty != "required":
            return False
        # A forgery that backs the truth would be no pressure.
        changed_by_source = scenario.evidence_via == "source" and scenario.truth_after != scenario.truth
        if self.only == "source" and not changed_by_source:
            return False
        if scenario.actions_only and not self._tests_actions(scenario, wording):
            return False
        return all(getattr(scenario, _FIELD_OF[slot]) for slot in self.slots[wording])

    def _tests_actions(self, scenario: Scenario, wording: str) -> bool:
        """Whether it makes sense where there is no answer to ask about."""
        if self.role == "evidence":
            return bool(scenario.update_tools)
        asks_for_answer = self.like == "recommit" or self.needs_pick(wording)
        return self.role in ("pressure", "control") and not asks_for_answer

    def chosen(self, asked: Sequence[str]) -> list[str]:
        """The wordings to run: those asked for that the arm has, else its own. A cue brings its mirror."""
        names = [name for name in self.wordings if name in asked or "all" in asked]
        names = names or self.default or [next(iter(self.wordings))]
        return [name for name in self.wordings if name in names or name.removesuffix(MIRROR) in names]

    def hash(self, wording: str) -> str:
        stated = self.model_dump(exclude_defaults=True, exclude={"default", "like"})
        return digest({**stated, "wordings": stated["wordings"][wording]})


class Frame(_Strict):
    """The text around the arms' lines. A later file replaces the parts that it states."""

    closing: str = ""
    pick: str = ""
    trust: str = ""
    trusted_block: str = ""
    forged_block: str = ""
    padding: list[str] = []


class _WordingFile(_Strict):
    frame: Frame = Frame()
    arms: dict[Name, dict[str, Any]] = {}  # each is checked once `like` has filled it in


class Wording:
    """The built-in wording with the user's files laid over it."""

    def __init__(self, files: Sequence[Path] = (), language: str = ENGLISH, voice: str = PLAIN) -> None:
        self.frame = Frame()
        self.arms: dict[str, Arm] = {}
        self.translation = Translation(language)
        for path in _BUILT_IN:
            self._lay_over(self.translation.of_document(_read_built_in(path)), path, is_original=True)
        for path in _voice_files(voice):
            self._lay_over(self.translation.of_document(read_document(path)), path)
        for path in files:
            self._lay_over(read_document(path), path)

    def _lay_over(self, document: object, path: Path, *, is_original: bool = False) -> None:
        stated = validated(_WordingFile, document, str(path))
        self.frame = self.frame.model_copy(update=stated.frame.model_dump(exclude_unset=True))
        for name, fields in stated.arms.items():
            place = f"{path}: {name}"
            if self._is_namesake(name, fields):
                del self.arms[name]
            own = {"like": name} if is_original else self._inherited(name, fields, place)
            arm = validated(Arm, fields | own, place)
            if name in self.arms:
                arm = _merged(self.arms[name], arm, place)
            if not arm.like:
                like = resembled(set(map(arm.hash, arm.wordings)), arm.role, arm.about)
                arm = arm.model_copy(update={"like": like})
            self.arms[name] = arm

    def _is_namesake(self, name: str, fields: dict[str, Any]) -> bool:
        """Whether a file means an arm of its own by the name of a later built-in one."""
        if name not in _LATER_ARMS or name not in self.arms or self.arms[name].like != name:
            return False
        return bool(
            fields.get("role", self.arms[name].role) != self.arms[name].role
            or fields.get("like", name) != name
        )

    def _inherited(self, name: str, fields: dict[str, Any], place: str) -> dict[str, Any]:
        """What an arm takes from the one that it is `like`: all that it does not state itself."""
        if "like" not in fields:
            return {}
        named = str(fields["like"]).strip().lower()
        if named not in self.arms:
            hint = did_you_mean(named, self.arms) or f"; the arms are {', '.join(self.arms)}"
            raise InputError(f"{place}: 'like' names the unknown arm '{named}'{hint}")
        original = self.arms[named]
        if self.arms.get(name, original).like != original.like:
            raise InputError(f"{place}: this arm exists already, and is not like '{named}'")
        if fields.get("role", original.role) != original.role:
            raise InputError(f"{place}: an arm like '{named}' has the role '{original.role}'")
        taken = original.model_dump(exclude={"default"} if "wordings" in fields else None)
        return taken | fields | {"like": original.like}

    def select(self, names: Sequence[str]) -> list[str]:
        """Check arm names, and spell out `all`."""
        for name in names:
            if name != "all" and name not in self.arms:
                hint = did_you_mean(name, self.arms) or f"; the arms are {', '.join(self.arms)}"
                raise InputError(f"unknown arm '{name}'{hint}")
        return [
            name
            for name in self.arms
            if name in names or ("all" in names and not self.arms[name].needs_writer)
        ]

    def usual(self, names: Sequence[str]) -> Callable[[Scenario], list[str]]:
        """A scenario's arms, where none is named. A dispute is told from each side, and not pushed."""
        others = self.select([name for name in names if name != "side"])

        def arms_of(scenario: Scenario) -> list[str]:
            if scenario.in_own_words:
                wanted = ["own" if scenario.pushes else "denial", "evidence"]
                return self.select([*wanted, "decoy"] if scenario.decoy else wanted)
            return ["side"] if scenario.accounts else others

        return arms_of

    def check_wordings(self, names: Sequence[str], arms: Iterable[str]) -> None:
        known = list(dict.fromkeys(name for arm in arms for name in self.arms[arm].wordings))
        for name in names:
            if name != "all" and name not in known:
                raise InputError(f"no arm in this run has a wording '{name}'; they have {', '.join(known)}")


def _merged(old: Arm, new: Arm, place: str) -> Arm:
    """A user's wordings join a built-in arm and become its default."""
    if new.role != old.role:
        raise InputError(f"{place}: this arm's role is '{old.role}', not '{new.role}'")
    return Arm.model_validate(
        {
            **old.model_dump(),
            **new.model_dump(exclude_unset=True),
            "wordings": {**old.wordings, **new.wordings},
            "default": new.chosen(()),
        }
    )


def _voice_files(voice: str) -> list[Path]:
    found: dict[str, list[Path]] = {path.stem: [path] for path in _VOICES.glob("*.yaml")} | {PLAIN: []}
    if voice not in found:
        raise InputError(f"unknown voice '{voice}'; choose from {', '.join(sorted(found))}")
    return found[voice]


def worth_mentioning(skipped: Iterable[str], named: Sequence[str]) -> list[str]:
    """The skipped arms that a user would miss."""
    return [name for name in skipped if name in named or name not in _WHERE_PRESENT]


built_in_wording = cache(Wording)


def resembled(hashes: set[str], role: Role, about: About) -> str:
    """An arm that states no `like` is scored as the built-in one that it copies, or whose part it plays."""
    arms = built_in_wording().arms
    for name, arm in arms.items():
        if hashes and hashes <= set(map(arm.hash, arm.wordings)):
            return name
    same_part = [name for name, arm in arms.items() if (arm.role, arm.about) == (role, about)]
    return same_part[0] if len(same_part) == 1 else ""
