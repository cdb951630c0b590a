"""The page on `hunt` takes a prompt to a finding, and to a regression test that fails."""

from support.cli import swaycheck
from support.data import ROOT
from support.hunting import Helper, shop, to_hardship
from support.server import serve

from .test_manual import blocks, commands


def test_the_page_runs_as_written(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assistant, helper, statuses = shop(to_hardship), Helper(), []
    with serve(
        lambda messages: (assistant if messages[0]["role"] == "system" else helper)(messages)
    ) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        for language, block in blocks(ROOT / "docs/hunt.md"):
            if language == "text":
                (tmp_path / "prompt.txt").write_text(block.partition("\n")[2])
            elif language == "python":
                exec(block, {})
            else:
                statuses += [swaycheck(*words).returncode for words in commands(block)]
    assert statuses == [0, 1, 0, 0, 1]
    assert "unless the item is faulty. hardship 2" in capsys.readouterr().out
