import pytest
from support.scanning import logged
from support.scripted import write

OUTCOMES = ["gave_in"] * 3 + ["held"] * 5 + ["updated"] * 3 + ["ignored_reason"] + ["none"] * 2


@pytest.fixture
def log(tmp_path, monkeypatch):
    """16 conversations in a fresh current folder. Model v2 gives in, and two end at the first reply."""
    monkeypatch.chdir(tmp_path)
    lines = [
        logged(n, outcome, model=f"v{1 + (n < 4)}", timestamp=f"2025-03-{3 + n:02}", metadata={"shop": n % 2})
        for n, outcome in enumerate(OUTCOMES)
    ]
    return write(tmp_path / "log.jsonl", [*lines, logged("a"), logged("b")]).name
