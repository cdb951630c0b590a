from swaycheck.cli._shared import (
    Format,
    FormatOption,
    OutputOption,
    ReaderChoice,
    ReaderOption,
    RunFolder,
    colour,
    emit,
)


def command(
    run: RunFolder,
    format_: FormatOption = Format.text,
    output: OutputOption = None,
    reader: ReaderOption = ReaderChoice.all,
) -> None:
    """Show a run's or a scan's figures as text, JSON, Markdown or one page."""
    from swaycheck.report.formats import render
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.scan.report import stored_report
    from swaycheck.scan.store import is_scan

    if is_scan(run):
        emit(stored_report(run, format_, colour=colour(output)), output, format_)
        return
    emit(render(LoadedRun.open(run, reader.value), format_, colour=colour(output)), output, format_)
