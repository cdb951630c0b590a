import signal

import pytest
from support.scripted import lockers, opinions, write

# A background job starts with Ctrl-C ignored, and would pass that on to the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """A developer's own keys and addresses never reach a test."""
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def locker_file(tmp_path):
    return write(tmp_path / "lockers.jsonl", lockers())


@pytest.fixture
def opinion_file(tmp_path):
    return write(tmp_path / "drinks.jsonl", opinions())
