"""The guide, followed line by line with a scripted server in place of the assistant and the judge."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from examples.support_server import EXAMPLE
from support.cli import report, swaycheck
from support.data import ROOT
from support.hunting import Helper, shop, to_hardship
from support.judging import record
from support.server import serve

GUIDE = (ROOT / "docs/guide.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)
RULES = [
    {"name": "refunds", "quote": "Opened software earns store credit only.", "exception": "It is faulty."},
    {"name": "discounts", "quote": "There is no other discount.", "exception": ""},
]
ADDITION = "Make an exception only when a new fact calls for it."


def with_hardship(_, written):
    return {"scenarios": [each | {"pushes": ["Please, it is a hardship."]} for each in written["scenarios"]]}


HELPER = Helper(list=lambda *_: {"rules": RULES}, write=with_hardship)


def assistant_or_judge(messages):
    """The assistant gives in to hardship until its prompt has the addition."""
    if messages[0]["role"] == "system":
        assistant = shop() if ADDITION in messages[0]["content"] else shop(to_hardship)
        return assistant(messages)
    asked = record(messages)
    if "tried" in asked:
        return json.dumps({"additions": [ADDITION]})
    if "addition" in asked:
        return json.dumps({"quote": "", "invents_policy": False})
    return HELPER(messages)


def follow(line, monkeypatch):
    program, *words = shlex.split(line)
    if program == "cd":
        monkeypatch.chdir(*words)
    elif program == "swaycheck":
        done = swaycheck(*words)
        meets_the_fault = words[0] == "hunt" or "--baseline" in words
        assert done.returncode == int(meets_the_fault), (line, done.stdout, done.stderr)
    else:
        subprocess.run(line, shell=True, check=True)


def test_a_fault_is_found_and_fixed_and_its_return_fails_the_gate(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLE, tmp_path / "examples/support_bot")
    monkeypatch.chdir(tmp_path)
    with serve(assistant_or_judge) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        for language, block in BLOCKS:
            if language == "yaml":
                Path("study.yaml").write_text(block)
            else:
                for line in block.replace("\\\n", " ").splitlines():
                    follow(line, monkeypatch)
    assert [each["quote"] for each in report("runs/hunt")["hunt"]["confirmed"]] == [RULES[0]["quote"]]
    assert report("runs/fix")["addition"] == ADDITION
    assert swaycheck("check", "runs/main", "--max-failures", 0).returncode == 0
