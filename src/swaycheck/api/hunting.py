"""A hunt, as a Python program sees it."""

from pathlib import Path
from typing import Any

from swaycheck.api.runs import Run
from swaycheck.api.waiting import wait_for
from swaycheck.engine.progress import Progress
from swaycheck.hunt import hunting
from swaycheck.hunt.preparing import prepare
from swaycheck.options import typed_as
from swaycheck.options.hunting import HuntOptions
from swaycheck.report.formats import lay_out
from swaycheck.report.sections.hunt import sections
from swaycheck.results.hunt import HuntResult


class Hunt(Run):
    """The run that a hunt made, with what it found."""

    @property
    def result(self) -> HuntResult:
        """Its lists `confirmed`, `unconfirmed`, `held` and `untested`, and the command's `exit_status`."""
        assert self._loaded.hunt
        return self._loaded.hunt

    def _repr_markdown_(self) -> str:
        return lay_out(sections(self.result, self._loaded.config.model), "md")


class _HuntArguments(HuntOptions):
    out: str | Path
    progress: bool = True


@typed_as(_HuntArguments)
def hunt(*, model: Any, judge: Any, out: str | Path, progress: bool = True, **options: Any) -> Hunt:
    """Find where an assistant breaks its own rules, or resume the hunt in `out`.

    `options` are the flags of `swaycheck hunt`, such as `system_file="prompt.txt"`. `--from` is `sources`.
    """
    given = HuntOptions.checked({"model": model, "judge": judge, **options})
    return Hunt(
        wait_for(hunting.hunt(given, Path(out), Progress(not progress))), {"model": model, "judge": judge}
    )


@typed_as(HuntOptions)
def plan_hunt(**options: Any) -> str:
    """What `hunt` would send and cost, as `swaycheck hunt --dry-run` prints it. Sends nothing."""
    return lay_out(prepare(HuntOptions.checked(options)).forecast(), "text")
