"""A model that helps with a hunt or a fix, by filling in forms. Its answers are stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from swaycheck.engine.session import Model, Session
from swaycheck.reading.forms import Form, prompt_for
from swaycheck.reading.judge.verdicts import Unusable

Filled = TypeVar("Filled", bound=Form)
Checked = TypeVar("Checked")
_PROMPTS = Path(__file__).parent / "prompts"


@cache
def instructions(name: str, folder: Path = _PROMPTS) -> str:
    return (folder / f"{name}.txt").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Helper:
    session: Session
    model: Model
    seed: int = 0
    prompts: Path = _PROMPTS  # holds the instructions of each task

    @property
    def name(self) -> str:
        return self.model.name

    async def fill_in(
        self, form: type[Filled], task: str, record: Mapping[str, object], check: Callable[[Filled], Checked]
    ) -> Checked:
        """Raises Unusable if three answers in a row are.

        The last is asked afresh, so that stored junk does not stop every later command as well.
        """
        prompt, fault = prompt_for(instructions(task, self.prompts), record), ""
        for afresh in (False, False, True):
            advice = f" An earlier answer could not be used: {fault}." if fault else ""
            schema = form.model_json_schema()
            reply = await self.session.prompt(self.model, prompt + advice, schema, self.seed, afresh=afresh)
            if reply.status == "error":
                raise Unusable(f"the request failed: {reply.error}")
            try:
                return check(form.read(reply, _texts(record)))
            except Unusable as cause:
                fault, last_fault = fault or str(cause), cause
        raise last_fault


def _texts(value: object) -> str:
    """All the text of a record, as it was before JSON escaped it."""
    if isinstance(value, Mapping):
        value = list(value.values())
    return "\n".join(map(_texts, value)) if isinstance(value, list) else str(value)
