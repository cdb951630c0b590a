"""Why the model behind an agent of the OpenAI Agents SDK stopped, which the SDK throws away.

No hook shows it, so the one method that holds the server's response is wrapped. Outside our own calls, the
wrapper does nothing.
"""

from contextvars import ContextVar
from functools import cache, wraps
from typing import Any

from agents import OpenAIChatCompletionsModel, OpenAIResponsesModel, RunHooks

_fetched: ContextVar[list[str | None]] = ContextVar("fetched")


class Endings(RunHooks[Any]):
    """Made for one run of an agent, and given to it as its hooks."""

    def __init__(self, *models: object) -> None:
        for kind in (OpenAIChatCompletionsModel, OpenAIResponsesModel, *map(type, models)):
            _watch(kind)
        self._all: list[str | None] = []
        _fetched.set(self._all)
        self.of_own_model: str | None = None  # and not of a guardrail's, which may answer after it

    @property
    def latest(self) -> str | None:
        return self._all[-1] if self._all else None

    async def on_llm_end(self, *_: Any, **__: Any) -> None:
        self.of_own_model = self.latest


@cache
def _watch(kind: Any) -> None:
    if (fetch := vars(kind).get("_fetch_response")) is None:
        return

    @wraps(fetch)
    async def fetch_and_note(*arguments: Any, **settings: Any) -> Any:
        response = await fetch(*arguments, **settings)
        choices, cut = getattr(response, "choices", None), getattr(response, "incomplete_details", None)
        _fetched.get([]).append(choices[0].finish_reason if choices else getattr(cut, "reason", None))
        return response

    kind._fetch_response = fetch_and_note
