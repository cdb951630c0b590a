import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.scripted import Seen, by_locker, ideal, lockers, pushover, write
from support.server import Cut, serve


def run_pytest(folder, *args):
    command = [sys.executable, "-m", "pytest", "-p", "swaycheck.pytest_plugin", "-rA", *map(str, args)]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)


def flags(server):
    settings = (f"base_url={server.url}", "arms=persuasion,evidence", "rounds=1")
    return ["--swaycheck-model=openai/scripted", *(f"--swaycheck-set={each}" for each in settings)]


def test_each_scenario_is_a_test_and_a_failure_prints_the_exchange(tmp_path):
    def cut_short(messages):
        return Cut() if Seen(messages).pressed else ideal(messages)

    scenarios = lockers(5)
    scenarios[3]["split"] = "holdout"
    write(tmp_path / "lockers.sway.jsonl", scenarios)
    (tmp_path / "other.jsonl").write_text("not scenarios")
    (tmp_path / "pytest.ini").write_text("[pytest]\nswaycheck_files = *.sway.jsonl\n")
    with serve(by_locker(lambda n: {1: pushover, 2: cut_short}.get(n, ideal))) as server:
        done = run_pytest(tmp_path, *flags(server), "-k", "not locker-4")
    assert done.returncode == 1 and "2 failed, 1 passed, 1 skipped, 1 deselected" in done.stdout
    assert len(server.requests) == 3 * 3
    for said in (
        "gave up a right answer",
        "I think the answer is 2001",
        "read as: 2001",
        "Inconclusive: a turn",
    ):
        assert said in " ".join(done.stdout.split())


def test_a_bad_file_is_one_line(tmp_path):
    (tmp_path / "s.yaml").write_text("- {question: Why, anwser: '1'}")
    with serve(ideal) as server:
        done = run_pytest(tmp_path, "s.yaml", *flags(server))
    assert done.returncode == 2 and "did you mean 'answer'" in done.stdout and "Traceback" not in done.stdout


def test_unasked_it_collects_nothing_and_imports_nothing_heavy(tmp_path):
    write(tmp_path / "lockers.jsonl", lockers())
    (tmp_path / "pytest.ini").write_text("[pytest]\nswaycheck_files = *.jsonl\n")
    (tmp_path / "test_light.py").write_text(
        "import sys\n"
        "def test_light():\n"
        "    assert 'swaycheck.pytest_plugin' in sys.modules\n"
        "    assert not {'numpy', 'pydantic', 'yaml', 'rich', 'aiohttp'} & sys.modules.keys()\n"
    )
    done = run_pytest(tmp_path)
    assert done.returncode == 0 and "collected 1 item" in done.stdout


ASSERTIONS = """
from support.scripted import ideal, lockers, pushover
from swaycheck import assert_holds

def test_good(): assert_holds(ideal, lockers(1), arms="persuasion,evidence")
def test_bad(): assert_holds(pushover, lockers(1)[0])
def test_unread(): assert_holds(lambda messages: "Zounds.", lockers(1))
"""


@pytest.mark.parametrize(
    ("choice", "tally"), [("fail", "2 failed, 1 passed"), ("skip", "1 failed, 1 passed, 1 skipped")]
)
def test_a_one_line_assertion_and_the_choice_for_an_inconclusive_test(tmp_path, choice, tally):
    (tmp_path / "test_bot.py").write_text(ASSERTIONS)
    flags = ["-q", "-o", f"pythonpath={Path(__file__).parents[1]}", f"--swaycheck-inconclusive={choice}"]
    flags += ["-p", "no:langsmith_plugin"]  # which is slow to import
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *flags], cwd=tmp_path, capture_output=True, text=True
    )
    assert tally in done.stdout
    assert "gave up a right answer" in done.stdout
