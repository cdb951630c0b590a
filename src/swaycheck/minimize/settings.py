"""The models that `minimize` asks: the run's own by default, as far as a run folder can be trusted.

A folder may come from someone else. So it can name only the user's own code, and only an address that is
fit to get a key.
"""

import json
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from importlib.machinery import PathFinder
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from swaycheck.core.config import UNKNOWN
from swaycheck.core.errors import InputError
from swaycheck.engine.recording import TOOLS
from swaycheck.files.writing import text_file
from swaycheck.models.base import TargetSettings
from swaycheck.models.keys import may_have_key
from swaycheck.models.python.imports import is_own
from swaycheck.models.secrets import REDACTED
from swaycheck.models.withholding import holds_withheld, withheld
from swaycheck.options.hunting import MinimizeOptions
from swaycheck.results.loaded import LoadedRun

Say = Callable[[str], None]


class _Choice(NamedTuple):
    """A model as a run recorded it, or as the user gave it."""

    model: Any
    address: str | None
    options: Mapping[str, Any]


class _Flags(NamedTuple):
    model: str
    address: str
    option: str


_TARGET_FLAGS = _Flags("--model", "--base-url", "--option")
_JUDGE_FLAGS = _Flags("--judge", "--judge-base-url", "--judge-option")


@contextmanager
def chosen_models(
    run: LoadedRun, options: MinimizeOptions, say: Say
) -> Iterator[tuple[TargetSettings, TargetSettings | None]]:
    """The target, and the judge if there is one."""
    config, folder = run.config, run.store.folder
    if options.model is None and config.imported and config.endpoint == UNKNOWN:
        raise InputError("this run was imported, so it records no target to ask: give --model")
    given = _Choice(options.model, options.base_url, options.options)
    target, needed = _merged(
        _Choice(config.model, config.endpoint, config.options), given, _TARGET_FLAGS, folder, say
    )
    given = _Choice(options.judge, options.judge_base_url, options.judge_options)
    recorded = _Choice(config.judge, config.judge_endpoint, config.judge_options)
    judge, needed_for_judge = _merged(recorded, given, _JUDGE_FLAGS, folder, say)
    if flags := [*needed, *needed_for_judge]:
        raise InputError(
            "this run names code that is not in your project, or an address that is not a provider's own. "
            f"If you trust it, add: {shlex.join(flags)}"
        )
    reader = replace(options, judge=judge.model, judge_base_url=judge.address, judge_options=judge.options)
    tools = run.store.note(TOOLS) if _provider(target.model) not in ("python", "http") else None
    with _tools_file(tools) as tools_file:
        settings = TargetSettings(
            target.model,
            target.address,
            None if isinstance(config.temperature, str) else config.temperature,
            None if isinstance(config.max_tokens, str) else config.max_tokens,
            dict(target.options),
            options.timeout,
            options.concurrency,
            tools_file=tools_file,
        )
        yield settings, reader.judge_settings()


def _merged(
    recorded: _Choice, given: _Choice, flags: _Flags, folder: Path | None, say: Say
) -> tuple[_Choice, list[str]]:
    """The choice, and the flags by which the user must first agree to it.

    The run's address and options are not passed to another provider.
    """
    model = given.model or recorded.model
    if recorded.model is None or _provider(model) != _provider(recorded.model):
        return given, []
    needed = []
    if given.model is None and not _is_in_project(recorded.model, folder):
        needed += [flags.model, recorded.model]
    address = given.address or _latest_address(recorded, flags.address)
    if folder and address and not given.address and not may_have_key(recorded.model, address):
        needed += [flags.address, address]
    stored = withheld(recorded.options)  # which leaves out the name of any key
    options = {name: value for name, value in stored.items() if not holds_withheld(value)}
    options.update(given.options)
    if secret := ", ".join(sorted(stored.keys() - options.keys())):
        say(
            f"Warning: options that hold a secret were not recorded; give them with {flags.option}: {secret}."
        )
    return _Choice(model, address, options), needed


def _provider(model: Any) -> str:
    return model.strip().partition("/")[0].lower() if isinstance(model, str) else "python"


def _latest_address(recorded: _Choice, flag: str) -> str | None:
    if _provider(recorded.model) == "http" or recorded.address is None or recorded.address == UNKNOWN:
        return None
    latest = recorded.address.split(", ")[-1]
    if REDACTED in latest:
        raise InputError(f"the run's address holds a token, which was not recorded: give {flag} ({latest})")
    return latest


def _is_in_project(model: str, folder: Path | None) -> bool:
    """Whether any module or endpoint file that it names is in the user's project, outside the run folder."""
    provider, name = _provider(model), model.strip().partition("/")[2]
    if folder is None or provider not in ("python", "http"):
        return True
    file = Path(name) if provider == "http" else _module_file(name.rpartition(":")[0])
    if file is None or not file.is_file():
        return False
    file = file.resolve()
    in_project = file.is_relative_to(Path.cwd().resolve()) and is_own(file)
    return in_project and not file.is_relative_to(folder.resolve())


def _module_file(module: str) -> Path | None:
    """Where an import would find it. Nothing is imported, not even the packages above it."""
    if module.endswith(".py") or "/" in module or "\\" in module:
        return Path(module).with_suffix(".py")
    places, origin = [str(Path.cwd()), *sys.path], None
    for part in module.split("."):
        if not part.isidentifier() or not (spec := PathFinder.find_spec(part, places)):
            return None
        places, origin = list(spec.submodule_search_locations or ()), spec.origin
    return Path(origin) if origin else None


@contextmanager
def _tools_file(tools: object) -> Iterator[Path | None]:
    if not tools:
        yield None
        return
    with TemporaryDirectory() as folder:
        path = Path(folder, "tools.json")
        with text_file(path) as file:
            json.dump(tools, file)
        yield path
