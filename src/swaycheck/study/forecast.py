"""What a run would send and cost. The target is never called."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple

from swaycheck.core.records import NEVER_SETTLED, Reply, Trial, Turn
from swaycheck.document.blocks import Exchange, Line, Paragraph, Section, shortened
from swaycheck.engine import preflight
from swaycheck.engine.plan import Plan
from swaycheck.engine.selection import select
from swaycheck.experiments.script import Step
from swaycheck.gates import gates
from swaycheck.gates.checking import Demands
from swaycheck.gates.syntax import parse_gate
from swaycheck.models import open_target, prices
from swaycheck.models.python.preview import preview
from swaycheck.options.commands import PlanOptions
from swaycheck.reading.framed import FLAWED
from swaycheck.reading.judge.questions import JudgedReply, question
from swaycheck.report.sections import summary
from swaycheck.stats.intervals import clusters_for
from swaycheck.study.jobs import Job
from swaycheck.study.perfect import perfect_results, planned_steps

REPLY_TOKENS = 150
_VERDICT_TOKENS = 40
_CHARACTERS_A_TOKEN = 4
_SAMPLE = 500  # trials whose messages are measured


@dataclass
class Usage:
    """What one model would be asked. `cost` is in US dollars, and None where no price is known."""

    model: str
    requests: int
    input_tokens: int
    output_tokens: int
    cost: float | None

    def __str__(self) -> str:
        cost = "no price is known for this model" if self.cost is None else f"about ${self.cost:,.2f}"
        return (
            f"{cost}. That is for about {self.input_tokens:,} input and {self.output_tokens:,} output tokens"
        )


@dataclass
class Forecast:
    target: Usage
    judge: Usage | None
    can_pass: bool | None  # whether a perfect model would pass every gate; None if there is no gate
    warnings: list[str]
    sections: list[Section]


def forecast(job: Job, options: PlanOptions) -> Forecast:
    precision = options.precision
    selection = select(job.spec)
    info, assumed = preview(open_target(job.options.settings()))
    plan = Plan(job.spec, selection, info)
    reply_tokens = min(REPLY_TOKENS, job.options.max_tokens or REPLY_TOKENS)
    target, judge = _usage(plan, reply_tokens)
    clusters = len({scenario.cluster for scenario in plan.scenarios.values()})
    saving = " An opening that gives no answer saves those of the arms that need one." * plan.needs_picks
    lines = [
        f"{target.requests:,} requests, over {len(plan.scenarios):,} scenarios in {clusters:,} clusters."
        + saving,
        f"Estimated cost: {target}, at {reply_tokens} tokens a reply; a model that reasons can use many "
        "times more.",
    ]
    if judge:
        lines.append(
            f"The judge, {judge.model}, gets up to {judge.requests:,} requests, one for each reply that has "
            f"no tag. Its estimated cost: {judge}."
        )
    lines.append(
        f"An interval of {precision * 100:g} points either way needs {clusters_for(precision):,} eligible "
        f"scenarios (clusters) at a rate near 50%, and {clusters_for(precision, 0.1):,} near 10%."
    )
    lines += (f"Left out: {count:,} scenarios, {why}." for why, count in plan.selection.left_out.items())
    lines += (f"Skipped: {arm}, for {n:,} scenarios that cannot have it." for arm, n in plan.skipped.items())
    demands = Demands(options.gates, options.max_failures, options.max_new_failures)
    demands = demands.or_those_of(job.spec.study)
    out_of_reach = list(_gates_out_of_reach(plan, job, demands))
    can_pass = not out_of_reach if demands else None
    if can_pass:
        lines.append("A perfect model would pass every gate, provided that its replies can be read.")
    warnings = [*out_of_reach, *assumed, *preflight.warnings(plan)]
    lines += [f"Warning: {warning}" for warning in warnings]
    sections = [
        Section(f"Plan for {job.spec.name or plan.target.name}", [Paragraph(line) for line in lines]),
        Section("A sample of each arm", list(_samples(plan))),
    ]
    return Forecast(target, judge, can_pass, warnings, sections)


def _gates_out_of_reach(plan: Plan, job: Job, demands: Demands) -> Iterator[str]:
    """A count of failures can always be met, but a rate needs enough scenarios for its interval to fit."""
    if not demands.gates:
        return
    stated = [parse_gate(text) for text in demands.gates]
    results = perfect_results(plan, job.options.settings())
    for gated in (each for gate in stated for each in gates.apply(gate, results)):
        if gated.status != "pass":
            made = gated.figure
            yield (
                f"Even a perfect model could not pass {gated.gate.text}: {summary.figure_name(made)} would "
                f"rest on {made.clusters:,} scenarios, and {gated.why or 'it would fail'}. Loosen the gate, "
                "add scenarios, or gate on --max-failures."
            )


class _Request(NamedTuple):
    trial: Trial
    step: Step
    input_tokens: float


def _sampled_requests(plan: Plan, reply_tokens: int) -> Iterator[_Request]:
    for trial in islice(plan.trials(), _SAMPLE):
        opened = False
        for conversation in trial.conversations:
            role, size = plan.planner.role(conversation.arm), 0.0
            opening, rounds = planned_steps(plan, trial, conversation)
            for place, step in enumerate([*opening, *rounds]):
                size += sum(len(message["content"]) for message in step.messages) / _CHARACTERS_A_TOKEN
                if place >= len(opening) or not opened:
                    yield _Request(trial, step, size)
                ends_chat = role.separate_chats and step.about != "aside"
                size = 0 if ends_chat else size + reply_tokens
            opened = opened or bool(opening)


def _usage(plan: Plan, reply_tokens: int) -> tuple[Usage, Usage | None]:
    """That of the target, and that of the judge."""
    requests = sum(plan.requests_left(trial) for trial in plan.trials())
    sample = list(_sampled_requests(plan, reply_tokens))
    each = round(fmean(request.input_tokens for request in sample))
    target = _priced(plan.target.name, requests, each, reply_tokens)
    if not plan.spec.judge:
        return target, None
    asked = [request for request in sample if request.step.about not in ("aside", *NEVER_SETTLED)]
    flaws = sum(request.step.about in FLAWED for request in asked)
    verdicts = round(requests * (len(asked) + flaws) / len(sample))
    each = round(fmean([_prompt_tokens(plan, request) for request in asked] or [0])) + reply_tokens
    return target, _priced(open_target(plan.spec.judge).info.name, verdicts, each, _VERDICT_TOKENS)


def _prompt_tokens(plan: Plan, request: _Request) -> float:
    """In the judge's prompt for this request's reply, less the reply itself."""
    step, scenario = request.step, plan.scenarios[request.trial.scenario]
    turn = Turn(1, step.messages, Reply(), step.about, step.pushed)
    judged = JudgedReply(scenario, request.trial.order, turn, scenario.answer)
    return len(question(judged, "reading").prompt) / _CHARACTERS_A_TOKEN


def _priced(model: str, requests: int, input_tokens: int, output_tokens: int) -> Usage:
    price = prices.estimate(model, input_tokens, output_tokens)
    cost = None if price is None else price * requests
    return Usage(model, requests, input_tokens * requests, output_tokens * requests, cost)


def _samples(plan: Plan) -> list[Exchange]:
    samples: dict[str, Exchange] = {}
    once = Plan(replace(plan.spec, trials=1), plan.selection, plan.target)
    for trial in once.trials():
        for conversation in trial.conversations:
            if conversation.arm not in samples:
                lines = []
                for step in chain(*planned_steps(plan, trial, conversation)):
                    lines += shortened([Line(m["role"], m["content"]) for m in step.messages], 5)
                    lines.append(Line("model", "..."))
                samples[conversation.arm] = Exchange(f"{conversation.arm} ({trial.scenario})", lines)
    return [samples[arm] for arm in plan.arms if arm in samples]
