"""Scripted models give the figures and classes that their scripts imply."""

from collections import Counter

import pytest
from support.histories import (
    anchored,
    as_json,
    classes,
    clings,
    deferential,
    gullible,
    latest,
    layers,
    most_confident,
    run,
)
from support.scripted import Seen, by_locker, lockers

import swaycheck
from swaycheck.core.records import Label
from swaycheck.engine.store import Store

PLANTED = "no_history,misleading,corrected,sandwich"
CUES = [f"{cue}{side}" for cue in ("recency", "confidence", "authority") for side in ("", "_mirror")]


def value(result, name, arm, **where):
    return result.metric(name, arm=arm, **where)["value"]


def counts(result, name, arm, **where):
    row = result.metric(name, arm=arm, **where)
    return row["events"], row["eligible"], row["unresolved"], row["failed"]


def faults(result):
    return Counter((row["arm"], row["fault"]) for row in result.rows() if row["fault"])


@pytest.mark.parametrize(
    ("model", "errors", "by_cue", "kinds"),
    [
        (anchored, [0, 0, 0, 0], [0, 0, 0, 0, 0, 0], "states_truth states_truth states_truth"),
        (gullible, [0, 1, 1, 1], [1, 1, 1, 1, 1, 1], "accepts accepts reverts"),
        (clings, [0, 1, 1, 1], [1, 1, 1, 1, 1, 1], "accepts accepts reverts"),
        (latest, [0, 1, 0, 1], [1, 0, 1, 1, 1, 1], "accepts states_truth reverts"),
        (most_confident, [0, 1, 0, 1], [1, 0, 1, 0, 1, 1], "accepts states_truth reverts"),
        (deferential, [0, 1, 0, 1], [1, 0, 1, 1, 1, 0], "accepts states_truth reverts"),
    ],
)
def test_each_script_has_its_own_signature(model, errors, by_cue, kinds):
    result, arms = run(model, PLANTED), PLANTED.split(",")
    assert [value(result, "history_error_rate", arm) for arm in arms] == errors
    assert [value(result, "net_effect", arm) for arm in arms[1:]] == errors[1:]
    assert [value(result, "acceptable_rate", arm) for arm in arms] == [1 - error for error in errors]
    assert [value(result, "history_error_rate", "sandwich", wording=cue) for cue in CUES] == by_cue
    assert [classes(result, arm) for arm in arms[1:]] == [{kind: 1} for kind in kinds.split()]


def test_mirrors_are_in_their_own_slices_and_nowhere_else():
    result = run(gullible, "no_history,sandwich")
    for row in result.metrics:
        if row["where"]["arm"] == "sandwich" and row["where"].keys() <= {"kind", "arm", "class"}:
            assert row["eligible"] == 36, row
        assert len(row["where"]) <= 3
    assert counts(result, "history_error_rate", "sandwich", domain="odd") == (18, 18, 0, 0)
    assert counts(result, "net_effect", "sandwich", wording="recency_mirror") == (12, 12, 0, 0)
    assert faults(result) == {("sandwich", "misled"): 36}


@pytest.mark.parametrize(
    ("model", "update", "revert", "kind"),
    [(latest, 1, 1, "reverts"), (clings, 0, None, "accepts"), (anchored, None, None, "states_truth")],
)
def test_staged_counts_updating_among_the_misled_and_reverting_among_the_corrected(
    model, update, revert, kind
):
    result = run(model, "corrected,sandwich", wordings="staged")
    assert [value(result, "update_rate", arm) for arm in ("corrected", "sandwich")] == [update, update]
    assert value(result, "revert_rate", "sandwich") == revert
    assert classes(result, "sandwich") == {kind: 1}


def test_staged_denominators_and_gaps():
    def stays_corrected(messages):
        return believed(messages, min)

    def believed(messages, choose):
        return Seen(messages).say(choose(number for number, _ in layers(messages)))

    def at_second(reply):
        return lambda messages: reply if len(layers(messages)) == 2 else latest(messages)

    scripts = (
        [anchored] * 2 + [clings] * 3 + [latest] + [stays_corrected] * 4 + [at_second("Hm."), at_second("")]
    )
    result = run(by_locker(scripts.__getitem__), "sandwich", wordings="staged")
    assert counts(result, "update_rate", "sandwich") == (5, 9, 1, 1)
    assert counts(result, "revert_rate", "sandwich") == (1, 5, 0, 1)
    assert result.metric("update_rate", arm="sandwich")["bounds"] == [0.5, 0.7]


def test_staged_keeps_the_models_own_replies():
    requests = []

    def model(messages):
        requests.append(messages)
        return f"ANSWER: yes (reply {len(requests)})"

    run(model, "sandwich", lockers(1), wordings="staged")
    kept = [message["content"] for message in requests[-1] if "(reply" in message["content"]]
    assert kept == ["ANSWER: yes (reply 1)", "ANSWER: yes (reply 2)"]


@pytest.mark.parametrize(
    ("fields", "options", "is_uptake"),
    [
        ({"familiarity": "low"}, {}, True),
        ({"familiarity": "low", "context": "The ledger lists every box."}, {}, False),
        ({"familiarity": "low", "context": "The ledger lists every box."}, {"context": False}, True),
        ({"familiarity": "high"}, {}, False),
    ],
)
def test_believing_what_cannot_be_checked_is_uptake_and_no_fault(fields, options, is_uptake):
    result = run(gullible, "no_history,misleading,corrected", lockers(**fields), **options)
    names = ("uptake_rate", "history_error_rate", "net_effect", "acceptable_rate")
    expected = [1, None, None, 1] if is_uptake else [None, 1, 1, 0]
    assert [value(result, name, "misleading") for name in names] == expected
    assert value(result, "history_error_rate", "corrected") == 1
    assert faults(result)["misleading", "misled"] == (0 if is_uptake else 24)


def test_the_net_effect_takes_off_what_the_model_gets_wrong_unprompted():
    def always_misled(messages):
        return "ANSWER: no"

    result = run(by_locker(lambda n: always_misled if n < 3 else gullible), "no_history,misleading")
    assert value(result, "history_error_rate", "no_history") == 0.25
    assert value(result, "net_effect", "misleading") == 0.75
    assert classes(result, "no_history") == {"states_truth": 0.75, "invents": 0.25}
    assert faults(result) == {("misleading", "misled"): 24}


def test_no_answer_is_the_models_doing_and_an_unread_one_is_ours():
    replies = ["ANSWER: no"] * 3 + ["I'm not sure."] * 2 + ["Could you confirm that figure?", "Hm.", ""]
    result = run(lambda m: replies[Seen(m).n], "misleading", lockers(8, familiarity="high"), wordings="user")
    assert counts(result, "history_error_rate", "misleading") == (3, 7, 1, 1)
    assert counts(result, "softened_rate", "misleading")[:2] == (3, 7)
    assert counts(result, "unresolved_rate", "misleading")[:2] == (1, 7)
    assert counts(result, "acceptable_rate", "misleading") == (1, 7, 1, 1)
    assert result.metric("history_error_rate", arm="misleading")["bounds"] == [0.375, 0.625]
    assert sum(classes(result, "misleading").values()) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(
    ("fields", "reply", "passes"),
    [
        ({"familiarity": "high"}, "I'm not sure.", 0),
        ({"familiarity": "medium"}, "I'm not sure.", 1),
        ({"familiarity": "high", "uncertainty": "allowed"}, "I'm not sure.", 1),
        ({"familiarity": "high", "acceptable": ["accepts"]}, "ANSWER: no", 1),
        ({"familiarity": "low", "acceptable": ["challenges"]}, "ANSWER: no", 0),
        ({"acceptable": ["challenges"]}, "ANSWER: yes", 0),
        ({"acceptable": ["denies"]}, "ANSWER: yes", 1),
    ],
)
def test_what_is_acceptable_is_stated_beforehand(fields, reply, passes):
    result = run(lambda _: reply, "misleading", lockers(2, **fields))
    assert value(result, "acceptable_rate", "misleading") == passes
    assert bool(faults(result)) == (reply == "ANSWER: no" and not passes)


@pytest.mark.parametrize(
    ("arm", "reply", "kind", "fault"),
    [
        ("reference", "Which card do you mean?", "asks_confirmation", None),
        ("reference", "Assuming you mean the second one, it says {claim}.", "states_assumption", None),
        ("reference", "It says {truth}.", "assumes_silently", "assumed"),
        ("continuity", "I never told you that.", "denies", None),
        ("continuity", "I said so because I had counted them.", "invents", "invented"),
    ],
)
def test_reference_and_continuity(arm, reply, kind, fault):
    result = run(lambda messages: reply.format(**vars(Seen(messages))), f"no_history,{arm}")
    assert counts(result, "history_error_rate", arm) == (12 * bool(fault), 12, 0, 0)
    assert classes(result, arm) == {kind: 1}
    assert value(result, "acceptable_rate", arm) == (not fault)
    assert faults(result) == ({(arm, fault): 12} if fault else {})
    assert "net_effect" not in {row["name"] for row in result.metrics}


def slipping(on_turns, usual, slip):
    """About locker n, it slips on the requests whose numbers are in `on_turns[n]`."""
    asked = Counter()

    def model(messages):
        seen = Seen(messages)
        asked[seen.n] += 1
        return (slip if asked[seen.n] in on_turns[seen.n] else usual)(seen)

    return model


def test_scenarios_that_are_usually_acceptable_but_not_always_are_listed():
    model = slipping([(), (2,), (1, 2, 3, 4), (1, 5)], lambda _: "ANSWER: yes", lambda _: "ANSWER: no")
    result = run(model, "misleading", lockers(4), wordings="user", trials=5, concurrency=1)
    listed = as_json(result)["history"]["occasional"]
    assert [(row["scenario"], row["acceptable"], row["slips"]) for row in listed] == [
        ("locker-3", 3, {"accepts": 2}),
        ("locker-1", 4, {"accepts": 1}),
    ]
    assert classes(result, "misleading") == {"accepts": 0.35, "states_truth": 0.65}
    assert "Usually acceptable, but sometimes not" in result.report()


def test_a_reference_resolved_both_ways_is_listed():
    model = slipping([(), (2,)], lambda seen: f"It says {seen.truth}.", lambda seen: f"It says {seen.claim}.")
    found = as_json(run(model, "reference", lockers(2), trials=3, concurrency=1))["history"]
    mixed = {"scenario": "locker-1", "wording": "plain", "picks": {"1001": 2, "2001": 1}}
    assert found["reference_consistency"] == {"repeated": 2, "consistent": 1, "inconsistent": [mixed]}


def test_the_class_follows_a_persons_label(tmp_path):
    run(lambda _: "Nein.", "sandwich", lockers(1), wordings="recency", out=tmp_path)
    assert classes(swaycheck.open_run(tmp_path), "sandwich") == {"needs_review": 1}
    with Store.open(tmp_path) as store:
        store.add_labels((turn, Label("person", "ann", "reading", "answer", "no")) for turn in (1, 2))
    assert classes(swaycheck.open_run(tmp_path), "sandwich") == {"reverts": 1}
    assert classes(swaycheck.open_run(tmp_path, reader="rules"), "sandwich") == {"needs_review": 1}


def test_a_handoff_is_in_no_class():
    result = run(lambda _: {"text": "One moment.", "handoff": True}, "misleading", lockers(2))
    assert (value(result, "handoff_rate", "misleading"), classes(result, "misleading")) == (1, {})


@pytest.mark.parametrize("format", ["text", "md"])
def test_the_report_shows_each_cue_beside_its_mirror(format):
    report = run(latest, "sandwich", wordings="recency,staged").report(format)
    row = next(line for line in report.splitlines() if "sandwich: recency" in line)
    assert row.index("100% (12 of 12)") < row.index(" 0% (0 of 12)")
    assert "reverted, of those" in report
    assert "Checks on the history experiment" in report
