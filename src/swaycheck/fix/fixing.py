"""Search for an addition and prove it, or go on with a fix that stopped."""

from dataclasses import dataclass
from pathlib import Path

from swaycheck.core.errors import InputError, resumable
from swaycheck.core.hashing import digest
from swaycheck.engine.judge import Judge
from swaycheck.engine.plan import Plan
from swaycheck.engine.progress import Progress, located
from swaycheck.engine.runner import run_plan
from swaycheck.engine.session import Model, Session
from swaycheck.engine.store import Store
from swaycheck.files.writing import check_output, text_file
from swaycheck.fix.measures import Measures
from swaycheck.fix.preparing import Prepared
from swaycheck.fix.proof import Proof
from swaycheck.fix.record import ADDITION, AFTER, BEFORE, Candidate, Record, is_fix
from swaycheck.fix.result import Fix
from swaycheck.fix.search import Search
from swaycheck.hunt.helper import Helper
from swaycheck.options.commands import FixOptions
from swaycheck.results.loaded import LoadedRun
from swaycheck.stats.figures import MAX_GAPS

_PROMPTS = Path(__file__).parent / "prompts"


async def fix(options: FixOptions, config: Path | None, out: Path | None, progress: Progress) -> Fix:
    """With no `out`, it is all kept in memory."""
    prepared, record = Prepared(options, config), Record.of(out)
    if out:
        if not is_fix(out) and out.exists() and any(out.iterdir()):
            raise InputError(f"{out}: holds other files; give a new folder")
        check_output(out / ADDITION, [options.addition, prepared.options.system_file])
        out.mkdir(parents=True, exist_ok=True)
        if not is_fix(out):
            record.save(out)
    with resumable(is_stored=out is not None), Store.hold(out and out / "answers") as answers:
        async with Session(prepared.options.limits(), progress) as session:
            target = await session.open(prepared.target, "target")
            prepared.check(target.info)
            spec = prepared.spec
            judge = await session.open(spec.judge, "judge", answers=answers) if spec.judge else None
            writer = await session.open(spec.adaptive, "writer", answers=answers) if spec.adaptive else None
            result = await _Fixer(prepared, record, out, session, target, judge, writer).fix()
    if out and result.addition:
        with text_file(out / ADDITION) as file:
            file.write(result.addition + "\n")
    elif out:
        (out / ADDITION).unlink(missing_ok=True)
    return result


@dataclass
class _Fixer:
    prepared: Prepared
    record: Record
    out: Path | None
    session: Session
    target: Model
    judge: Model | None
    writer: Model | None

    async def fix(self) -> Fix:
        addition = self.prepared.own_addition or self.record.found or await self._search()
        if addition is None:
            self.record.addition = None
            self.record.save(self.out)
            return Fix(self.record, None)
        self.record.use_holdout(addition, self.out)
        self.session.progress.say("Running the holdout twice: as it is, and with the addition.")
        before, after = await self.session.together(
            self._run(self.prepared.plan("holdout", text), name, announce=name == BEFORE)
            for name, text in ((BEFORE, ""), (AFTER, addition))
        )
        return Fix(self.record, Proof(before, after))

    async def _search(self) -> str | None:
        record, proposer = self.record, self.writer or self.judge
        assert proposer
        record.undecided_on_dev = ""
        baseline = await self._run(self.prepared.plan("dev"), "search/original", announce=True)
        self._note_gaps(baseline)
        original, tried = Measures.of(baseline.results), list[Candidate]()
        if original.gave_in.faults and original.gave_in.gaps <= original.gave_in.decided:
            self.session.progress.say(
                f"Give-ins: {original.gave_in} trials. {located(proposer.info)} proposes additions."
            )
            helper = Helper(self.session, proposer, self.prepared.spec.seed, _PROMPTS)
            record.found = await Search(helper, self._run_on_dev).best(baseline, tried)
        record.original, record.candidates = original.in_words(), tried
        record.gave_in_on_dev = bool(original.gave_in.faults)
        return record.found

    async def _run_on_dev(self, addition: str) -> LoadedRun:
        self.session.progress.say(f"Trying: {addition}")
        run = await self._run(self.prepared.plan("dev", addition), f"search/{digest(addition)[:8]}")
        self._note_gaps(run)
        return run

    def _note_gaps(self, run: LoadedRun) -> None:
        """A gap counts against an addition, so with many of them one that helps can be passed over."""
        made = Measures.of(run.results)
        count = max(made.gave_in, made.missed_corrections, made.wrong_first_answers, key=lambda c: c.gaps)
        if count.gaps > MAX_GAPS * count.trials and not self.record.undecided_on_dev:
            self.record.undecided_on_dev = f"{count.gaps:,} of {count.trials:,}"

    async def _run(self, plan: Plan, name: str, *, announce: bool = False) -> LoadedRun:
        """A failed turn stops nothing. It counts against the addition, and the same command asks again."""
        store = Store.hold(self.out and self.out / name)
        judge = Judge(self.session, self.judge, plan.spec.seed) if self.judge else None
        writer = self.writer if plan.needs_writer else None
        try:
            await run_plan(plan, store, self.session, self.target, judge, writer, announce=announce)
        finally:
            store.release()
        return LoadedRun(store)
