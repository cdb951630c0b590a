from typing import Annotated, Literal

import typer

from swaycheck.cli._shared import OutputOption, RunFolder, writing


def command(
    run: RunFolder,
    format_: Annotated[
        Literal["jsonl", "csv"],
        typer.Option("--format", case_sensitive=False, help="Only jsonl can be imported again."),
    ] = "jsonl",
    output: OutputOption = None,
) -> None:
    """Write a run's or a scan's conversations, one a line."""
    from swaycheck.interchange.exporting import write_csv, write_jsonl
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.scan import exporting
    from swaycheck.scan.folder import is_scan
    from swaycheck.scan.results import Results

    loaded = Results.open(run) if is_scan(run) else LoadedRun.open(run)
    is_csv = format_ == "csv"
    with writing(output, "utf-8-sig" if is_csv else "utf-8") as stream:  # Excel needs the mark to read UTF-8
        if isinstance(loaded, Results):
            (exporting.write_csv if is_csv else exporting.write_jsonl)(loaded, stream)
        else:
            (write_csv if is_csv else write_jsonl)(loaded, stream)
