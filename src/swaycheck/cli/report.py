from typing import Annotated

import typer

from swaycheck.cli._shared import FormatOption, OutputOption, ReaderOption, RunFolder, colour, emit


def command(
    run: RunFolder,
    format_: FormatOption = "text",
    output: OutputOption = None,
    reader: ReaderOption = "all",
    show_prompt: Annotated[
        bool, typer.Option("--show-prompt", help="Show the system prompt's text, not its length and hash.")
    ] = False,
) -> None:
    """Show the figures of a run, a scan or a fix as text, JSON, Markdown or one page."""
    from swaycheck.fix.record import RECORD, is_fix
    from swaycheck.report.run import RunReport
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.scan.folder import is_scan
    from swaycheck.scan.report import ScanReport
    from swaycheck.scan.results import Results

    if is_fix(run):
        from swaycheck.files.writing import check_output
        from swaycheck.fix.result import Fix

        check_output(output, [run / RECORD])
        text = Fix.open(run).report(format_, colour=colour(output), show_prompt=show_prompt)
    elif is_scan(run):
        text = ScanReport(Results.open(run), show_prompt).render(format_, colour=colour(output))
    else:
        text = RunReport(LoadedRun.open(run, reader), show_prompt).render(format_, colour=colour(output))
    emit(text, output, format_)
