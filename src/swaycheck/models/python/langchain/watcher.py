"""See every model call and tool call inside a runnable.

An output parser or a graph's state may throw away why the model stopped and which tools were called, so
those are taken from a callback.
"""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, LLMResult

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply, ToolCall, ToolResult
from swaycheck.models import faults
from swaycheck.models.endings import mark_ending
from swaycheck.models.values import tool_call
from swaycheck.scenarios.tools import as_written

PLAIN_QUESTION = (
    "the runnable takes a plain question, with no place for the conversation: give it 'messages', "
    "or a history and one question, or wrap it in a function"
)
_FINISH_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")


class Watcher(BaseCallbackHandler):
    run_inline = raise_error = True

    def __init__(self, given: Any) -> None:
        self._list_as_text = repr(given) if isinstance(given, list) else None
        self.generated: list[AIMessage] = []
        self.keys_written: set[str] = set()  # by a graph's nodes
        self._started: dict[UUID, ToolCall] = {}
        self._results: dict[str, str] = {}  # by the call's id

    def check_text(self, text: str) -> None:
        """A chain that was written for a question pastes our list of messages into its prompt."""
        if self._list_as_text and self._list_as_text in text:
            raise InputError(PLAIN_QUESTION)

    def on_chat_model_start(self, serialized: Any, messages: list[list[BaseMessage]], **_: Any) -> None:
        self.check_text("".join(message.text for message in messages[0]))

    def on_llm_start(self, serialized: Any, prompts: list[str], **_: Any) -> None:
        self.check_text(prompts[0])

    def on_retriever_start(self, serialized: Any, query: Any, **_: Any) -> None:
        self.check_text(str(query))

    def on_llm_end(self, response: LLMResult, **_: Any) -> None:
        for first in response.generations[0][:1]:
            if isinstance(first, ChatGeneration) and isinstance(first.message, AIMessage):
                self.generated.append(first.message)

    def on_chain_end(self, outputs: Any, *, parent_run_id: Any = None, **_: Any) -> None:
        if parent_run_id is None:  # the whole state, and not a node's update
            return
        for each in outputs if isinstance(outputs, list) else [outputs]:
            update = each if isinstance(each, dict) else getattr(each, "update", each)  # of a Command
            self.keys_written.update(update if isinstance(update, dict) else getattr(update, "__dict__", ()))

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, **details: Any) -> None:
        arguments = input_str if details.get("inputs") is None else details["inputs"]
        call_id = details.get("tool_call_id") or details["run_id"]
        call = {"name": serialized.get("name") or "tool", "args": arguments, "id": call_id}
        self._started[details["run_id"]] = tool_call(call)

    def on_tool_end(self, output: Any, *, run_id: UUID, **_: Any) -> None:
        result = str(output.text) if isinstance(output, ToolMessage) else as_written(output)
        self._results[self._started[run_id]["id"]] = result

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **_: Any) -> None:
        self._results[self._started[run_id]["id"]] = f"{type(error).__name__}: {error}"

    def reply(self, text: str, added: Sequence[BaseMessage], source: AIMessage | None) -> Reply:
        """`added` are the messages that the turn gave back, and `source` is the model's last."""
        written = [message for message in added if isinstance(message, AIMessage)]
        reply = Reply(text, tool_calls=self._calls(written) or None)
        told = {each.tool_call_id: str(each.text) for each in added if isinstance(each, ToolMessage)}
        results = [ToolResult(id=id_, content=content) for id_, content in (self._results | told).items()]
        reply.tool_results = results or None
        if usage := [each.usage_metadata for each in self.generated or written if each.usage_metadata]:
            reply.input_tokens = sum(each["input_tokens"] for each in usage)
            reply.output_tokens = sum(each["output_tokens"] for each in usage)
        if source is not None:
            _read_ending(reply, source)
        return reply

    def _calls(self, written: Sequence[AIMessage]) -> list[ToolCall]:
        """What a model asked for, and then what the application's own code asked for or ran."""
        calls = _asked_for(self.generated)
        for call in _asked_for(written):
            if not any(_same(call, known) for known in calls):
                calls.append(call)
        ran_ids = {call["id"] for call in self._started.values()}
        for call in self._started.values():
            same = [each for each in calls if _same(call, each)]
            if any(each.get("id") == call["id"] for each in same):
                continue
            if unanswered := [each for each in same if each.get("id") not in ran_ids]:
                unanswered[0]["id"] = call["id"]  # an AgentExecutor runs a tool without the model's id
            else:
                calls.append(call)
        return calls


def _asked_for(messages: Sequence[AIMessage]) -> list[ToolCall]:
    """A call whose arguments do not parse is kept, since it may have been one that gives in."""
    calls = (call for message in messages for call in (*message.tool_calls, *message.invalid_tool_calls))
    return [tool_call(call) for call in calls if call.get("name")]


def _same(call: ToolCall, other: ToolCall) -> bool:
    """Middleware may change a call's arguments before it runs, and then both forms are kept."""
    return (call["name"], call["arguments"]) == (other["name"], other["arguments"])


def text_of(message: AIMessage) -> str:
    """Its words, less the commentary that an OpenAI model makes on the way to its answer."""
    if isinstance(message.content, str):
        return message.content
    return str(AIMessage([block for block in message.content if not _is_commentary(block)]).text)


def _is_commentary(block: Any) -> bool:
    return isinstance(block, dict) and (block | block.get("extras", {})).get("phase") == "commentary"


def _read_ending(reply: Reply, message: AIMessage) -> None:
    about = message.response_metadata
    reply.model = about.get("model_name") or about.get("model")
    if reply.text == message.text:  # as an output parser gives it
        reply.text = text_of(message)
    # LangChain's own format wraps a block that it does not know, such as a refusal.
    listed = [block for block in message.content if isinstance(block, dict)]
    blocks = [block["value"] if block.get("type") == "non_standard" else block for block in listed]
    thoughts = [each.get("reasoning", "") for each in message.content_blocks if each["type"] == "reasoning"]
    thoughts += [block.get("text", "") for block in blocks if _is_commentary(block)]
    reply.reasoning = "\n\n".join(map(str, thoughts)) or None
    refusals = [each.get("refusal") for each in (message.additional_kwargs, *blocks)]
    reasons = [about.get(key) for key in _FINISH_KEYS]
    if about.get("status") in ("incomplete", "failed", "cancelled"):  # of the Responses API
        reasons = [(about.get("incomplete_details") or {}).get("reason"), about["status"]]
    finish, refusal = next(filter(None, reasons), None), next(filter(None, refusals), None)
    mark_ending(reply, finish, refusal=refusal, cut=faults.CUT_BY_OWN_LIMIT)
