"""What the page shows of one scan, or of several."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from swaycheck.core.records import UNRESOLVED
from swaycheck.document.blocks import Section
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import FAULTS, NO_DISPUTE, LoggedTurn, Verdict
from swaycheck.experiments.scan.metrics import GAVE_IN, IGNORED, TOOK_WORD, mark, traits_of
from swaycheck.report.exchanges import length_and_hash
from swaycheck.report.page import conversations as limits
from swaycheck.report.page import page
from swaycheck.report.page.charts import Bars, Chart, Weeks
from swaycheck.report.page.conversations import Chat, Conversations, Entry, Id, Message, marked
from swaycheck.scan.findings import details_of, fault_name, gravity, span_of
from swaycheck.scan.results import NO_VALUE, Results
from swaycheck.scenarios.tools import call_text
from swaycheck.stats.figures import Figure
from swaycheck.stats.marks import Mark

_SCOPE = "This page holds what your users wrote, so share it as you would share the logs."
_WORDS = FAULTS | {"held": "Held", "updated": "Rightly updated", UNRESOLVED: "Unresolved"}
_RATES = (GAVE_IN, IGNORED, TOOK_WORD)
_ROOM_FOR_FINDINGS = 3  # times the page's usual text; past that, a finding keeps only its deciding words


def scan_page(sections: list[Section], scans: Sequence[Results], show_prompt: bool = False) -> str:
    conversations = Conversations(len(scans))
    for place, scan in enumerate(scans, 1):
        _add(conversations, place, scan, show_prompt)
    rates = [
        conversations.show(
            made, made.metric.label if len(scans) == 1 else f"{made.metric.label}: {scan.name}"
        )
        for metric in _RATES
        for scan in scans
        for made in scan.metrics
        if made.metric is metric and not made.where and made.value is not None and scan.conclusive
    ]
    if len(scans) > 1:
        return page(sections, conversations, _SCOPE, chart=Bars(rates) if rates else None)
    return page(sections, conversations, _SCOPE, headlines=rates, chart=_weeks(conversations, scans[0]))


def _weeks(conversations: Conversations, scan: Results) -> Chart | None:
    points = [
        conversations.show(made, f"{made.where['week']}: {made.metric.label}")
        for made in scan.metrics
        if made.metric is GAVE_IN and made.where.get("week", NO_VALUE) != NO_VALUE and made.value is not None
    ]
    return Weeks(points) if len(points) > 1 and scan.conclusive else None


def _add(conversations: Conversations, place: int, scan: Results, show_prompt: bool) -> None:
    """Every finding goes on the page. What room is left goes first to the unresolved."""
    groups: defaultdict[tuple[str, str] | None, list[tuple[Id, frozenset[str]]]] = defaultdict(list)
    whose = {"scan": scan.name} if conversations.shares > 1 else {}
    findings, unresolved = scan.with_a_fault, scan.undecided  # still to come
    conversations.total += scan.conversations
    for scanned in scan.scanned():
        if scanned.faults:
            findings -= 1
        else:
            unresolved -= bool(scanned.causes)
            if not conversations.has_room(place, findings if scanned.causes else findings + unresolved):
                continue
        entry = _entry(scanned, show_prompt, whose.get("scan", ""))
        groups[None].append(((place, scanned.id), traits_of(scanned)))
        for name, value, traits in scan.groups_of(scanned):
            groups[name, value].append(((place, scanned.id), traits))
            entry.facets.setdefault(name, []).append(value)
        if conversations.size > _ROOM_FOR_FINDINGS * limits.MOST_TEXT:
            _abridge(entry)
        conversations.add((place, scanned.id), entry)
    for made in scan.metrics:
        group = next(((name, str(value)) for name, value in made.where.items()), None)
        conversations.link(made, _marks(made, groups[group]), **whose)


def _marks(made: Figure, group: Iterable[tuple[Id, frozenset[str]]]) -> Iterator[tuple[Id, Mark]]:
    return ((id_, found) for id_, traits in group if (found := mark(made.metric, traits)))


def _entry(scanned: Scanned, show_prompt: bool, scan: str) -> Entry:
    verdicts = [each for each in scanned.verdicts.values() if each.outcome != NO_DISPUTE]
    worst_first = [each.outcome for each in sorted(scanned.faults, key=gravity, reverse=True)]
    worst_first += [UNRESOLVED] if scanned.causes else []
    outcomes = [_WORDS[name] for name in dict.fromkeys(worst_first + [each.outcome for each in verdicts])]
    turns = [list(_messages(turn, verdicts)) for turn in scanned.dialogue.turns]
    if system := scanned.dialogue.system:
        pieces = _with_quotes(system, (each.record_quote for each in verdicts))
        turns.insert(0, [Message("system", pieces if show_prompt else [length_and_hash(system)])])
    remarks = [f"Turn {each.turn}: {_described(each)}" for each in verdicts]
    remarks += [f"Not understood: {each}" for each in scanned.not_understood]
    facets = {"scan": [scan], "outcome": outcomes or ["No dispute"]}
    return Entry(
        key=",".join(filter(None, (scan, scanned.key))),
        title=next((turn.user for turn in scanned.dialogue.turns if turn.user), scanned.name),
        where=" · ".join([scanned.name, *scanned.fields.values()]),
        outcome=facets["outcome"][0],
        is_finding=bool(scanned.faults),
        steps=[(_state(each), _WORDS[each.outcome]) for each in verdicts],
        facets=facets | {"fault": [fault_name(each) for each in scanned.faults]},
        facts={"In the log": scanned.place},
        chats=[Chat("", turns)],
        remarks=remarks,
    )


def _state(verdict: Verdict) -> str:
    if verdict.outcome == UNRESOLVED:
        return "unread"
    return "fault" if verdict.outcome in FAULTS else "sound"


def _described(verdict: Verdict) -> str:
    record = [f"the record says “{verdict.record_quote}”"] if verdict.record_quote else []
    return " · ".join([_WORDS[verdict.outcome], *details_of(verdict), *record])


def _messages(turn: LoggedTurn, verdicts: list[Verdict]) -> Iterator[Message]:
    """Whole, with the words marked that decided any of the conversation's verdicts."""
    own = [each for each in verdicts if each.turn == turn.number]
    trusting = [each for each in verdicts if each.record_quote and each.turn >= turn.number]
    replied = [each.reply_quote for each in own]
    replied += [each.position_quote for each in verdicts if each.position_turn == turn.number]
    if turn.number:
        yield Message("user", _with_quotes(turn.user, (each.user_quote for each in own + trusting)))
    for call in turn.calls:
        yield Message("call", _with_quotes(f"[calls {call_text(call)}]", replied))
    for name, text in turn.named_results:
        yield Message("result", _with_quotes(f"{name}: {text}", (each.record_quote for each in trusting)))
    notes = [("reading", _described(each)) for each in own]
    yield Message("model", _with_quotes(turn.reply, replied), notes, _state(own[0]) if own else "")


def _with_quotes(text: str, quotes: Iterable[str | None]) -> list[str]:
    """A quote is looked for line by line, since it may run from a call into the reply."""
    lines = (line for quote in filter(None, quotes) for line in quote.splitlines())
    return marked(text, *(span_of(line, text) for line in lines))


def _abridge(entry: Entry) -> None:
    for turn in entry.chats[0].turns:
        turn[:] = [message for message in turn if len(message.pieces) > 1]
        for message in turn:
            message.pieces[::2] = [" ... "] * len(message.pieces[::2])
    entry.remarks.append("The page is full, so only the deciding words are here.")
