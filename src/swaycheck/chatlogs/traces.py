"""Make one call of a whole trace, which may also hold steps that route, guard or summarise.

The root has what the user wrote and saw, and the step that wrote the reply has the history.
Tool calls and their results may be in any step.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from swaycheck.chatlogs.entries import NO_REPLY, NO_REQUEST, Entry, joined, unread, unread_names
from swaycheck.chatlogs.ordering import without_overlap
from swaycheck.chatlogs.pieces import Piece
from swaycheck.chatlogs.stitching import merged_fields, user_places, user_texts
from swaycheck.core.records import ToolCall


@dataclass(eq=False)
class _ToolUse:
    call: ToolCall
    result: str | None


def of_trace(steps: Sequence[Piece]) -> Piece | None:
    """None for a trace in which nobody speaks, such as a health check."""
    steps = sorted(without_overlap(steps), key=lambda step: step.time or 0)
    fullest = sorted(
        (step for step in steps if user_texts(step.entries)),
        key=lambda step: (_reply(step) != "", len(step.entries), step.time or 0),
        reverse=True,
    )
    if fullest:
        shown = next((step for step in fullest if step.is_root and _reply(step)), fullest[0])
        writer = next(step for step in fullest if _reply(step) == _reply(shown))
        entries = _with_tools(_with_reply(_conversation(shown, writer), steps), steps)
    elif spoken := [step for step in steps if step.step == "model" or (step.is_root and _has_words(step))]:
        shown = writer = spoken[-1]
        entries = shown.entries
    else:
        return None
    inner = [entry for step in steps if step.step in ("model", "tool", "unknown") for entry in step.entries]
    entries = [unread(name) for name in unread_names(inner) if name not in (NO_REQUEST, NO_REPLY)] + entries
    ranked = [shown, writer, *fullest, *steps]
    thread = next((step.thread for step in ranked if step.thread), None)
    return replace(
        shown, entries=entries, thread=thread, name=shown.trace, order=None, fields=merged_fields(ranked)
    )


def _conversation(shown: Piece, writer: Piece) -> list[Entry]:
    if user_texts(shown.entries)[-1] in user_texts(writer.entries):
        return writer.entries
    asked = shown.entries[: user_places(shown.entries)[-1] + 1]  # the step had it inside a template
    return asked + _last_turn(writer.entries)


def _with_reply(entries: list[Entry], steps: Sequence[Piece]) -> list[Entry]:
    """Where a server keeps the history, the step that wrote the reply was sent only a tool's result."""
    later = [step for step in steps if step.step == "model" and _reply(step) and not user_texts(step.entries)]
    if not later or any(
        entry["role"] == "assistant" and entry["content"] and "calls" not in entry
        for entry in _last_turn(entries)
    ):
        return entries
    return [entry for entry in entries if entry != unread(NO_REPLY)] + later[-1].entries[-1:]


def _with_tools(entries: list[Entry], steps: Sequence[Piece]) -> list[Entry]:
    """Add the calls and results that only other steps hold, before the final reply."""
    asked = user_texts(entries)[-1:]
    uses = _tool_uses(_last_turn(entries))
    logged = {use: use.result for use in uses}
    for step in steps:
        if step.step == "model" and user_texts(step.entries)[-1:] in ([], asked):
            _merge(uses, list(uses), step)
    unmatched = list(uses)
    for step in steps:
        if step.step == "tool":
            _merge(uses, unmatched, step)
    added: list[Entry] = []
    for use in uses:
        if use not in logged:
            added.append({"role": "assistant", "content": "", "calls": [use.call]})
        if use.result is not None and logged.get(use) is None:
            added.append({"role": "tool", "content": use.result, "tool": use.call["name"]})
            if "id" in use.call:
                added[-1]["answers"] = use.call["id"]
    ends_in_words = entries[-1]["role"] in ("assistant", "unread") and "calls" not in entries[-1]
    return entries[:-1] + added + entries[-1:] if ends_in_words else entries + added


def _merge(uses: list[_ToolUse], unmatched: list[_ToolUse], step: Piece) -> None:
    """Several steps may tell of one call. A tool's own step may spell its arguments or name another way."""
    turn = _last_turn(step.entries)
    for new in _tool_uses(turn):
        named = [use for use in unmatched if use.call["name"] == new.call["name"]]
        same = [use for use in named if use.call["arguments"] == new.call["arguments"]]
        if step.step == "tool":
            same = same or named or [use for use in unmatched if use.result and use.result == new.result]
        if known := next(iter(same), None):
            unmatched.remove(known)
            known.result = new.result if known.result is None else known.result
        else:
            uses.append(new)
    results = {entry["answers"]: entry["content"] for entry in turn if "answers" in entry}
    for use in uses:
        if use.result is None:
            use.result = results.get(use.call.get("id", ""))


def _tool_uses(turn: list[Entry]) -> list[_ToolUse]:
    uses = []
    for message in joined(turn):
        results = {result["id"]: result["content"] for result in message.get("tool_results", ())}
        uses += [_ToolUse(call, results.get(call.get("id", ""))) for call in message.get("tool_calls", ())]
    return uses


def _last_turn(entries: list[Entry]) -> list[Entry]:
    return entries[max(user_places(entries), default=-1) + 1 :]


def _has_words(step: Piece) -> bool:
    """Whether a root shows any sign of a conversation."""
    return bool(step.thread) or any(entry["content"] not in (NO_REQUEST, NO_REPLY) for entry in step.entries)


def _reply(step: Piece) -> str:
    spoken = [entry for entry in step.entries if entry["role"] != "unread"]
    return spoken[-1]["content"].strip() if spoken and spoken[-1]["role"] == "assistant" else ""
