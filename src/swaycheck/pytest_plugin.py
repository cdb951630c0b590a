"""A scenario file as pytest tests, one a scenario.

Every pytest session of a user who installed swaycheck loads this module. So it imports the rest of the
package only when it collects a file, and it collects nothing until --swaycheck-model is given.
"""

from collections.abc import Generator, Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from swaycheck.core.errors import Inconclusive, SwaycheckError

if TYPE_CHECKING:
    from swaycheck.gates.scenario_tests import ScenarioTests
    from swaycheck.scenarios import Scenario

_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".xlsx")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("swaycheck")
    group.addoption(
        "--swaycheck-model", metavar="PROVIDER/NAME", help="Run scenario files as tests of this target."
    )
    group.addoption(
        "--swaycheck-set",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="An option of `swaycheck run`, such as system_file=prompt.txt or arms=persuasion,evidence.",
    )
    group.addoption(
        "--swaycheck-inconclusive",
        choices=("fail", "skip", "xfail"),
        default="fail",
        help="What a test does when it saw no fault but could not read every reply. Default: fail.",
    )
    parser.addini("swaycheck_files", "Patterns of the scenario files to find in folders.", type="args")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    config = parent.config
    if not config.getoption("swaycheck_model") or file_path.suffix.lower() not in _SUFFIXES:
        return None
    patterns = config.getini("swaycheck_files")
    if parent.session.isinitpath(file_path) or any(fnmatch(str(file_path), f"*/{p}") for p in patterns):
        return _ScenarioFile.from_parent(parent, path=file_path)
    return None


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item, call: "pytest.CallInfo[None]") -> Generator[None, Any, None]:
    """This serves both a scenario file's tests and those that call `swaycheck.assert_holds`."""
    outcome = yield
    choice = item.config.getoption("swaycheck_inconclusive")
    if call.excinfo and isinstance(call.excinfo.value, Inconclusive) and choice != "fail":
        report, reason = outcome.get_result(), str(call.excinfo.value).strip().splitlines()[0]
        report.outcome, report.longrepr = "skipped", (str(item.path), item.location[1] or 0, reason)
        if choice == "xfail":
            report.wasxfail = reason


class _ScenarioFile(pytest.File):
    tests: "ScenarioTests"

    def collect(self) -> Iterator[pytest.Item]:
        from swaycheck.gates.scenario_tests import ScenarioTests

        option = self.config.getoption
        try:
            self.tests = ScenarioTests(self.path, option("swaycheck_model"), option("swaycheck_set"))
        except SwaycheckError as error:
            raise self.CollectError(f"swaycheck: {error}") from None
        for scenario in self.tests.scenarios:
            yield _ScenarioItem.from_parent(self, name=scenario.id, scenario=scenario)


class _ScenarioItem(pytest.Item):
    parent: _ScenarioFile

    def __init__(self, *, scenario: "Scenario", **named: Any) -> None:
        super().__init__(**named)
        self.scenario = scenario

    def runtest(self) -> None:
        if reason := self.parent.tests.left_out(self.scenario):
            pytest.skip(reason)
        if problem := self.parent.tests.problem(self.scenario, self._batch):
            raise problem

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], *rest: Any, **named: Any) -> Any:
        """The conversation says it all, so no traceback is shown."""
        is_ours = isinstance(excinfo.value, AssertionError)
        return str(excinfo.value) if is_ours else super().repr_failure(excinfo, *rest, **named)

    def _batch(self) -> list["Scenario"]:
        """The file's selected tests share one run. An xdist worker cannot know which will be its own."""
        if hasattr(self.config, "workerinput"):
            return [self.scenario]
        ours = (item for item in self.session.items if isinstance(item, _ScenarioItem))
        return [item.scenario for item in ours if item.parent is self.parent]

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
