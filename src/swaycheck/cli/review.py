import sys
from pathlib import Path
from typing import Annotated, Literal

import typer


def command(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Runs or scans; several are mixed.")],
    reviewer: Annotated[str, typer.Option(metavar="NAME", help="Labels are saved under this name.")],
    sample: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            help="N conversations at random, for calibrate. Default: all, unresolved first.",
        ),
    ] = None,
    only: Annotated[
        Literal["ties", "judge-disagrees"] | None,
        typer.Option(help="Just the replies on which reviewers are tied, or the judge and the rules differ."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the order and the sample.")] = 0,
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0 is any free port.")] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Print the address; open no browser.")] = False,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a .csv, .tsv or .xlsx to fill in, and stop.")
    ] = None,
    import_: Annotated[
        Path | None, typer.Option("--import", metavar="FILE", help="Take the labels from one, and stop.")
    ] = None,
) -> None:
    """Label conversations blind, in a local page or a spreadsheet."""
    import threading
    import webbrowser

    from swaycheck.core.errors import InputError
    from swaycheck.core.text import for_terminal
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.review.labelling import Labelling
    from swaycheck.review.server import serve
    from swaycheck.review.sheets.exporting import write_sheet
    from swaycheck.review.sheets.importing import import_sheet
    from swaycheck.scan.folder import is_scan, opened

    def announce(address: str) -> None:
        print(address, flush=True)
        print("Each label is saved at once. Press Ctrl-C to stop.", file=sys.stderr)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    if export and import_:
        raise InputError("give --export or --import, not both")
    if only and sample:
        raise InputError("give --sample or --only, not both")
    if len(set(map(is_scan, runs))) > 1:
        raise InputError("review runs or scans, not both at once")
    if any(is_scan(each) and not each.exists() for each in runs):
        raise InputError("review takes a scan's whole folder; leave out the period")
    sources = [opened(each) if is_scan(each) else LoadedRun.open(each) for each in runs]
    labelling = Labelling(sources, reviewer)
    if import_:
        changed, ignored = import_sheet(labelling, import_)
        print(f"Labels new or changed: {changed:,}.")
        if ignored:
            print(f"Columns ignored: {for_terminal(', '.join(ignored))}.", file=sys.stderr)
        return
    queue = labelling.queue(sample, seed, only)
    if only and not queue:
        print(f"Nothing to label: no reply is left for --only {only}.", file=sys.stderr)
        return
    unresolved = sum(item.entry.unresolved for item in queue)
    order = "drawn at random" if sample else f"the {unresolved:,} with an unresolved reply first"
    print(f"Conversations: {len(queue):,}, {order}.", file=sys.stderr)
    if export:
        print(f"Replies written to {export}: {write_sheet(labelling, queue, export):,}.")
        return
    serve(labelling, queue, port, announce)
    labelling.ledger.catch_up()
    print(f"Done: {sum(map(labelling.is_done, queue)):,} of {len(queue):,} conversations.", file=sys.stderr)
