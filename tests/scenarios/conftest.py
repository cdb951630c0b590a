import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in a fresh current folder, so that messages name it briefly."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write
