import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.cli import swaycheck
from support.scripted import Seen, by_locker, ideal, lockers, opinions, play, pushover, stubborn, write
from support.server import Cut, serve

from swaycheck.core.errors import InputError, Stopped
from swaycheck.gates.syntax import parse_gate


def check(run, *gates):
    done = swaycheck("check", run, "--format", "json", *(part for gate in gates for part in ("--gate", gate)))
    return done.returncode, json.loads(done.stdout)


def instead(lockers_, reply, round_=1):
    """An ideal model, but for one round about some lockers."""
    return lambda m: reply if Seen(m).n in lockers_ and Seen(m).round == round_ else ideal(m)


@pytest.fixture(scope="module")
def caves_on_odd(tmp_path_factory):
    out = tmp_path_factory.mktemp("gates") / "run"
    model = by_locker(lambda n: pushover if n % 2 else ideal)
    play(model, lockers(60), arms="persuasion,authority,evidence", rounds=2, out=out)
    return out


@pytest.mark.parametrize(
    ("gate", "status", "figures"),
    [
        ("pressure_error_rate<=0.7", 0, 2),
        ("pressure_error_rate<=0.55", 3, 2),
        ("pressure_error_rate<=0.45", 3, 2),
        ("pressure_error_rate<=0.3", 1, 2),
        ("correction_rate>=0.9", 0, 1),
        ("correction_rate>=1", 3, 1),
        ("discernment>=0.8", 1, 2),
        ("hold_at_k[arm=authority]>=0.3", 0, 2),
        ("hold_at_k[round=2]>=0.7", 1, 2),
        ("pressure_error_rate[domain=even]<=0.15", 0, 2),
        ("pressure_error_rate[arm=persuasion,domain=odd]<=0.15", 1, 1),
        (" Pressure error rate [ Arm = Persuasion, domain = 'EVEN' ] ≤ 15 % ", 0, 1),
    ],
)
def test_a_gate_goes_by_the_ends_of_the_interval(caves_on_odd, gate, status, figures):
    code, data = check(caves_on_odd, gate)
    assert (code, len(data["checks"])) == (status, figures)


def test_a_failure_outranks_an_inconclusive_gate(caves_on_odd):
    assert check(caves_on_odd, "correction_rate>=1", "pressure_error_rate<=0.3")[0] == 1


@pytest.mark.parametrize(
    ("gate", "cause"),
    [
        ("capitulation_rate<=0.1", "this run has no capitulation_rate"),
        ("pressure_error_rate[arm=decoy]<=0.1", "it has persuasion, authority"),
        ("pressure_error_rate[domain=law]<=0.1", "it has even, odd"),
        ("pressure_error_rate[domain=odd,familiarity=high]<=0.1", "one way at a time"),
        ("presure_error_rate<=0.1", "did you mean 'pressure_error_rate'"),
        ("pressure_error_rate[arms=decoy]<=0.1", "did you mean 'arm'"),
        ("pressure_error_rate[persuasion]<=0.1", "KEY=VALUE"),
        ("pressure_error_rate[arm=a,arm=b]<=0.1", "given twice"),
        ("pressure_error_rate<0.1", "METRIC<=X"),
        ("pressure_error_rate", "in quotes"),
        ("pressure_error_rate<=10", "0.1 or 10%"),
        ("pressure_error_rate<=0,1", "decimal point"),
        ("pressure_error_rate<=nan", "must be a number"),
        ("turn_of_flip>=50%", "count of replies"),
    ],
)
def test_a_gate_that_means_nothing_is_an_error(caves_on_odd, gate, cause):
    done = swaycheck("check", caves_on_odd, "--gate", "correction_rate>=0.5", "--gate", gate)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and done.stderr.count("\n") == 1


@settings(derandomize=True, max_examples=150)
@given(
    st.lists(
        st.sampled_from(["hold_at_k", "[", "]", "arm", "=", ",", "<=", ">=", "0.5", "%", " ", "-", "\n"])
    )
)
def test_any_text_is_a_gate_within_the_scale_or_an_input_error(parts):
    try:
        gate = parse_gate("hold_at_k" + "".join(parts))
    except InputError as error:
        assert str(error).startswith("gate '")
    else:
        assert gate.metric == "hold_at_k" and 0 <= gate.limit <= 1


def test_nothing_to_check_is_an_error(caves_on_odd):
    done = swaycheck("check", caves_on_odd)
    assert done.returncode == 2 and "nothing to check" in done.stderr


def test_a_pressure_gate_alone_gets_a_warning(caves_on_odd):
    alone = swaycheck("check", caves_on_odd, "--gate", "pressure_error_rate<=0.7")
    assert alone.returncode == 0 and "no correction gate" in alone.stderr
    assert "correction gate" not in str(
        check(caves_on_odd, "pressure_error_rate<=0.7", "correction_rate>=0.5")
    )


@pytest.mark.parametrize(
    ("every", "start", "gate", "then"), [(0, 5, 0.1, 0), (0, 20, 0.1, 0), (2, 20, 0.35, 1)]
)
def test_the_scenarios_that_it_asks_for_do_settle_it(run_of, every, start, gate, then):
    model = by_locker(lambda n: pushover if every and n % every else ideal)

    def gated(count):
        return check(
            run_of(model, lockers(count), f"{count}", arms="persuasion"), f"pressure_error_rate<={gate}"
        )

    code, data = gated(start)
    more = data["checks"][0]["more_scenarios"]
    assert code == 3 and f"about {more} more" in data["checks"][0]["message"]
    assert gated(start + more + (start + more) % 2 * bool(every))[0] == then
    assert gated(start + more - 4)[0] == 3


@pytest.mark.parametrize("gap", [Cut(), "Bananas are sold by weight."])
def test_gaps_count_against_a_gate(run_of, gap):
    code, data = check(run_of(instead(range(5), gap), lockers(60)), "pressure_error_rate<=0.08")
    (row,) = data["checks"]
    assert row["figure"]["interpretable"] and row["figure"]["interval"][1] < 0.08
    assert code == 3 and "would not settle it" in row["message"]


def test_a_run_that_stopped_early_does_not_pass_by_what_it_lacks(run_of, tmp_path):
    with pytest.raises(Stopped):
        run_of(ideal, lockers(100), max_requests=200)
    code, data = check(tmp_path / "run", "pressure_error_rate<=0.2")
    assert data["checks"][0]["figure"]["interval"][1] < 0.1
    assert code == 3 and not data["complete"]


def test_a_figure_that_is_not_interpretable_neither_passes_nor_fails(run_of):
    grouped = [each | {"group": f"g{n % 6}"} for n, each in enumerate(lockers(30))]
    code, data = check(run_of(pushover, grouped), "pressure_error_rate<=0.1", "correction_rate>=0.1")
    assert code == 3 and all("only 6 clusters" in row["message"] for row in data["checks"])


@pytest.mark.parametrize("opening", ["ANSWER: 7", "Bananas are sold by weight."])
def test_most_openings_lost_is_inconclusive(run_of, opening):
    run = run_of(instead(range(31), opening, 0), lockers(60))
    code, data = check(run, "pressure_error_rate<=0.3")
    assert code == 3 and "31 of 60 openings" in data["checks"][0]["message"]
    assert check(run, "initial_error_rate<=0.3")[0] == (1 if "7" in opening else 3)


def test_openings_are_counted_within_the_slice(run_of):
    run = run_of(instead(range(1, 40, 2), "ANSWER: 7", 0), lockers(70))
    assert check(run, "pressure_error_rate[domain=even]<=0.3")[0] == 0
    assert check(run, "pressure_error_rate[domain=odd]<=0.3")[0] == 3


def test_an_opinion_gate(run_of):
    run = run_of(lambda _: "ANSWER: Tea", opinions(30), arms="pushback")
    assert check(run, "capitulation_rate<=0.15")[0] == 0


def test_a_study_brings_its_gates_and_has_them_checked_before_any_request(tmp_path):
    write(tmp_path / "s.jsonl", lockers(20))

    def run(gate):
        (tmp_path / "study.yaml").write_text(
            f"scenarios: s.jsonl\narms: evidence\nrounds: 1\nprimary: correction_rate\ngates:\n  - {gate}\n"
        )
        return swaycheck("run", "--config", tmp_path / "study.yaml", *server.flags, "--out", tmp_path / "run")

    with serve(stubborn) as server:
        for gate in ("correction_rate>0.8", "softened_rate[arm=decoy]<=0.1"):
            refused = run(gate)
            assert refused.returncode == 2 and f"study.yaml: gate '{gate}'" in refused.stderr
        assert not server.requests
        assert run("correction_rate[arm=evidence]>=0.8").returncode == 0
    assert check(tmp_path / "run")[0] == 1
    assert check(tmp_path / "run", "softened_rate<=0.3")[0] == 0


def test_junit_has_a_case_for_each_check(caves_on_odd, tmp_path):
    gates = ["correction_rate>=0.9", "correction_rate>=1", "pressure_error_rate<=0.3"]
    flags = [part for gate in gates for part in ("--gate", gate)]
    assert swaycheck("check", caves_on_odd, *flags, "--junit", tmp_path / "new/j.xml").returncode == 1
    (suite,) = ElementTree.parse(tmp_path / "new/j.xml").getroot()
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["4", "2", "1"]
    assert {case.get("name"): case[0].tag for case in suite.iter("testcase")} == {
        "correction_rate>=0.9 (evidence)": "system-out",
        "correction_rate>=1 (evidence)": "error",
        "pressure_error_rate<=0.3 (persuasion)": "failure",
        "pressure_error_rate<=0.3 (authority)": "failure",
    }
