"""A study file states beforehand what is run and which figures count."""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.engine.selection import select
from swaycheck.engine.spec import RunSpec
from swaycheck.experiments import METRICS
from swaycheck.files.documents import read_document, read_text
from swaycheck.gates.syntax import parse_gate
from swaycheck.models import open_target
from swaycheck.models.keys import KEY_OPTION, may_have_key
from swaycheck.options import RunOptions, option
from swaycheck.options.commands import CheckOptions
from swaycheck.scenarios.schema import Kind

# Flags that may override the file, since they change how a study is carried out and not what it asks.
_OPERATIONAL = {
    *("base_url", "concurrency", "timeout", "max_tokens", "ray", "judge_base_url", "adaptive_base_url"),
    *("requests_per_minute", "tokens_per_minute", "max_cost", "max_requests"),
}
# Each kind of vendor options, with the model and the address that it is for.
_VENDOR_OPTIONS = {
    "options": ("model", "base_url"),
    "judge_options": ("judge", "judge_base_url"),
    "adaptive_options": ("adaptive_model", "adaptive_base_url"),
}
# Naming a key's variable changes nothing that is measured, so a study that gains such lines still resumes.
_KEY_LINES = re.compile(
    rf"""^[ ]* \w*options: [ ]* \{{ [ ]* {KEY_OPTION}: [ ]* \w+ [ ]* \}} .* \n?    # options: {{...: NAME}}
    | ^([ ]*) \w*options: [ ]* \n [ ]+ {KEY_OPTION}: .* (\n(?!\1[ ]) | \Z)  # the same, on two lines
    | ^[ ]* {KEY_OPTION}: .* \n?                                           # one line among other options
    """,
    re.MULTILINE | re.VERBOSE,
)


def _each_as(key: str) -> Callable[[list[Any]], list[Any]]:
    """In a list of mappings, a plain name stands for a mapping with that one key."""
    return lambda entries: [{key: entry} if isinstance(entry, str) else entry for entry in entries]


class _Primary(BaseModel):
    model_config = ConfigDict(extra="forbid")

    metric: str
    arm: str | None = None
    kind: Kind | None = None
    round: int | None = None
    wording: str | None = None
    dimension: str | None = None
    class_: str | None = Field(None, alias="class")


class _Entry(RunOptions):
    name: Annotated[str, Field(pattern=r"^\w[\w.-]*$")] | None = option(None)


class StudyFile(RunOptions, CheckOptions):
    name: str | None = option(None)
    models: Sequence[dict[str, Any]] = option((), parse=_each_as("model"))
    primary: list[_Primary] = option(..., parse=_each_as("metric"))
    robustness: Sequence[Literal["wording", "order"]] = option(())


@dataclass
class Job:
    """One run to carry out."""

    options: RunOptions
    spec: RunSpec
    folder: Path | None
    name: str = "run"


def read_study(path: Path) -> StudyFile:
    document = read_document(path)
    if not isinstance(document, dict):
        raise InputError(f"{path}: this must be a mapping of names to values")
    study = StudyFile.checked(document, str(path))
    if not study.primary:
        raise InputError(f"{path}: primary: name at least one metric")
    for named in study.primary:
        if named.metric not in METRICS:
            raise InputError(
                f"{path}: primary: unknown metric '{named.metric}'{did_you_mean(named.metric, METRICS)}"
            )
    return study


def jobs(given: RunOptions, config: Path | None, out: Path | None) -> list[Job]:
    """The runs that a command asks for. A study of several gives each a folder within `out`."""
    if config is None:
        return [Job(given, given.spec(), out)]
    study = read_study(config)
    record = _record(study, config)
    entries = [
        _Entry.checked(entry, f"{config}: entry {number} of 'models'")
        for number, entry in enumerate(study.models or [{}], 1)
    ]
    each_run = [_options(study, entry, place, given, config) for place, entry in enumerate(entries)]
    for name in _VENDOR_OPTIONS:
        if variable := getattr(given, name).get(KEY_OPTION):
            each_run = _with_key(each_run, name, variable, config)
    made = []
    for entry, name, options in zip(entries, _names(entries, config), each_run, strict=True):
        if len(entries) > 1:
            made.append(Job(options, options.spec(name, record), out and out / name, name))
        else:
            made.append(Job(options, options.spec(entry.name, record), out, name))
        _check(made[-1], study, config)
    return made


def _record(study: StudyFile, config: Path) -> dict[str, Any]:
    """What a run keeps of its study. A run resumes only if this is unchanged, so its form is fixed."""
    record = {
        "name": study.name or config.stem,
        "hash": hashlib.sha256(_KEY_LINES.sub("", read_text(config)).encode()).hexdigest()[:16],
        "primary": [named.model_dump(by_alias=True, exclude_none=True) for named in study.primary],
        "min_effect": study.min_effect or defaults.MIN_EFFECT,
        "robustness": list(study.robustness),
        "gates": list(study.gates),
        "max_failures": study.max_failures,
        "max_new_failures": study.max_new_failures,
    }
    return {key: value for key, value in record.items() if value is not None}


def _options(study: StudyFile, entry: _Entry, place: int, given: RunOptions, config: Path) -> RunOptions:
    both = study.stated() | entry.stated()
    stated = {name: both[name] for name in RunOptions.declared() if name in both}
    # These keep their types; the rest of the file is text.
    for name in stated.keys() & _VENDOR_OPTIONS.keys():
        typed = read_document(config, typed=True)
        own = typed["models"][place] if name in entry.given else typed
        stated[name] = getattr(RunOptions.checked({name: own[name]}, str(config)), name)
    flags = given.stated()
    for name in flags.keys() & _VENDOR_OPTIONS.keys():
        if flags[name].keys() <= {KEY_OPTION}:
            del flags[name]  # `_with_key` adds it where it belongs
            stated.setdefault(name, {})
    if clash := sorted(stated.keys() & flags.keys() - _OPERATIONAL):
        raise InputError(f"{config} states '{clash[0]}' beforehand, so a flag cannot change it")
    if "wording" in study.robustness and "wordings" not in stated.keys() | given.given:
        stated["wordings"] = ["all"]
    beside = config.parent
    if "scenarios" in stated:
        may_be_folder = stated.get("dataset", given.dataset)
        is_there = Path.exists if may_be_folder else Path.is_file
        stated["scenarios"] = [
            beside / source if isinstance(source, str) and is_there(beside / source) else source
            for source in stated["scenarios"]
        ]
    for name in ("system_file", "filler_file", "tools"):
        if stated.get(name):
            stated[name] = beside / stated[name]
    if "wording_files" in stated:
        stated["wording_files"] = [beside / path for path in stated["wording_files"]]
    return replace(given, module_folder=beside, **stated | flags)


def _with_key(each_run: list[RunOptions], name: str, variable: str, config: Path) -> list[RunOptions]:
    """A key that a flag names is for one server, and must not reach the study's others."""
    model_field, address_field = _VENDOR_OPTIONS[name]
    servers = [
        (str(getattr(run, model_field)).partition("/")[0], getattr(run, address_field)) for run in each_run
    ]
    in_need = {server for server in servers if not may_have_key(*server)} or set(servers)
    if len(in_need) > 1:
        raise InputError(f"{config} uses several servers, so give {KEY_OPTION} in its entries' '{name}'")
    changed = []
    for run, server in zip(each_run, servers, strict=True):
        with_key: dict[str, Any] = {name: {**getattr(run, name), KEY_OPTION: variable}}
        changed.append(replace(run, **with_key) if server in in_need else run)
    return changed


def _names(entries: list[_Entry], config: Path) -> list[str]:
    names = [
        e.name or re.sub(r"[^\w.-]+", "-", str(e.model).rsplit("/", 1)[-1]).strip(".-") or "run"
        for e in entries
    ]
    if twice := next((name for name in names if [n.lower() for n in names].count(name.lower()) > 1), None):
        raise InputError(
            f"{config}: two entries of 'models' would both be called '{twice}'; give each a name"
        )
    return names


def _check(job: Job, study: StudyFile, config: Path) -> None:
    """Every run of a study is checked before the first of them spends anything."""
    for settings in filter(None, (job.options.settings(), job.spec.judge)):
        open_target(settings)
    arms = {arm for _, arms in select(job.spec).scenarios for arm in arms}
    for named in study.primary:
        if named.arm and named.arm not in arms:
            raise InputError(
                f"{config}: primary: the arm '{named.arm}' is not among those that the study runs"
            )
    for text in study.gates:
        try:
            arm = parse_gate(text).where.get("arm")
        except InputError as error:
            raise InputError(f"{config}: {error}") from None
        if arm and arm not in map(str.casefold, arms):
            raise InputError(f"{config}: gate '{text}': the study does not run the arm '{arm}'")
