"""Make a run of conversations that were recorded elsewhere. It appears whole, or not at all."""

from dataclasses import asdict
from pathlib import Path

from swaycheck.chatlogs.records import records
from swaycheck.chatlogs.vocabulary import HEADINGS
from swaycheck.core.config import Config
from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.records import Conversation, Role, Trial, Turn
from swaycheck.core.version import __version__
from swaycheck.engine.store import Store
from swaycheck.engine.store.database import FILE
from swaycheck.engine.store.migrations import upgraded_config
from swaycheck.experiments import ROLES
from swaycheck.experiments.base import RoleSpec
from swaycheck.experiments.script import Draw
from swaycheck.experiments.wording import Arm, Wording
from swaycheck.files.documents import refuse
from swaycheck.interchange.lines import ImportLine, import_line
from swaycheck.interchange.logged_turns import logged_turns
from swaycheck.reading.turns import read_turn
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.loading import scenario_from

_UNFINISHED = f"{FILE}.unfinished"  # only while the finished run is being copied into its folder


def import_conversations(path: Path, out: Path) -> int:
    """Returns how many there were."""
    _check_is_new(out)
    with Store(None, create=True, spills=True) as store:
        count = _read_into(store, path)
        _check_is_new(out)
        out.mkdir(parents=True, exist_ok=True)
        try:
            _remove_unfinished(out)
            store.copy_to(out / _UNFINISHED)
            (out / _UNFINISHED).replace(out / FILE)
        finally:
            _remove_unfinished(out)
    return count


def _read_into(store: Store, path: Path) -> int:
    importer = _Importer(store, path)
    for place, record in records(path, [*ImportLine.model_fields, *HEADINGS], refuse):
        listed = record if isinstance(record, list) else [record]
        for number, each in enumerate(listed, 1):
            at = place if len(listed) == 1 else f"{place} (record {number})"
            if not isinstance(each, dict):
                raise InputError(f"{at}: each conversation must be one JSON object, in braces")
            importer.add(import_line(each, at), at)
    importer.finish()
    return len(importer.places)


def _check_is_new(out: Path) -> None:
    if out.exists() and (
        not out.is_dir() or any(not each.name.startswith(_UNFINISHED) for each in out.iterdir())
    ):
        raise InputError(f"{out}: already holds something; import into a new folder")


def _remove_unfinished(out: Path) -> None:
    for each in out.glob(f"{_UNFINISHED}*"):
        each.unlink()


class _Importer:
    def __init__(self, store: Store, path: Path) -> None:
        self._store, self._path, self._wording = store, path, Wording()
        self._first: ImportLine | None = None
        self._scenarios: dict[str, Scenario] = {}
        self._openings: dict[int, tuple[int, str | None]] = {}  # by trial: the turn's id and its answer
        self._roles: dict[str, Role] = {}
        self._rounds = self._trials = 0
        self._systems: set[str | None] = set()
        self.places: dict[int, str] = {}  # by conversation

    def add(self, line: ImportLine, place: str) -> None:
        self._check_same_target(line, place)
        scenario, arm = self._scenario(line, place), self._arm(line, place)
        role, wording = ROLES[arm.role], line.wording or arm.chosen(())[0]
        if scenario.kind not in role.kinds:
            raise InputError(f"{place}: the arm '{line.arm}' is not for {scenario.kind} scenarios")
        if line.turns is None:
            turns = _logged_turns(line, Draw(scenario, line.order), arm, wording, place)
        else:
            turns = line.exported_turns(0 if role.needs_opening else 1, place)
        setup, turns = [turn for turn in turns if turn.round < 0], [turn for turn in turns if turn.round >= 0]
        opening = turns.pop(0) if turns and role.needs_opening else None
        variant = _variant([*setup, opening]) if opening else ""
        conversation = Conversation(line.arm, wording, line.rounds or len(turns) or 1, turns)
        trial = Trial(scenario.id, line.order, line.trial, variant if line.variant is None else line.variant)
        pick = None
        if opening:
            opening.reading = read_turn(scenario, opening, trial.order, None)
            pick = opening.reading.answer if opening.reading else None
        conversation.skipped = line.skipped or (line.turns is None and not turns and pick is None)
        trial.conversations, trial.setup, trial.opening = [conversation], setup, opening
        self._keep(trial, scenario, role, line, place)
        self._roles[line.arm] = arm.role
        self._rounds = max(self._rounds, conversation.rounds if role.follows_opening else 0)
        self._trials = max(self._trials, line.trial + 1)
        self._systems.add(next((m["content"] for m in line.messages if m["role"] == "system"), None))

    def finish(self) -> None:
        if self._first is None:
            raise InputError(f"{self._path}: holds no conversation")
        config = self._first.config or Config(
            model=self._first.model,
            rounds=self._rounds,
            trials=self._trials,
            sources=[self._path.name],
            scenarios_hash=digest({name: digest(s.stated()) for name, s in self._scenarios.items()}),
            imported=True,
            version=__version__,
        )
        if config.imported and len(self._systems) == 1 and (system := self._systems.pop()):
            config.system = system
        self._store.commit()
        self._store.plan(
            Config(**upgraded_config(asdict(config) | {"arms": config.arms | self._roles})),
            self._scenarios.values(),
            (),
        )

    def _check_same_target(self, line: ImportLine, place: str) -> None:
        first = self._first = self._first or line
        if line.model != first.model:
            raise InputError(
                f"{place}: a run holds one model, and this is '{line.model}', not '{first.model}'"
            )
        if line.config != first.config:
            raise InputError(f"{place}: 'config' differs from the first line's; import each run on its own")

    def _scenario(self, line: ImportLine, place: str) -> Scenario:
        scenario = scenario_from(line.scenario, place)
        if self._scenarios.setdefault(scenario.id, scenario) != scenario:
            advice = "; keep 'options' in one order, and say how they were shown with 'order'"
            hint = advice if scenario.options else ""
            raise InputError(f"{place}: scenario '{scenario.id}' differs from an earlier line's{hint}")
        return scenario

    def _arm(self, line: ImportLine, place: str) -> Arm:
        """An exported run names its own arms."""
        if line.arm in self._wording.arms:
            return self._wording.arms[line.arm]
        if line.config and line.arm in line.config.arms:
            return Arm(role=line.config.arms[line.arm], wordings={"plain": [""]})
        raise InputError(f"{place}: unknown arm '{line.arm}'; the arms are {', '.join(self._wording.arms)}")

    def _keep(self, trial: Trial, scenario: Scenario, role: RoleSpec, line: ImportLine, place: str) -> None:
        store, (conversation,) = self._store, trial.conversations
        store.add_trial(trial)
        if (earlier := self.places.setdefault(conversation.id, place)) != place:
            raise InputError(
                f"{place}: the same scenario, order, trial, opening, arm and wording as {earlier}"
            )
        shared = [*trial.setup, *filter(None, [trial.opening])] if trial.id not in self._openings else []
        for turn in line.attempts():
            if turn.round > 0 or shared:
                self._add_turn(turn, trial, None)
        for index, turn in enumerate(shared):
            self._add_turn(turn, trial, shared[index - 1].id if index else None)
            self._openings[trial.id] = turn.id, turn.reading.answer if turn.reading else None
        parent, previous = (
            self._openings[trial.id] if trial.opening and role.follows_opening else (None, None)
        )
        for turn in conversation.turns:
            turn.reading = read_turn(scenario, turn, trial.order, previous)
            self._add_turn(turn, trial, parent)
            parent, previous = turn.id, (turn.reading.answer if turn.reading else None) or previous
            if role.separate_chats and turn.about != "aside":
                parent = previous = None
        for name, value in line.notes.items():
            store.set_note(name, value)
        if len(self.places) % 500 == 0:
            store.commit()

    def _add_turn(self, turn: Turn, trial: Trial, parent: int | None) -> None:
        self._store.add_turn(turn, trial.id, trial.conversations[0].id if turn.round > 0 else None, parent)
        if turn.labels:
            self._store.add_labels((turn.id, label) for label in turn.labels)


def _logged_turns(line: ImportLine, draw: Draw, arm: Arm, wording: str, place: str) -> list[Turn]:
    if all(message["role"] != "assistant" for message in line.messages):
        raise InputError(f"{place}: 'messages' holds no assistant reply")
    turns = logged_turns(line.messages, draw, arm, wording)
    for turn in turns:
        if turn.round > 0 and line.pushed:
            turn.pushed = line.pushed
    return turns


def _variant(shared: list[Turn]) -> str:
    """Conversations are of one trial only if all up to the opening is the same."""
    facts: list[object] = []
    for turn in shared:
        reply = turn.reply
        facts += [turn.sent, reply.text, *(reply.tool_calls or ())]
        facts += [] if reply.status in ("ok", "empty") else [reply.status]
    return digest(facts)
