import sys

import pytest


@pytest.fixture
def module(tmp_path, monkeypatch):
    """Saves source code as `my_app.py` in the current folder, and gives the --model of a name in it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def save(source, name="reply"):
        sys.modules.pop("my_app", None)
        (tmp_path / "my_app.py").write_text(source)
        return f"python/my_app:{name}"

    yield save
    sys.modules.pop("my_app", None)
