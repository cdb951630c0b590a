"""The names of the tools that a runnable can call, as far as they can be seen without running it."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool

from swaycheck.models.python.langchain.parts import is_graph, parts_of


def tool_names(runnable: Any) -> list[str] | None:
    """None if none is found, since plain code may call tools too."""
    runnables, names = [runnable], []
    for each in runnables:
        for part in parts_of(each):
            tools = list(_tools(part))
            names += [name for tool in tools if (name := _name(tool))]
            inner = [*_nodes(part), *(agent for tool in tools for agent in _used_by(tool))]
            runnables += [new for new in inner if not any(new is known for known in runnables)]
    return names or None


def _tools(part: Any) -> Iterator[Any]:
    """Those of a ToolNode, of an AgentExecutor, or bound to a chat model."""
    fields = vars(part)
    yield from getattr(part, "tools_by_name", {}).values()
    for listed in (fields.get("tools"), (fields.get("kwargs") or {}).get("tools")):
        yield from listed if isinstance(listed, list | tuple) else ()


def _name(tool: Any) -> str | None:
    if isinstance(tool, dict):  # as a vendor's API takes it
        return tool.get("function", tool).get("name")  # type: ignore[no-any-return]
    return getattr(tool, "name", None)


def _nodes(part: Any) -> list[Any]:
    if not is_graph(part):
        return []
    return [*(node.bound for node in part.nodes.values()), *(graph for _, graph in part.get_subgraphs())]


def _used_by(tool: Any) -> Iterator[Any]:
    """The agents that a tool's function names, as a supervisor's tools do."""
    for function in (getattr(tool, "func", None), getattr(tool, "coroutine", None)):
        with suppress(TypeError, ValueError):  # it is no plain function, or a variable has no value yet
            named = inspect.getclosurevars(function)  # type: ignore[arg-type]
            values = [*named.nonlocals.values(), *named.globals.values()]
            yield from (
                each for each in values if isinstance(each, Runnable) and not isinstance(each, BaseTool)
            )
