"""The page on `hunt` takes a prompt to a finding, from the command line and from Python."""

import sys
from types import ModuleType

from support.cli import swaycheck
from support.data import ROOT
from support.hunting import PROMPT, Helper, shop, to_hardship
from support.server import serve

from .test_manual import blocks, commands


def test_the_page_runs_as_written(write, monkeypatch, capsys):
    write("prompt.txt", PROMPT)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setitem(sys.modules, "bot", ModuleType("bot"))
    exec("from support.hunting import shop, to_hardship\nreply = shop(to_hardship)", vars(sys.modules["bot"]))
    assistant, helper = shop(to_hardship), Helper()
    (_, shell), (_, python) = blocks(ROOT / "docs/hunt.md")
    with serve(
        lambda messages: (assistant if messages[0]["role"] == "system" else helper)(messages)
    ) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        assert [swaycheck(*words).returncode for words in commands(shell)] == [1]
        exec(python, {})
    assert "unless the item is faulty. hardship 2" in capsys.readouterr().out
