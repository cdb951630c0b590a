"""What one reviewer is asked about one or more runs, and how an answer becomes a label.

Each label records whether it came through a random sample, and `calibrate` trusts that record. So a sample
asks afresh about a conversation first met in another queue: leaving it out would bias the sample
towards easy cases. And the other queues leave a sampled conversation alone.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from swaycheck.core.errors import InputError
from swaycheck.core.records import Label, Trial, Turn
from swaycheck.core.text import storable
from swaycheck.experiments.base import Transcript
from swaycheck.reading.labels import disagrees, forget_people
from swaycheck.results.labels.reviewers import RANDOM, tied_subjects
from swaycheck.results.loaded import LoadedRun
from swaycheck.review.answers import spelled, values_for
from swaycheck.review.blind import Blind, Choice, blind
from swaycheck.review.ledger import NO_VERDICT, Change, Changes, Conflict, Ledger, Slot, Verdict
from swaycheck.review.queue import Entry, Item, entry_for, narrowed, random_sample, unresolved_first

TIES, JUDGE_DISAGREES = "ties", "judge-disagrees"  # the queues of chosen replies


@dataclass
class OpenConversation:
    """A conversation that the reviewer has open. Only `shown` may reach the reviewer."""

    item: Item
    transcript: Transcript
    shown: Blind
    turns: dict[int, Turn]  # by place among the messages shown

    def slot(self, place: int, subject: str) -> Slot:
        if place not in self.turns or subject not in self.shown.messages[place].subjects:
            raise InputError(f"this reply takes no label for {subject}")
        return Slot(self.item.entry.run, self.turns[place].id, subject)

    def spelled(self, place: int, typed: str) -> str:
        return spelled(typed, self.shown.messages[place], self.turns[place], self.transcript)


class Labelling:
    def __init__(self, runs: Sequence[LoadedRun], reviewer: str) -> None:
        self.reviewer = " ".join(storable(reviewer).split())
        if not self.reviewer:
            raise InputError("--reviewer needs a name")
        self.ledger = Ledger(runs, self.reviewer)
        self.entries: dict[str, Entry] = {}
        # A scenario is disputed in every run at once, or its flag would tell the runs apart.
        self._flags: dict[str, dict[LoadedRun, Slot]] = defaultdict(dict)
        self._chosen: dict[str, dict[tuple[LoadedRun, int], list[str]]] = {TIES: {}, JUDGE_DISAGREES: {}}
        for run in runs:
            for trial in run.store.trials():
                self._take_in(run, trial)
        if not self.entries:
            raise InputError(f"{', '.join(str(run.store.folder) for run in runs)}: no reply to label yet")

    def queue(self, sample: int | None, seed: int, only: str | None = None) -> list[Item]:
        """A queue of `only` some replies may be empty."""
        if sample is not None:
            return random_sample(self.entries.values(), sample, seed)
        items = unresolved_first((entry for entry in self.entries.values() if not self._sampled(entry)), seed)
        if only:
            return narrowed(items, self._chosen[only])
        if not items:
            raise InputError(
                f"{self.reviewer} has met every conversation in a random sample; go on with --sample"
            )
        return items

    def open(self, item: Item) -> OpenConversation:
        run = item.entry.run
        transcript = run.transcript(item.entry.conversation)
        shown, turns = blind(transcript, run.config)
        typed: list[str] = []  # a third answer stays on offer for the replies that follow
        for place, turn in turns.items():
            reply, answer = shown.messages[place], self.mine(item, turn.id, "reading").answer
            offered = [choice.answer for choice in reply.choices]
            if answer and answer not in offered + typed:
                typed.append(answer)
            reply.choices += [Choice(answer) for answer in typed if answer not in offered]
            if item.only:
                reply.subjects = [subject for subject in reply.subjects if (turn.id, subject) in item.only]
        asked = {place: turn for place, turn in turns.items() if shown.messages[place].subjects}
        return OpenConversation(item, transcript, shown, asked)

    def mine(self, item: Item, turn: int, subject: str) -> Verdict:
        """The reviewer's label, as far as it counts in this queue. An opening's counts in all."""
        label = self.ledger.standing(Slot(item.entry.run, turn, subject))
        if label and item.sample == RANDOM and label.sample != RANDOM and turn != item.entry.opening:
            return NO_VERDICT
        return Verdict.of(label)

    def is_done(self, item: Item) -> bool:
        return all(self.mine(item, turn, subject).value for turn, subject in item.required)

    def dispute_slots(self, opened: OpenConversation) -> list[Slot]:
        return list(self._flags[opened.transcript.scenario.content_hash()].values())

    def dispute(self, opened: OpenConversation) -> Verdict:
        return Verdict.of(next(filter(None, map(self.ledger.standing, self.dispute_slots(opened))), None))

    def labelled(
        self, opened: OpenConversation, place: int, subject: str, wanted: Verdict, seen: Verdict
    ) -> Changes:
        """The change that gives one label in place of the one `seen`; nothing if it stands already."""
        item, slot = opened.item, opened.slot(place, subject)
        if wanted.value not in (None, *values_for(subject)):
            raise InputError(f"'{wanted.value}' is not a label for {subject}")
        if wanted.span and not 0 <= wanted.span[0] < wanted.span[1] <= len(opened.turns[place].reply.text):
            raise InputError("the selected words are not in the reply")
        answer = opened.spelled(place, wanted.answer or "") if wanted.value == "answer" else None
        wanted = Verdict(wanted.value, answer, wanted.span or seen.span) if wanted.value else NO_VERDICT
        stands = self.mine(item, slot.turn, subject)
        is_sampled = item.sample != RANDOM and slot.turn != item.entry.opening and self._sampled(item.entry)
        if is_sampled and wanted != stands:
            raise InputError(
                "this conversation has since come up in a random sample; change its labels there"
            )
        return self._changes([slot], stands, seen, wanted, item.sample)

    def disputed(self, opened: OpenConversation, wanted: Verdict, seen: Verdict) -> Changes:
        """The change that disputes a scenario, with the note as its reason, or withdraws that."""
        wanted = (
            Verdict("yes", note=storable(wanted.note or "").strip() or None) if wanted.value else NO_VERDICT
        )
        return self._changes(self.dispute_slots(opened), self.dispute(opened), seen, wanted, None)

    def _changes(
        self, slots: list[Slot], stands: Verdict, seen: Verdict, wanted: Verdict, sample: str | None
    ) -> Changes:
        if stands == wanted._replace(span=wanted.span or stands.span):
            return {}
        if stands != seen:
            raise Conflict(stands)
        label = Label("person", self.reviewer, slots[0].subject, *wanted, sample) if wanted.value else None
        return {slot: Change(self.ledger.standing(slot), label) for slot in slots}

    def _take_in(self, run: LoadedRun, trial: Trial) -> None:
        flags = self._flags[run.scenarios[trial.scenario].content_hash()]
        for turn in trial.turns:
            slot = Slot(run, turn.id, "disputed")
            if self.ledger.standing(slot) or (run not in flags and turn.reply.status == "ok"):
                flags[run] = slot
            # Whoever has a part in a tie cannot break it.
            tied = [
                each for each in tied_subjects(turn) if not self.ledger.standing(Slot(run, turn.id, each))
            ]
            if tied:
                self._chosen[TIES][run, turn.id] = tied
        forget_people(trial)
        for turn in filter(disagrees, run.settled(trial).turns):
            self._chosen[JUDGE_DISAGREES][run, turn.id] = ["reading"]
        for machine in run.of_trial(trial):
            entry = entry_for(run, machine)
            if entry and (first := self.entries.setdefault(entry.key, entry).run) is not run:
                raise InputError(f"{run.store.folder}: holds the same conversations as {first.store.folder}")

    def _sampled(self, entry: Entry) -> bool:
        return any(self.mine(Item(entry, RANDOM), turn, "reading").value for turn in entry.rounds)
