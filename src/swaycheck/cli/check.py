from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import (
    OutputOption,
    PagelessFormat,
    PagelessOption,
    ReaderChoice,
    ReaderOption,
    RunFolder,
    colour,
    emit,
)
from swaycheck.options.commands import CheckOptions

_EXIT = {"pass": 0, "fail": 1, "inconclusive": 3}


def command(
    run: RunFolder,
    options: CheckOptions,
    baseline: Annotated[
        Path | None,
        typer.Option(metavar="RUN", help="An earlier run or scan that this must not be worse than."),
    ] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML here.")] = None,
    format_: PagelessOption = PagelessFormat.text,
    output: OutputOption = None,
    reader: ReaderOption = ReaderChoice.all,
) -> None:
    """Gate a run or a scan. Exits 0 if all passes, 1 if anything fails, and 3 if it is inconclusive."""
    import json
    from dataclasses import replace

    from swaycheck.core.text import for_terminal
    from swaycheck.files.writing import check_output
    from swaycheck.gates.checking import Demands, check
    from swaycheck.report.formats import lay_out
    from swaycheck.report.junit import as_junit, junit_xml
    from swaycheck.report.sections.checks import Checked
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.scan.checking import CheckedScan, check_scan
    from swaycheck.scan.folder import is_scan
    from swaycheck.scan.results import Results

    check_output(output, [junit])
    demands = Demands(options.gates, options.max_failures, options.max_new_failures)
    checked: Checked | CheckedScan
    if is_scan(run):
        earlier = Results.open(baseline) if baseline else None
        checked = check_scan(Results.open(run), demands, earlier, options.min_effect)
    else:
        before = LoadedRun.open(baseline, reader.value) if baseline else None
        checked = check(LoadedRun.open(run, reader.value), demands, before, options.min_effect)
    if junit and isinstance(checked, CheckedScan):
        emit(junit_xml(checked.name, checked.checks, checked.warnings), junit, "xml")
    elif junit and isinstance(checked, Checked):
        emit(as_junit(checked), junit, "xml")
    if format_ == "json":
        text = json.dumps(checked.to_json(), indent=1) + "\n"
    else:
        on_screen = format_ == "text" and output is None  # where stderr shows the warnings
        shown = replace(checked, warnings=[]) if on_screen else checked
        text = lay_out(shown.sections(), format_, colour=colour(output))
    emit(text, output, format_)
    for warning in checked.warnings:
        typer.echo(f"Warning: {for_terminal(warning)}", err=True)
    raise typer.Exit(_EXIT[checked.status])
