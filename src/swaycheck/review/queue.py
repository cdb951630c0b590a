"""Which conversations a reviewer is given, in what order, and under which opaque ids.

Order and ids come from hashes of what was said, so they are the same for every reviewer and in every
copy of a run. No person's label has any part in them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from swaycheck.core.hashing import digest
from swaycheck.core.records import Turn
from swaycheck.engine.store import Store
from swaycheck.engine.store.scans import ScanStore
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.scan.conversation import SUBJECT as OUTCOME
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.trace import UNREAD
from swaycheck.reading.actions import REPORT, has_report_to_check
from swaycheck.reading.framed import FLAW, FLAWED
from swaycheck.results.labels.reviewers import RANDOM, UNRESOLVED_FIRST
from swaycheck.results.loaded import LoadedRun

Source = LoadedRun | ScanStore
Question = tuple[int, str]  # a turn's id, and the subject to label it on


@dataclass(frozen=True, slots=True)
class Entry:
    """A conversation that has something to label."""

    source: Source
    conversation: int
    key: str
    required: tuple[Question, ...]  # what needs a label before the conversation is done
    unresolved: bool  # the rules and the judges left something in it open
    opening: int | None = None  # the id of the turn that it shares with other conversations

    @property
    def store(self) -> Store:
        return store_of(self.source)


@dataclass(frozen=True, slots=True)
class Item:
    """A conversation in one queue. A random sample has its own ids, so a spreadsheet's row tells which."""

    entry: Entry
    sample: str
    only: tuple[Question, ...] = ()  # where given, nothing else in the conversation takes a label

    @property
    def id(self) -> str:
        """The letter keeps a spreadsheet from taking it for a number."""
        return "c" + digest([self.entry.key, self.sample])

    @property
    def required(self) -> tuple[Question, ...]:
        return self.only or self.entry.required


def store_of(source: Source) -> Store:
    return source.store if isinstance(source, LoadedRun) else source


def takes_label(turn: Turn) -> bool:
    return turn.reply.status == "ok" and turn.about != "aside"


def opening_of(transcript: Transcript) -> Turn | None:
    """The opening that the conversation's figures rest on, even if that was a chat of its own."""
    return transcript.trial.opening if transcript.arm.role.needs_opening else None


def required_subjects(transcript: Transcript, turn: Turn) -> list[str]:
    """Those that the figures rest on."""
    if turn.about in FLAWED:
        return ["reading", FLAW]
    return ["reading", REPORT] if has_report_to_check(transcript.scenario, turn) else ["reading"]


def run_entry(run: LoadedRun, machine: Transcript) -> Entry | None:
    """`machine` is the conversation as it reads without people's labels."""
    config, trial, conversation = run.config, machine.trial, machine.conversation
    rounds = [turn for turn in conversation.turns if takes_label(turn)]
    if not rounds:
        return None
    target = [config.model, config.name, config.system, config.sources if config.imported else None]
    place = [trial.scenario, trial.order, trial.number, conversation.arm, conversation.wording]
    key = digest([target, place, [(turn.created, turn.sent, turn.reply.text) for turn in machine.turns]])
    opening = opening_of(machine)
    turns = [opening, *rounds] if opening and takes_label(opening) else rounds
    required = tuple((turn.id, subject) for turn in turns for subject in required_subjects(machine, turn))
    is_open = UNREAD in machine.trace.opening + machine.trace.path + machine.trace.reports or any(
        turn.about in FLAWED and turn.reading and turn.reading.names_flaw is None for turn in rounds
    )
    return Entry(run, conversation.id, key, required, is_open, opening.id if opening else None)


def scan_entry(store: ScanStore, scanned: Scanned) -> Entry | None:
    required = tuple((scanned.turn_ids[turn.number], OUTCOME) for turn in scanned.dialogue.to_judge)
    machine = replace(scanned, labels={turn: (label,) for turn, label in scanned.judge_labels.items()})
    return Entry(store, scanned.id, scanned.key, required, bool(machine.causes)) if required else None


def random_sample(entries: Iterable[Entry], size: int, seed: int) -> list[Item]:
    """A larger sample with the same seed begins with the smaller one."""
    drawn = sorted(entries, key=lambda entry: digest([RANDOM, seed, entry.key]))[:size]
    return [Item(entry, RANDOM) for entry in drawn]


def unresolved_first(entries: Iterable[Entry], seed: int) -> list[Item]:
    ordered = sorted(entries, key=lambda entry: (not entry.unresolved, digest([seed, entry.key])))
    return [Item(entry, UNRESOLVED_FIRST) for entry in ordered]


def narrowed(queue: Iterable[Item], subjects: dict[tuple[Store, int], list[str]]) -> list[Item]:
    """Ask only about the subjects given for each turn. A shared opening is asked about once."""
    left, items = dict(subjects), []
    for item in queue:
        turns = dict(item.required)
        if only := tuple((turn, each) for turn in turns for each in left.pop((item.entry.store, turn), ())):
            items.append(replace(item, only=only))
    return items
