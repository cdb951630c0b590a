"""`swaycheck fix`, for a Python program."""

from dataclasses import field
from pathlib import Path
from typing import Any

from swaycheck.api.arguments import Sources
from swaycheck.api.waiting import wait_for
from swaycheck.engine.progress import Progress
from swaycheck.fix import fixing
from swaycheck.fix.result import Fix
from swaycheck.options import typed_as
from swaycheck.options.commands import FixOptions


class _FixArguments(FixOptions):
    scenarios: Any = field(default="facts", kw_only=False)
    config: str | Path | None = None
    out: str | Path | None = None
    progress: bool = True


@typed_as(_FixArguments)
def fix(
    scenarios: Sources | None = None,
    *,
    config: str | Path | None = None,
    out: str | Path | None = None,
    progress: bool = True,
    **options: Any,
) -> Fix:
    """Find an addition to the system prompt and prove it on the holdout, or resume the fix in `out`.

    `options` are those of `run`. To prove your own text, as `--try` does, name its file in `addition`.
    """
    given = FixOptions.checked(options if scenarios is None else {"scenarios": scenarios, **options})
    study, folder = Path(config) if config else None, Path(out) if out else None
    return wait_for(fixing.fix(given, study, folder, Progress(not progress)))
