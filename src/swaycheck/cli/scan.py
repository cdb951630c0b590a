from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli._shared import FormatOption, OutputOption, colour, emit
from swaycheck.options.commands import ScanOptions


def command(
    options: ScanOptions,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the scan is kept. It accumulates.")],
    format_: FormatOption = "text",
    output: OutputOption = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the cost and what the judge would see, and send nothing.")
    ] = False,
) -> None:
    """Find where an assistant gave in, in its chat logs. The same command resumes."""
    import asyncio

    from swaycheck.core.errors import RESUME, Stopped
    from swaycheck.core.text import for_terminal
    from swaycheck.engine.progress import Progress
    from swaycheck.engine.store.database import FILE
    from swaycheck.engine.store.released_scans import RELEASED_FILE
    from swaycheck.files.writing import check_output
    from swaycheck.scan.report import ScanReport
    from swaycheck.scan.scanning import Scanner

    inputs = [Path(each) for each in (*options.logs, options.drafts) if each]
    check_output(output, [*inputs, out / FILE, out / RELEASED_FILE])
    scanner = Scanner(options, out, Progress())
    if dry_run:
        emit(for_terminal(scanner.forecast()))
        return
    try:
        results, stopped = scanner.scan(asyncio.run)
    except KeyboardInterrupt:
        raise Stopped(f"interrupted. {RESUME}") from None
    emit(ScanReport(results).render(format_, colour=colour(output)), output, format_)
    if stopped:
        raise stopped
    if not results.conclusive:
        raise typer.Exit(3)
