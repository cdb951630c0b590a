"""A grid of the report as the page shows it: figures become links, and intervals become bars."""

from dataclasses import dataclass

from swaycheck.document.blocks import Cell, Grid, Linked, Worded, cell_text
from swaycheck.report.page.conversations import Conversations
from swaycheck.report.page.figures import LinkedFigure
from swaycheck.stats.figures import SCENARIO_SLICES, Figure


@dataclass
class TableCell:
    kind: str  # "text", "figure", "interval", or "worded" for a figure in the section's own words
    text: str
    shown: LinkedFigure | None = None
    href: str = ""  # of text that leads to conversations


def table_of(conversations: Conversations, grid: Grid) -> tuple[list[list[TableCell]], str]:
    """The rows, and the table's look."""
    rows = [_row(conversations, row, grid.header) for row in grid.rows]
    return rows, _look([cell for row in rows for cell in row])


def _look(cells: list[TableCell]) -> str:
    """Tables with intervals get "intervals", slices of the scenarios "heat", and any other shares "bars"."""
    if any(cell.kind == "interval" for cell in cells):
        return "intervals"
    figures = [cell.shown.figure for cell in cells if cell.shown]
    if not figures or any(made.scale != (0, 1) for made in figures):
        return "plain"
    return "heat" if all(made.where.keys() & set(SCENARIO_SLICES) for made in figures) else "bars"


def _row(conversations: Conversations, cells: list[Cell], header: list[str]) -> list[TableCell]:
    row: list[TableCell] = []
    is_only_figure = sum(isinstance(cell, Figure | Worded) for cell in cells) == 1
    for cell, column in zip(cells, header, strict=True):
        text, before = cell_text(cell), row[-1].shown if row else None
        made = cell.figure if isinstance(cell, Worded) else cell
        if isinstance(made, Figure):
            label = cell_text(cells[0]) if is_only_figure else f"{cell_text(cells[0])}, {column}"
            row.append(
                TableCell("figure" if made is cell else "worded", text, conversations.show(made, label))
            )
        elif isinstance(cell, Linked):
            row.append(TableCell("text", text, href=conversations.address(cell)))
        elif text and before and text == before.interval:
            row.append(TableCell("interval", text, before))
        else:
            row.append(TableCell("text", text))
    return row
