import pytest
from support.cli import swaycheck
from support.judging import VAGUE, conversation
from support.scripted import lockers, write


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
