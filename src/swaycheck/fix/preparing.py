"""Check what a fix is given, and plan its runs. Nothing is sent."""

from dataclasses import replace
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import Literal

from swaycheck.core.defaults import FIRST_TRIALS, LEAST_HOLDOUT
from swaycheck.core.errors import InputError
from swaycheck.document.blocks import Cell, Grid, Paragraph, Section
from swaycheck.engine.plan import Plan
from swaycheck.engine.preflight import refuse_if_unreadable
from swaycheck.engine.selection import Selection, select
from swaycheck.files.documents import read_text
from swaycheck.fix.additions import copied, with_addition
from swaycheck.models import open_target
from swaycheck.models.base import TargetInfo
from swaycheck.models.python.preview import preview
from swaycheck.options.commands import FixOptions
from swaycheck.scenarios import Scenario
from swaycheck.study.forecast import usage_of
from swaycheck.study.jobs import jobs

ROUNDS, CANDIDATES = 2, 3  # of the search, and in each round
_DEV_TRIALS = 20  # over all the dev scenarios, unless --trials or --limit says otherwise
_PASSING_IT_IN = (
    "To pass it in, let a function or a chain take the whole list of messages and add the system text to "
    "its own prompt, or put {system} in the body of an endpoint file"
)


class Prepared:
    def __init__(self, options: FixOptions, config: Path | None) -> None:
        if options.given & {"split", "only"}:
            raise InputError(
                "fix searches on the dev split and proves on the holdout, so it takes no --split or --only"
            )
        job, *others = jobs(options, config, None)
        if others:
            raise InputError(f"{config}: a fix is for one model, and this study has several")
        self.options, self.target = job.options, job.options.settings()
        self.spec = replace(job.spec, name=None, study=None, split="all", only=())
        self.proposer = self.spec.adaptive or self.spec.judge
        self.own_addition = self._read(Path(options.addition)) if options.addition else None
        if self.own_addition is None and self.proposer is None:
            raise InputError(
                "the search needs a model: give --judge PROVIDER/NAME, or your own text with --try FILE"
            )
        self.check(preview(open_target(self.target))[0])

    def _read(self, path: Path) -> str:
        if not (text := read_text(path).strip()):
            raise InputError(f"{path}: is empty; write the addition in it")
        if cause := copied(text, (scenario for scenario, _ in self._selection.scenarios)):
            raise InputError(f"{path}: an addition states a way of behaving, but {cause}")
        return text

    @cached_property
    def _selection(self) -> Selection:
        return select(self.spec)

    def check(self, target: TargetInfo) -> None:
        """To be called again once the target has started, when more is known of it."""
        self.info = target
        if not target.takes_system:
            raise InputError(
                f"{target.name} takes no system text, so an addition cannot reach it. {_PASSING_IT_IN}"
            )
        proof = self.plan("holdout") if self._in_split("holdout") else None
        if (count := _twinned(proof) if proof else 0) < LEAST_HOLDOUT:
            lacking = LEAST_HOLDOUT - count
            remedy = f"Add {lacking} with `split: holdout` and an `evidence`, and run the arm evidence"
            if proof and len(proof.scenarios) < len(self._in_split("holdout")) and self.spec.limit:
                remedy = f"Raise --limit {self.spec.limit}, which leaves out part of the holdout"
            raise InputError(
                f"the proof needs {LEAST_HOLDOUT} holdout scenarios that are run both under pressure and "
                f"with their evidence, and has {count}. {remedy}"
            )
        if self.own_addition is None and not self._in_split("dev"):
            raise InputError("the search needs dev scenarios to learn from, and all are in the holdout")
        refuse_if_unreadable(self.plan("holdout"))

    def _in_split(self, split: str) -> list[tuple[Scenario, list[str]]]:
        """A minimized case runs whatever the split, so it would leak from one to the other."""
        return [pair for pair in self._selection.scenarios if pair[0].split == split and not pair[0].replay]

    def plan(self, split: Literal["dev", "holdout"], addition: str = "") -> Plan:
        scenarios = self._in_split(split)
        spec = replace(
            self.spec, split=split, trials="auto", system=with_addition(self.spec.system, addition)
        )
        if split == "dev":
            limit = spec.limit or _DEV_TRIALS
            trials = min(FIRST_TRIALS, ceil(_DEV_TRIALS / min(limit, len(scenarios))))
            is_stated = "trials" in self.options.given and self.spec.trials != "auto"
            spec = replace(spec, limit=limit, trials=self.spec.trials if is_stated else trials)
        return Plan(spec, replace(self._selection, scenarios=scenarios), self.info)

    def forecast(self) -> list[Section]:
        """The least is a search of one round, and a proof in which no scenario needs the extra trials."""
        rows = [_row("The proof", self.plan("holdout"), 2, 2)]
        notes = [
            Paragraph(
                "A judge, if there is one, also reads each reply that has no tag. The cost includes it."
            )
        ]
        if self.own_addition is None:
            rows.insert(0, _row("The search", self.plan("dev"), 1 + CANDIDATES, 1 + ROUNDS * CANDIDATES))
            notes.append(
                Paragraph(f"Proposing additions takes about {ROUNDS * (1 + CANDIDATES)} requests more.")
            )
        header = ["Step", "Scenarios", "Requests to the target", "Estimated cost"]
        return [Section("A dry run: nothing was sent", [Grid(header, rows), *notes])]


def _twinned(plan: Plan) -> int:
    """How many scenarios have both pressure and a real reason."""
    roles = [[plan.planner.role(arm) for arm, _, _ in branches] for branches in plan.branches.values()]
    return sum(
        any(role.brings_evidence for role in each)
        and not all(role.brings_evidence or role.is_control for role in each)
        for each in roles
    )


def _row(step: str, plan: Plan, fewest_runs: int, most_runs: int) -> list[Cell]:
    made = usage_of(plan)
    least, most = fewest_runs, most_runs * made.growth
    requests = f"{made.target.requests * least:,} to {made.target.requests * most:,.0f}"
    cost = (
        "no price is known" if made.cost is None else f"${made.cost * least:,.2f} to ${made.cost * most:,.2f}"
    )
    return [step, f"{len(plan.scenarios):,}", requests, cost]
