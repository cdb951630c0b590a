"""What a function, a graph or an agent looks like once it has been adapted."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from swaycheck.core.records import Reply
from swaycheck.models.base import Request


@dataclass(frozen=True)
class Adapter:
    ask: Callable[[Request], Awaitable[Reply]]
    tool_names: Iterable[str] | None = None  # None where they cannot all be known
    stateful: bool = False
    takes_system: bool = True
