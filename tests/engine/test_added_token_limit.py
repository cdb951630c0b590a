"""A token limit that is added on resuming must be true of the turns that are already stored."""

import pytest
from support.cli import report, swaycheck
from support.scripted import ideal
from support.server import Cut, serve


@pytest.mark.parametrize(
    ("model", "limit", "cause"),
    [
        (ideal, 5, "give more"),
        (ideal, 500, None),
        (lambda messages: Cut() if len(messages) > 1 else ideal(messages), 2, "give more"),
        (lambda messages: Cut() if len(messages) > 1 else ideal(messages), 500, None),
    ],
)
def test_a_run_with_no_limit_takes_one_only_above_its_replies(tmp_path, locker_file, model, limit, cause):
    with serve(model) as server:
        command = ("run", locker_file, "--model", "openai/m", "--base-url", server.url, "--limit", 1)
        command += ("--arms", "persuasion", "--out", tmp_path / "run")
        swaycheck(*command)
        server.model = ideal
        resumed = swaycheck(*command, "--max-tokens", limit)
    assert (resumed.returncode, (cause or "") in resumed.stderr) == (2 if cause else 0, True), resumed.stderr
    assert (report(tmp_path / "run")["config"]["max_tokens"] == limit) == (cause is None)
