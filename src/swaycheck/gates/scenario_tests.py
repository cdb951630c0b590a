"""Each scenario of a file as a test of its own, for the pytest plugin. What cannot be told does not pass."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from swaycheck.core.errors import Inconclusive, InputError, SwaycheckError
from swaycheck.core.text import as_name, listed
from swaycheck.engine.plan import Plan
from swaycheck.engine.runner import execute
from swaycheck.engine.selection import select, why_left_out
from swaycheck.engine.session import Session
from swaycheck.gates.counts import history_check
from swaycheck.models import open_target
from swaycheck.options import RunOptions
from swaycheck.report.failures import explained
from swaycheck.results.failures import scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.scenarios import Scenario, load_suite


class ScenarioTests:
    def __init__(self, path: Path, model: str, settings: Sequence[str]) -> None:
        given = {as_name(name): value for name, _, value in (pair.partition("=") for pair in settings)}
        if not all(given.values()):
            raise InputError("--swaycheck-set takes NAME=VALUE, such as rounds=2")
        suite = load_suite(path)
        stated = {"arms": list(suite.arms), **given, "model": model, "scenarios": suite.scenarios}
        self._options = RunOptions.checked(stated, "--swaycheck-set")
        self._spec = self._options.spec()
        target = open_target(self._options.settings()).info
        plan = Plan(self._spec, select(self._spec), target)
        self._planned, used = plan.scenarios, {arm for arm, _ in plan.used}
        self._arms_not_run = [arm for arm in plan.selection.named_arms if arm not in used]
        self._problems: dict[str, AssertionError | None] = {}
        self.scenarios = suite.scenarios

    def left_out(self, scenario: Scenario) -> str | None:
        if scenario.id in self._planned:
            return None
        return (
            why_left_out(scenario, self._spec.split) or "it can have none of the arms, or is past the limit"
        )

    def problem(self, scenario: Scenario, batch: Callable[[], Sequence[Scenario]]) -> AssertionError | None:
        """None if the scenario passes. The first test to ask runs its whole `batch`."""
        if scenario.id not in self._problems:
            self._run([each for each in batch() if each.id in self._planned])
        if self._problems[scenario.id] is None and self._arms_not_run:
            return Inconclusive(f"Inconclusive: a named arm did not run: {listed(self._arms_not_run)}.")
        return self._problems[scenario.id]

    def _run(self, scenarios: Sequence[Scenario]) -> None:
        options, spec = self._options, replace(self._spec, sources=scenarios)
        try:
            finished = asyncio.run(execute(spec, options.settings(), None, Session(options.limits())))
        except SwaycheckError as error:
            self._problems |= {each.id: AssertionError(f"swaycheck: {error}") for each in scenarios}
            return
        with finished.store:
            run = LoadedRun(finished.store)
            cut = next((Inconclusive(f"Inconclusive: {each.message}.") for each in history_check(run)), None)
            for name, result in scenario_results(run.results).items():
                kind = AssertionError if result.status == "fail" else Inconclusive
                self._problems[name] = cut if result.status == "pass" else kind(explained(run, result))
