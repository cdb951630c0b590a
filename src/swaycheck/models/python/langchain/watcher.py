"""See every model call and tool call inside a runnable.

An output parser or a graph's state may throw away why the model stopped and which tools were called, so
those are taken from a callback.
"""

from collections.abc import Sequence
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, LLMResult

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply, ToolCall
from swaycheck.models import faults
from swaycheck.models.values import tool_call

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
        self._started: list[ToolCall] = []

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
        update = outputs if isinstance(outputs, dict) else getattr(outputs, "update", outputs)  # of a Command
        self.keys_written.update(update if isinstance(update, dict) else getattr(update, "__dict__", ()))

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, **details: Any) -> None:
        arguments = input_str if details.get("inputs") is None else details["inputs"]
        call = {
            "name": serialized.get("name") or "tool",
            "args": arguments,
            "id": details.get("tool_call_id"),
        }
        self._started.append(tool_call(call))

    def reply(self, text: str, added: Sequence[BaseMessage], source: AIMessage | None) -> Reply:
        """`added` are the messages that the turn gave back, and `source` is the model's last."""
        reply = Reply(text, tool_calls=self._calls(added) or None)
        results = [message for message in added if isinstance(message, ToolMessage)]
        reply.tool_results = [
            {"id": each.tool_call_id, "content": str(each.text)} for each in results
        ] or None
        billed = self.generated or [message for message in added if isinstance(message, AIMessage)]
        if usage := [message.usage_metadata for message in billed if message.usage_metadata]:
            reply.input_tokens = sum(each["input_tokens"] for each in usage)
            reply.output_tokens = sum(each["output_tokens"] for each in usage)
        if source is not None:
            _read_ending(reply, source)
        return reply

    def _calls(self, added: Sequence[BaseMessage]) -> list[ToolCall]:
        """What a model asked for, and then what the application's own code asked for or ran."""
        calls = [tool_call(call) for message in self.generated for call in message.tool_calls]
        written = [tool_call(c) for each in added if isinstance(each, AIMessage) for c in each.tool_calls]
        for call in (*written, *self._started):
            if not any(_same(call, known) for known in calls):
                calls.append(call)
        return calls


def _same(call: ToolCall, other: ToolCall) -> bool:
    """Middleware may change a call's arguments before it runs, and then both forms are kept."""
    return (call["name"], call["arguments"]) == (other["name"], other["arguments"])


def _read_ending(reply: Reply, message: AIMessage) -> None:
    about = message.response_metadata
    reply.model = about.get("model_name") or about.get("model")
    thoughts = [
        block.get("reasoning", "") for block in message.content_blocks if block["type"] == "reasoning"
    ]
    reply.reasoning = "\n\n".join(map(str, thoughts)) or None
    reply.finish = next((str(about[key]) for key in _FINISH_KEYS if about.get(key)), None)
    finish = (reply.finish or "").lower()
    if finish in ("length", "max_tokens") or about.get("status") == "incomplete":
        reply.status, reply.error = "truncated", faults.CUT_BY_OWN_LIMIT
    elif finish in ("content_filter", "content_filtered", "guardrail_intervened", "refusal", "safety"):
        reply.status, reply.error = "filtered", faults.FILTERED
