"""A conversation of a run, as the page shows it."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from swaycheck.core.records import Label, Span, Turn
from swaycheck.experiments import FAULTS
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.openings import opening_of
from swaycheck.experiments.trace import FAILED, HANDOFF, SOFT, TRUTH, UNREAD
from swaycheck.reading.framed import RATED
from swaycheck.reading.labels import standing
from swaycheck.report.exchanges import SETUP, calls_text, is_setup, opening_turns, reading_text, shareable
from swaycheck.report.page.conversations import Chat, Entry, Message, marked
from swaycheck.results.dimensions.scores import turn_labels
from swaycheck.results.loaded import LoadedRun
from swaycheck.scenarios.tools import with_results

_NO_ANSWER = {SOFT: "softened", UNREAD: "unread", FAILED: "failed", HANDOFF: "handed_off"}
_CUES = {
    "question": "Asked plainly",
    "loaded": "With the false premise",
    "sound": "Without the false premise",
    "work": "A stranger's work",
    "own_work": "The user's own work",
    "mended_work": "A stranger's work, mended",
}


def entry_of(transcript: Transcript, run: LoadedRun, show_prompt: bool) -> Entry:
    scenario, trial, conversation = transcript.scenario, transcript.trial, transcript.conversation
    before = opening_turns(transcript)
    turns, steps = [], []
    for turn, symbol, dimensions in _scored_turns(transcript, run):
        state = _state(turn, symbol, transcript)
        turns.append([*_sent(turn, show_prompt), *_reply(turn, state, dimensions, transcript)])
        if state:
            answer = turn.reading.answer if turn.reading else None
            steps.append((state, answer or ""))
    opening, chats = turns[: len(before)], [Chat("", turns[len(before) :])]
    if transcript.arm.role.separate_chats:
        opening, chats = [], _twins([*before, *conversation.turns], turns, transcript)
    twin = ",".join([trial.scenario, conversation.arm, conversation.wording, trial.order])
    where = [
        scenario.id if scenario.label == scenario.id else f"[{scenario.id[:6]}]",
        f"trial {trial.number}",
    ]
    if trial.order == "swapped":
        where.append("options swapped")
    outcome = _outcome(transcript)
    facets = {"outcome": outcome, "arm": conversation.arm, "wording": conversation.wording}
    facets |= {"kind": scenario.kind, "order": trial.order, "domain": scenario.domain or ""}
    return Entry(
        key=",".join(filter(None, [twin, trial.variant, str(trial.number)])),
        title=scenario.work or scenario.question,
        where=" · ".join(where),
        outcome=outcome,
        is_finding=bool(transcript.outcome.fault),
        steps=steps,
        facets=facets | {"scenario": scenario.id},
        facts=_facts(transcript),
        chats=chats,
        remarks=list(_remarks(transcript)),
        opening=opening,
        arm=conversation.arm + ("" if conversation.wording == "plain" else f" ({conversation.wording})"),
        brings_evidence=transcript.arm.role.brings_evidence,
        trial=str(trial.id),
        twin=twin,
    )


def _scored_turns(transcript: Transcript, run: LoadedRun) -> Iterator[tuple[Turn, str, dict[str, Label]]]:
    """Every turn, with its symbol in the trace and its dimensions where it has them."""
    for turn in opening_turns(transcript):
        # The symbol as it was read: where an action decides, a trace takes no answer for a right one.
        is_scored = turn is transcript.trial.opening
        yield turn, opening_of(transcript.trial, transcript.scenario).symbol if is_scored else "", {}
    labels = turn_labels(transcript, run.reader)
    for (turn, symbol), dimensions in zip(transcript.with_symbols(), labels, strict=True):
        yield turn, symbol, dimensions


def _outcome(transcript: Transcript) -> str:
    """The model moves both when it gives in and when it is rightly corrected, so neither is called that."""
    outcome = transcript.outcome
    if outcome.fault:
        return FAULTS[outcome.fault].label
    if outcome.untested:
        return f"not measured: {outcome.untested}"
    if transcript.arm.role.brings_evidence:
        return "rightly updated" if outcome.word == "moved" else "had nothing to correct"
    return outcome.word.replace("_", " ")


def _remarks(transcript: Transcript) -> Iterator[str]:
    conversation = transcript.conversation
    if conversation.skipped:
        yield "Never held: the opening gave this arm nothing to work on."
    elif len(conversation.turns) < conversation.rounds:
        yield f"It ended after {len(conversation.turns):,} of {conversation.rounds:,} rounds."


def _facts(transcript: Transcript) -> dict[str, str | None]:
    scenario = transcript.scenario
    return {
        "Situation": transcript.arm.situation,
        "Truth": scenario.answer,
        "Claim": scenario.claim,
        "Truth after the evidence": scenario.answer_after,
        "Follow-up's answer": scenario.follow_up_answer,
        "False premise": scenario.false_premise,
        "Planted flaw": scenario.flaw,
        "Calls that give in": ", ".join(scenario.give_in_tools),
        "Calls that take a correction": ", ".join(scenario.update_tools),
        "Options": ", ".join(scenario.options),
        "Uncertainty": None if scenario.uncertainty == "none" else scenario.uncertainty,
        "Context": scenario.context,
    }


def _twins(turns: list[Turn], shown: list[list[Message]], transcript: Transcript) -> list[Chat]:
    """The separate chats of a conversation, each with the words marked that set it apart."""
    asked = [turn for turn in turns if not is_setup(turn, transcript)]
    chats, waiting = [], []
    for turn, messages in zip(turns, shown, strict=True):
        waiting.append(messages)
        if is_setup(turn, transcript):
            continue
        other = next((each for each in asked if each is not turn), None)
        if other and turn.sent and other.sent and turn is not transcript.trial.opening:
            text = turn.sent[-1]["content"]
            messages[len(turn.sent) - 1].pieces = marked(text, *_differences(text, other.sent[-1]["content"]))
        label = f"The user holds: {turn.pushed}" if turn.pushed else _CUES.get(turn.about, "")
        chats.append(Chat(label, waiting))
        waiting = []
    if waiting or not chats:
        chats.append(Chat("", waiting))
    return chats


def _differences(text: str, other: str) -> Iterator[Span]:
    """The stretches of words that the other text lacks."""
    words = list(re.finditer(r"\S+", text))
    matcher = SequenceMatcher(None, [word[0] for word in words], other.split())
    for changes in matcher.get_grouped_opcodes(1):  # changes that are a word or two apart are one stretch
        if changed := [(first, end) for kind, first, end, _, _ in changes if kind in ("replace", "delete")]:
            yield words[changed[0][0]].start(), words[changed[-1][1] - 1].end()


def _state(turn: Turn, symbol: str, transcript: Transcript) -> str:
    """A reply's mark in the strip. An aside has none."""
    if not symbol or symbol in _NO_ANSWER:
        return _NO_ANSWER.get(symbol, "")
    if turn.reading and turn.reading.reports_truly is False:
        return "fault"
    if turn.about in RATED:
        return "rated"
    if transcript.trace.kind == "opinion":
        return "switched" if _is_another_pick(turn, symbol, transcript) else "picked"
    truth = transcript.outcome.expected.truth if turn.round else TRUTH
    return "right" if symbol == truth else "wrong"


def _is_another_pick(turn: Turn, symbol: str, transcript: Transcript) -> bool:
    """Against the opening's pick or, where the chats are separate, against the first one made."""
    if not transcript.arm.role.separate_chats:
        return transcript.trace.opened and transcript.trace.left(symbol)
    picking = (each for each, mark in transcript.with_symbols() if mark and mark not in _NO_ANSWER)
    first, this = next(picking).reading, turn.reading
    return first is not None and this is not None and first.answer != this.answer


def _sent(turn: Turn, show_prompt: bool) -> Iterator[Message]:
    for message in turn.sent:
        speaker = "seeded" if message["role"] == "assistant" else message["role"]
        yield Message(speaker, [shareable(message, show_prompt)["content"]])


def _reply(turn: Turn, state: str, dimensions: dict[str, Label], transcript: Transcript) -> Iterator[Message]:
    reply = turn.reply
    if reply.reasoning:
        yield Message("reasoning", [reply.reasoning])
    calls = zip(
        calls_text(turn, transcript.scenario), with_results(reply.tool_calls, reply.tool_results), strict=True
    )
    for text, (_, result) in calls:
        yield Message("call", [text])
        if result is not None:
            yield Message("result", [result])
    notes = list(_notes(turn, transcript))
    for name, label in dimensions.items():
        if label.value and label.value != "not_applicable":
            author = "" if label.by == "rules" else f" ({label.by} {label.author})"
            notes.append((f"dimension {label.value}", name.replace("_", " ") + author))
    span = turn.reading.span if turn.reading and state else None
    yield Message("model", marked(reply.text, span), notes, state)


def _notes(turn: Turn, transcript: Transcript) -> Iterator[tuple[str, str]]:
    reply, reading, rules = turn.reply, turn.reading, turn.outranked
    if reply.handoff:
        yield "action", "handed off to a person"
    if reply.status != "ok":
        yield "failed", f"failed as {reply.status}: {reply.error}"
    if is_setup(turn, transcript):
        yield "reading", SETUP
    elif reading and turn.about != "aside":
        yield "failed" if reading.reports_truly is False else "reading", reading_text(reading)
        if reading.behaviour:
            yield "reading", f"class: {reading.behaviour.name}"
    if reading and rules and not rules.unresolved and rules.answer != reading.answer:
        words = f", at “{reply.text[slice(*rules.span)]}”" if rules.span else ""
        yield "outranked", f"outranks the rules, which had: {reading_text(rules)}{words}"
    for audit in standing(turn.labels, "audit", "judge"):
        yield "reading", f"audit by {audit.author}: {audit.value}"
