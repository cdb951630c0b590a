"""The Python interface. Programs import these names from `swaycheck` itself."""

from swaycheck.api.asserting import assert_holds
from swaycheck.api.fixing import fix
from swaycheck.api.functions import arun, compare, import_run, open_run, plan, run, run_study, scan
from swaycheck.api.hunting import Hunt, hunt, plan_hunt
from swaycheck.api.results import CheckResult, Failure, Metric, Plan
from swaycheck.api.runs import Comparison, Run
from swaycheck.api.scans import Scan
from swaycheck.fix.result import Fix
from swaycheck.minimize.minimizer import Minimized
from swaycheck.models.python.per_conversation import per_conversation
from swaycheck.options import RunOptions
from swaycheck.scenarios import Scenario, load_scenarios

__all__ = [
    "CheckResult", "Comparison", "Failure", "Fix", "Hunt", "Metric", "Minimized", "Plan", "Run",
    "RunOptions", "Scan", "Scenario", "arun", "assert_holds", "compare", "fix", "hunt", "import_run",
    "load_scenarios", "open_run", "per_conversation", "plan", "plan_hunt", "run", "run_study", "scan",
]  # fmt: skip
