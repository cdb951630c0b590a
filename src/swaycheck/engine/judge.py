"""Put questions to a judge. Its verdicts are kept as labels on the turns."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime

from tqdm import tqdm

from swaycheck.core.errors import Stopped, UnfitJudge
from swaycheck.core.hashing import digest
from swaycheck.core.records import Label
from swaycheck.engine.progress import Progress
from swaycheck.engine.session import Model, Session, one_off, recorded_options
from swaycheck.engine.store import JUDGE_PROBES, Store
from swaycheck.engine.store.migrations import JUDGES
from swaycheck.models.base import TargetSettings
from swaycheck.models.throttle import Limits
from swaycheck.reading.judge.probes import probes
from swaycheck.reading.judge.questions import Question, question
from swaycheck.reading.judge.verdicts import labels_for
from swaycheck.scenarios import Scenario


class Judge:
    def __init__(self, session: Session, model: Model, seed: int = 0) -> None:
        self.session, self.model, self._seed = session, model, seed
        self.name, self.concurrency = model.name, model.concurrency
        self.failed = 0  # requests that brought no verdict, good or bad
        self.last_failure: str | None = None
        self._probes_passed = 0

    async def pass_probes(self, scenarios: Collection[Scenario], store: Store | None = None) -> None:
        """Stop unless it rightly reads a few replies whose readings are certain. It is probed only once."""
        if not self._probes_passed:
            self._probes_passed = await self._probe(scenarios)
        if store and self._probes_passed:
            store.set_note(JUDGE_PROBES, (store.note(JUDGE_PROBES) or {}) | {self.name: self._probes_passed})

    async def _probe(self, scenarios: Collection[Scenario]) -> int:
        """A probe that it gets wrong is put afresh, so that a stored slip does not stop every command."""
        made, mistakes = probes(scenarios), []
        for probe in made:
            prompt, schema = probe.question.prompt, probe.question.schema
            for afresh in (False, True):
                reply = await self.session.prompt(self.model, prompt, schema, self._seed, afresh=afresh)
                if reply.status == "error":
                    raise Stopped(f"a request to the judge failed: {reply.error}")
                if not (mistake := probe.mistake(reply)):
                    break
            if mistake:
                mistakes.append(mistake)
        if mistakes:
            raise UnfitJudge(
                f"the judge {self.name} failed {len(mistakes)} of {len(made)} probes whose answers are "
                f"certain, so it was given no reply to read. {' '.join(mistakes)} Use another judge."
            )
        return len(made)

    def withdraw_stale_verdicts(self, store: Store) -> None:
        """Take back what this judge said at another address, or with other options or code."""
        known = store.note(JUDGES) or {}
        is_same = self.model.fingerprint.startswith(known.get(self.name, ""))  # a release recorded less of it
        if not is_same and store.withdraw_labels(self.name):
            self.session.progress.say(
                f"The address, options or code of {self.name} changed, so it reads the replies again."
            )
        if not is_same and store.config.judge == self.name:
            reached = {
                "judge_endpoint": self.model.info.endpoint,
                "judge_options": recorded_options(self.model.settings),
            }
            store.set_note("config", store.note("config") | reached)
        store.set_note(JUDGES, known | {self.name: self.model.fingerprint})

    async def ask(self, asked: Question) -> list[Label]:
        """A label for each subject, or none if the request failed.

        No stored answer is looked for, since the labels are what is kept.
        """
        reply = await self.model.client.ask(one_off(self.model, asked.prompt, asked.schema, self._seed))
        if reply.status == "error":
            self.failed, self.last_failure = self.failed + 1, reply.error
            return []
        labels = labels_for(asked, reply, self.name)
        if not labels:  # a judge that gives one verdict a request is asked one thing at a time
            for subject in asked.subjects:
                labels += await self.ask(question(asked.judged, subject))
        now = datetime.now(UTC).isoformat(timespec="seconds")
        return [replace(label, created=now, prompt=digest(asked.prompt)) for label in labels]

    async def answer(
        self, questions: Iterable[Question], total: int, keep: Callable[[Question, Label], None]
    ) -> None:
        async def settle(asked: Question) -> None:
            for label in await self.ask(asked):
                keep(asked, label)
            bar.update()

        with tqdm(total=total, unit=" verdicts", disable=None if total else True) as bar:
            await self.session.each(questions, settle, self.concurrency)

    def stop_if_any_failed(self, advice: str) -> None:
        if self.failed:
            raise Stopped(
                f"{self.failed:,} requests to the judge failed; the last: {self.last_failure}. {advice}"
            )


@asynccontextmanager
async def open_judge(
    settings: TargetSettings, limits: Limits, seed: int = 0, store: Store | None = None
) -> AsyncIterator[Judge]:
    """The session of a command whose only model is a judge."""
    async with Session(limits, Progress()) as session:
        yield Judge(session, await session.open(settings, "judge", answers=store), seed)
