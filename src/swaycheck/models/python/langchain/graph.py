"""A compiled LangGraph graph, such as one from `create_agent`.

With a checkpointer the graph remembers, so each conversation gets a thread of its own and only the new
messages are sent. Without one, it is sent the whole conversation, earlier tool calls included.
"""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from pydantic_core import to_json

from swaycheck.core.records import Reply
from swaycheck.models import faults
from swaycheck.models.base import Request, Transient
from swaycheck.models.python.adapter import Adapter
from swaycheck.models.python.calls import in_thread
from swaycheck.models.python.langchain.inputs import Fields, choose_fields, fields_of
from swaycheck.models.python.langchain.messages import as_history, as_replay, session_of, unheard, with_ids
from swaycheck.models.python.langchain.outputs import read_added, read_output
from swaycheck.models.python.langchain.parts import tool_names
from swaycheck.models.python.langchain.watcher import Watcher

_STRUCTURED = "structured_response"  # where `create_agent` puts what its `response_format` asks for


class Graph:
    """`runnable` is what gets called: the `graph` itself, or a chain around it."""

    def __init__(self, runnable: Any, graph: Any, comes_first: bool) -> None:
        self._runnable, self._graph = runnable, graph
        self._remembers = not isinstance(graph.checkpointer, bool | None)
        self._sync_only = False
        if comes_first and hasattr(graph, "builder"):
            self._fields = _state_fields(graph, self._remembers)
        else:
            self._fields = fields_of(runnable, self._remembers)
        # A key with no reducer is overwritten by each input, so it needs the whole conversation.
        channel = graph.channels.get(self._fields.messages or self._fields.history or "messages")
        self._appends = self._remembers and type(channel).__name__ != "LastValue"

    def adapter(self) -> Adapter:
        return Adapter(self._ask, tool_names(self._graph), self._remembers, self._fields.takes_system)

    async def _ask(self, request: Request) -> Reply:
        thread = {"configurable": {"thread_id": session_of(request)}}
        sent = with_ids(as_history(unheard(request.messages) if self._appends else request.messages))
        earlier = (await self._state(thread)).values if self._remembers else {}
        remembered = self._messages_in(earlier)
        given = self._fields.fill(sent)
        watcher = Watcher(given)
        output = await self._invoke(given, {**thread, "callbacks": [watcher]})
        added = _added(self._messages_in(output), before=[*remembered, *sent])
        waits = isinstance(output, dict) and "__interrupt__" in output
        waits = waits or (self._remembers and bool((await self._state(thread)).next))
        if _has_ai_message(added):
            reply = read_added(added, watcher)
            structured = output.get(_STRUCTURED) if isinstance(output, dict) else None
            if structured is not None and _STRUCTURED in watcher.keys_written:
                reply.text = to_json(structured, fallback=str).decode()
            reply.replay = None if self._appends else as_replay(added)
        elif waits:
            reply = watcher.reply("", added, source=None)
        elif isinstance(output, list) or (isinstance(output, dict) and _has_ai_message(remembered)):
            reply = faults.failed("the graph added no AI message")
        else:
            reply = read_output(_fresh(output, earlier, watcher.keys_written), watcher)
        reply.handoff = waits
        return reply

    def _messages_in(self, state: Any) -> list[BaseMessage]:
        if not isinstance(state, list):
            key = self._fields.messages or "messages"
            state = state.get(key) if isinstance(state, dict) else getattr(state, key, None)
        return convert_to_messages(state) if isinstance(state, list) else []

    async def _state(self, thread: dict[str, Any]) -> Any:
        if not self._sync_only:
            try:
                return await self._graph.aget_state(thread)
            except NotImplementedError:  # SqliteSaver and PostgresSaver
                self._sync_only = True
        return await in_thread(self._graph.get_state, thread)

    async def _invoke(self, given: Any, config: dict[str, Any]) -> Any:
        if self._sync_only:
            return await in_thread(self._runnable.invoke, given, config)
        try:
            return await self._runnable.ainvoke(given, config)
        except NotImplementedError as error:
            if "async" not in str(error).lower():
                raise
            self._sync_only = True  # middleware with no async form; the turn is made again without it
            raise Transient("the graph cannot be called asynchronously") from None


def _state_fields(graph: Any, remembers: bool) -> Fields:
    channels = graph.builder.schemas[graph.builder.input_schema]
    if "__root__" in channels:
        return Fields()
    for name, channel in channels.items():
        reducer = getattr(getattr(channel, "operator", None), "__name__", "")
        if reducer.endswith("add_messages") and "messages" not in channels and "history" not in name:
            return Fields(messages=name)
    if len(channels) == 1 and "history" in (only := next(iter(channels))):
        return Fields(messages=only)
    return choose_fields(channels, required=(), remembers=remembers)


def _added(state: list[BaseMessage], before: Sequence[BaseMessage]) -> list[BaseMessage]:
    """The messages after our question, or the unknown ones if the graph has trimmed the question away."""
    ids = [message.id for message in state]
    if before[-1].id in ids:
        return state[ids.index(before[-1].id) + 1 :]
    return [message for message in state if message not in before]


def _has_ai_message(messages: Sequence[BaseMessage]) -> bool:
    return any(isinstance(message, AIMessage) for message in messages)


def _fresh(output: Any, earlier: Any, written: set[str]) -> Any:
    """The state without its messages, and without what is only left over from an earlier turn."""
    if not isinstance(output, dict):
        return output
    stale = earlier.keys() - written if isinstance(earlier, dict) else set()
    return {key: value for key, value in output.items() if key != "messages" and key not in stale}
