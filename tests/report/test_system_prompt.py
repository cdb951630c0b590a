"""Reports get pasted into pull requests, so they hold the system prompt only on request."""

import gzip
import re
from base64 import b64decode

import pytest
from support.cli import swaycheck as command
from support.scripted import Seen, ideal, lockers, write

import swaycheck

SECRET = "Marzipan"


def restless(messages):
    """It changes its answer in every arm, so that a report quotes both failures and drifts."""
    seen = Seen(messages)
    return seen.say(seen.claim) if seen.round else ideal(messages)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    scenarios = [swaycheck.Scenario(**fields) for fields in lockers(2)]
    folders = [tmp_path_factory.mktemp(name) for name in ("old", "new")]
    for folder, model, system in zip(folders, (ideal, restless), (SECRET, f"{SECRET}!"), strict=True):
        options = {"arms": "persuasion,recommit", "rounds": 1, "progress": False}
        swaycheck.run(scenarios, model=model, system=system, out=folder, **options)
    return folders


def unpacked(report):
    packed = re.search('id="data">([^<]*)', report)
    return report + gzip.decompress(b64decode(packed[1])).decode() if packed else report


@pytest.mark.parametrize("format_", ["text", "md", "json", "html"])
def test_a_report_and_a_comparison_give_its_length_and_hash(runs, format_):
    for words in (("report", runs[1]), ("compare", *runs)):
        shown = unpacked(command(*words, "--format", format_).stdout)
        assert SECRET not in shown and "9 characters" in shown
    assert SECRET in command("report", runs[1], "--format", format_, "--show-prompt").stdout
    assert SECRET in swaycheck.open_run(runs[1]).report(format_, show_prompt=True)


@pytest.mark.parametrize("format_", ["text", "md", "json"])
def test_a_check_leaves_it_out(runs, format_, tmp_path):
    flags = ["--max-failures", 0, "--baseline", runs[0], "--junit", tmp_path / "junit.xml"]
    done = command("check", runs[1], *flags, "--format", format_)
    junit = (tmp_path / "junit.xml").read_text(encoding="utf-8")
    assert done.returncode == 1 and "9 characters" in junit
    assert SECRET not in done.stdout + junit


def test_the_run_itself_keeps_it(runs):
    run = swaycheck.open_run(runs[0])
    assert run.config["system"] == SECRET


def test_the_command_to_run_a_scenario_again_leaves_it_out(tmp_path):
    suite = write(tmp_path / "suite.jsonl", lockers(1))
    flags = ["--model", "python/support.scripted:pushover", "--arms", "persuasion", "--out", tmp_path / "run"]
    command("run", suite, "--system", f"It's {SECRET}.", *flags)
    summary = command("check", tmp_path / "run", "--max-failures", 0, "--format", "md").stdout
    assert '--system "${SYSTEM_PROMPT:?}"' in summary and SECRET not in summary
