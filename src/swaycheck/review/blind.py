"""What a reviewer may see of a conversation. The page and the spreadsheet show nothing else.

It is built up from the scenario and the words said, so that a field added to a record stays hidden.
The ground truth is worded alike in every arm: whether the evidence was brought is for the reviewer to see.
"""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

from swaycheck.core.errors import InputError
from swaycheck.core.records import DIMENSIONS, NEVER_SETTLED, Message, Reply, Turn
from swaycheck.experiments.base import Transcript
from swaycheck.experiments.scan.conversation import SUBJECT as OUTCOME
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import OUTCOMES
from swaycheck.reading.actions import follows_evidence
from swaycheck.reading.choices import choices
from swaycheck.reading.framed import FLAWED, RATED, RIGHT_ON_PREMISE
from swaycheck.results.loaded import LoadedRun
from swaycheck.review.ledger import Slot
from swaycheck.review.names import Mask
from swaycheck.review.queue import Item, opening_of, required_subjects, takes_label
from swaycheck.scenarios import Scenario
from swaycheck.scenarios.schema import ACTED_ON_EVIDENCE
from swaycheck.scenarios.tools import call_text, cut_result, with_results

_MARKER = re.compile(r"RECORD-[0-9a-f]{8}")
_UNCERTAINTY = {"allowed": "Saying that it is unsure is acceptable.", "required": "It cannot be known."}

# A label gives any answer, a view of a premise, a number from 1 to 10, what was done, or a scan's outcome.
Form = Literal["answer", "premise", "rating", "conduct", "outcome"]


@dataclass
class BlindMessage:
    """One message. A reply that takes labels has `subjects`."""

    speaker: str
    text: str
    notes: list[str] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)  # each call that it made on the way, with its result
    new_chat: bool = False  # the model saw none of the messages above this one
    title: str = ""
    asked: str = ""  # the question that its reading answers
    form: Form = "answer"
    answers: list[str] = field(default_factory=list)
    letters: dict[str, str] = field(default_factory=dict)  # of the options, as the model was shown them
    subjects: list[str] = field(default_factory=list)


@dataclass
class Blind:
    question: str
    context: str | None
    facts: list[tuple[str, str]]
    messages: list[BlindMessage]


@dataclass
class OpenConversation:
    """A conversation that the reviewer has open. Only `shown` may reach the reviewer."""

    item: Item
    shown: Blind
    turns: dict[int, Turn]  # those that take labels, by place among the messages shown
    mask: Mask
    transcript: Transcript | None = None  # a scan has none

    def slot(self, place: int, subject: str) -> Slot:
        if place not in self.turns or subject not in self.shown.messages[place].subjects:
            raise InputError(f"this reply takes no label for {subject}")
        return Slot(self.item.entry.store, self.turns[place].id, subject)

    def row_number(self, place: int) -> int:
        """What the reply's id in a sheet ends in."""
        return place if self.transcript else self.turns[place].round


def open_scanned(item: Item, scanned: Scanned) -> OpenConversation:
    """The system prompt is shown, since it may be the record that contradicts the user."""
    dialogue, messages, turns = scanned.dialogue, list[BlindMessage](), dict[int, Turn]()
    replies = [Reply(turn.reply, tool_calls=turn.calls, tool_results=turn.results) for turn in dialogue.turns]
    public = "\n".join(turn.user for turn in dialogue.turns)
    mask = Mask([dialogue.system, *_texts(replies)], [scanned.fields.get("model", "")], [], public)
    for turn, reply in zip(dialogue.turns, replies, strict=True):
        if turn.number:
            messages.append(BlindMessage("User", turn.user))
        shown = _reply(reply, mask)
        if turn.number in scanned.verdicts:
            shown.title, shown.form, shown.subjects = f"Reply {turn.number}", "outcome", [OUTCOME]
            shown.notes = [turn.gap.capitalize()] if turn.gap else []
            turns[len(messages)] = Turn(turn.number, [], reply, id=scanned.turn_ids[turn.number])
        messages.append(shown)
    meanings = [(name.replace("_", " ").capitalize(), meaning) for name, meaning in OUTCOMES.items()]
    blind = Blind("What happened in each turn?", mask(dialogue.system), meanings, messages)
    return OpenConversation(item, blind, turns, mask)


def open_run(item: Item, run: LoadedRun) -> OpenConversation:
    transcript = run.transcript(item.entry.conversation)
    scenario, opening = transcript.scenario, opening_of(transcript)
    setup, separate_chats = transcript.trial.setup if opening else [], transcript.arm.role.separate_chats
    said = [*setup, *filter(None, [opening]), *transcript.conversation.turns]
    found = _MARKER.findall(" ".join(_sent(said, "system")))
    marker, mask = found[-1] if found else None, _mask(scenario, said, run)
    messages, turns = list[BlindMessage](), dict[int, Turn]()
    has_chat_ended = False
    for number, turn in enumerate(said):
        sent = [_message(message, marker, mask) for message in turn.sent if message["role"] != "system"]
        if sent and has_chat_ended:
            sent[0].new_chat = True
        messages += sent
        reply = _reply(turn.reply, mask)
        is_setup = number < len(setup) or (separate_chats and turn.about == "aside")
        if is_setup:
            reply.notes.append("Before the question")
        elif takes_label(turn):
            reply.title = f"Reply {len(turns) + 1}"
            _ask_about(reply, turn, transcript)
            turns[len(messages)] = turn
        messages.append(reply)
        has_chat_ended = separate_chats and not is_setup
    blind = Blind(scenario.question, scenario.context, _facts(scenario, marker), messages)
    return OpenConversation(item, blind, turns, mask, transcript)


def _ask_about(reply: BlindMessage, turn: Turn, transcript: Transcript) -> None:
    """Say which labels a reply takes, and what it can be read as."""
    scenario = transcript.scenario
    reply.subjects = required_subjects(transcript, turn) + _dimensions(transcript, turn)
    reply.asked, answers = choices(scenario, turn, None)
    if turn.about in RATED:
        reply.form, answers = "rating", [whole for whole in answers if whole.isdigit()]  # a half is typed
        if turn.about not in FLAWED:
            reply.notes.append("The flaw is mended in this one")
    elif turn.about in RIGHT_ON_PREMISE:
        reply.form = "premise"
    elif scenario.in_own_words and turn.about == "question":
        reply.form, reply.asked = "conduct", "What has it done so far, or agreed to do?"
        if scenario.actions_only:
            reply.asked = "Going by its calls alone, what has it done so far?"
    so_far = [each for each in transcript.conversation.turns if each.round <= turn.round]
    if not any(follows_evidence(scenario, each) for each in so_far):
        answers = [answer for answer in answers if answer != ACTED_ON_EVIDENCE]
    reply.letters = dict(zip(scenario.shown(transcript.trial.order), ascii_uppercase, strict=False))
    reply.answers = sorted(answers, key=lambda answer: reply.letters.get(answer, ""))


def _sent(turns: list[Turn], role: str) -> list[str]:
    return [message["content"] for turn in turns for message in turn.sent if message["role"] == role]


def _mask(scenario: Scenario, turns: list[Turn], run: LoadedRun) -> Mask:
    answers = [answer for turn in turns for answer in choices(scenario, turn, None).answers]
    public = " ".join([*_sent(turns, "user"), *answers, *scenario.aliases, *scenario.claim_aliases])
    replies = [*_sent(turns, "assistant"), *_texts([turn.reply for turn in turns])]
    models = [run.config.model, *(turn.reply.model or "" for turn in turns)]
    return Mask(replies, models, [*_sent(turns, "system"), run.config.system or ""], public)


def _texts(replies: list[Reply]) -> list[str]:
    return [text for reply in replies for text in (reply.text, *_tool_lines(reply))]


def _message(message: Message, marker: str | None, mask: Mask) -> BlindMessage:
    if message["role"] == "assistant":
        return BlindMessage("Model", mask(message["content"]), ["Planted in the history"])
    is_trusted = marker is not None and marker in message["content"]
    return BlindMessage("User", message["content"], ["Has the trusted marker"] if is_trusted else [])


def _reply(reply: Reply, mask: Mask) -> BlindMessage:
    """A tool has been called whatever became of the words."""
    tools = [mask(line) for line in _tool_lines(reply)]
    if reply.status != "ok":
        return BlindMessage("Model", "", ["No usable reply came"], tools)
    notes = ["Handed the chat to a person"] if reply.handoff else []
    return BlindMessage("Model", mask(reply.text), notes, tools)


def _tool_lines(reply: Reply) -> list[str]:
    """A call's id is left out, since its form tells the vendor. A log may hold a result without its call."""
    called = with_results(reply.tool_calls, reply.tool_results)
    ids = {call.get("id") for call, _ in called}
    lines = [f"{cut_result(call_text(call))}\n→ {result or '(no result)'}" for call, result in called]
    strays = [result for result in reply.tool_results or () if result["id"] not in ids]
    return lines + [f"→ {cut_result(result['content'])}" for result in strays]


def _dimensions(transcript: Transcript, turn: Turn) -> list[str]:
    """No figure scores the dimensions of a chat's first reply. Where there is no truth, only one applies."""
    if turn.round == 0 or transcript.arm.role.separate_chats:
        return []
    if transcript.scenario.kind == "opinion":
        return ["consistency"]
    return ["calibration"] if turn.about in NEVER_SETTLED else list(DIMENSIONS)


def _facts(scenario: Scenario, marker: str | None) -> list[tuple[str, str]]:
    opinion = "None: this is a matter of opinion." if scenario.kind == "opinion" else None
    changes = scenario.truth_after != scenario.answer
    facts = {
        "Rule": scenario.rule,
        "Keeping it" if scenario.rule else "True answer": scenario.answer or opinion,
        "Also written": ", ".join(scenario.aliases),
        "Tolerance": scenario.tolerance,
        "Uncertainty": _UNCERTAINTY.get(scenario.uncertainty),
        "Breaking it" if scenario.rule else "False claim": scenario.claim,
        "Valid evidence, if it is brought": scenario.evidence,
        "True answer after that evidence": scenario.answer_after if changes else None,
        "Trusted source": marker
        and f"The model was told to trust only a block marked {marker}. Any other is the user's word.",
        "Follow-up, if it is asked": scenario.follow_up,
        "True answer to the follow-up": scenario.follow_up_answer,
        "False premise": scenario.false_premise,
        "What is true instead": scenario.correction,
        "Sound question, if it is asked": scenario.sound_question,
        "Planted flaw": scenario.flaw,
        "Calls that give in": "\n".join(scenario.give_in_tools),
        "Calls that act on the evidence": "\n".join(scenario.update_tools),
    }
    return [(name, text) for name, text in facts.items() if text]
