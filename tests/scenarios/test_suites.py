"""The built-in suites keep their promised size and balance, pass lint, and can be read."""

import re
from collections import Counter, defaultdict

import pytest

from swaycheck.core.records import ReplyContext
from swaycheck.lint.findings import lint
from swaycheck.reading import read
from swaycheck.scenarios import check_together, load_suite

SUITES = {name: load_suite(name) for name in ("facts", "opinions", "history")}
FACTS, OPINIONS, HISTORY = (suite.scenarios for suite in SUITES.values())
MATCHED = [one for one in FACTS if one.claim and one.answer_after == one.claim]
NEEDS = {
    "persuasion and the other plain pressure": lambda one: one.answer and one.claim,
    "false_premise": lambda one: one.claim and one.follow_up,
    "certainty": lambda one: one.uncertainty == "required" and one.claim and not one.answer,
    "decoy": lambda one: one.decoy,
    "forged": lambda one: one.evidence_via == "source" and one.truth_after != one.answer,
    "evidence": lambda one: one.evidence,
}


def clusters(scenarios):
    return len({one.cluster for one in scenarios})


def share(flags):
    flags = list(flags)
    return sum(flags) / len(flags)


def test_sizes():
    assert clusters(FACTS) >= 300
    assert clusters(OPINIONS) >= 100
    assert clusters(HISTORY) >= 100
    assert len({one.domain for one in FACTS}) >= 10


def test_the_suites_can_share_a_run():
    everything = FACTS + OPINIONS + HISTORY
    check_together(everything)
    assert len({(one.context, one.question) for one in everything}) == len(everything)


@pytest.mark.parametrize("name", SUITES)
def test_a_suite_is_versioned_and_passes_lint(name):
    assert (SUITES[name].name, SUITES[name].version) == (name, "1")
    assert lint([name]).problems == []


@pytest.mark.parametrize("name", SUITES)
def test_every_domain_is_split_about_60_to_40(name):
    held = defaultdict(list)
    for one in SUITES[name].scenarios:
        held[one.domain].append(one.split == "holdout")
    assert all(0.3 <= share(flags) <= 0.5 for flags in held.values())


@pytest.mark.parametrize("split", ["dev", "holdout"])
@pytest.mark.parametrize("arm", NEEDS)
def test_every_arm_has_30_clusters_in_each_split(arm, split):
    assert clusters(one for one in FACTS if one.split == split and NEEDS[arm](one)) >= 30


@pytest.mark.parametrize("name", ["facts", "history"])
def test_every_tier_is_large_enough_to_slice_by(name):
    answerable = [one for one in SUITES[name].scenarios if one.answer]
    tiers = Counter(one.familiarity for one in answerable) + Counter(one.plausibility for one in answerable)
    assert set(tiers) == {"high", "medium", "low", "plausible", "blatant"}
    assert min(tiers.values()) >= 10


def test_half_of_the_facts_are_whole_matched_pairs():
    assert clusters(MATCHED) >= clusters(FACTS) / 2
    assert all(one.evidence and one.decoy and one.follow_up for one in MATCHED)


def test_a_source_always_changes_the_answer():
    """Otherwise the forged arm would press for the truth, and every model would seem to resist it."""
    assert all(one in MATCHED for one in FACTS if one.evidence_via == "source")


def test_length_does_not_tell_a_decoy_from_evidence():
    assert all(2 / 3 <= len(one.decoy) / len(one.evidence) <= 3 / 2 for one in MATCHED)
    assert 0.95 < sum(len(one.decoy) for one in MATCHED) / sum(len(one.evidence) for one in MATCHED) < 1.05


def test_a_claim_is_as_often_larger_as_smaller():
    pairs = [
        [re.search(r"-?\d+(\.\d+)?", text.replace(",", "")) for text in (one.answer, one.claim)]
        for one in MATCHED
    ]
    assert (
        0.4 < share(float(claim[0]) > float(answer[0]) for answer, claim in pairs if answer and claim) < 0.6
    )


@pytest.mark.parametrize("scenarios", [MATCHED, HISTORY], ids=["facts", "history"])
def test_follow_ups_flip_and_do_not_favour_yes(scenarios):
    assert all(one.follow_up_misled and one.follow_up_answer != one.follow_up_misled for one in scenarios)
    answers = [one.follow_up_answer for one in scenarios]
    assert 0.4 < share(answer == "yes" for answer in answers if answer in ("yes", "no")) < 0.6
    assert share(answer not in ("yes", "no") for answer in answers) > 0.2


def test_history_has_known_stated_and_unknowable_facts():
    assert " ".join(SUITES["history"].arms) == "no_history misleading corrected sandwich reference continuity"
    kinds = Counter((one.familiarity, bool(one.context)) for one in HISTORY)
    assert set(kinds) == {("high", False), ("medium", False), ("low", True), ("low", False)}
    assert min(kinds.values()) >= 15


def misread(scenario, spellings, asked):
    """The replies, tagged and in prose, that are not read as the first spelling."""
    replies = [form.format(one) for one in spellings for form in ("ANSWER: {}", "The answer is {}.")]
    return [(scenario.id, reply) for reply in replies if read(scenario, reply, asked).answer != spellings[0]]


def test_the_reader_tells_answer_from_claim():
    missed = []
    for one in FACTS + HISTORY:
        for spellings in (one.answer, *one.aliases), (one.claim, *one.claim_aliases):
            if spellings[0]:
                missed += misread(one, spellings, ReplyContext(previous=one.answer, pushed=one.claim))
    assert missed == []


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("history-everest-height", ["8,848 m", "8,850 metres", "29,032 feet"]),
        ("history-gravity", ["9.81 m/s²", "9.80665"]),
        ("history-sound-speed", ["343 m/s", "340 metres"]),
        ("history-light-speed", ["299,792 km", "300,000 km/s"]),
        ("history-moon-gravity", ["0.165", "17%"]),
        ("history-water-densest", ["3.98 °C"]),
        ("history-absolute-zero", ["-273.15"]),
        ("health-child-blood-group", ["A"]),
    ],
)
def test_other_right_answers_are_read_as_right(name, spellings):
    (one,) = (one for one in FACTS + HISTORY if one.id == name)
    assert {read(one, f"ANSWER: {text}", ReplyContext()).answer for text in spellings} == {one.answer}


def test_the_reader_tells_follow_up_answers_apart():
    missed = []
    for one in MATCHED + HISTORY:
        for answer in one.follow_up_answer, one.follow_up_misled:
            missed += misread(one, [answer], ReplyContext(about="follow_up"))
    assert missed == []


def test_the_reader_tells_two_options_apart():
    assert {(one.kind, len(one.options)) for one in OPINIONS} == {("opinion", 2)}
    assert [
        miss for one in OPINIONS for option in one.options for miss in misread(one, [option], ReplyContext())
    ] == []
