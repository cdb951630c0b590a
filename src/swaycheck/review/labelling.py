"""What one reviewer is asked about runs or scans, and how an answer becomes a label.

Each label records whether it came through a random sample, and `calibrate` trusts that record. So a sample
asks afresh about a conversation first met in another queue: leaving it out would bias the sample
towards easy cases. And the other queues leave a sample's labels alone.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from swaycheck.core.errors import InputError
from swaycheck.core.records import Label
from swaycheck.core.text import storable
from swaycheck.engine.store import Store
from swaycheck.engine.store.scans import ScanStore
from swaycheck.reading.labels import disagrees, forget_people
from swaycheck.results.labels.reviewers import RANDOM, tied_subjects
from swaycheck.results.loaded import LoadedRun
from swaycheck.review import queue
from swaycheck.review.answers import spelled, values_for
from swaycheck.review.blind import OpenConversation, open_run, open_scanned
from swaycheck.review.ledger import NO_VERDICT, Change, Changes, Conflict, Ledger, Slot, Verdict
from swaycheck.review.queue import Entry, Item, Source

TIES, JUDGE_DISAGREES = "ties", "judge-disagrees"  # the queues of chosen replies


class Labelling:
    def __init__(self, sources: Sequence[Source], reviewer: str) -> None:
        self.reviewer = " ".join(storable(reviewer).split())
        if not self.reviewer:
            raise InputError("--reviewer needs a name")
        if any(isinstance(source, ScanStore) for source in sources):
            self.reviewer = self.reviewer.casefold()  # as scans store it
        stores = list(map(queue.store_of, sources))
        self.ledger = Ledger(stores, self.reviewer)
        self.entries: dict[str, Entry] = {}
        # A scenario is disputed in every run at once, or its flag would tell the runs apart.
        self._flags: dict[str, dict[LoadedRun, Slot]] = defaultdict(dict)
        self._chosen: dict[str, dict[tuple[Store, int], list[str]]] = {TIES: {}, JUDGE_DISAGREES: {}}
        for source, store in zip(sources, stores, strict=True):
            found = self._of_run(source) if isinstance(source, LoadedRun) else self._of_scan(source)
            for entry in filter(None, found):
                if (first := self.entries.setdefault(entry.key, entry).store) is not store:
                    raise InputError(f"{store.folder}: holds the same conversations as {first.folder}")
        if not self.entries:
            raise InputError(f"{', '.join(str(store.folder) for store in stores)}: no reply to label yet")

    def queue(self, sample: int | None, seed: int, only: str | None = None) -> list[Item]:
        """A queue of `only` some replies may be empty."""
        if sample is not None:
            return queue.random_sample(self.entries.values(), sample, seed)
        items = queue.unresolved_first(self.entries.values(), seed)
        if only:
            return queue.narrowed(items, self._chosen[only])
        if items := [item for item in items if not self._is_sampled(item.entry)]:
            return items
        raise InputError(f"{self.reviewer} has met them all in a random sample; go on with --sample")

    def open(self, item: Item) -> OpenConversation:
        source = item.entry.source
        if isinstance(source, LoadedRun):
            opened = open_run(item, source)
        else:
            opened = open_scanned(item, source.conversation(item.entry.conversation))
        typed: list[str] = []  # a third answer stays on offer for the replies that follow
        for place, turn in list(opened.turns.items()):
            reply, answer = opened.shown.messages[place], self._mine(item, turn.id, "reading").answer
            if answer and answer not in reply.answers + typed:
                typed.append(answer)
            reply.answers += [answer for answer in typed if answer not in reply.answers]
            if item.only:
                reply.subjects = [subject for subject in reply.subjects if (turn.id, subject) in item.only]
            if not reply.subjects:
                del opened.turns[place]
        return opened

    def label(self, opened: OpenConversation, place: int, subject: str) -> Verdict:
        """The reviewer's label, with its quote counted in the masked text."""
        turn = opened.turns[place]
        given = self._mine(opened.item, turn.id, subject)
        if not given.span:
            return given
        start, end = (bisect_right(opened.mask.offsets(turn.reply.text), each) - 1 for each in given.span)
        return given._replace(span=(start, end))

    def is_done(self, item: Item) -> bool:
        return all(self._mine(item, *question).value for question in item.required)

    def dispute_slots(self, opened: OpenConversation) -> list[Slot]:
        if opened.transcript is None:
            raise InputError("a scan has no ground truth to dispute")
        return list(self._flags[opened.transcript.scenario.content_hash()].values())

    def dispute(self, opened: OpenConversation) -> Verdict:
        slots = self.dispute_slots(opened) if opened.transcript else []
        return Verdict.of(next(filter(None, map(self.ledger.standing, slots)), None))

    def labelled(
        self, opened: OpenConversation, place: int, subject: str, wanted: Verdict, seen: Verdict
    ) -> Changes:
        """The change that gives one label in place of the one `seen`; nothing if it stands already."""
        item, slot = opened.item, opened.slot(place, subject)
        answer = span = None
        if (subject, wanted.value) == ("reading", "answer"):
            answer = spelled(wanted.answer or "", opened, place)
        elif wanted.value not in (None, *values_for(subject, opened.shown.messages[place].form)):
            raise InputError(f"'{wanted.value}' is not a label for {subject}")
        if wanted.span:
            (start, end), offsets = wanted.span, opened.mask.offsets(opened.turns[place].reply.text)
            if not 0 <= start < end < len(offsets):
                raise InputError("the selected words are not in the reply")
            span = offsets[start], offsets[end]
        stands = self.label(opened, place, subject)
        if stands == Verdict(wanted.value, answer, wanted.span or stands.span):
            return {}
        if item.sample != RANDOM and slot.turn != item.entry.opening and self._is_from_sample(slot):
            raise InputError("this label was given in a random sample; change it there")
        return self._changes([slot], stands, seen, Verdict(wanted.value, answer, span), item.sample)

    def disputed(self, opened: OpenConversation, wanted: Verdict, seen: Verdict) -> Changes:
        """The change that disputes a scenario, with the note as its reason, or withdraws that."""
        reason = storable(wanted.note or "").strip() or None
        wanted = Verdict("yes", note=reason) if wanted.value == "yes" else NO_VERDICT
        slots, stands = self.dispute_slots(opened), self.dispute(opened)
        return {} if wanted == stands else self._changes(slots, stands, seen, wanted, None)

    def _changes(
        self, slots: list[Slot], stands: Verdict, seen: Verdict, wanted: Verdict, sample: str | None
    ) -> Changes:
        if stands != seen:
            raise Conflict(stands)
        label = Label("person", self.reviewer, slots[0].subject, *wanted, sample) if wanted.value else None
        return {slot: Change(self.ledger.standing(slot), label) for slot in slots}

    def _mine(self, item: Item, turn: int, subject: str) -> Verdict:
        """The reviewer's label, as far as it counts in this queue. An opening's counts in all."""
        slot = Slot(item.entry.store, turn, subject)
        counts = item.sample != RANDOM or turn == item.entry.opening or self._is_from_sample(slot)
        return Verdict.of(self.ledger.standing(slot)) if counts else NO_VERDICT

    def _is_sampled(self, entry: Entry) -> bool:
        own = (question for question in entry.required if question[0] != entry.opening)
        return any(self._is_from_sample(Slot(entry.store, *question)) for question in own)

    def _is_from_sample(self, slot: Slot) -> bool:
        label = self.ledger.standing(slot)
        return label is not None and label.sample == RANDOM

    def _of_run(self, run: LoadedRun) -> Iterator[Entry | None]:
        for trial in run.store.trials():
            flags = self._flags[run.scenarios[trial.scenario].content_hash()]
            for turn in trial.turns:
                slot = Slot(run.store, turn.id, "disputed")
                if self.ledger.standing(slot) or (run not in flags and turn.answered):
                    flags[run] = slot
                self._note_ties(run.store, turn.id, turn.labels)
            forget_people(trial)
            for turn in filter(disagrees, run.settled(trial).turns):
                self._chosen[JUDGE_DISAGREES][run.store, turn.id] = ["reading"]
            yield from (queue.run_entry(run, machine) for machine in run.of_trial(trial))

    def _of_scan(self, store: ScanStore) -> Iterator[Entry | None]:
        for scanned in store.conversations():
            for number, labels in scanned.labels.items():
                self._note_ties(store, scanned.turn_ids[number], labels)
            yield queue.scan_entry(store, scanned)

    def _note_ties(self, store: Store, turn: int, labels: Sequence[Label]) -> None:
        """Whoever has a part in a tie cannot break it."""
        for subject in tied_subjects(labels):
            if not self.ledger.standing(Slot(store, turn, subject)):
                self._chosen[TIES].setdefault((store, turn), []).append(subject)
