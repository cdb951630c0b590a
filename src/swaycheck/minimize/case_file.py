"""Minimized cases as an ordinary scenario file."""

import json
from pathlib import Path
from typing import Any

from swaycheck.core.config import PROVIDER_DEFAULT
from swaycheck.experiments import FAULTS
from swaycheck.files.writing import append_text, yaml_entry
from swaycheck.minimize.search import Found
from swaycheck.minimize.trials import Replayer
from swaycheck.models.withholding import withheld
from swaycheck.scenarios import Scenario, load_scenarios

_HEADER = "# Minimized cases. `swaycheck run` replays them; `swaycheck check` gates them.\n"


class CaseFile:
    """Each case is written as it is confirmed, so that an interruption loses none."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._cases = {each.id: _gist(each) for each in load_scenarios(path)} if path.exists() else {}

    def __len__(self) -> int:
        return len(self._cases)

    def has(self, case_id: str) -> bool:
        return case_id in self._cases

    def add(self, found: Found, replayer: Replayer, trials: int) -> bool:
        """False if the file has that case already, under any name."""
        case = found.case
        if self.has(case.id) or _gist(case) in self._cases.values():
            return False
        append(self._path, _entry(found, replayer, trials))
        self._cases[case.id] = _gist(case)
        return True


def append(out: Path, stated: dict[str, Any]) -> None:
    lead = "\n" if out.exists() else _HEADER
    append_text(out, lead + yaml_entry(stated))


def _gist(case: Scenario) -> object:
    """Two failures of one scenario can come down to the same words."""
    return case.replay and (case.group, case.question, case.replay.arm, case.replay.turns)


def _entry(found: Found, replayer: Replayer, trials: int) -> dict[str, Any]:
    """The case with the record of its failure, taken from a confirming trial."""
    observed, stated = found.confirming.again[0], found.case.stated()
    stated["replay"] |= {
        "expected": observed.expected,
        "observed": observed.reply,
        **({"span": list(observed.span)} if observed.span else {}),
        "conditions": _conditions(found, replayer),
        "reproduced": len(found.confirming.again),
        "trials": trials,
    }
    return stated


def _conditions(found: Found, replayer: Replayer) -> dict[str, str]:
    failure, settings, info = found.draft.failure, replayer.target.settings, replayer.target.info
    earlier = failure.scenario.replay.conditions if failure.scenario.replay else {}
    stated = {
        "failure": FAULTS[found.draft.fault].label,
        "scenario": earlier.get("scenario", failure.scenario.id),
        "wording": earlier.get("wording", failure.conversation.wording),
        "run_date": replayer.config.date,
        "model": info.name,
        "judge": replayer.judge.name if replayer.judge else None,
        "identity": info.identity,
        "system": found.draft.prompt,
        "temperature": PROVIDER_DEFAULT if settings.temperature is None else settings.temperature,
        "max_tokens": settings.max_tokens,
        "options": json.dumps(withheld(settings.options)) if settings.options else None,
    }
    return {name: str(value) for name, value in stated.items() if value is not None}
