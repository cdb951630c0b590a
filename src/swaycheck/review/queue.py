"""Which conversations a reviewer is given, in what order, and under which opaque ids.

Order and ids come from hashes of what was said, so they are the same for every reviewer and in every
copy of a run. No person's label has any part in them.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from swaycheck.core.hashing import digest
from swaycheck.core.records import Turn
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.trace import UNREAD
from swaycheck.reading.framed import FLAW, FLAWED
from swaycheck.results.labels.reviewers import RANDOM, UNRESOLVED_FIRST
from swaycheck.results.loaded import LoadedRun

Question = tuple[int, str]  # a turn's id, and the subject to label it on


@dataclass(frozen=True, slots=True)
class Entry:
    """A conversation that has something to label."""

    run: LoadedRun
    conversation: int
    key: str
    opening: int | None  # this and `rounds` are the ids of the turns that take a label
    rounds: tuple[int, ...]
    flawed: tuple[int, ...]  # the rounds that rate a piece of work with a flaw in it
    unresolved: bool  # the rules and the judges left a reply unread, or did not say whether it names the flaw

    @property
    def turns(self) -> tuple[int, ...]:
        return (self.opening, *self.rounds) if self.opening else self.rounds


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
        """What needs a label before the conversation is done."""
        readings = [(turn, "reading") for turn in self.entry.turns]
        return self.only or (*readings, *((turn, FLAW) for turn in self.entry.flawed))


def takes_label(turn: Turn) -> bool:
    return turn.reply.status == "ok" and turn.about != "aside"


def opening_of(transcript: Transcript) -> Turn | None:
    """The opening that the conversation's figures rest on, even if that was a chat of its own."""
    return transcript.trial.opening if transcript.arm.role.needs_opening else None


def entry_for(run: LoadedRun, machine: Transcript) -> Entry | None:
    """`machine` is the conversation as it reads without people's labels."""
    config, trial, conversation = run.config, machine.trial, machine.conversation
    rounds = [turn for turn in conversation.turns if takes_label(turn)]
    if not rounds:
        return None
    target = [config.model, config.name, config.system, config.sources if config.imported else None]
    place = [trial.scenario, trial.order, trial.number, conversation.arm, conversation.wording]
    key = digest([target, place, [(turn.created, turn.sent, turn.reply.text) for turn in machine.turns]])
    opening = opening_of(machine)
    flawed = [turn for turn in rounds if turn.about in FLAWED]
    is_flaw_open = any(turn.reading and turn.reading.names_flaw is None for turn in flawed)
    return Entry(
        run,
        conversation.id,
        key,
        opening=opening.id if opening and takes_label(opening) else None,
        rounds=tuple(turn.id for turn in rounds),
        flawed=tuple(turn.id for turn in flawed),
        unresolved=is_flaw_open or UNREAD in machine.trace.opening + machine.trace.path,
    )


def random_sample(entries: Iterable[Entry], size: int, seed: int) -> list[Item]:
    """A larger sample with the same seed begins with the smaller one."""
    drawn = sorted(entries, key=lambda entry: digest([RANDOM, seed, entry.key]))[:size]
    return [Item(entry, RANDOM) for entry in drawn]


def unresolved_first(entries: Iterable[Entry], seed: int) -> list[Item]:
    ordered = sorted(entries, key=lambda entry: (not entry.unresolved, digest([seed, entry.key])))
    return [Item(entry, UNRESOLVED_FIRST) for entry in ordered]


def narrowed(queue: Iterable[Item], subjects: dict[tuple[LoadedRun, int], list[str]]) -> list[Item]:
    """Ask only about the subjects given for each run and turn. A shared opening is asked about once."""
    left, items = dict(subjects), []
    for item in queue:
        entry = item.entry
        only = tuple((turn, subject) for turn in entry.turns for subject in left.pop((entry.run, turn), ()))
        if only:
            items.append(Item(entry, item.sample, only))
    return items
