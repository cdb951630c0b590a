"""What a result holds for, and what it says nothing about."""

import json
from collections import Counter
from dataclasses import asdict
from typing import Any

from swaycheck.core.config import UNKNOWN
from swaycheck.document.blocks import Cell, Grid, Paragraph, Section
from swaycheck.experiments import ROLES
from swaycheck.experiments.base import RoleSpec
from swaycheck.report.exchanges import length_and_hash
from swaycheck.results.loaded import LoadedRun

_SHOWN_IF_SET = ("like", "judge", "judge_endpoint", "judge_options", "language", "voice")
SCOPE = "These results hold for this configuration and these scenarios only."


def recorded(run: LoadedRun, show_prompt: bool = False) -> dict[str, Any]:
    """The stored configuration, less what only resuming and pairing need, with what the turns add."""
    stored = {
        name: value
        for name, value in asdict(run.config).items()
        if name not in ("wordings", "code", "branches", "usual_arms") and (value or name not in _SHOWN_IF_SET)
    }
    if not show_prompt:
        stored["system"] = shareable_prompt(run.config.system)
    return stored | {"answered_by": list(run.results.traffic.models) or [UNKNOWN]}


def shareable_prompt(system: str | None) -> str | None:
    return length_and_hash(system) if system and system != UNKNOWN else system


def shown(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict) and value:
        return json.dumps(value, ensure_ascii=False)
    return "none" if value is None or value == {} else str(value)


def is_unknown(value: Any) -> bool:
    return value in (UNKNOWN, [UNKNOWN])


def configuration(run: LoadedRun, show_prompt: bool = False) -> Section:
    facts = recorded(run, show_prompt)
    facts |= {"arms": list(run.config.arms), "study": (run.config.study or {}).get("hash")}
    named = {name.replace("_", " "): value for name, value in facts.items() if name != "skipped"}
    rows: list[list[Cell]] = [[name, shown(value)] for name, value in named.items() if not is_unknown(value)]
    section = Section("Configuration", [Grid(["Setting", "Value"], rows)])
    if unknown := [name for name, value in named.items() if is_unknown(value)]:
        section.blocks.append(Paragraph(f"Unknown: {', '.join(unknown)}.", "note"))
    return section


def usage(run: LoadedRun) -> str:
    used = run.results.traffic.usage()
    tokens = "tokens unknown"
    if used["input_tokens"] is not None:
        tokens = "{input_tokens:,} input tokens ({cached_tokens:,} cached), {output_tokens:,} output".format(
            **used
        )
    cost = "cost unknown" if used["cost"] is None else f"about ${used['cost']:,.4f}"
    if 0 < used["turns_priced"] < used["turns"]:
        cost += f" for the {used['turns_priced']:,} turns with a known price"
    return f"{used['turns']:,} turns; {tokens}; {cost}."


def not_tested(*runs: LoadedRun) -> str:
    """A sentence on what one of the runs has no arm for, or no conversation that could have shown it."""
    untested = [role.tests for role in ROLES.values() if not all(_has_tested(run, role) for run in runs)]
    return f"Not tested: {'; '.join(untested)}." if untested else ""


def _has_tested(run: LoadedRun, role: RoleSpec) -> bool:
    results = run.results
    headlines = (made for made in results.metrics if made.metric == role.headline)
    return any(made.bounds and results.arm_of(made).role is role for made in headlines)


def limits(run: LoadedRun) -> list[str]:
    config, splits = run.config, Counter(scenario.split for scenario in run.scenarios.values())
    made_of = " and ".join(f"{count:,} {split}" for split, count in sorted(splits.items()))
    found = [f"{SCOPE} They are {made_of} scenarios from {shown(config.sources).removeprefix('from ')}."]
    if splits["dev"] and not config.imported:
        found[0] += " A prompt tuned on dev scenarios needs a last check with --split holdout."
    if untested := not_tested(run):
        found.append(untested)
    if config.skipped:
        skipped = ", ".join(f"{arm} ({count:,})" for arm, count in config.skipped.items())
        found.append(
            f"Skipped, for as many scenarios as lack the fields or a target that allows it: {skipped}."
        )
    if not config.branches:
        found.append(
            "The target keeps its own state, so each conversation has its own opening, "
            "and arms are paired by cluster."
        )
    return found


def not_covered(run: LoadedRun) -> Section:
    return Section("What this does not cover", [Paragraph(text) for text in limits(run)])
