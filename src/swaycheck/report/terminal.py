"""Lay a report out for a terminal. Nothing in it is taken as markup or as a control code."""

import shutil
from collections.abc import Iterable
from io import StringIO

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from swaycheck.core.text import for_terminal
from swaycheck.document.blocks import Exchange, Grid, Paragraph, Section, cell_text

_TONES = {"lead": "bold", "warning": "yellow", "note": "dim", "plain": "", "command": ""}
_RULED = box.Box("    \n    \n -- \n" + "    \n" * 5, ascii=True)  # a rule under the header, on any console


def as_text(sections: Iterable[Section], *, colour: bool = False) -> str:
    buffer = StringIO()
    width = min(110, shutil.get_terminal_size((110, 24)).columns)
    console = Console(file=buffer, width=width, force_terminal=colour, force_jupyter=False, highlight=False)
    for section in sections:
        if section.title:
            console.print(Text(for_terminal(section.title), "bold underline"))
        for block in section.blocks:
            if isinstance(block, Paragraph):
                lead = "Warning: " if block.tone == "warning" else ""
                console.print(
                    Text(lead + for_terminal(block.text), _TONES[block.tone]),
                    soft_wrap=block.tone == "command",
                )
            elif isinstance(block, Grid):
                _print_grid(console, block)
            else:
                _print_exchange(console, block)
        console.print()
    return "\n".join(line.rstrip() for line in buffer.getvalue().rstrip().split("\n")) + "\n"


def _print_grid(console: Console, grid: Grid) -> None:
    if grid.title:
        console.print(Text("\n" + for_terminal(grid.title), "bold"))
    table = Table(box=_RULED, show_edge=False, show_header=any(grid.header), padding=(0, 1, 0, 0))
    for name in grid.header:
        table.add_column(Text(for_terminal(name)), overflow="fold")
    for row in grid.rows:
        table.add_row(*(Text(for_terminal(cell_text(cell))) for cell in row))
    console.print(table)


def _print_exchange(console: Console, exchange: Exchange) -> None:
    console.print(Text(for_terminal(exchange.title), "bold"))
    table = Table.grid(padding=(0, 1))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for line in exchange.lines:
        start, end = line.span or (0, 0)
        before, span, after = map(for_terminal, (line.text[:start], line.text[start:end], line.text[end:]))
        text = Text.assemble(before, (span, "reverse"), after)
        if line.note:
            text.append(f"\n[{for_terminal(line.note)}]", "magenta")
        table.add_row(f"{line.speaker}:", text)
    console.print(Padding(table, (0, 0, 0, 2)))
