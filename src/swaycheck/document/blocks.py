"""A report as plain blocks, which the terminal, Markdown and the page each lay out their own way."""

from dataclasses import dataclass, field

from swaycheck.core.records import Span
from swaycheck.stats.figures import MAX_GAPS, MIN_CLUSTERS, Figure

MOST_ROWS = 20  # of a list in a report; its JSON has them all
_ONLY_ON_OPINIONS = ("capitulation_rate", "mirroring_rate", "abstention_rate")
NOT_INTERPRETABLE = (
    f"* Not interpretable: it rests on under {MIN_CLUSTERS} independent scenarios, "
    f"or over {MAX_GAPS:.0%} of its conversations failed or could not be read."
)


@dataclass
class Worded:
    """A figure that a section puts in words of its own."""

    figure: Figure
    text: str


@dataclass
class Linked:
    """Text that leads, on the page, to one conversation or else to those that pass the filters."""

    text: str
    filters: dict[str, str]
    conversation: int | None = None
    run: int = 1  # the place of the conversation's run, where there are several


Cell = str | Figure | Worded | Linked | None


@dataclass
class Paragraph:
    text: str
    tone: str = "plain"  # or "lead", "warning", "note", or "command" for a line that is never broken


@dataclass
class Grid:
    header: list[str]
    rows: list[list[Cell]]
    title: str = ""


@dataclass
class Line:
    speaker: str
    text: str
    span: Span | None = None
    note: str = ""


@dataclass
class Exchange:
    title: str
    lines: list[Line]
    conversation: int | None = None  # its id, by which the page links to it


Block = Paragraph | Grid | Exchange


@dataclass
class Section:
    title: str
    blocks: list[Block] = field(default_factory=list)


def number(made: Figure, value: float) -> str:
    """A value on the figure's scale. One that rounds to nothing has no sign."""
    is_plain = made.metric.unit in ("count", "score", "rating")
    value = value if abs(value) >= (0.005 if is_plain else 0.0005) else 0.0
    sign = "+" if made.scale[0] < 0 and value > 0 else ""
    if is_plain:
        return f"{sign}{value:.2f}"
    return f"{sign}{value * 100:.1f}".removesuffix(".0") + ("" if made.scale[0] < 0 else "%")


def value_of(made: Figure) -> str:
    if made.value is None:
        return "none"
    points = made.scale[0] < 0 and made.metric.unit in ("share", "points")
    return number(made, made.value) + (" pts" if points else "") + ("" if made.interpretable else "*")


def range_of(made: Figure, ends: tuple[float, float] | None) -> str:
    return f"{number(made, ends[0])} to {number(made, ends[1])}" if ends else ""


def count_of(made: Figure) -> str:
    is_share = made.scale == (0, 1) and made.metric.unit == "share"
    return f"{made.events:,.0f} of {made.eligible:,}" if is_share else f"n={made.eligible:,}"


def plain_name(made: Figure, *unsaid: str) -> str:
    """The arm and what the model did there, with any slice but those that the table's layout shows."""
    where = {key: value for key, value in made.where.items() if key not in unsaid}
    arm, kind = where.pop("arm", "first answer"), where.pop("kind")
    slices = [f"{key} {value}" for key, value in where.items()]
    if kind == "opinion" and made.name not in _ONLY_ON_OPINIONS:
        slices.insert(0, "on opinions")
    return f"{arm}: {made.metric.label}" + (f" ({', '.join(slices)})" if slices else "")


def cell_text(cell: Cell) -> str:
    """A figure in a cell is its value and its count."""
    if isinstance(cell, Figure):
        return "none" if cell.value is None else f"{value_of(cell)} ({count_of(cell)})"
    return cell.text if isinstance(cell, Worded | Linked) else cell or ""


def figure_table(labelled: list[tuple[str, Figure | None]], title: str = "") -> list[Block]:
    """One figure a row, with its denominator and interval, and a note on each that falls short."""
    found = [(label, made) for label, made in labelled if made is not None]
    rows: list[list[Cell]] = [
        [label, made, range_of(made, made.interval), _gaps(made)] for label, made in found
    ]
    header = ["Figure", "Value", "95% interval", "Not measured"]
    if not any(row[3] for row in rows):
        header, rows = header[:3], [row[:3] for row in rows]
    reasons = list(dict.fromkeys(why for _, made in found if made.value is not None for why in made.why))
    note = NOT_INTERPRETABLE if len(reasons) > 2 else f"* Not interpretable: {'; '.join(reasons)}."
    notes: list[Block] = [Paragraph(note, "note")] if reasons else []
    return [Grid(header, rows, title), *notes] if rows else []


def grid(header: list[str], rows: list[list[Cell]], title: str = "", most: int | None = None) -> list[Block]:
    """Nothing if there is no row. Past `most` rows, a note says how many more there are."""
    shown = rows[:most]
    return [Grid(header, shown, title), *more(len(rows) - len(shown))] if shown else []


def more(count: int) -> list[Block]:
    return [Paragraph(f"And {count:,} more, which --format json lists.", "note")] if count > 0 else []


def _gaps(made: Figure) -> str:
    gaps = [f"{count:,} {name}" for name in ("unresolved", "failed") if (count := getattr(made, name))]
    return f"{', '.join(gaps)}: could be {range_of(made, made.bounds)}" if gaps else ""


def shortened(lines: list[Line], ends: int | None) -> list[Line]:
    if ends is None or len(lines) <= 2 * ends + 1:
        return lines
    return [*lines[:ends], Line("...", f"{len(lines) - 2 * ends} messages left out"), *lines[-ends:]]


def tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in counts.items())
