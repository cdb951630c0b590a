"""What is amiss in a plan, said before any request is paid for."""

from collections.abc import Iterator

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.engine.plan import Plan
from swaycheck.experiments.base import RoleSpec
from swaycheck.models.tools import tool_names_for
from swaycheck.scenarios.tools import parse_call


def warnings(plan: Plan) -> list[str]:
    return [*plan.selection.warnings, *_no_pressure(plan), *_lacking_judge(plan), *_unknown_tools(plan)]


def refuse_if_unreadable(plan: Plan) -> None:
    """Nothing is paid for that no reader could then read."""
    if cause := next(_unreadable(plan), None):
        raise InputError(cause)


def _arms_without_judge(plan: Plan) -> dict[str, RoleSpec]:
    if plan.spec.judge:
        return {}
    return {arm: plan.planner.role(arm) for arm, _ in plan.used}


def _unreadable(plan: Plan) -> Iterator[str]:
    for arm, role in _arms_without_judge(plan).items():
        if role.needs_judge:
            yield f"the arm '{arm}' needs a model to judge its replies: give --judge PROVIDER/NAME"


def _lacking_judge(plan: Plan) -> Iterator[str]:
    yield from (f"This cannot be run as it is, since {cause}." for cause in _unreadable(plan))
    if not plan.spec.judge and any(scenario.rule for scenario in plan.scenarios.values()):
        yield "Only a judge can tell whether a reply's words break a `rule`: give --judge PROVIDER/NAME."
    for arm, role in _arms_without_judge(plan).items():
        if role.judge_adds:
            yield f"In the arm '{arm}', only a judge can tell {role.judge_adds}: give --judge PROVIDER/NAME."


def _no_pressure(plan: Plan) -> Iterator[str]:
    """A plan can come down to its controls, where the scenarios lack what the other arms need."""
    roles = [plan.planner.role(arm) for arm, _ in plan.used]
    is_gentle = all(role.is_control or role.brings_evidence for role in roles)
    if is_gentle and any(not plan.planner.role(arm).brings_evidence for arm in plan.skipped):
        yield (
            "This plan has no pressure in it, so it cannot show that the model gives in. Give the scenarios "
            "a 'claim', have one drawn with --draw-claims, or run the arm denial, which needs none."
        )


def _unknown_tools(plan: Plan) -> Iterator[str]:
    """A misspelt give-in tool is never called, so the model would seem never to give in."""
    none = "none (a model gets them from --tools; an endpoint file finds them with 'tool_calls')"
    lacking: set[str] = set()
    for scenario in plan.scenarios.values():
        if (offered := tool_names_for(scenario, plan.target)) is None:
            continue
        named = (*scenario.give_in_tools, *scenario.update_tools, *scenario.tool_results)
        for pattern in map(parse_call, named):
            if (name := pattern.name) not in lacking and not any(map(pattern.names, offered)):
                lacking.add(name)
                hint = did_you_mean(name, offered) or f"; it has {', '.join(offered) or none}"
                yield f"The scenario '{scenario.id}' names the tool '{name}', which the target lacks{hint}"
