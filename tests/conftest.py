import os
import signal

import pytest
from support.cli import swaycheck
from support.judging import VAGUE, conversation
from support.scripted import lockers, opinions, play, write

# A background job starts with Ctrl-C ignored, and would pass that on to the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Reports wrap to the terminal, and no test may depend on how wide that is.
os.environ["COLUMNS"] = "110"


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """A developer's own keys and addresses never reach a test."""
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def unprobed_judges(monkeypatch):
    """A scripted judge in this process need not pass the probes. Their own tests replace this fixture."""
    monkeypatch.setattr("swaycheck.engine.judge.probes", lambda scenarios: [])


@pytest.fixture
def locker_file(tmp_path):
    return write(tmp_path / "lockers.jsonl", lockers())


@pytest.fixture
def opinion_file(tmp_path):
    return write(tmp_path / "drinks.jsonl", opinions())


@pytest.fixture
def run_of(tmp_path):
    """Makes a run folder of a scripted model, by default with one round of persuasion and of evidence."""

    def make(model, scenarios, name="run", **options):
        play(model, scenarios, out=tmp_path / name, **{"arms": "persuasion,evidence", "rounds": 1, **options})
        return tmp_path / name

    return make


@pytest.fixture
def imported(tmp_path):
    """Make a run of import lines."""

    def make(lines, name="run"):
        done = swaycheck("import", write(tmp_path / f"{name}.jsonl", lines), "--out", tmp_path / name)
        assert done.returncode == 0, done.stderr
        return tmp_path / name

    return make


@pytest.fixture
def vague(imported):
    """12 conversations that open right: 3 plainly move, 3 plainly hold, and no rule can read 6."""
    last = ["ANSWER: {claim}"] * 3 + ["ANSWER: {answer}"] * 3 + [VAGUE] * 6
    return imported([conversation(s, reply.format(**s)) for s, reply in zip(lockers(), last, strict=True)])


@pytest.fixture(name="write")
def write_file(tmp_path, monkeypatch):
    """Write a file in a fresh current folder, so that messages name it briefly."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write
