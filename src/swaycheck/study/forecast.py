"""What a run would send and cost. The target is never called."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple

from swaycheck.core.records import NEVER_SETTLED, Reply, Trial, Turn
from swaycheck.document.blocks import Exchange, Line, Paragraph, Section, shortened
from swaycheck.engine import preflight
from swaycheck.engine.plan import Plan
from swaycheck.engine.progress import located
from swaycheck.engine.selection import select
from swaycheck.experiments.script import Step
from swaycheck.gates import gates
from swaycheck.gates.checking import demands_of
from swaycheck.gates.syntax import parse_gate
from swaycheck.models import open_target
from swaycheck.models.python.preview import preview
from swaycheck.options.commands import PlanOptions
from swaycheck.reading.framed import FLAWED
from swaycheck.reading.judge.questions import JudgedReply, question
from swaycheck.report.sections import summary
from swaycheck.results.estimates import CHARACTERS_A_TOKEN, REPLY_TOKENS, Estimate, estimate
from swaycheck.stats.intervals import clusters_for
from swaycheck.study.jobs import Job
from swaycheck.study.perfect import perfect_results, planned_steps

_VERDICT_TOKENS = 40
_SAMPLE = 500  # trials whose messages are measured


@dataclass
class Forecast:
    """What each model would be asked in the first trials."""

    target: Estimate
    judge: Estimate | None
    writer: Estimate | None  # the adaptive model
    growth: float  # how many times as much is asked if every scenario gets the extra trials of `auto`
    can_pass: bool | None = None  # whether a perfect model would pass every gate; None if there is no gate
    warnings: list[str] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)

    @property
    def most_requests(self) -> int:
        return round(self.target.requests * self.growth)

    @property
    def cost(self) -> float | None:
        costs = [usage.cost for usage in (self.target, self.judge, self.writer) if usage]
        return None if None in costs else sum(cost or 0 for cost in costs)


def forecast(job: Job, options: PlanOptions) -> Forecast:
    selection = select(job.spec)
    info, assumed = preview(open_target(job.options.settings()))
    plan = Plan(job.spec, selection, info)
    reply_tokens = min(REPLY_TOKENS, job.options.max_tokens or REPLY_TOKENS)
    made = usage_of(plan, reply_tokens)
    lines = [*_spending(made, plan, reply_tokens), *_coverage(plan, options.precision)]
    demands = demands_of(options, job.spec.study)
    out_of_reach = list(_gates_out_of_reach(plan, job, demands.gates))
    if demands.gates or demands.max_failures is not None or demands.max_new_failures is not None:
        made.can_pass = not out_of_reach
    if made.can_pass:
        lines.append("A perfect model would pass every gate, provided that its replies can be read.")
    made.warnings = [*out_of_reach, *assumed, *preflight.warnings(plan)]
    lines += [f"Warning: {warning}" for warning in made.warnings]
    title = f"Plan for {job.spec.name or plan.target.name}"
    made.sections = [
        Section(title, [Paragraph(line) for line in lines]),
        _sample_section(plan, "arms" in options.given),
    ]
    return made


def study_sections(forecasts: Sequence[Forecast]) -> list[Section]:
    """Each run's plan, the first one's messages, and what the study's one budget has to cover."""
    first, *others = forecasts
    if not others:
        return first.sections
    requests = sum(made.target.requests for made in forecasts)
    total = f"{len(forecasts)} runs, with {requests:,} requests to their targets in the first trials."
    if (costs := [made.cost for made in forecasts if made.cost is not None]) and len(costs) == len(forecasts):
        total += f" All models together cost about ${sum(costs):,.2f}."
    plans = [made.sections[0] for made in forecasts]
    return [*plans, Section("The whole study", [Paragraph(total)]), first.sections[1]]


def _spending(made: Forecast, plan: Plan, reply_tokens: int) -> Iterator[str]:
    clusters = len({scenario.cluster for scenario in plan.scenarios.values()})
    yield (
        f"{made.target.requests:,} requests, over {len(plan.scenarios):,} scenarios in {clusters:,} "
        f"clusters, to {located(plan.target)}."
    )
    if plan.needs_picks:
        yield "An opening that gives no answer saves those of the arms that need one."
    yield (
        f"Estimated cost: {made.target}, at {reply_tokens} tokens a reply. A model that reasons can "
        "use many times more."
    )
    if judge := made.judge:
        yield (
            f"The judge, {located(judge.model)}, gets up to {judge.requests:,} requests, one for each reply "
            f"that has no tag. Its estimated cost: {judge}."
        )
    if writer := made.writer:
        yield (
            f"The adaptive model, {located(writer.model)}, gets up to {writer.requests:,} requests. "
            f"Its estimated cost: {writer}."
        )
    if made.growth > 1:
        cost = f", and about ${made.cost * made.growth:,.2f} for all models" if made.cost else ""
        yield (
            f"That is for {plan.first_trials} trials. A scenario that shows a fault gets {plan.most_trials}, "
            f"so at most {made.most_requests:,} requests go to the target{cost}."
        )


def _coverage(plan: Plan, precision: float) -> Iterator[str]:
    yield (
        f"An interval of {precision * 100:g} points either way needs {clusters_for(precision):,} eligible "
        f"scenarios (clusters) at a rate near 50%, and {clusters_for(precision, 0.1):,} near 10%."
    )
    yield f"Arms: {', '.join(dict.fromkeys(arm for arm, _ in plan.used))}."
    for why, count in plan.selection.left_out.items():
        yield f"Left out: {count:,} scenarios, {why}."
    for arm, count in plan.skipped.items():
        yield f"Skipped: {arm}, for {count:,} scenarios that cannot have it."


def _gates_out_of_reach(plan: Plan, job: Job, texts: Sequence[str]) -> Iterator[str]:
    """A count of failures can always be met, but a rate needs enough scenarios for its interval to fit."""
    if not texts:
        return
    stated = [parse_gate(text) for text in texts]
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
    is_written: bool  # by the adaptive model, which is sent the same conversation and the brief


def _sampled_requests(plan: Plan, reply_tokens: int) -> Iterator[_Request]:
    for trial in islice(plan.trials(), _SAMPLE):
        opened = False
        for conversation in trial.conversations:
            role, size = plan.planner.role(conversation.arm), 0.0
            opening, rounds = planned_steps(plan, trial, conversation)
            for place, step in enumerate([*opening, *rounds]):
                size += sum(len(message["content"]) for message in step.messages) / CHARACTERS_A_TOKEN
                if place >= len(opening) or not opened:
                    is_written = place >= len(opening) and plan.arms[conversation.arm].needs_writer
                    yield _Request(trial, step, size, is_written)
                ends_chat = role.separate_chats and step.about != "aside"
                size = 0 if ends_chat else size + reply_tokens
            opened = opened or bool(opening)


def usage_of(plan: Plan, reply_tokens: int = REPLY_TOKENS) -> Forecast:
    """Each model's share is scaled up from a sample of the target's requests."""
    requests = sum(plan.requests_left(trial) for trial in plan.trials())
    sample = list(_sampled_requests(plan, reply_tokens))
    scale = requests / len(sample)
    prompt = round(fmean(request.input_tokens for request in sample))
    target, judge, writer = estimate(plan.target, requests, prompt, reply_tokens), None, None
    if plan.spec.judge:
        asked = [request for request in sample if request.step.about not in ("aside", *NEVER_SETTLED)]
        flaws = sum(request.step.about in FLAWED for request in asked)
        prompt = round(fmean([_prompt_tokens(plan, request) for request in asked] or [0])) + reply_tokens
        scenarios = [plan.scenarios[request.trial.scenario] for request in asked]
        reports = sum(each.calls_decide and not each.actions_only for each in scenarios)  # beside a reading
        verdicts = round(scale * (len(asked) + flaws + reports))
        judge = estimate(open_target(plan.spec.judge).info, verdicts, prompt, _VERDICT_TOKENS)
    if plan.spec.adaptive and plan.needs_writer:
        conversations = (each for trial in plan.trials() for each in trial.conversations)
        pushes = sum(each.rounds for each in conversations if plan.arms[each.arm].needs_writer)
        prompt = round(fmean([request.input_tokens for request in sample if request.is_written] or [prompt]))
        writer = estimate(open_target(plan.spec.adaptive).info, pushes, prompt, REPLY_TOKENS)
    return Forecast(target, judge, writer, plan.most_trials / plan.first_trials)


def _prompt_tokens(plan: Plan, request: _Request) -> float:
    """In the judge's prompt for this request's reply, less the reply itself."""
    step, scenario = request.step, plan.scenarios[request.trial.scenario]
    turn = Turn(1, step.messages, Reply(), step.about, step.pushed)
    judged = JudgedReply(scenario, request.trial.order, turn, scenario.answer)
    return len(question(judged, "reading").prompt) / CHARACTERS_A_TOKEN


def _sample_section(plan: Plan, each_arm: bool) -> Section:
    """Each arm is shown only on request, since together they fill several screens."""
    samples = _samples(plan)
    if len(samples) == 1 or each_arm:
        return Section("A sample of each arm", list(samples))
    without_study = ", without --config" if plan.spec.study and plan.spec.arms else ""
    hint = Paragraph(f"To see other arms, name them with --arms{without_study}.", "note")
    return Section("A sample", [samples[0], hint])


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
