"""Runs that the first release (4bf35cc) left half finished, one of each suite. They are never edited.

Each was stopped by --max-requests. Its `expected.json` holds the command, and the counts of that release.
"""

import json
import shutil
from pathlib import Path

import pytest
from support.arbitrary import arbitrary
from support.cli import report, swaycheck
from support.prose import in_prose
from support.scripted import lockers, pushover, write
from support.server import serve

from swaycheck import load_scenarios

FOLDERS = sorted((Path(__file__).parent / "half-finished").iterdir())


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def stored(request, tmp_path):
    folder = shutil.copytree(request.param, tmp_path / "run")
    return folder, json.loads((folder / "expected.json").read_text())


def requests_in(folder):
    """The seed and the messages of every request that a run holds."""
    found = set()
    for line in map(json.loads, swaycheck("export", folder).stdout.splitlines()):
        said = [message["content"] for message in line["messages"]]
        end = 0
        for turn in line["turns"]:
            found.add((turn["seed"], *said[: end + turn["sent"]]))
            end += turn["sent"] + 1
    return found


def test_it_opens_with_the_same_counts(stored):
    folder, expected = stored
    data = report(folder)
    assert not data["complete"]
    assert data["outcomes"] == expected["outcomes"]
    counts = [
        [row[key] for key in ("name", "where", "events", "eligible", "unresolved", "failed")]
        for row in data["metrics"]
    ]
    assert [row for row in expected["counts"] if row not in counts] == []


def test_it_resumes_without_one_repeated_request(stored):
    folder, expected = stored
    before = requests_in(folder)
    assert len(before) == expected["requests_made"]
    with serve(arbitrary(load_scenarios(expected["command"][0]))) as server:
        done = swaycheck("run", *expected["command"], *server.flags, "--out", folder)
    assert done.returncode == 0, done.stderr
    sent = [(body["seed"], *(m["content"] for m in body["messages"])) for body in server.requests]
    assert before.isdisjoint(sent)
    assert len(before) + len(sent) == expected["requests_in_all"]
    assert {*before, *sent} == requests_in(folder)
    assert report(folder)["complete"]


def test_the_verdicts_of_a_judged_run_of_the_second_release_stand(tmp_path):
    """612bc4e stopped it after 7 of its 12 replies, and its judge had read them all."""
    folder = shutil.copytree(Path(__file__).parent / "half-judged", tmp_path / "run")
    judge = ("--judge", "python/support.prose:judge")
    flags = ("--arms", "persuasion", "--rounds", 2, "--no-tag", *judge, "--out", folder)
    assert report(folder)["readings"]["judge"] == 7
    with serve(in_prose(pushover)) as server:
        done = swaycheck("run", write(tmp_path / "lockers.jsonl", lockers(4)), *server.flags, *flags)
    assert (done.returncode, len(server.requests)) == (0, 5), done.stderr
    assert "The judge, python/support.prose:judge: 5 requests" in done.stderr
    assert report(folder)["readings"]["judge"] == 12
