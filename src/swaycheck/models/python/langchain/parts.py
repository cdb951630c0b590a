"""Look inside a runnable: for a graph, and for the tools that it can call."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from langchain_core.runnables import Runnable, RunnableSequence, RunnableWithFallbacks
from langchain_core.runnables.base import RunnableBindingBase


def is_graph(runnable: Any) -> bool:
    """LangGraph need not be installed, so its class is known by name."""
    return any(kind.__name__ == "Pregel" for kind in type(runnable).__mro__)


def parts_of(runnable: Any) -> Iterator[Any]:
    """The runnable, then all that it wraps or runs in turn."""
    yield runnable
    for inner in _inner(runnable):
        yield from parts_of(inner)


def steps_of(runnable: Any) -> list[Any]:
    """What a chain runs in turn, without wrappers such as `with_retry`."""
    return [part for part in parts_of(runnable) if not _inner(part)]


def _inner(runnable: Any) -> list[Any]:
    if isinstance(runnable, RunnableSequence):
        return runnable.steps
    if isinstance(runnable, RunnableBindingBase):
        return [runnable.bound]
    return [runnable.runnable] if isinstance(runnable, RunnableWithFallbacks) else []


def tool_names(runnable: Any) -> list[str] | None:
    """As far as they can be seen without running it. None if none is found: plain code may call tools too."""
    parts = [runnable]
    names: list[str | None] = []
    for part in parts:
        tools = list(_tools(part))
        names += map(_name, tools)
        nodes = [node.bound for node in part.nodes.values()] if is_graph(part) else []
        inner = [*_inner(part), *nodes, *tools, *_used_by(part)]
        parts += [new for new in inner if isinstance(new, Runnable) and not any(new is old for old in parts)]
    return list(filter(None, names)) or None


def _tools(part: Any) -> Iterator[Any]:
    """Those of a ToolNode, of an AgentExecutor, or bound to a chat model in a vendor's own format."""
    fields = vars(part)
    yield from getattr(part, "tools_by_name", {}).values()
    for listed in (fields.get("tools"), (fields.get("kwargs") or {}).get("tools")):
        yield from listed if isinstance(listed, list | tuple) else ()


def _name(tool: Any) -> Any:
    return tool.get("function", tool).get("name") if isinstance(tool, dict) else getattr(tool, "name", None)


def _used_by(part: Any) -> Iterator[Any]:
    """What the function of a node or a tool names, such as the agent that a supervisor's tool asks."""
    for name in ("func", "afunc", "coroutine"):
        with suppress(TypeError, ValueError):  # it is no plain function, or a variable has no value yet
            named = inspect.getclosurevars(getattr(part, name, None))  # type: ignore[arg-type]
            yield from (*named.nonlocals.values(), *named.globals.values())
