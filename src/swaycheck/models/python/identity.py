"""Tell apart two Python targets that have the same name, so that their turns are never mixed in one run.

The identity is a hash of the settings that can be seen: a partial's arguments, and prompts, models and tools
wherever an object or a function holds them under a usual name. Memory is left out, so that a run resumes in a
new process. Code has a fingerprint of its own.
"""

import inspect
import re
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from functools import partial
from pathlib import PurePath
from typing import Any
from weakref import WeakKeyDictionary

from swaycheck.core.hashing import digest

_SETTING = re.compile(
    r"(?!_*last_)(\w*_)?(prompts?|instructions?|template|persona|policy|temperature|model|llm|agent|chain|graph)"
    r"|_*(model_name|model_id|model_settings|system|system_message|top_p|description|instruction_parts)"
    r"|name",  # but not `_name`, which pydantic-ai fills in on an agent's first run
    re.IGNORECASE,
)
# Where the frameworks keep the parts that hold settings.
_PART = re.compile(
    r"_*(first|middle|last|steps|bound|nodes|func|afunc|function|tools|tools_by_name|function_toolset"
    r"|handoffs|agent_name|agent_instance|content)"
)
_FRAMEWORK = re.compile(r"langchain|langgraph|pydantic_ai|agents$")
KEY_NAME = re.compile(r"key$|token$|secret|password|credential", re.IGNORECASE)
_DEEPEST = 16
# A function may write to its partial's arguments, such as a log of calls, so they count as first seen.
_ARGUMENTS: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()


def name_of(model: Any) -> str:
    named = model.func if isinstance(model, partial) else model
    if hasattr(named, "__qualname__"):
        return f"{named.__module__}:{named.__qualname__}"
    return f"{type(named).__module__}:{type(named).__qualname__}"


def identity_of(model: Any) -> str:
    return digest(_describe(model, within=()))


def parts_of(value: Any) -> list[Any]:
    """What a partial, a method or an object is made of, as far as its behaviour goes."""
    if isinstance(value, partial):
        return [value.func, *filter(callable, (*value.args, *value.keywords.values()))]
    if inspect.ismethod(value):
        return [value.__func__, value.__self__]
    return [_settings(value, within=()), *filter(callable, getattr(value, "__dict__", {}).values())]


def _describe(value: Any, within: tuple[int, ...]) -> Any:
    """The value as JSON. `within` holds the objects that led here, since agents may refer to each other."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Enum | PurePath):
        return str(value)
    if id(value) in within or len(within) > _DEEPEST:
        return None
    describe = partial(_describe, within=(*within, id(value)))
    if isinstance(value, list | tuple):
        return [describe(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(digest(describe(item)) for item in value)
    if isinstance(value, Mapping):
        named = {str(name): item for name, item in value.items() if isinstance(name, str | int)}
        return {name: describe(item) for name, item in named.items() if not KEY_NAME.search(name)}
    return [name_of(value), describe(_settings(value, (*within, id(value))))]


def _settings(value: Any, within: tuple[int, ...]) -> Any:
    if isinstance(value, partial):
        return [value.func, _ARGUMENTS.setdefault(value, _describe([value.args, value.keywords], within))]
    if inspect.ismethod(value):
        return value.__self__
    if inspect.isfunction(value):
        return {name: held for name, held in _variables(value).items() if _SETTING.fullmatch(name)}
    if inspect.isclass(value) or inspect.ismodule(value):
        return None
    attributes = getattr(value, "__dict__", {})
    settings = {name: held for name, held in attributes.items() if _SETTING.fullmatch(name)}
    if any(_FRAMEWORK.match(kind.__module__.partition(".")[0]) for kind in type(value).__mro__):
        settings |= {name: held for name, held in attributes.items() if _PART.fullmatch(name)}
        if "input_variables" in attributes:  # a prompt, whose messages are settings and not memory
            settings["messages"] = attributes.get("messages")
    return settings


def _variables(function: Any) -> dict[str, Any]:
    """Its defaults, its closure, and the texts of its module. A module's other values are often set late."""
    code = function.__code__
    found = {name: held for name in code.co_names if isinstance(held := function.__globals__.get(name), str)}
    positional = code.co_varnames[: code.co_argcount]
    found |= dict(zip(reversed(positional), reversed(function.__defaults__ or ()), strict=False))
    found |= function.__kwdefaults__ or {}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # a variable that has no value yet
            found[name] = cell.cell_contents
    return found
