"""A LangChain runnable as it is: a chat model, a chain, or something with a LangGraph graph in it."""

from typing import Any

from langchain_core.globals import get_llm_cache
from langchain_core.messages import AIMessage

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.models.base import Request
from swaycheck.models.python.adapter import Adapter
from swaycheck.models.python.langchain.graph import Graph
from swaycheck.models.python.langchain.inputs import fields_of
from swaycheck.models.python.langchain.messages import as_history, as_replay, session_of, unheard
from swaycheck.models.python.langchain.outputs import read_output
from swaycheck.models.python.langchain.parts import is_graph, parts_of, steps_of, tool_names
from swaycheck.models.python.langchain.watcher import Watcher


def adapt_runnable(runnable: Any) -> Adapter:
    if get_llm_cache() is not None and getattr(runnable, "cache", None) is not False:
        raise InputError("LangChain's response cache would make trials identical: call set_llm_cache(None)")
    steps = steps_of(runnable)
    if graph := next(filter(is_graph, steps), None):
        return Graph(runnable, graph, comes_first=graph is steps[0]).adapter()
    session_keys = _session_keys(runnable)
    remembers = bool(session_keys)
    fields = fields_of(runnable, remembers)

    async def ask(request: Request) -> Reply:
        given = fields.fill(as_history(unheard(request.messages) if remembers else request.messages))
        watcher = Watcher(given)
        config = {"callbacks": [watcher], "configurable": dict.fromkeys(session_keys, session_of(request))}
        output = await runnable.ainvoke(given, config)
        reply = read_output(output, watcher)
        reply.replay = as_replay([output]) if isinstance(output, AIMessage) and not remembers else None
        return reply

    return Adapter(ask, tool_names(runnable), remembers, fields.takes_system)


def _session_keys(runnable: Any) -> list[str]:
    """The settings by which a RunnableWithMessageHistory finds a chat, such as `session_id`."""
    return [key.id for part in parts_of(runnable) for key in vars(part).get("history_factory_config", ())]
