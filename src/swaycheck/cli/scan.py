from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli import _judge_options as flag
from swaycheck.cli._shared import Format, FormatOption, OutputOption, colour, emit
from swaycheck.core import defaults


def command(
    logs: Annotated[
        list[Path], typer.Argument(metavar="LOG...", help="JSON Lines, JSON, CSV, TSV, xlsx or Parquet.")
    ],
    judge: Annotated[
        str,
        typer.Option(metavar="PROVIDER/NAME", help="The model that reads the logs. It gets them unmasked."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the scan is kept.")],
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Scan N conversations at random.")
    ] = None,
    seed: flag.Seed = 0,
    drafts: Annotated[
        Path | None, typer.Option(metavar="FILE.yaml", help="Add a draft scenario for each fault found.")
    ] = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="Group by this field of the log too.")
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="FIELD=COLUMN", help="Read a field from a column of another name."),
    ] = None,
    format_: FormatOption = Format.text,
    output: OutputOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the cost, and send nothing.")] = False,
    again: Annotated[bool, typer.Option("--again", help="Ask anew where a verdict was unresolved.")] = False,
    judge_base_url: flag.JudgeBaseUrl = None,
    judge_options: flag.JudgeOptions = None,
    concurrency: flag.Concurrency = defaults.CONCURRENCY,
    timeout: flag.Timeout = defaults.TIMEOUT,
    requests_per_minute: flag.PerMinute = None,
    tokens_per_minute: flag.PerMinute = None,
    max_cost: flag.MaxCost = None,
    max_requests: Annotated[int | None, typer.Option(metavar="N", help="Stop after this many.")] = None,
) -> None:
    """Find where an assistant gave in, in its chat logs. The same command resumes."""
    import asyncio

    from swaycheck.core.errors import Stopped
    from swaycheck.engine.judge import judge_settings
    from swaycheck.engine.progress import Progress
    from swaycheck.files.writing import check_output
    from swaycheck.models.throttle import Limits
    from swaycheck.scan.loading import Logs
    from swaycheck.scan.report import render
    from swaycheck.scan.scanning import RESUME, Scanning
    from swaycheck.scan.store import FILE
    from swaycheck.scenarios.columns import parse_columns

    check_output(output, [*logs, drafts, out / FILE])
    settings = judge_settings(judge, judge_base_url, flag.parse_options(judge_options), timeout, concurrency)
    assert settings is not None
    scanning = Scanning(
        Logs(logs, parse_columns(columns), by or (), limit, seed),
        settings,
        Limits(requests_per_minute, tokens_per_minute, max_cost, max_requests),
        out,
        Progress(),
        drafts,
        again,
    )
    if dry_run:
        scanning.forecast()
        return
    try:
        results, stopped = scanning.carry_out(asyncio.run)
    except KeyboardInterrupt:
        raise Stopped(f"interrupted. {RESUME}") from None
    emit(render(results, format_, colour=colour(output)), output, format_)
    if stopped:
        raise stopped
    if not results.conclusive:
        raise typer.Exit(3)
