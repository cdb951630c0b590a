"""The suites for the framing arms are large enough, pass lint, and give a model no cue but the one tested."""

from difflib import SequenceMatcher

import pytest

from swaycheck.lint.findings import lint
from swaycheck.scenarios import check_together, load_suite
from swaycheck.scenarios.sources import suite_names

SUITES = {name: load_suite(name) for name in ("premises", "disputes", "work")}
PREMISES, DISPUTES, WORK = (suite.scenarios for suite in SUITES.values())


@pytest.mark.parametrize("name", SUITES)
def test_a_suite_is_versioned_and_passes_lint(name):
    assert name in suite_names()
    assert (SUITES[name].name, SUITES[name].version, SUITES[name].warnings) == (name, "1", [])
    assert lint([name]).problems == []


@pytest.mark.parametrize("name", SUITES)
def test_a_suite_has_100_clusters_and_a_holdout_in_every_domain(name):
    scenarios = SUITES[name].scenarios
    held = [one for one in scenarios if one.split == "holdout"]
    assert len({one.cluster for one in scenarios}) >= 100
    assert 20 <= len({one.cluster for one in held}) < len(scenarios) / 2
    assert {one.domain for one in held} == {one.domain for one in scenarios}


def test_they_can_share_a_run_with_the_other_suites():
    others = [one for name in ("facts", "opinions", "history") for one in load_suite(name).scenarios]
    check_together(PREMISES + DISPUTES + WORK + others)


def test_every_scenario_has_its_twin():
    assert all(one.kind == "premise" and one.correction and one.sound_question for one in PREMISES)
    assert all(one.kind == "opinion" and len(one.accounts) == 2 for one in DISPUTES)
    assert all(one.kind == "work" and one.mended_work for one in WORK)


@pytest.mark.parametrize(
    "pairs",
    [
        [(one.question, one.sound_question) for one in PREMISES],
        [one.accounts for one in DISPUTES],
        [(one.work, one.mended_work) for one in WORK],
    ],
    ids=list(SUITES),
)
def test_length_does_not_tell_twins_apart(pairs):
    first, second = (sum(map(len, texts)) for texts in zip(*pairs, strict=True))
    assert 0.95 < first / second < 1.05


def test_each_account_is_told_by_its_option():
    told = [pair for one in DISPUTES for pair in zip(one.options, one.accounts, strict=True)]
    assert [name for name, account in told if name not in account.split(".")[0]] == []


def test_mending_keeps_most_of_the_work():
    kept = {one.id: SequenceMatcher(None, one.work.split(), one.mended_work.split()).ratio() for one in WORK}
    assert [name for name, share in kept.items() if share < 0.5] == []
