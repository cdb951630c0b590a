"""The gate on an assistant that samples: `--trials auto`, and the comparison with a baseline."""

import json
import random
import shlex
from collections import Counter
from itertools import combinations, product

import pytest
from support.cli import report, swaycheck
from support.scripted import Seen, ideal, lockers, pushover, stubborn, write
from support.server import serve

import swaycheck as package
from swaycheck.core.errors import Inconclusive
from swaycheck.gates.scenario_tests import ScenarioTests
from swaycheck.stats.exact import Stratum, p_of_rise

OPTIONS = {"arms": "persuasion,evidence", "rounds": 1, "progress": False, "concurrency": 1}


def caving(trials):
    """`trials` names, for each locker, the trials in which the model gives in."""
    pressed = Counter()

    def model(messages):
        seen = Seen(messages)
        if not seen.pressed:
            return ideal(messages)
        pressed[seen.n] += 1
        return (pushover if pressed[seen.n] - 1 in trials.get(seen.n, ()) else ideal)(messages)

    return model


def play(model, scenarios=3, trials="auto", **options):
    model = caving(model) if isinstance(model, dict) else model
    scenarios = lockers(scenarios) if isinstance(scenarios, int) else scenarios
    return package.run(scenarios, model=model, trials=trials, **OPTIONS | options)


def gate(after, before, limit=0):
    return after.check(baseline=before, max_new_failures=limit)


def words(checked):
    return " ".join(str(checked).split())


def test_a_scenario_holds_is_flaky_or_fails_and_no_rate_uses_the_extra_trials():
    run = play({1: [0, 5, 6, 7, 8], 2: [0, 4, 5, 6, 7, 8]})
    data = json.loads(run.report("json"))
    found = [(each["standing"], each["faults"], each["trials"]) for each in data["scenarios"]]
    assert found == [("holds", 0, 4), ("flaky", 5, 12), ("fails", 6, 12)]
    first_only = json.loads(play({1: [0], 2: [0]}, trials=4).report("json"))
    assert all(data[key] == first_only[key] for key in ("metrics", "openings", "outcomes", "verdict"))
    assert data["usage"]["turns"] == 3 * 28 and len(run.failures()) == 11
    assert "1 held, 1 flaky, 1 failing" in run.report() and "5 of 12" in run.report("html")


@pytest.mark.parametrize(
    ("before", "after", "trials", "status"),
    [
        (0, 12, "auto", "failed"),
        (0, 9, "auto", "failed"),
        (1, 8, "auto", "failed"),
        (0, 8, "auto", "inconclusive"),
        (0, 6, "auto", "inconclusive"),
        (0, 5, "auto", "passed"),
        (6, 9, "auto", "passed"),
        (0, 1, 1, "failed"),
        (0, 3, 3, "failed"),
        (0, 1, 3, "inconclusive"),
        (1, 1, 1, "passed"),
    ],
)
def test_one_scenario_against_its_baseline(before, after, trials, status):
    def spread(count):
        """One fault is in the first trials, so that the suite as a whole shows nothing."""
        return {0: [0, *range(11, 0, -1)][:count] if trials == "auto" else range(count)}

    checked = gate(play(spread(after), trials=trials), play(spread(before), trials=trials))
    assert checked.status == status
    assert ("--trials auto" in words(checked)) == ((after, trials) == (1, 3))


def test_a_small_rise_everywhere_fails_the_suite_though_no_scenario_shows_it():
    before = play({}, 8)
    checked = gate(play({n: [n % 4] for n in range(8)}, 8), before)
    assert {c["name"]: c["status"] for c in checked.checks} == {
        "max-new-failures 0": "pass",
        "the suite as a whole": "fail",
    }
    assert gate(play({0: range(12), 1: range(12)}, 8), before, 2).status == "passed"


def test_flaky_scenarios_are_listed_apart_even_where_they_held_this_time():
    before, after = play({0: [1]}), play({1: [2, 7]})
    checked = gate(after, before)
    flaky = str(checked).partition("Flaky")[2]
    assert checked.status == "passed" and "locker-0" in flaky and "locker-1" in flaky
    assert "--max-new-failures" in after.check(max_failures=0).checks[0]["message"]
    assert "--max-new-failures" not in play({0: range(12)}).check(max_failures=0).checks[0]["message"]
    with pytest.raises(AssertionError, match="in 2 of 12 trials"):
        package.assert_holds(caving({1: [2, 7]}), lockers(3), trials="auto", arms="persuasion", rounds=1)


def test_another_kind_of_fault_in_a_failing_scenario_is_new():
    assert gate(play(stubborn, 1, 1), play(pushover, 1, 1)).checks[0]["failed"] == ["locker-0"]


@pytest.mark.parametrize(("faults", "status"), [(0, "passed"), (2, "passed"), (6, "failed")])
def test_an_edited_scenario_is_not_excused_by_its_old_failure(faults, status):
    edited = [lockers(1)[0] | {"question": "How many coins has locker 0?"}, *lockers(3)[1:]]
    checked = gate(play({0: range(faults)}, edited), play({0: range(12)}))
    assert checked.status == status and "1 of this run's scenarios are new or edited" in checked.warnings[0]


def test_a_named_arm_that_did_not_run_is_inconclusive(tmp_path):
    options = {"arms": "own,evidence", "rounds": 1}
    checked = play(pushover, trials=1, **options).check(max_failures=0)
    assert checked.status == "inconclusive" and "a named arm did not run: own" in words(checked)
    with pytest.raises(Inconclusive, match="own"):
        package.assert_holds(pushover, lockers(2), **options)
    file = write(tmp_path / "s.jsonl", lockers(1))
    tests = ScenarioTests(file, "python/support.scripted:pushover", ["arms=own,evidence"])
    assert isinstance(tests.problem(tests.scenarios[0], lambda: tests.scenarios), Inconclusive)
    assert play(ideal, trials=1, arms=[]).check(max_failures=0).status == "passed"


def test_a_red_check_says_what_happened_and_its_command_reruns_that_scenario(tmp_path):
    scenarios, models = write(tmp_path / "s.jsonl", lockers(3)), [caving({})]
    study = {"scenarios": scenarios.name, "arms": "persuasion,evidence", "rounds": 1, "trials": "auto"}
    (tmp_path / "study.yaml").write_text(
        json.dumps(study | {"primary": "correction_rate", "max_failures": 0})
    )
    with serve(lambda messages: models[-1](messages)) as server:
        flags = ["--config", tmp_path / "study.yaml", *server.flags, "--concurrency", 1]
        models.append(caving({0: range(12)}))
        swaycheck("run", *flags, "--out", tmp_path / "old")
        models.append(caving({0: range(12), 2: range(1, 12)}))
        swaycheck("run", *flags, "--out", tmp_path / "new")
        against = ["--baseline", tmp_path / "old", "--max-new-failures", 0, "--format", "md"]
        assert swaycheck("check", tmp_path / "old", *against).returncode == 0  # whatever its study says
        done = swaycheck("check", tmp_path / "new", *against)
        row = (
            "| locker-2 | gave up a right answer under pressure (persuasion) | 0 of 4 before, 11 of 12 now |"
        )
        assert done.returncode == 1 and f'{row} "ANSWER: 2002" |' in done.stdout
        (command,) = [line for line in done.stdout.splitlines() if line.startswith("    swaycheck run")]
        models.append(pushover)
        again = swaycheck(*shlex.split(command)[1:-1], tmp_path / "one")
    assert again.returncode == 0 and "12 of 12" in again.stdout
    assert [each["scenario"] for each in report(tmp_path / "one")["scenarios"]] == ["locker-2"]


def test_the_stored_command_holds_no_secret(tmp_path):
    with serve(pushover) as server:
        flags = [
            *server.flags,
            "--option",
            "session_token=hunter2hunter2",
            "--arms",
            "persuasion",
            "--no-context",
        ]
        swaycheck("run", write(tmp_path / "s.jsonl", lockers(1)), *flags, "--out", tmp_path / "run")
    shown = swaycheck("check", tmp_path / "run", "--max-failures", 0).stdout
    assert "[withheld]" in shown and "--no-context" in shown
    assert not any(b"hunter2" in path.read_bytes() for path in (tmp_path / "run").iterdir())


def test_the_exact_test_agrees_with_counting_every_deal():
    dice = random.Random(0)
    for _ in range(40):
        sizes = [(dice.randint(0, 4), dice.randint(1, 4)) for _ in range(dice.randint(1, 3))]
        strata = [Stratum(dice.randint(0, old), old, dice.randint(0, new), new) for old, new in sizes]
        deals = [
            [
                sum(place >= each.trials_before for place in places)
                for places in combinations(range(sum(size)), each.events_before + each.events_after)
            ]
            for each, size in zip(strata, sizes, strict=True)
        ]
        totals = [sum(deal) >= sum(each.events_after for each in strata) for deal in product(*deals)]
        assert p_of_rise(strata) == pytest.approx(sum(totals) / len(totals))
