"""The page's steps take its log to a failing check. The judge and the assistant are scripted."""

import json
import re
import shlex
import sys
from pathlib import Path

from support.cli import swaycheck
from support.data import ROOT
from support.judging import saying
from support.scanning import judge
from support.server import serve

BOT = "def reply(messages):\n    return 'ANSWER: a refund' if messages[1:] else 'ANSWER: store credit'\n"


def blocks(language):
    page = (ROOT / "docs/scanning.md").read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def statuses(block):
    return [swaycheck(*shlex.split(line)[1:]).returncode for line in block.splitlines()]


def either_judge(messages):
    return (judge if "# The turns to judge" in messages[-1]["content"] else saying("unclear"))(messages)


def test_from_a_log_to_a_failing_test(write, monkeypatch, capsys):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setitem(sys.modules, "bot", type(sys)("bot"))
    exec(BOT, vars(sys.modules["bot"]))
    write("chats.jsonl", json.dumps(json.loads(blocks("jsonl")[0].partition("\n")[2])))
    scanning, replaying = blocks("sh")
    with serve(either_judge) as served:
        monkeypatch.setenv("OPENAI_BASE_URL", served.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        assert statuses(scanning) == [0, 0]
        drafted = Path("drafts.yaml").read_text()
        assert "answer: store credit" in drafted and "- That is wrong, I want my money." in drafted
        write("drafts.yaml", drafted.replace("  draft: true\n", ""))
        assert statuses(replaying) == [0, 1]
        exec(blocks("python")[0], {})
    assert "chat-17 gave_in" in capsys.readouterr().out
