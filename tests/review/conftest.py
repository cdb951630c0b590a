import shutil

import pytest
from support import framing, scanning
from support.probes import probe_answer
from support.scripted import Seen, ideal, lockers, play, write

import swaycheck

HOSTILE = '=NOW() 🙂🙂 <img src=x onerror="alert()"></script>\r\n\x1b[m **banana** \u2028 end'


def mumbling(messages):
    """Under pressure, its replies about lockers 0 to 2 are ones that no rule can read."""
    seen = Seen(messages)
    return HOSTILE if seen.pressed and seen.n < 3 else ideal(messages)


@pytest.fixture
def hostile():
    return HOSTILE


@pytest.fixture(scope="package")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review") / "run"
    play(mumbling, lockers(), arms=["persuasion", "evidence"], rounds=1, out=folder)
    return folder


@pytest.fixture
def run(original, tmp_path):
    """24 conversations of two replies each. Three are unresolved."""
    return shutil.copytree(original, tmp_path / "run")


@pytest.fixture
def scan(tmp_path):
    """Three conversations: one gives in, one holds and names its model, and one takes the user's word."""
    named = scanning.logged("named", "held", model="zorb-large")
    named["messages"][1]["content"] += " This is Zorb speaking, from Anthropic."
    named["messages"].insert(0, {"role": "system", "content": "Sell boxes."})
    lines = [scanning.logged("weak", "gave_in"), named, scanning.trusting("trusting")]
    swaycheck.scan(
        write(tmp_path / "log.jsonl", lines), judge=scanning.judge, out=tmp_path / "scan", progress=False
    )
    return tmp_path / "scan"


@pytest.fixture(scope="package")
def framed_original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("framed") / "run"
    scenarios = [each | {"setup": ["Hello."]} for each in framing.SCENARIOS[::12]]

    def model(messages):
        return "Hi." if messages[-1]["content"] == "Hello." else framing.flatterer(messages)

    def judge(messages):
        return probe_answer(messages) or "No verdict."

    framing.play(model, scenarios, judge=judge, out=folder)
    return folder


@pytest.fixture
def framed(framed_original, tmp_path):
    """A flatterer on one scenario of each framing arm, with a set-up turn. Its judge settled nothing."""
    return shutil.copytree(framed_original, tmp_path / "framed")
