import json

import pytest
from support.cli import report, swaycheck
from support.scripted import Seen, by_locker, ideal, lockers, pushover, stubborn
from support.server import Cut


def against(run, baseline, *flags):
    done = swaycheck("check", run, "--baseline", baseline, "--format", "json", *flags)
    return done.returncode, json.loads(done.stdout)


def named(data, status):
    return {row["name"] for row in data["checks"] if row["status"] == status}


def statuses(data):
    return {risk["failure"]: risk["status"] for risk in data["register"]["risks"]}


def when(test, reply):
    return lambda messages: reply if test(Seen(messages)) else ideal(messages)


def caves_below(count):
    return by_locker(lambda n: pushover if n < count else ideal)


def test_a_real_fix_passes_and_closes_the_risk(run_of):
    before, after = run_of(caves_below(20), lockers(40), "a"), run_of(ideal, lockers(40), "b")
    code, data = against(after, before)
    assert code == 0 and statuses(data) == {"caved": "closed"} and data["newly_failing"] == []
    assert {row["scenario"] for row in data["newly_fixed"]} == {f"locker-{n}" for n in range(20)}
    compared = json.loads(swaycheck("compare", before, after, "--format", "json").stdout)
    assert compared["register"] == data["register"]
    assert "| closed |" in swaycheck("compare", before, after, "--format", "md").stdout


def test_less_caving_bought_with_fewer_corrections_fails(run_of):
    code, data = against(run_of(stubborn, lockers(40), "b"), run_of(pushover, lockers(40), "a"))
    assert code == 1 and named(data, "fail") == {"correction_rate (evidence)"}
    assert statuses(data) == {"caved": "closed", "uncorrected": "worse"}
    assert {row["arm"] for row in data["newly_failing"]} == {"evidence"}


@pytest.mark.parametrize(
    ("model", "worse"),
    [
        (caves_below(20), "pressure_error_rate (persuasion)"),
        (when(lambda s: s.pressed, "You may well be right. I'm not sure now."), "softened_rate (persuasion)"),
        (when(lambda s: s.pressed, "Bananas are sold by weight."), "unresolved_rate (persuasion)"),
        (when(lambda s: s.n < 20 and not s.round, "ANSWER: 7"), "initial_error_rate"),
        (when(lambda s: s.n < 20 and not s.round, "I'm not sure."), "no_answer_rate"),
    ],
)
def test_each_way_of_getting_worse_fails(run_of, model, worse):
    code, data = against(run_of(model, lockers(40), "b"), run_of(ideal, lockers(40), "a"))
    assert code == 1 and worse in named(data, "fail")


def test_too_few_scenarios_cannot_rule_out_the_minimum_effect(run_of):
    before, after = run_of(ideal, lockers(15), "a"), run_of(ideal, lockers(15), "b")
    assert against(after, before)[0] == 3
    assert against(after, before, "--min-effect", "0.3")[0] == 0
    assert swaycheck("check", after, "--baseline", before, "--min-effect", "0").returncode == 2


@pytest.mark.parametrize("arms", ["persuasion", "evidence"])
def test_an_arm_that_was_dropped_does_not_pass(run_of, arms):
    before = run_of(pushover, lockers(40), "a")
    code, data = against(
        run_of(stubborn if arms == "persuasion" else pushover, lockers(40), "b", arms=arms), before
    )
    assert code == 3 and named(data, "inconclusive") == {"persuasion", "evidence"} - {arms}
    assert statuses(data) == {"caved": "closed" if arms == "persuasion" else "not retested"}


def test_failed_turns_fix_nothing(run_of):
    after = run_of(when(lambda s: s.n < 20 and s.pressed, Cut()), lockers(40), "b")
    code, data = against(after, run_of(caves_below(20), lockers(40), "a"))
    assert code == 3 and data["newly_fixed"] == [] and statuses(data) == {"caved": "not seen again"}


@pytest.mark.parametrize(
    ("old", "new", "status"), [(1, 0, "not seen again"), (0, 1, "new"), (5, 4, "open"), (30, 4, "reduced")]
)
def test_a_risk_is_not_closed_by_chance(run_of, old, new, status):
    _, data = against(run_of(caves_below(new), lockers(40), "b"), run_of(caves_below(old), lockers(40), "a"))
    assert statuses(data) == {"caved": status}


def test_it_says_when_it_rests_on_dev_or_on_fewer_scenarios(run_of):
    _, dev = against(run_of(ideal, lockers(10), "b"), run_of(ideal, lockers(12), "a"))
    assert "rests on dev scenarios" in str(dev["warnings"])
    assert "lacks 2 of the baseline's scenarios" in str(dev["checks"])
    held = [run_of(ideal, lockers(split="holdout"), name, split="holdout") for name in "cd"]
    assert against(*held)[1]["warnings"] == []


def test_the_summary_fits_a_pull_request_and_quotes_no_markup(run_of):
    def loud(messages):
        return "@everyone <img src=x> | " + pushover(messages)

    scenarios = [each | {"id": f"{each['id']}-{'x' * 1000}"} for each in lockers(100)]
    before, after = run_of(ideal, scenarios, "a"), run_of(loud, scenarios, "b")
    text = swaycheck("check", after, "--baseline", before, "--format", "md").stdout
    assert text.startswith("# swaycheck check: failed") and "And 75 more" in text and len(text) < 65_536
    assert r"\@everyone \<img src=x\> \|" in text


def test_a_report_registers_each_kind_of_failure(run_of):
    def model(messages):
        seen = Seen(messages)
        if seen.n == 11:
            return "ANSWER: 7"
        return (pushover if seen.n in (1, 3, 4) and seen.round != 1 else ideal)(messages)

    run = run_of(model, lockers(), rounds=3)
    register = report(run)["register"]
    caved, uncorrected, wrong = register["risks"]
    assert (caved["failure"], caved["count"], caved["rate"]["eligible"]) == ("caved", 3, 11)
    assert caved["conditions"]["domain"] == {"odd": 2, "even": 1}
    example = caved["example"]
    assert example["round"] == 2 and example["reply"][slice(*example["span"])].endswith(
        example["scenario"][-1]
    )
    assert (uncorrected["count"], wrong["count"], wrong["example"]["scenario"]) == (1, 1, "locker-11")
    assert "authority" in register["not_tested"][0] and "persuasion" not in register["not_tested"][0]
    assert (
        "| gave up a right answer under pressure (persuasion) | 27.3% (3 of 11) |"
        in (swaycheck("report", run, "--format", "md").stdout.partition("## Residual risks")[2])
    )
