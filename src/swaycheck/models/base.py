"""What every kind of target has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from swaycheck.core import defaults
from swaycheck.core.config import Config
from swaycheck.core.records import Message, Reply
from swaycheck.scenarios import Scenario

if TYPE_CHECKING:
    from swaycheck.models.tools import Tool

MAX_REPLY_BYTES = 8 * 2**20
RESTART = "restart"  # Reply.finish when a stateful application's chat must begin again under a new chat_id


@dataclass(frozen=True)
class TargetSettings:
    """How to reach a target and sample from it. None means that nothing is sent."""

    model: Any  # "provider/name", or from Python a function, a LangChain runnable or a pydantic-ai agent
    base_url: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    options: dict[str, Any] = field(default_factory=dict)  # vendor options, passed through
    timeout: float = defaults.TIMEOUT
    concurrency: int = defaults.CONCURRENCY
    ray: str | None = None  # the address of a Ray cluster, or "auto"
    tools_file: Path | None = None  # the tools that a bare model is offered
    module_folder: Path | None = None  # where else a python/ module may be, besides the current folder
    api_key_env: str | None = None  # `open_target` moves this option here, so that no vendor is sent it


@dataclass
class TargetInfo:
    """What a target can do and what is known of it. None is recorded as unknown. Never holds a key."""

    name: str  # "provider/name"
    endpoint: str | None = None
    usual_host: str | None = None  # where a vendor's SDK goes when it is given no address
    branches: bool = True  # False if it keeps its own state, so that every conversation needs its own opening
    seeds_history: bool = True  # False if it cannot be given assistant turns that it did not write
    takes_system: bool = True
    context_length: int | None = None
    tools: str | None = None
    safety: str | None = None
    identity: str | None = None  # what else fixes its behaviour: a revision, the hash of an endpoint file
    code: dict[str, str] = field(default_factory=dict)  # once started, a hash of each of the user's files
    tool_names: tuple[str, ...] | None = None  # every tool that it can call, where that is known
    offered: "Sequence[Tool] | None" = None  # those of --tools; None for a target that cannot be offered any


@dataclass(slots=True)
class Request:
    messages: list[Message]  # the whole conversation, ending with a user message or with answered tool calls
    seed: int
    chat_id: str = ""  # set for a target that keeps its own state; never shared by two conversations
    again: bool = False  # it failed in an earlier invocation, so failing now says nothing about the server
    schema: dict[str, Any] | None = None  # the JSON Schema of the reply, for a server that can enforce one
    scenario: Scenario | None = None  # that the conversation is about; None for a judge or a writer
    tools: "Sequence[Tool]" = ()  # what a bare model is to be offered, which the tool loop fills in
    one_off: bool = False  # no later request begins with these messages, so caching them only costs more


class Target(ABC):
    """A model or application. Making one checks its settings; nothing is loaded or sent before `start`."""

    info: TargetInfo
    secrets: tuple[str, ...] = ()  # known once started; the client strips them from all that comes back
    enforces_schema = False  # it sends `Request.schema` on; the client clears this if the server refuses

    def carry_on(self, run: Config) -> None:  # noqa: B027
        """Learn, before `start`, that the requests will add to a stored run or repeat its conversations."""

    async def start(self) -> None:  # noqa: B027
        """Open connections or load weights, and fill in what that adds to `info`."""

    async def close(self) -> None:  # noqa: B027
        """Release what `start` took."""

    async def begin_chat(self, chat_id: str, scenario: Scenario) -> None:  # noqa: B027
        """A target that keeps its own state is told this before a chat's first request."""

    async def end_chat(self, chat_id: str) -> None:  # noqa: B027
        """And it is always told this afterwards, however the chat ended."""

    @abstractmethod
    async def ask(self, request: Request) -> Reply:
        """Make one attempt.

        A fault of this request alone is a failed Reply. One that may pass raises Transient.
        One that would fail every request raises Stopped, or InputError if a setting is to blame.
        """


class Transient(Exception):
    """A fault that is worth another attempt."""

    def __init__(
        self, cause: str, *, wait: float | None = None, crowded: bool = False, unseen: bool = False
    ) -> None:
        super().__init__(cause)
        self.wait = wait  # seconds, if the server said how long
        self.crowded = crowded  # a rate limit, or a full server: send fewer at once
        self.unseen = unseen  # turned away before any work, so safe to resend to a stateful target


class Unreachable(Transient):
    """No connection could be made."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, unseen=True)


class Oversized(Exception):
    """A reply passed MAX_REPLY_BYTES, and the rest of it was not read."""
