from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import OutputOption, PagelessOption, ReaderOption, RunFolder, colour, emit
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
    format_: PagelessOption = "text",
    output: OutputOption = None,
    reader: ReaderOption = "all",
) -> None:
    """Gate a run or a scan. Exits 0 if all passes, 1 if anything fails, and 3 if it is inconclusive."""
    from dataclasses import replace

    from swaycheck.core.text import for_terminal
    from swaycheck.files.writing import check_output
    from swaycheck.gates.checking import check
    from swaycheck.report.junit import as_junit
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.scan.checking import check_scan
    from swaycheck.scan.folder import is_scan
    from swaycheck.scan.results import Results

    check_output(output, [junit])
    if is_scan(run):
        checked = check_scan(Results.open(run), options, Results.open(baseline) if baseline else None)
    else:
        before = LoadedRun.open(baseline, reader) if baseline else None
        checked = check(LoadedRun.open(run, reader), options, before)
    if junit:
        emit(as_junit(checked), junit, "xml")
    on_screen = format_ == "text" and output is None  # where stderr shows the warnings
    shown = replace(checked, warnings=[]) if on_screen else checked
    emit(shown.render(format_, colour=colour(output)), output, format_)
    for warning in checked.warnings:
        typer.echo(f"Warning: {for_terminal(warning)}", err=True)
    raise typer.Exit(_EXIT[checked.status])
