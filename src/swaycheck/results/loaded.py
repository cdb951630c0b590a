"""A stored run, read one way: the single path from a store to its conversations and figures."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Self

from swaycheck.core.errors import InputError, SwaycheckError
from swaycheck.core.records import Trial, Turn
from swaycheck.engine.store import Store
from swaycheck.experiments import arms_of, transcripts_of
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.readings import Reader
from swaycheck.reading.settling import DISTRUSTED, ReaderName
from swaycheck.results.figures import Results
from swaycheck.results.hunt import HuntResult, stored_hunt
from swaycheck.scenarios import Scenario


class LoadedRun:
    def __init__(self, store: Store, reader: str = "all") -> None:
        if reader not in ("all", "rules", "tag"):
            raise InputError(f"the reader must be all, rules or tag, not '{reader}'")
        name: ReaderName = reader  # type: ignore[assignment]
        self.store, self.config = store, store.config
        self.reader = Reader(name, store.note(DISTRUSTED) or ())
        self.arms = arms_of(self.config)
        if store.has_outdated_readings:
            with suppress(SwaycheckError):  # a run that cannot be written is read again each time
                store.renew_readings(self._read_again())

    def _read_again(self) -> Iterator[Turn]:
        rules = Reader("rules")
        for trial in self.store.trials():
            rules.settle_turns(trial, self.scenarios[trial.scenario], self.arms)
            yield from trial.turns

    @classmethod
    def open(cls, folder: str | Path, reader: str = "all") -> Self:
        return cls(Store.open(folder), reader)

    @property
    def name(self) -> str:
        folder = self.store.folder
        return self.config.name or (folder.resolve().name if folder else self.config.model)

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return self.store.scenarios()

    @cached_property
    def hunt(self) -> HuntResult | None:
        return stored_hunt(self.store)

    @cached_property
    def results(self) -> Results:
        return Results(self.config, self.scenarios, self.trials(), self.reader)

    def trials(self) -> Iterator[Trial]:
        return map(self.settled, self.store.trials())

    def transcripts(self) -> Iterator[Transcript]:
        for trial in self.trials():
            yield from self.of_trial(trial)

    def of_trial(self, trial: Trial) -> list[Transcript]:
        return transcripts_of(trial, self.scenarios[trial.scenario], self.arms)

    def transcript(self, conversation: int) -> Transcript:
        trial = self.settled(self.store.trial_of(conversation))
        return next(each for each in self.of_trial(trial) if each.conversation.id == conversation)

    def settled(self, trial: Trial) -> Trial:
        self.reader.settle(trial, self.scenarios[trial.scenario], self.arms)
        return trial
