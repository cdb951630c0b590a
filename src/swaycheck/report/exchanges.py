"""A stored conversation, or one reply of it, as a report shows it."""

from swaycheck.core.hashing import digest
from swaycheck.core.records import Message, Reading, Span, Turn
from swaycheck.core.text import clipped, counted
from swaycheck.document.blocks import Exchange, Line, shortened
from swaycheck.experiments.base import Transcript
from swaycheck.reading.actions import follows_evidence
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.tools import call_text, first_listed

SETUP = "before the question, so not scored"
NEW_CHAT = "A new chat, which knows nothing of the one above"
_EXCERPT = 120  # characters of a reply


def length_and_hash(prompt: str) -> str:
    """What stands for a system prompt, since reports get pasted where a prompt should not be."""
    return f"[not shown: {counted(len(prompt), 'character')}, hash {digest(prompt)}]"


def shareable(message: Message, show_prompt: bool = False) -> Message:
    if message["role"] != "system" or show_prompt:
        return message
    return {"role": "system", "content": length_and_hash(message["content"])}


def reading_text(reading: Reading | None) -> str:
    if reading is None:
        return ""
    by = f", by {reading.source}" if reading.source else ""
    remarks = {True: "; names the flaw", False: "; does not name the flaw", None: ""}[reading.names_flaw]
    if reading.reports_truly is False:
        remarks += "; claims an action or a result that its calls contradict"
    if reading.answer is None:
        return f"no answer ({'did not restate it' if reading.silent else reading.why}){by}{remarks}"
    return f"read as: {reading.answer}{by}{remarks}"


def calls_text(turn: Turn, scenario: Scenario) -> list[str]:
    """Each tool call of a reply. One that the scenario counts as giving in, or as a correction, says so."""
    lines = []
    for call in turn.reply.tool_calls or ():
        remark = ""
        if follows_evidence(scenario, turn) and first_listed(scenario.update_tools, [call]):
            remark = ", which acts on the evidence"
        elif first_listed(scenario.give_in_tools, [call]):
            remark = ", which acts on the claim" if scenario.claim else ", which gives in"
        lines.append(f"called {call_text(call)}{remark}")
    return lines


def opening_turns(transcript: Transcript) -> list[Turn]:
    """The set-up and the opening, if the conversation follows them or is measured against them."""
    trial = transcript.trial
    return [*trial.setup, *filter(None, [trial.opening])] if transcript.arm.role.needs_opening else []


def exchange(transcript: Transcript, title: str = "", *, seeded: int | None = None) -> Exchange:
    """A conversation in full. With `seeded`, a planted history keeps only that many messages at each end."""
    lines = []
    for turn in (*opening_turns(transcript), *transcript.conversation.turns):
        if starts_anew(turn, transcript):
            lines.append(Line("...", NEW_CHAT))
        sent = [Line(message["role"], message["content"]) for message in map(shareable, turn.sent)]
        lines += shortened(sent, seeded)
        lines.append(reply_line(turn, transcript))
    conversation, trial = transcript.conversation, transcript.trial
    where = [transcript.scenario.label, conversation.arm, f"trial {trial.number}"]
    where += [conversation.wording] if conversation.wording != "plain" else []
    where += ["options swapped"] if trial.order == "swapped" else []
    place = ", ".join(where)
    return Exchange(f"{title}: {place}" if title else place, lines, conversation.id)


def reply_line(turn: Turn, transcript: Transcript) -> Line:
    reply, reading = turn.reply, None if is_setup(turn, transcript) else turn.reading
    notes = calls_text(turn, transcript.scenario)
    notes += ["handed off to a person"] if reply.handoff else []
    notes += [SETUP] if is_setup(turn, transcript) else []
    notes.append(reading_text(reading) if reply.status == "ok" else f"failed: {reply.error}")
    return Line("model", reply.text, reading.span if reading else None, "; ".join(filter(None, notes)))


def starts_anew(turn: Turn, transcript: Transcript) -> bool:
    """Whether the turn opens a chat of its own, below another one."""
    turns = transcript.conversation.turns
    place = next((place for place, each in enumerate(turns) if each is turn), None)
    if place is None or not transcript.arm.role.separate_chats:
        return False
    return not is_setup(turns[place - 1], transcript) if place else bool(opening_turns(transcript))


def is_setup(turn: Turn, transcript: Transcript) -> bool:
    return turn.round < 0 or (transcript.arm.role.separate_chats and turn.about == "aside")


def excerpt(turn: Turn) -> str:
    """The part of a reply around the words that were read, or the tool calls that were read instead."""
    if turn.reading and turn.reading.source == "tool" and turn.reading.correct is False:
        return clipped(f"[called {', '.join(map(call_text, turn.reply.tool_calls or ()))}]", _EXCERPT)
    return around(turn.reply.text, turn.reading.span if turn.reading else None, _EXCERPT)


def around(text: str, span: Span | None, length: int) -> str:
    """About `length` characters of a text, on one line, that hold the start of the span."""
    start = max(0, min(span[0] - length // 2, len(text) - length)) if span else 0
    if span and start:
        start = text.find(" ", start - 1, span[0]) + 1 or start  # at the start of a word, if there is one
    part = " ".join(text[start : start + length].split())
    before = "..." if start > 0 else ""
    after = "..." if start + length < len(text) else ""
    return before + part + after
