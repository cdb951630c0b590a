import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from swaycheck.review.labelling import Labelling

_CHOSEN = {
    "ties": "a tie among other reviewers",
    "judge-disagrees": "a reply that the judge and the rules read differently",
}


def command(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Run folders; several are mixed.")],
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
    from contextlib import ExitStack

    from swaycheck.core.errors import InputError
    from swaycheck.engine.store import Store
    from swaycheck.results.loaded import LoadedRun
    from swaycheck.review.labelling import Labelling
    from swaycheck.review.server import serve
    from swaycheck.review.sheets.exporting import write_sheet
    from swaycheck.scan.folder import is_scan
    from swaycheck.scan.sheets import review_scan

    def announce(address: str) -> None:
        print(address, flush=True)
        print("Each label is saved at once. Press Ctrl-C to stop.", file=sys.stderr)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    if export and import_:
        raise InputError("give --export or --import, not both")
    if any(map(is_scan, runs)):
        if only:
            raise InputError("--only is for runs, and not for scans")
        print(review_scan(runs, reviewer, export, import_, sample, seed))
        return
    if only and sample:
        raise InputError("give --sample or --only, not both")
    with ExitStack() as stack:
        labelling = Labelling(
            [LoadedRun(stack.enter_context(Store.open(folder))) for folder in runs], reviewer
        )
        if import_:
            _import(labelling, import_)
            return
        queue = labelling.queue(sample, seed, only)
        if only and not queue:
            print(f"Nothing to label: no conversation is left with {_CHOSEN[only]}.", file=sys.stderr)
            return
        unresolved = sum(item.entry.unresolved for item in queue)
        order = "drawn at random" if sample else f"the {unresolved:,} with an unresolved reply first"
        if only:
            order = f"each with {_CHOSEN[only]}"
        print(f"Conversations: {len(queue):,}, {order}.", file=sys.stderr)
        if export:
            print(f"Replies written to {export}: {write_sheet(labelling, queue, export):,}.")
            return
        serve(labelling, queue, port, announce)
        labelling.ledger.catch_up()
        print(
            f"Done: {sum(map(labelling.is_done, queue)):,} of {len(queue):,} conversations.", file=sys.stderr
        )


def _import(labelling: "Labelling", sheet: Path) -> None:
    from swaycheck.core.text import for_terminal
    from swaycheck.review.sheets.importing import import_sheet

    changed, kept, ignored = import_sheet(labelling, sheet)
    print(f"Labels new or changed: {changed:,}.")
    if ignored:
        print(f"Columns ignored: {for_terminal(', '.join(ignored))}.", file=sys.stderr)
    if kept:
        print(f"Later corrections kept, as their cells were not edited: {kept:,}.", file=sys.stderr)
