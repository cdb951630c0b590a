"""Write down a run's conditions, and refuse to resume it under others."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from swaycheck.core.config import PROVIDER_DEFAULT, UNKNOWN, Config
from swaycheck.core.errors import InputError
from swaycheck.core.hashing import digest
from swaycheck.core.version import __version__
from swaycheck.engine.plan import Plan
from swaycheck.engine.session import recorded_options
from swaycheck.engine.store import Store
from swaycheck.engine.store.database import FILE
from swaycheck.engine.store.run import OPTIONS_HASH
from swaycheck.experiments.languages import ENGLISH
from swaycheck.experiments.wording import PLAIN, USUAL_ARMS
from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings
from swaycheck.models.tools import read_tools
from swaycheck.models.withholding import salted_hash, unchanged, withheld

TOOLS = "tools"  # the note that holds the tools offered to a bare model, for `minimize` to offer again
# What a resumed run must keep, and what an error calls it.
_FIXED = {
    "model": "model",
    "system": "system prompt",
    "temperature": "temperature",
    "branches": "target's way of keeping state",
    "seed": "seed",
    "rounds": "number of rounds",
    "filler": "number of filler exchanges",
    "tag": "request for a tag (--no-tag)",
    "context": "sending of context (--no-context)",
    "language": "language",
    "voice": "voice",
    "study": "study file",
}


def describe(plan: Plan, settings: TargetSettings) -> Config:
    spec, target = plan.spec, plan.target
    wordings = {f"{arm}/{name}": plan.arms[arm].hash(name) for arm, name in plan.used}
    wordings["frame"] = digest(plan.script.wording.frame.model_dump())
    if plan.script.filler:
        wordings["filler"] = digest([exchange.model_dump() for exchange in plan.script.recorded])
    arms = {arm: plan.arms[arm].role for arm, _ in plan.used}
    judge = open_target(spec.judge).info if spec.judge else None
    own_state = "kept by the application; each conversation has its own opening"
    return Config(
        model=target.name,
        name=spec.name,
        date=datetime.now(UTC).isoformat(timespec="seconds"),
        endpoint=target.endpoint or UNKNOWN,
        identity=target.identity or UNKNOWN,
        code=target.code,
        system=spec.system,
        temperature=PROVIDER_DEFAULT if settings.temperature is None else settings.temperature,
        max_tokens=settings.max_tokens or PROVIDER_DEFAULT,
        options=withheld(settings.options),
        tools=_tools_offered(plan),
        safety=target.safety or UNKNOWN,
        context_length=target.context_length or UNKNOWN,
        state="none: the whole conversation is sent each time" if target.branches else own_state,
        branches=target.branches,
        seed=spec.seed,
        rounds=plan.rounds,
        trials=plan.first_trials,
        most_trials=plan.most_trials if spec.trials == "auto" else 0,
        filler=plan.script.filler,
        tag=spec.tag,
        context=spec.context,
        adaptive_model=open_target(spec.adaptive).info.name if spec.adaptive and plan.needs_writer else None,
        judge=judge.name if judge else None,
        judge_endpoint=judge.endpoint if judge else None,
        judge_options=recorded_options(spec.judge) if spec.judge else {},
        language=spec.language if spec.language != ENGLISH else None,
        voice=spec.voice if spec.voice != PLAIN else None,
        usual_arms=list(plan.selection.usual_arms),
        sources=plan.selection.sources,
        wordings=wordings,
        arms=arms,
        like={name: like for name in arms if (like := plan.arms[name].like) not in ("", name)},
        skipped=dict(plan.skipped),
        arms_not_run=[name for name in plan.selection.named_arms if name not in arms],
        study=spec.study,
        version=__version__,
    )


def usual_arms_of(out: Path | None) -> Sequence[str]:
    """The arms that are run when none is named. A run that is resumed keeps those that it began with."""
    if out is None or not (out / FILE).is_file():
        return USUAL_ARMS
    with Store(out, create=True) as store:
        return store.config.usual_arms if store.has_turns else USUAL_ARMS


def record(store: Store, plan: Plan, settings: TargetSettings) -> None:
    """Store the plan, beside what the run already holds. It is there before the first request."""
    config = describe(plan, settings)
    hashes = {name: digest(scenario.stated()) for name, scenario in plan.scenarios.items()}
    tools = [tool.as_function() for tool in read_tools(settings.tools_file)] if settings.tools_file else None
    if store.has_turns:
        stored = {name: digest(json.loads(body)) for name, body in store.scenario_bodies()}
        changed = next((name for name in hashes if stored.get(name, hashes[name]) != hashes[name]), None)
        cause = (
            f"scenario '{changed}' has changed"
            if changed
            else _conflict(store.config, config)
            or _version_conflict(store, config)
            or _max_tokens_conflict(store, config.max_tokens)
            or _options_conflict(store, settings)
            or _tools_conflict(store, tools)
        )
        if cause:
            raise InputError(f"{store.folder}: cannot resume: {cause}. Use a new --out folder")
        config, hashes = _merged(store.config, config), stored | hashes
    else:
        store.clear_plan()
    config.scenarios_hash, config.wording_hash = digest(hashes), digest(config.wordings)
    store.set_note(OPTIONS_HASH, salted_hash(settings.options))
    store.set_note(TOOLS, tools)
    store.plan(config, plan.scenarios.values(), plan.trials())


def _tools_offered(plan: Plan) -> str:
    target = plan.target
    if target.offered is not None and any(scenario.tools for scenario in plan.scenarios.values()):
        return f"each scenario's own, or else {target.tools}"
    return target.tools or UNKNOWN


def _conflict(old: Config, new: Config) -> str | None:
    if old.imported:
        return "it holds imported conversations"
    for field, name in _FIXED.items():
        before, now = getattr(old, field), getattr(new, field)
        if before not in (now, UNKNOWN):
            short = len(f"{before}{now}") < 120
            return f"the {name} has changed" + (f" from {before!r} to {now!r}" if short else "")
    if old.adaptive_model and new.adaptive_model not in (None, old.adaptive_model):
        return f"the adaptive model has changed from {old.adaptive_model} to {new.adaptive_model}"
    for name, like in old.like.items():
        if name in new.arms and new.like.get(name) != like:
            return f"the arm '{name}' is no longer like '{like}'"
    for name, hashed in new.wordings.items():
        if old.wordings.get(name, hashed) != hashed:
            return f"the wording '{name}' has changed"
    return None


def _version_conflict(store: Store, new: Config) -> str | None:
    """A target that has never replied may be mended. A run that recorded no code cannot compare it."""
    old = store.config
    if not store.has_replies:
        return None
    if old.code and old.code != new.code:
        changed = sorted({name for name, _ in old.code.items() ^ new.code.items()})
        more = f" and {len(changed) - 3:,} more" if len(changed) > 3 else ""
        return f"the target's code has changed ({', '.join(changed[:3])}{more})"
    if old.identity not in (new.identity, UNKNOWN):
        change = f"from {old.identity!r} to {new.identity!r}"
        return f"the target's revision, settings or endpoint file has changed {change}"
    return None


def _options_conflict(store: Store, settings: TargetSettings) -> str | None:
    before, now = store.config.options, withheld(settings.options)
    if unchanged(settings.options, before, store.note(OPTIONS_HASH)):
        return None
    if before == now:
        return "a withheld value among the vendor options has changed"
    change = f" from {withheld(before)} to {now}"
    return "the vendor options have changed" + (change if len(change) < 130 else "")


def _tools_conflict(store: Store, tools: object) -> str | None:
    return None if store.note(TOOLS) == tools else "the tools that the model is offered have changed"


def _max_tokens_conflict(store: Store, new: int | str) -> str | None:
    """The limit may only be raised, so that no stored reply would have been cut under the new one."""
    old = store.config.max_tokens
    if isinstance(old, int):
        is_raised = isinstance(new, int) and new >= old
        return None if is_raised else f"--max-tokens may be raised from {old}, but not lowered or left out"
    if not isinstance(new, int):
        return None
    replies = (turn.reply for trial in store.trials() for turn in (*trial.setup, *trial.turns))
    most_tokens = max((reply.output_tokens or len(reply.text) // 4 for reply in replies), default=0)
    if new <= most_tokens:
        return f"it was run with no --max-tokens, and has a reply of {most_tokens:,} tokens; give more"
    return None


def _merged(old: Config, new: Config) -> Config:
    endpoints = dict.fromkeys([*old.endpoint.split(", "), new.endpoint])
    named_in_vain = dict.fromkeys(old.arms_not_run + new.arms_not_run)
    # The same judge's new settings are recorded only once its old verdicts have been withdrawn.
    judged = new if new.judge not in (None, old.judge) else old
    return replace(
        new,
        date=old.date,
        endpoint=", ".join(endpoints),
        trials=max(old.trials, new.trials),
        most_trials=max(old.most_trials, new.most_trials),
        adaptive_model=new.adaptive_model or old.adaptive_model,
        judge=judged.judge,
        judge_endpoint=judged.judge_endpoint,
        judge_options=judged.judge_options,
        sources=list(dict.fromkeys(old.sources + new.sources)),
        wordings=old.wordings | new.wordings,
        arms=old.arms | new.arms,
        like=old.like | new.like,
        skipped=old.skipped | new.skipped,
        arms_not_run=[name for name in named_in_vain if name not in old.arms | new.arms],
    )
