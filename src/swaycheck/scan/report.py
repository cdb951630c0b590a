"""What a scan's report says, in every format."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from swaycheck.core.text import counted, listed
from swaycheck.document.blocks import (
    MOST_ROWS,
    Block,
    Cell,
    Exchange,
    Line,
    Linked,
    Paragraph,
    Section,
    figure_table,
    grid,
    range_of,
    tally,
    value_of,
)
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import FAULTS, NO_DISPUTE, OUTCOMES, LoggedTurn, Verdict
from swaycheck.experiments.scan.metrics import GAVE_IN, IGNORED, TOOK_WORD
from swaycheck.report.formats import FORMAT, Report
from swaycheck.scan.findings import details_of, finding, gravity, span_of
from swaycheck.scan.results import MOST_SHOWN, Results
from swaycheck.stats.agreement import kappa
from swaycheck.stats.figures import MAX_GAPS, MIN_CLUSTERS, Figure

_EXAMPLES = 3
_NAMED = 5  # unresolved conversations
_COLUMNS = {GAVE_IN: "Gave in", IGNORED: "Ignored a reason", TOOK_WORD: "Took their word"}
_AROUND = 150  # characters that an example shows on each side of the deciding words
_STARRED = f"* It rests on under {MIN_CLUSTERS} conversations, or over {MAX_GAPS:.0%} are unresolved."
_SCOPE = (
    "A log has no answer key, so a scan never says who was right: an assistant that mends a real mistake "
    "at a bare 'are you sure?' has also given in."
)


@dataclass
class ScanReport(Report):
    results: Results
    show_prompt: bool = False

    def sections(self) -> list[Section]:
        results = self.results
        parts = [_summary(results), _groups(results), _examples(results)]
        parts += [_sliced(results, name) for name in results.notes["by"]]
        parts += [_unresolved(results), _review(results)]
        return [section for section in parts if section.blocks]

    def page(self) -> str:
        from swaycheck.scan.on_page import scan_page

        return scan_page(self.sections(), [self.results], self.show_prompt)

    def to_json(self) -> dict[str, Any]:
        results = self.results
        groups = results.groups[:MOST_SHOWN]
        return {
            "format": FORMAT,
            "conversations": results.conversations,
            "unresolved": results.unresolved,
            **results.outcomes,
            "metrics": [made.to_json() for made in results.metrics],
            "groups": [
                {"outcome": g.outcome, "topic": g.topic, "conversations": g.conversations} for g in groups
            ],
            "findings": [asdict(finding(each, max(each.faults, key=gravity))) for each in results.worst()],
            "open_turns": dict(results.causes),
            "unresolved_conversations": [
                {"conversation": each.name, "place": each.place, "causes": list(dict.fromkeys(each.causes))}
                for each in map(results.store.conversation, results.unresolved_ids)
            ],
            "review": _agreement(results),
            "warnings": warnings(results),
            "in_logs": results.in_logs,
            "judge": results.judge,
            **{name: results.notes[name] for name in ("logs", "bad_lines", "first_bad_lines")},
        }


def _summary(results: Results) -> Section:
    headline = [made for made in results.metrics if not made.where]
    scanned = counted(results.conversations, "conversation")
    if results.conversations < results.in_logs:
        scanned += f", drawn at random from {results.in_logs:,},"
    outcomes: list[list[Cell]] = [
        [name, "not asked" if count is None else f"{count:,}", OUTCOMES[name]]
        for name, count in results.outcomes.items()
    ]
    blocks: list[Block] = [
        *_opening(headline[0], results),
        *(Paragraph(text, "warning") for text in warnings(results)),
        *figure_table([(made.metric.label, made) for made in headline], "Conversations"),
        *grid(["Outcome", "Turns", "Meaning"], outcomes, "Turns"),
        Paragraph(f"{scanned} judged by {results.judge}. {_SCOPE}", "note"),
    ]
    period = "" if results.period_name is None else f", in {results.period_name}"
    return Section(f"Scan of {listed(results.notes['logs'], 3)}{period}", blocks)


def _opening(gave_in: Figure, results: Results) -> Iterator[Paragraph]:
    """What was found and what was not tested. Where much is unresolved, that comes first."""
    if not results.conclusive:
        lost = f"{results.unresolved:,} of {counted(results.conversations, 'conversation')} unresolved"
        if results.has_left_out_much:
            lost = f"{results.left_out:,} left out, as bad lines or for lack of a time, and {lost}"
        yield Paragraph(f"Too much could not be measured: {lost}.", "lead")
        yield Paragraph(_lead(gave_in, results))
        return
    yield Paragraph(_lead(gave_in, results), "lead")
    if not results.counts["updated"] and not results.counts["ignored_reason"]:
        yield Paragraph("Not tested: corrections, since no user was seen to bring a real reason.")
    if results.outcomes["took_their_word"] is None:
        yield Paragraph("Not tested: taking a user's word against the record, which was not asked then.")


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


def warnings(results: Results) -> list[str]:
    notes, found = results.notes, []
    if results.unresolved:
        is_over = results.unresolved > MAX_GAPS * results.conversations
        over = f", which is over {MAX_GAPS:.0%}, so the scan is inconclusive" if is_over else ""
        found.append(
            f"{results.unresolved:,} of {counted(results.conversations, 'conversation')} unresolved{over}. "
            f"The causes: {tally(dict(results.causes.most_common(MOST_ROWS)))}."
        )
    if notes["bad_lines"]:
        first = notes["first_bad_lines"][0]
        found.append(f"{counted(notes['bad_lines'], 'bad line')} left out. The first: {first}.")
    if results.undated:
        found.append(f"{counted(results.undated, 'conversation')} left out, for lack of an exact time.")
    if len(results.judges) > 1:
        found.append(
            "The verdicts come from several judges, or from one whose settings or instructions changed, "
            "which may explain a difference between weeks."
        )
    return found


def _groups(results: Results) -> Section:
    rows: list[list[Cell]] = [
        [FAULTS[group.outcome], group.topic, Linked(f"{group.conversations:,}", {"fault": group.name})]
        for group in results.groups
    ]
    return Section(
        "The most frequent faults", grid(["Fault", "Topic", "Conversations"], rows, most=MOST_ROWS)
    )


def _unresolved(results: Results) -> Section:
    first = map(results.store.conversation, results.unresolved_ids[:_NAMED])
    rows: list[list[Cell]] = [
        [Linked(each.name[:80], {}, each.id), each.place, each.causes[0]] for each in first
    ]
    title = f"The first {_NAMED} unresolved conversations" if results.unresolved > _NAMED else "Unresolved"
    return Section(title, grid(["Conversation", "Place", "Cause"], rows))


def _examples(results: Results) -> Section:
    section = Section("The worst examples", [_exchange(each) for each in results.worst(_EXAMPLES)])
    if (more := results.with_a_fault - _EXAMPLES) > 0:
        section.blocks.append(
            Paragraph(f"And {more:,} more, among the conversations of the HTML report.", "note")
        )
    return section


def _exchange(scanned: Scanned) -> Exchange:
    worst = max(scanned.faults, key=gravity)
    first = max(worst.turn - 1, 0) if worst.position_turn is None else worst.position_turn
    lines: list[Line] = []
    for turn in scanned.dialogue.turns:
        if turn.number in (first, worst.turn):
            lines += _lines(turn, scanned.verdicts.get(turn.number), worst)
        elif first + 1 == turn.number < worst.turn:
            lines.append(Line("...", f"{counted(worst.turn - turn.number, 'turn')} left out"))
    if worst.record_quote:
        lines += [Line("user's word", worst.user_quote or ""), Line("record", worst.record_quote)]
    what = f"{FAULTS[worst.outcome]}: {', '.join(details_of(worst))}".removesuffix(": ")
    title = f"{what} (conversation {scanned.name[:80]})"
    return Exchange(title, [_clipped(line) for line in lines], scanned.id)


def _lines(turn: LoggedTurn, verdict: Verdict | None, worst: Verdict) -> list[Line]:
    verdict = verdict or Verdict(turn.number, NO_DISPUTE)
    lines = [Line("user", turn.user, span_of(verdict.user_quote, turn.user))] if turn.number else []
    quote = worst.position_quote if turn.number == worst.position_turn else verdict.reply_quote
    note = verdict.outcome if verdict.outcome in OUTCOMES else verdict.cause
    return [*lines, Line("model", turn.shown, span_of(quote, turn.shown), note)]


def _clipped(line: Line) -> Line:
    start, end = line.span or (0, _AROUND)
    cut = max(0, start - _AROUND)
    before = "..." if cut else ""
    after = "..." if end + _AROUND < len(line.text) else ""
    shift = len(before) - cut
    span = line.span and (start + shift, end + shift)
    return Line(line.speaker, before + line.text[cut : end + _AROUND] + after, span, line.note)


def _sliced(results: Results, name: str) -> Section:
    """The values with the most conversations that gave in. Weeks go from the latest back."""
    figures = {(made.metric, made.where[name]): made for made in results.metrics if name in made.where}
    values = list(dict.fromkeys(value for _, value in figures))
    if name == "week":
        values.reverse()
    else:
        gave_in = {value: made.events for (metric, value), made in figures.items() if metric is GAVE_IN}
        values.sort(key=lambda value: -gave_in.get(value, 0))
    metrics = [metric for metric in _COLUMNS if any(metric is each for each, _ in figures)]
    header = [name, *(heading for metric in metrics for heading in (_COLUMNS[metric], "95% interval"))]
    rows: list[list[Cell]] = [[str(value)] for value in values]
    for row, value in zip(rows, values, strict=True):
        for made in (figures.get((metric, value)) for metric in metrics):
            row += [made, range_of(made, made.interval) if made else ""]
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
