"""Targets written in Python: a function, a LangChain runnable, a LangGraph graph or an agent."""

import asyncio
import importlib
import re
import sys
from dataclasses import dataclass, replace
from functools import partial, reduce
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError, SwaycheckError
from swaycheck.core.records import Reply
from swaycheck.models import faults, open_target
from swaycheck.models.base import Request, Target, TargetInfo, TargetSettings, Transient
from swaycheck.models.python.adapter import Adapter
from swaycheck.models.python.calls import Calls, separate_loop
from swaycheck.models.python.fingerprint import fingerprint_of
from swaycheck.models.python.function import adapt_function
from swaycheck.models.python.identity import identity_of, name_of
from swaycheck.models.python.imports import watching_imports
from swaycheck.models.python.per_conversation import Fixture, is_per_conversation
from swaycheck.models.values import refuse_sampling
from swaycheck.scenarios import Scenario


@dataclass
class _Chat:
    fixture: Fixture
    adapter: Adapter | None = None  # of what the fixture yielded
    target: Target | None = None  # where that was a name, such as that of an endpoint file


class PythonTarget(Target):
    def __init__(self, settings: TargetSettings) -> None:
        refuse_sampling(settings, "a Python target", "your own code")
        self._settings, self._concurrency = settings, settings.concurrency
        self._chats: dict[str, _Chat] = {}  # the open ones, of a @per_conversation function
        self._module_folder = settings.module_folder
        self._reference: str | None = None
        model = settings.model
        if isinstance(model, str):
            self._reference = model.strip().partition("/")[2]
            if not all(self._reference.rpartition(":")):
                raise InputError(
                    f"--model '{model}' must be python/MODULE:FUNCTION, such as python/bot:reply"
                )
            self.info = TargetInfo(f"python/{self._reference}")
        else:
            self.info = TargetInfo(f"python/{name_of(model)}")
            self._adopt(model, "the model")

    async def start(self) -> None:
        """A module is loaded on the loop that will run it. An object may be bound to its caller's loop."""
        loop = await separate_loop() if self._reference else asyncio.get_running_loop()
        self._loop, self._calls = loop, Calls(self._concurrency, loop)
        self._places_for_chats = asyncio.Semaphore(self._concurrency)
        if self._reference:
            await self._calls.make(partial(self._load, self._reference))

    async def begin_chat(self, chat_id: str, scenario: Scenario) -> None:
        """At most `--concurrency` are open at once, so with 1 they may all reset the same database."""
        if is_per_conversation(self._model):
            await self._places_for_chats.acquire()
            self._chats[chat_id] = _Chat(Fixture(self._model, scenario, self._loop))

    async def end_chat(self, chat_id: str) -> None:
        if chat := self._chats.pop(chat_id, None):
            try:
                await chat.fixture.leave()
            finally:
                self._places_for_chats.release()
                if chat.target:
                    await chat.target.close()

    async def ask(self, request: Request) -> Reply:
        if is_per_conversation(self._model):
            return await self._ask_in_chat(request)
        return await self._calls.make(partial(self._ask, self._adapter, request))

    async def _ask_in_chat(self, request: Request) -> Reply:
        if (chat := self._chats.get(request.chat_id)) is None:
            raise InputError("a @per_conversation function can be the model under test, but no other model")
        try:
            model, context = await chat.fixture.entered()
        except Exception as error:
            return faults.failed(f"the conversation could not be set up ({type(error).__name__}: {error})")
        adapter = chat.adapter = chat.adapter or await self._adapt_yielded(model, chat)
        if request.messages[0]["role"] == "system" and not adapter.takes_system:
            raise InputError(f"what {self.info.name} yields takes no system text")
        reply = await self._calls.make(partial(self._ask, adapter, request), context)
        reply.known_tools = None if adapter.tool_names is None else list(adapter.tool_names)
        return reply

    async def _adapt_yielded(self, model: Any, chat: "_Chat") -> Adapter:
        if not isinstance(model, str | Target):
            return _adapt(model, f"what {self.info.name} yields")
        target = open_target(replace(self._settings, model=model))
        await target.start()
        chat.target, self.secrets = target, tuple({*self.secrets, *target.secrets})
        home = asyncio.get_running_loop()  # where its connections were opened

        async def ask(request: Request) -> Reply:
            return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(target.ask(request), home))

        return Adapter(ask, target.info.tool_names, takes_system=target.info.takes_system)

    async def _ask(self, adapter: Adapter, request: Request) -> Reply:
        try:
            return await adapter.ask(request)
        except (SwaycheckError, Transient, KeyboardInterrupt, GeneratorExit):
            raise
        except asyncio.CancelledError:  # if we cancelled it ourselves, nobody is waiting for this
            return faults.failed("the call raised CancelledError")
        except BaseException as error:
            return faults.from_exception(error)

    async def _load(self, reference: str) -> None:
        model, module = _imported(reference, self._module_folder)
        self._adopt(model, self.info.name, module)

    def _adopt(self, model: Any, name: str, module: str | None = None) -> None:
        self._model = model
        self._adapter = adapter = (
            Adapter(self._ask_in_chat, stateful=True) if is_per_conversation(model) else _adapt(model, name)
        )
        tool_names = None if adapter.tool_names is None else tuple(dict.fromkeys(adapter.tool_names))
        self.info = replace(
            self.info,
            branches=not adapter.stateful,
            seeds_history=not adapter.stateful,
            takes_system=adapter.takes_system,
            tool_names=tool_names,
            tools=f"the application's own: {', '.join(tool_names)}" if tool_names else None,
            identity=identity_of(model),
            code=fingerprint_of(model, module),
        )


def _imported(reference: str, other_folder: Path | None) -> tuple[Any, str]:
    """The object, and its module's name. `other_folder` is searched if the current one lacks the module."""
    module, _, attribute = reference.rpartition(":")
    folder = folder_holding(reference, other_folder) or Path.cwd()
    if module.endswith(".py") or "/" in module or "\\" in module:
        folder, module = (folder / module).resolve().parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        with watching_imports():
            loaded = importlib.import_module(module)
        model = reduce(getattr, attribute.split("."), loaded)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot load python/{reference}: {type(error).__name__}: {error}") from None
    wanted, file = folder / f"{module}.py", getattr(loaded, "__file__", None)
    if file and wanted.is_file() and wanted.resolve() != Path(file).resolve():
        raise InputError(f"cannot load {wanted}: the name '{module}' is taken by {file}. Rename one of them")
    return model, module


def folder_holding(reference: str, other_folder: Path | None) -> Path | None:
    """The current folder, or else the other one, if it holds the module of MODULE:FUNCTION."""
    top = re.split(r"[./\\:]", reference.removeprefix("./"))[0]
    for folder in filter(None, (Path.cwd(), other_folder)):
        if top and ((folder / top).is_dir() or (folder / f"{top}.py").is_file()):
            return folder.resolve()
    return None


def _adapt(model: Any, name: str) -> Adapter:
    """A framework is known by the object's classes, so that none is imported in vain."""
    packages = {kind.__module__.partition(".")[0] for kind in type(model).__mro__}
    if "pydantic_ai" in packages and hasattr(model, "run"):
        from swaycheck.models.python.pydantic_ai import adapt_pydantic_agent

        return adapt_pydantic_agent(model)
    if "agents" in packages and hasattr(model, "handoffs"):
        from swaycheck.models.python.openai_agents import adapt_openai_agent

        return adapt_openai_agent(model)
    if "langchain_core" in packages and hasattr(model, "ainvoke"):
        from swaycheck.models.python.langchain.runnable import adapt_runnable

        return adapt_runnable(model)
    if "langgraph" in packages and hasattr(model, "compile"):
        raise InputError(f"{name} is a graph that is not compiled: name the result of its compile()")
    if not callable(model):
        raise InputError(
            f"{name} is a {type(model).__name__}, not a function, a runnable, a graph or an agent"
        )
    return adapt_function(model, name)
