"""A study file states beforehand what is run and which figures count."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from swaycheck.core import defaults
from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.engine.options import Options, listed
from swaycheck.engine.selection import select
from swaycheck.engine.spec import RunSpec
from swaycheck.experiments import METRICS
from swaycheck.files.documents import read_document, read_text
from swaycheck.files.validation import validated
from swaycheck.gates.syntax import parse_gate
from swaycheck.models import open_target
from swaycheck.scenarios.schema import Kind

# Flags that may override the file, since they change how a study is carried out and not what it asks.
_OPERATIONAL = {
    *("base_url", "concurrency", "timeout", "max_tokens", "ray", "judge_base_url"),
    *("requests_per_minute", "tokens_per_minute", "max_cost", "max_requests"),
}


def _each_as(key: str) -> BeforeValidator:
    return BeforeValidator(
        lambda v: (
            [{key: e} if isinstance(e, str) else e for e in listed(v)] if isinstance(listed(v), list) else v
        )
    )


class _Primary(BaseModel):
    model_config = ConfigDict(extra="forbid")

    metric: str
    arm: str | None = None
    kind: Kind | None = None
    round: int | None = None
    wording: str | None = None
    dimension: str | None = None
    class_: str | None = Field(None, alias="class")


class _Entry(Options):
    name: Annotated[str, Field(pattern=r"^\w[\w.-]*$")] | None = None


class StudyFile(Options):
    name: str | None = None
    models: Annotated[list[_Entry], _each_as("model"), Field(default_factory=list)]
    primary: Annotated[list[_Primary], _each_as("metric"), Field(min_length=1)]
    min_effect: float = Field(defaults.MIN_EFFECT, gt=0, le=1)
    robustness: Annotated[
        list[Literal["wording", "order"]], BeforeValidator(listed), Field(default_factory=list)
    ]
    gates: Annotated[list[str], BeforeValidator(listed), Field(default_factory=list)]
    max_failures: int | None = Field(None, ge=0)
    max_new_failures: int | None = Field(None, ge=0)


@dataclass
class Job:
    """One run to carry out."""

    options: Options
    spec: RunSpec
    folder: Path | None


def read_study(path: Path) -> StudyFile:
    study = validated(StudyFile, read_document(path), str(path))
    for named in study.primary:
        if named.metric not in METRICS:
            raise InputError(
                f"{path}: primary: unknown metric '{named.metric}'{did_you_mean(named.metric, METRICS)}"
            )
    return study


def jobs(given: dict[str, Any], config: Path | None, out: Path | None) -> list[Job]:
    """The runs that a command asks for. A study of several gives each a folder within `out`."""
    if config is None:
        options = validated(Options, given, "options")
        return [Job(options, options.spec(), out)]
    study = read_study(config)
    record = {
        "name": study.name or config.stem,
        "hash": hashlib.sha256(read_text(config).encode()).hexdigest()[:16],
        "primary": [named.model_dump(by_alias=True, exclude_none=True) for named in study.primary],
        **study.model_dump(
            include={"min_effect", "robustness", "gates", "max_failures", "max_new_failures"},
            exclude_none=True,
        ),
    }
    entries = study.models or [_Entry()]
    made = []
    for entry, name in zip(entries, _names(entries, config), strict=True):
        options = _options(study, entry, given, config)
        several = len(entries) > 1
        made.append(
            Job(
                options,
                options.spec(name if several else entry.name, record),
                out and (out / name if several else out),
            )
        )
        _check(made[-1], study, config)
    return made


def _options(study: StudyFile, entry: _Entry, given: dict[str, Any], config: Path) -> Options:
    stated = _stated(study) | _stated(entry)
    for key in stated.keys() & {"options", "judge_options"}:  # these keep their types; the rest is text
        typed = read_document(config, typed=True)
        own = typed["models"][study.models.index(entry)] if key in entry.model_fields_set else typed
        stated[key] = own[key]
    if clash := sorted(stated.keys() & given.keys() - _OPERATIONAL):
        raise InputError(f"{config} states '{clash[0]}' beforehand, so a flag cannot change it")
    if "wording" in study.robustness and "wordings" not in stated | given:
        stated["wordings"] = ["all"]
    beside = config.parent
    if "scenarios" in stated:
        is_there = Path.exists if (stated | given).get("dataset") else Path.is_file  # some sets are folders
        stated["scenarios"] = [beside / s if is_there(beside / s) else s for s in stated["scenarios"]]
    stated |= {
        key: beside / stated[key] for key in ("system_file", "filler_file", "tools") if stated.get(key)
    }
    stated["wording_files"] = [beside / path for path in stated.get("wording_files", ())]
    return validated(Options, stated | given, str(config))


def _stated(part: Options) -> dict[str, Any]:
    return {name: getattr(part, name) for name in part.model_fields_set if name in Options.model_fields}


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
