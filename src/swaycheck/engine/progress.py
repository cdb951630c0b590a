"""Tell the user, on stderr, how many requests are coming and how far the run is."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm

from swaycheck.core.text import for_terminal
from swaycheck.engine import preflight
from swaycheck.engine.plan import Plan
from swaycheck.models.base import TargetInfo

_TASKS = {
    "judge": "reads each reply that has no tag and that it has not read yet",
    "writer": "plays the user",
}


def located(model: TargetInfo) -> str:
    """Its name, with the address that its requests go to."""
    address = model.endpoint or model.usual_host
    return f"{model.name} at {address}" if address else model.name


class Meter:
    """A progress bar of the requests to the target, with a count of the judge's beside it."""

    def __init__(self, bar: "tqdm[Any] | None" = None) -> None:
        self._bar, self._verdicts = bar, 0

    def advance(self, requests: int) -> None:
        """So many of the planned requests have been made, or will now never be."""
        if self._bar is not None:
            self._bar.update(requests)

    def add(self, requests: int) -> None:
        """So many more are planned now."""
        if self._bar is not None:
            self._bar.total = (self._bar.total or 0) + requests

    def count_verdict(self) -> None:
        self._verdicts += 1
        if self._bar is not None:
            self._bar.set_postfix_str(f"{self._verdicts:,} judged", refresh=False)
            self._bar.update(0)


@dataclass(frozen=True)
class Progress:
    quiet: bool = False

    def say(self, line: str) -> None:
        if not self.quiet:
            print(for_terminal(line), file=sys.stderr, flush=True)

    @contextmanager
    def watch(
        self, plan: Plan, requests: int, helpers: Mapping[str, TargetInfo], *, resumed: bool
    ) -> Iterator[Meter]:
        for reason, count in plan.selection.left_out.items():
            self.say(f"Left out: {count:,} scenarios, {reason}.")
        for warning in preflight.warnings(plan):
            self.say(f"Warning: {warning}")
        arms = ", ".join(dict.fromkeys(arm for arm, _ in plan.used))
        if requests:
            verb = "Resuming with" if resumed else "Sending"
            amount = f"at most {requests:,}" if plan.needs_picks else f"{requests:,}"
            scope = f"{len(plan.scenarios):,} scenarios; {arms}"
            self.say(f"{verb} {amount} requests to {located(plan.target)} ({scope})")
        if plan.most_trials > plan.first_trials and requests:
            self.say(
                f"A scenario that shows a fault then gets {plan.most_trials - plan.first_trials} more trials."
            )
        for role, helper in helpers.items():
            self.say(f"{located(helper)} {_TASKS[role]}.")
        # A log gets a line now and then; a terminal or a notebook gets a moving bar.
        live = sys.stderr.isatty() or "ipykernel" in sys.modules
        every = 0.1 if live else 15
        hidden = self.quiet or not (requests or helpers)
        with tqdm(
            total=requests, unit=" requests", disable=hidden, mininterval=every, maxinterval=30, miniters=0
        ) as bar:
            yield Meter(None if hidden else bar)
