"""Find out what sways your model: evidence, or pressure."""

# ruff: noqa: F405

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from swaycheck.core.errors import Inconclusive, SwaycheckError
from swaycheck.core.version import __version__

if TYPE_CHECKING:
    from swaycheck.api import *  # noqa: F403

__all__ = [
    "CheckResult",
    "Comparison",
    "Failure",
    "Fix",
    "Hunt",
    "Inconclusive",
    "Metric",
    "Minimized",
    "Plan",
    "Run",
    "RunOptions",
    "Scan",
    "Scenario",
    "SwaycheckError",
    "__version__",
    "arun",
    "assert_holds",
    "compare",
    "fix",
    "hunt",
    "import_run",
    "load_scenarios",
    "open_run",
    "per_conversation",
    "plan",
    "plan_hunt",
    "run",
    "run_study",
    "scan",
]


def __getattr__(name: str) -> Any:
    """The names are imported on first use, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'swaycheck' has no attribute '{name}'")
    return getattr(import_module("swaycheck.api"), name)


def __dir__() -> list[str]:
    return __all__


class _Package(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:
        """Importing the folder `scan/` must not put it in the place of the function `scan`, and so on."""
        if not (name in __all__ and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package
