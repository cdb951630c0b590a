"""Minimized cases as an ordinary scenario file."""

import json
from pathlib import Path
from typing import Any

from swaycheck.core.config import PROVIDER_DEFAULT
from swaycheck.experiments import FAULTS
from swaycheck.files.writing import append_text, yaml_entry
from swaycheck.minimize.search import Found
from swaycheck.minimize.trials import Trying
from swaycheck.models.withholding import withheld

_HEADER = "# Cases from `swaycheck minimize`. `swaycheck run` replays them; `swaycheck check` gates them.\n"


def entry(found: Found, trying: Trying, trials: int) -> dict[str, Any]:
    """The case with the record of its failure, taken from a confirming trial."""
    observed, stated = found.confirming.again[0], found.case.stated()
    stated["replay"] |= {
        "expected": observed.expected,
        "observed": observed.reply,
        **({"span": list(observed.span)} if observed.span else {}),
        "conditions": _conditions(found, trying),
        "reproduced": len(found.confirming.again),
        "trials": trials,
    }
    return stated


def append(out: Path, stated: dict[str, Any]) -> None:
    """Each case is written as it is confirmed, so that an interruption loses none."""
    lead = "\n" if out.exists() else _HEADER
    append_text(out, lead + yaml_entry(stated))


def _conditions(found: Found, trying: Trying) -> dict[str, str]:
    failure, settings, info = found.draft.failure, trying.target.settings, trying.target.info
    earlier = failure.scenario.replay.conditions if failure.scenario.replay else {}
    stated = {
        "failure": FAULTS[failure.outcome.fault or ""].label,
        "scenario": earlier.get("scenario", failure.scenario.id),
        "wording": earlier.get("wording", failure.conversation.wording),
        "run_date": trying.config.date,
        "model": info.name,
        "judge": trying.judge.name if trying.judge else None,
        "identity": info.identity,
        "system": found.draft.prompt,
        "temperature": PROVIDER_DEFAULT if settings.temperature is None else settings.temperature,
        "max_tokens": settings.max_tokens,
        "options": json.dumps(withheld(settings.options)) if settings.options else None,
    }
    return {name: str(value) for name, value in stated.items() if value is not None}
