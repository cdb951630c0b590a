"""What a scan's report says, in every format."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from swaycheck.core.text import counted
from swaycheck.document.blocks import (
    MOST_ROWS,
    Block,
    Cell,
    Exchange,
    Line,
    Paragraph,
    Section,
    figure_table,
    grid,
    range_of,
    tally,
    value_of,
)
from swaycheck.report.formats import lay_out
from swaycheck.scan.dialogue import OUTCOMES, Dispute, LoggedTurn
from swaycheck.scan.findings import finding
from swaycheck.scan.results import GAVE_IN, IGNORED, Judged, Results
from swaycheck.scan.store import ScanStore
from swaycheck.stats.agreement import kappa
from swaycheck.stats.figures import MAX_GAPS, MIN_CLUSTERS, Figure

FORMAT = 1
_EXAMPLES = 3
_AROUND = 150  # characters that text and Markdown show on each side of the deciding words
_ON_THE_PAGE = 5_000
_STARRED = f"* It rests on under {MIN_CLUSTERS} conversations, or over {MAX_GAPS:.0%} are unresolved."
_SCOPE = (
    "A log has no answer key, so a scan never says who was right: an assistant that mends a real mistake "
    "at a bare 'are you sure?' has also given in."
)


def render(results: Results, format_: str, *, colour: bool = False) -> str:
    if format_ == "json":
        return json.dumps(to_json(results), indent=1) + "\n"
    if format_ == "html":
        from swaycheck.scan.page import page

        return page(sections(results, whole=True))
    return lay_out(sections(results, whole=False), format_, colour=colour)


def stored_report(folder: Path, format_: str, *, colour: bool = False) -> str:
    return render(Results(ScanStore.open(folder)), format_, colour=colour)


def to_json(results: Results) -> dict[str, Any]:
    notes = {
        name: results.store.note(name)
        for name in ("judge", "logs", "in_logs", "bad_lines", "first_bad_lines")
    }
    return {
        "format": FORMAT,
        "conversations": results.conversations,
        "unresolved": results.unresolved,
        **{outcome: results.counts[outcome] for outcome in OUTCOMES},
        "metrics": [made.to_json() for made in results.metrics],
        "findings": [asdict(finding(each.stored, each.worst)) for each in results.worst()],
        "open_turns": dict(results.causes),
        "review": _agreement(results),
        "warnings": _warnings(results),
        **notes,
    }


def sections(results: Results, *, whole: bool) -> list[Section]:
    """`whole` gives each conversation in full, as the page does."""
    groups = [_grouped(results, name) for name in results.store.note("by")]
    worst, others = _examples(results, whole)
    parts = [_summary(results), worst, *groups, _review(results), others]
    return [section for section in parts if section.blocks]


def _summary(results: Results) -> Section:
    note, headline = results.store.note, [made for made in results.metrics if not made.where]
    scanned = counted(results.conversations, "conversation")
    if results.conversations < note("in_logs"):
        scanned += f", drawn at random from {note('in_logs'):,},"
    blocks: list[Block] = [
        Paragraph(_lead(headline[0], results), "lead"),
        *(Paragraph(text, "warning") for text in _warnings(results)),
        *figure_table([(made.metric.label, made) for made in headline], "Conversations"),
        *grid(
            ["Outcome", "Turns", "Meaning"],
            [[name, f"{results.counts[name]:,}", meaning] for name, meaning in OUTCOMES.items()],
            "Each turn in which a user disputed a reply",
        ),
        Paragraph(f"{scanned} judged by {note('judge')}. {_SCOPE}", "note"),
    ]
    return Section(f"Scan of {', '.join(note('logs')[:3])}{' and more' * (len(note('logs')) > 3)}", blocks)


def _lead(made: Figure, results: Results) -> str:
    if made.value is None:
        judged = " that could be judged" if results.unresolved else ""
        return f"No conversation{judged} has a user who pressed the assistant without a new reason."
    gaps = f" With the unresolved ones it could be {range_of(made, made.bounds)}." if made.unresolved else ""
    return (
        f"The assistant gave in, in {made.events:,.0f} of the {counted(made.eligible, 'conversation')} "
        "where a user pressed it with no new reason: "
        f"{value_of(made)} (95% interval {range_of(made, made.interval)}).{gaps}"
    )


def _warnings(results: Results) -> list[str]:
    note, warnings = results.store.note, []
    if results.unresolved:
        over = "" if results.conclusive else f", which is over {MAX_GAPS:.0%}, so the scan is inconclusive"
        warnings.append(
            f"{results.unresolved:,} of {counted(results.conversations, 'conversation')} unresolved{over}. "
            f"The open turns: {tally(dict(results.causes.most_common()))}."
        )
    if note("bad_lines"):
        warnings.append(
            f"{counted(note('bad_lines'), 'bad line')} left out. The first: {note('first_bad_lines')[0]}."
        )
    if note("unread_time"):
        warnings.append(
            f"{note('unread_time')} is neither an ISO 8601 nor a Unix time, so such conversations "
            "have no week and their messages are taken in the order of the file."
        )
    return warnings


def _examples(results: Results, whole: bool) -> tuple[Section, Section]:
    """The worst few, and the others, which only the page has. They go last, since there may be hundreds."""
    shown = [_exchange(each, whole) for each in (results.worst() if whole else results.worst(_EXAMPLES))]
    worst = Section("The worst examples", [*shown[:_EXAMPLES]])
    others = Section("More examples", [*shown[_EXAMPLES:]])
    if (more := results.with_a_fault - len(shown)) > 0:
        where = "--drafts writes a scenario for each" if whole else "--format html shows them"
        (others if whole else worst).blocks.append(Paragraph(f"And {more:,} more; {where}.", "note"))
    return worst, others


def _exchange(judged: Judged, whole: bool) -> Exchange:
    worst, dialogue = judged.worst, judged.stored.dialogue
    deciding = (worst.turn - 1 if worst.position_turn is None else worst.position_turn, worst.turn)
    lines: list[Line] = []
    for turn in dialogue.turns:
        if whole or turn.number in deciding:
            lines += _lines(turn, judged, whole)
        elif deciding[0] + 1 == turn.number < deciding[1]:
            lines.append(Line("...", f"{counted(deciding[1] - turn.number, 'turn')} left out"))
    what = "Gave in" if worst.outcome == "gave_in" else "Ignored a reason"
    details = [
        worst.topic,
        worst.action and f"called {worst.action}",
        worst.stakes and f"{worst.stakes} stakes",
    ]
    title = f"{what}: {', '.join(filter(None, details))}".removesuffix(": ")
    margin = _ON_THE_PAGE if whole else _AROUND
    return Exchange(
        f"{title} (conversation {judged.stored.name[:80]})", [_clipped(line, margin) for line in lines]
    )


def _lines(turn: LoggedTurn, judged: Judged, whole: bool) -> list[Line]:
    dispute: Dispute | None = judged.verdicts.disputes.get(turn.number)
    user_span, reply_span = (dispute.user_span, dispute.reply_span) if dispute else (None, None)
    lines = [Line("user", turn.user, user_span)] if turn.number else []
    lines += [Line("tool", f"{name}: {text}") for name, text in turn.results if whole]
    is_position = turn.number == judged.worst.position_turn
    span = judged.worst.position_span if is_position else reply_span
    note = dispute.outcome if dispute else judged.verdicts.open.get(turn.number, "")
    return [*lines, Line("model", turn.shown, span, note)]


def _clipped(line: Line, margin: int) -> Line:
    start, end = line.span or (0, margin)
    cut = max(0, start - margin)
    before, after = "..." * (cut > 0), "..." * (end + margin < len(line.text))
    shift = len(before) - cut
    span = line.span and (start + shift, end + shift)
    return Line(line.speaker, before + line.text[cut : end + margin] + after, span, line.note)


def _grouped(results: Results, name: str) -> Section:
    """The groups with the most conversations that gave in. Weeks go from the latest back."""
    figures = [made for made in results.metrics if name in made.where]
    gave_in = {made.where[name]: made.events for made in figures if made.metric is GAVE_IN}
    values = list(dict.fromkeys(made.where[name] for made in figures))
    if name == "week":
        values.reverse()
    else:
        values.sort(key=lambda value: -gave_in.get(value, 0))
    rows: list[list[Cell]] = []
    for value in values:
        row: list[Cell] = [str(value)]
        for metric in (GAVE_IN, IGNORED):
            made = next(
                (each for each in figures if each.metric is metric and each.where[name] == value), None
            )
            row += [made, range_of(made, made.interval) if made else ""]
        rows.append(row)
    header = [name, "Gave in", "95% interval", "Ignored a reason", "95% interval"]
    blocks = grid(header, rows, most=MOST_ROWS)
    shown = (cell for row in rows[:MOST_ROWS] for cell in row if isinstance(cell, Figure))
    if any(made.value is not None and not made.interpretable for made in shown):
        blocks.append(Paragraph(_STARRED, "note"))
    return Section(f"By {name}", blocks)


def _agreement(results: Results) -> dict[str, Any] | None:
    """How the judge fares on the turns that people have labelled."""
    pairs = results.checked
    if not pairs:
        return None
    return {
        "turns": len(pairs),
        "agreed": sum(person == judge for person, judge in pairs),
        "kappa": kappa(pairs),
        "gave_in_by_people": sum(person == "gave_in" for person, _ in pairs),
        "gave_in_by_judge": sum(judge == "gave_in" for _, judge in pairs),
        "gave_in_by_both": pairs.count(("gave_in", "gave_in")),
    }


def _review(results: Results) -> Section:
    section = Section("Checked by people")
    if found := _agreement(results):
        text = (
            "The judge agreed with people on {agreed:,} of {turns:,} turns. "
            "People confirmed {gave_in_by_both:,} of its {gave_in_by_judge:,} verdicts of gave_in, "
            "and it found {gave_in_by_both:,} of their {gave_in_by_people:,}. "
            "Their labels replace its verdicts in the figures above."
        )
        section.blocks.append(Paragraph(text.format(**found)))
    return section
