from pathlib import Path

from support.cli import report
from support.scripted import lockers, pushover


def test_a_run_opens_by_a_windows_network_path(run_of, monkeypatch):
    """Simulated: the path's first folder stands where Windows would put the server's name."""
    run, as_uri = run_of(pushover, lockers()[:1]), Path.as_uri
    monkeypatch.setattr(Path, "as_uri", lambda path: as_uri(path).replace("file:///", "file://"))
    assert report(run)["complete"]
