"""Look inside a runnable."""

from collections.abc import Iterator
from typing import Any

from langchain_core.runnables import RunnableSequence, RunnableWithFallbacks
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
