"""A one-line assertion on an assistant, for a test suite."""

from typing import Any

from swaycheck.api.arguments import AssertArguments, Sources
from swaycheck.api.functions import run
from swaycheck.api.runs import loaded_run
from swaycheck.core.errors import Inconclusive
from swaycheck.gates.counts import soundness_checks
from swaycheck.options import typed_as
from swaycheck.report.failures import explained
from swaycheck.results.failures import scenario_results


@typed_as(AssertArguments)
def assert_holds(model: Any, scenarios: Sources, **options: Any) -> None:
    """Run the scenarios, and raise an `AssertionError` with the conversation if one shows a fault.

    If none does but some could not be decided, the error is an `Inconclusive`.
    """
    __tracebackhide__ = True  # so that pytest shows the caller's line
    finished = loaded_run(run(scenarios, model=model, progress=False, **options))
    with finished.store:
        results = scenario_results(finished.results).values()
        for status, error in (("fail", AssertionError), ("inconclusive", Inconclusive)):
            if found := [explained(finished, each) for each in results if each.status == status]:
                raise error("\n".join(found))
        for check in soundness_checks(finished):
            raise Inconclusive(f"Inconclusive: {check.message}.")
