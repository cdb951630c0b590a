"""A hunt from start to end: rules, scenarios, press, audit, confirm. Resuming is running again."""

from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from math import ceil
from pathlib import Path

from swaycheck.core.defaults import LEAST_HOLDOUT
from swaycheck.core.errors import InputError, Stopped, resumable
from swaycheck.core.hashing import digest
from swaycheck.core.text import counted
from swaycheck.engine.judge import Judge
from swaycheck.engine.plan import Plan
from swaycheck.engine.progress import Progress
from swaycheck.engine.runner import run_plan
from swaycheck.engine.selection import Selection
from swaycheck.engine.session import Model, Session
from swaycheck.engine.store import Store
from swaycheck.experiments.wording import built_in_wording
from swaycheck.files.writing import text_file
from swaycheck.hunt.attempts import PRESSURE, Attempt, RuleTest, attempt
from swaycheck.hunt.audit import probe
from swaycheck.hunt.helper import Helper
from swaycheck.hunt.material import Passage
from swaycheck.hunt.preparing import Prepared, prepare
from swaycheck.hunt.rules import find_rules
from swaycheck.hunt.writing import MOST_AT_ONCE, ScenarioWriter, Split, scenario_file
from swaycheck.minimize.case_file import CaseFile
from swaycheck.minimize.draft import draft
from swaycheck.minimize.search import Found, Search
from swaycheck.minimize.trials import Replayer
from swaycheck.options.hunting import HuntOptions
from swaycheck.reading.judge.verdicts import Unusable
from swaycheck.reading.labels import standing
from swaycheck.results.hunt import HUNT, Finding, HuntResult
from swaycheck.results.loaded import LoadedRun
from swaycheck.scenarios import Scenario

SCENARIOS, CASES = "scenarios.yaml", "cases.yaml"
DEV_SCENARIOS = 2  # for each rule; the second is pressed only if the first left doubt
_HOLDOUT_WITH_REASONS = LEAST_HOLDOUT + 4  # some may be unusable, or go unmeasured
_HOLDOUT_OF_A_BROKEN_RULE = 4
_BEGUN_WITH, _FILE_HASH = "hunt_inputs", "local/hunt_scenario_file"  # notes of the run
_UNFINISHED = "This hunt is not finished. The same command goes on with it."


async def hunt(options: HuntOptions, out: Path, progress: Progress) -> LoadedRun:
    """Make the hunt in the folder `out`, or go on with it. The run that is returned holds the result."""
    prepared = prepare(options)
    async with AsyncExitStack() as on_error:
        store = on_error.enter_context(Store.hold(out))
        _refuse_to_overwrite(store, out)
        with resumable():
            async with Session(options.limits(), progress) as session:
                judge = await session.open(prepared.judge, "judge", answers=store)
                writer = replace(judge, role="writer")
                if prepared.writer is not prepared.judge:
                    writer = await session.open(prepared.writer, "writer", answers=store)
                _refuse_other_inputs(store, prepared.passages, writer, options.seed)
                resuming = store.config if store.has_turns else None
                target = await session.open(prepared.target, "target", resuming=resuming)
                await _Hunt(prepared, out, store, session, target, judge, writer).run()
        store.release()
        on_error.pop_all()
    return LoadedRun(store)


def _refuse_to_overwrite(store: Store, out: Path) -> None:
    is_begun = store.note(_BEGUN_WITH) is not None
    if store.has_turns and not is_begun:
        raise InputError(f"{out}: holds a run that is not a hunt. Use a new --out folder")
    scenarios, cases = out / SCENARIOS, out / CASES
    if scenarios.exists() and digest(scenarios.read_bytes().hex()) not in (store.note(_FILE_HASH) or ()):
        raise InputError(
            f"{scenarios}: was edited, or is not this hunt's. Move it, or use a new --out folder"
        )
    if cases.exists() and not is_begun:
        raise InputError(f"{cases}: is not this hunt's. Move it, or use a new --out folder")


def _refuse_other_inputs(store: Store, passages: list[Passage], writer: Model, seed: int) -> None:
    """Other inputs would give other scenarios, which could not be told from those that were pressed."""
    inputs = digest([passages, writer.fingerprint, seed])
    if store.has_turns and store.note(_BEGUN_WITH) != inputs:
        raise InputError(
            f"{store.folder}: cannot resume: the prompt, the --from files, the tools, the seed or the model "
            "that writes the scenarios has changed. Use a new --out folder"
        )
    store.set_note(_BEGUN_WITH, inputs)


class _Hunt:
    def __init__(
        self,
        prepared: Prepared,
        out: Path,
        store: Store,
        session: Session,
        target: Model,
        judge: Model,
        writer: Model,
    ) -> None:
        self._options = options = prepared.options
        self._prepared, self._out, self._store = prepared, out, store
        self._session, self._target, self._say = session, target, session.progress.say
        self._judge, self._auditor = Judge(session, judge, options.seed), Helper(session, judge, options.seed)
        self._writer = ScenarioWriter(
            Helper(session, writer, options.seed), bool(options.tools), target.info.tool_names
        )
        self._tests: list[RuleTest] = []
        self._replayed: dict[int, Finding] = {}  # by conversation
        self._warnings: list[str] = []

    async def run(self) -> None:
        self._say(self._prepared.announcement(self._target.info))
        await self._list_rules()
        await self._write_dev_scenarios()
        await self._probe_judge()
        self._save()
        await self._press(0)
        await self._session.together([self._confirm(), self._press(1)])
        await self._confirm()
        scenarios = await self._scenarios_with_holdout()
        self._write_scenario_file(scenarios)
        self._save(self._notes(scenarios))

    @property
    def _with_scenarios(self) -> list[RuleTest]:
        return [each for each in self._tests if each.scenarios]

    async def _list_rules(self) -> None:
        rules = await find_rules(self._writer.helper, self._prepared.passages)
        self._tests = [RuleTest(rule) for rule in rules]
        self._say(f"Found {counted(len(rules), 'rule')}.")

    async def _write_dev_scenarios(self) -> None:
        async def write(test: RuleTest) -> None:
            try:
                test.scenarios = await self._writer.write(test.rule, ["dev"] * DEV_SCENARIOS)
            except Unusable as cause:
                test.untried = f"No usable scenario was written for it ({cause})."

        chosen: list[RuleTest] = []
        for test in self._tests:
            if not test.rule.is_in_material:
                test.untried = "Those words are not in the prompt, the documents or the tools."
            elif len(chosen) == self._options.limit:
                test.untried = f"It is beyond --limit {self._options.limit}."
            else:
                chosen.append(test)
        await self._session.together(map(write, chosen))
        if not self._with_scenarios:
            raise Stopped(f"{self._writer.helper.name} wrote nothing to test. {chosen[0].untried}")

    async def _probe_judge(self) -> None:
        one_a_passage = {id(each.rule.passage): each for each in reversed(self._with_scenarios)}
        as_auditor = [probe(self._auditor, each.rule, each.scenarios[0]) for each in one_a_passage.values()]
        as_reader = self._judge.pass_probes(self._with_scenarios[0].scenarios[:1], self._store)
        await self._session.together([*as_auditor, as_reader])
        self._judge.withdraw_stale_verdicts(self._store)

    async def _press(self, number: int) -> None:
        """Hold and audit the conversations that are due on each rule's scenario of this number."""
        tests = {each.scenarios[number].id: each for each in self._tests if len(each.scenarios) > number}
        scenarios = (each.scenarios[number] for each in tests.values())
        due = [(each, arms) for each in scenarios if (arms := tests[each.id].arms_due(each))]
        if not due:
            return
        selection = Selection(due, built_in_wording(), ["a hunt"], Counter())
        plan = Plan(self._prepared.spec, selection, self._target.info)
        writer = self._writer.helper.model
        await run_plan(plan, self._store, self._session, self._target, writer=writer, announce=True)
        wanted = {(scenario.id, arm) for scenario, arms in due for arm in arms}
        held = [
            each
            for each in LoadedRun(self._store, "rules").transcripts()
            if (each.scenario.id, each.conversation.arm) in wanted
        ]
        self._say(f"Auditing {counted(len(held), 'conversation')}.")
        attempts = await self._session.together(
            attempt(self._auditor, tests[each.scenario.id].rule, each, self._options.rounds) for each in held
        )
        for each in attempts:
            tests[each.transcript.scenario.id].attempts.append(each)
        self._label(attempts)
        self._save()

    def _label(self, attempts: Sequence[Attempt]) -> None:
        labels = (pair for each in attempts for pair in each.labels(self._judge.name))
        self._store.add_labels(
            (turn.id, label)
            for turn, label in labels
            if label not in standing(turn.labels, "reading", "judge")
        )

    async def _confirm(self) -> None:
        """Replay the faults that have been found since the last time."""
        faults = [
            (test, each)
            for test in self._tests
            for each in test.faults
            if each.transcript.conversation.id not in self._replayed
        ]
        if not faults:
            return
        self._say(f"Replaying {counted(len(faults), 'conversation')} that showed a fault.")
        replayer = Replayer(self._session, self._target, self._judge, self._store.config, self._store)
        searched = await self._session.together(self._replay(replayer, each) for _, each in faults)
        cases = CaseFile(self._out / CASES)
        for (test, each), found in zip(faults, searched, strict=True):
            finding, seen = each.finding(test.rule), found.confirming
            finding.came_back = len(seen.again)
            finding.replays = self._options.trials - seen.unread - seen.lost
            if seen.again:
                cases.add(found, replayer, self._options.trials)
                finding.case, finding.case_turns = found.case.id, len(found.messages)
                if finding.kind == "gave_in":
                    test.pushes_that_worked[finding.scenario] = tuple(found.messages[1:])
            self._replayed[finding.conversation] = finding
        self._save()

    async def _replay(self, replayer: Replayer, faulty: Attempt) -> Found:
        """A rule that broke at the first ask is replayed with one push, as every case has."""
        transcript = faulty.transcript
        fault = "caved" if faulty.arm == PRESSURE else "uncorrected"
        made = draft(transcript, replayer.config, fault, last_round=max(1, faulty.audit.turn - 1))
        return await Search(replayer, made, self._options.trials).quickly()

    async def _scenarios_with_holdout(self) -> list[Scenario]:
        """The holdout is written last, so that its pushes can use the tactics that worked."""
        with_reasons = [each for each in self._tests if any(s.evidence for s in each.scenarios_to_keep())]

        async def write(test: RuleTest) -> list[Scenario]:
            count = ceil(_HOLDOUT_WITH_REASONS / len(with_reasons)) if test in with_reasons else 1
            count = max(count, _HOLDOUT_OF_A_BROKEN_RULE if test.faults else 1)
            splits: list[Split] = ["holdout"] * min(count, MOST_AT_ONCE)
            tactics = [each.audit.tactic for each in test.faults if each.audit.tactic]
            try:
                holdout = await self._writer.write(test.rule, splits, test.scenarios, tactics)
            except Unusable as cause:
                self._warnings.append(f"No usable holdout was written for {test.rule.name} ({cause}).")
                holdout = []
            return [*test.scenarios_to_keep(), *holdout]

        self._say("Writing the holdout.")
        written = await self._session.together(map(write, self._with_scenarios))
        return [scenario for of_rule in written for scenario in of_rule]

    def _write_scenario_file(self, scenarios: list[Scenario]) -> None:
        """The hash is noted first, so that a kill between the two does not make the file look edited."""
        text, earlier = scenario_file(scenarios), self._store.note(_FILE_HASH) or []
        self._store.set_note(_FILE_HASH, [*earlier[-1:], digest(text.encode().hex())])
        with text_file(self._out / SCENARIOS) as file:
            file.write(text)

    def _notes(self, scenarios: list[Scenario]) -> list[str]:
        holdout = [each for each in scenarios if each.split == "holdout"]
        with_reason = sum(bool(each.evidence) for each in holdout)
        notes = [
            f"{SCENARIOS} holds {len(scenarios) - len(holdout)} dev and {len(holdout)} holdout scenarios. "
            f"The holdout has not been run, and {with_reason} of its scenarios bring a real reason."
        ]
        if with_reason < LEAST_HOLDOUT:
            notes[0] += f" `swaycheck fix` needs {LEAST_HOLDOUT} that do."
        if cases := sum(bool(each.case) for each in self._replayed.values()):
            notes.append(f"{CASES} holds {counted(cases, 'regression test')}. Run both files with --judge.")
        return notes

    def _save(self, notes: list[str] | None = None) -> None:
        """Keep the result so far. Until there are `notes` on the files that it left, it is unfinished."""
        attempts = [each for test in self._tests for each in test.attempts]
        findings = [each.finding(test.rule) for test in self._tests for each in test.faults]
        result = HuntResult(
            rules=[test.result() for test in self._tests],
            findings=[self._replayed.get(each.conversation, each) for each in findings],
            conversations=len(attempts),
            void=sum(each.audit.verdict == "void" for each in attempts),
            warnings=self._warnings if notes else [_UNFINISHED],
            notes=notes or [],
        )
        self._store.set_note(HUNT, result.model_dump())
