"""A Python target's fingerprint changes with its code and the files that it reads, and with nothing else."""

import asyncio
import importlib
import subprocess
import sys

import pytest

from swaycheck.core.errors import InputError
from swaycheck.models import open_target
from swaycheck.models.base import TargetSettings

PROJECT = {
    "shop/__init__.py": "",
    "shop/bot.py": """
import importlib, json
from pathlib import Path
from . import rules

open("calls.log", "a").close()
EARLIER = open("calls.log").read()
API_KEY = Path(".env").read_text()
importlib.import_module("plugin")

def reply(messages):
    from shop.late import word
    return rules.TEXT + word
""",
    "shop/rules.py": "with open('prompts/rules.md') as file:\n    TEXT = file.read()",
    "shop/late.py": "word = 'No.'",
    "shop/unused.py": "",
    "plugin.py": "",
    "prompts/rules.md": "No refunds.",
    "calls.log": "",
    ".env": "KEY=1",
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name, text in PROJECT.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    forget()


def forget():
    for name in [name for name in sys.modules if name.partition(".")[0] in ("shop", "plugin")]:
        del sys.modules[name]


def code_of(model, **settings):
    target = open_target(TargetSettings(model, **settings))
    asyncio.run(target.start())
    return target.info.code


def test_it_covers_what_is_imported_and_read_but_no_log_or_key(project):
    code = code_of("python/shop.bot:reply")
    modules = ["shop/__init__.py", "shop/bot.py", "shop/late.py", "shop/rules.py"]
    assert list(code) == ["plugin.py", "prompts/rules.md", *modules]
    importlib.import_module("shop.unused")
    assert code_of("python/shop.bot:reply") == code
    forget()
    (project / "prompts/rules.md").write_text("Refund all.")
    changed = code_of("python/shop.bot:reply")
    assert [name for name in code if code[name] != changed[name]] == ["prompts/rules.md"]


def test_a_module_that_a_judge_loaded_first_counts_the_same(project):
    alone = code_of("python/shop.bot:reply")
    forget()
    (project / "shop/judge.py").write_text("import shop.rules\ndef judge(messages): return ''")
    code_of("python/shop.judge:judge")
    assert code_of("python/shop.bot:reply") == alone


def test_a_function_that_the_user_imported_counts_with_what_its_modules_read(project):
    before = code_of(importlib.import_module("shop.bot").reply)
    forget()
    (project / "prompts/rules.md").write_text("Refund all.")
    (project / ".env").write_text("KEY=2")
    after = code_of(importlib.import_module("shop.bot").reply)
    assert "shop/late.py" in before
    assert [name for name in before if before[name] != after[name]] == ["TEXT in rules.py"]


SCRIPT = """
from swaycheck.models.python.fingerprint import fingerprint_of
refusal, calls = {!r}, 0
def helper():
    return refusal {}
def reply(messages):
    global calls
    calls += 1
    return helper()
{}
print(fingerprint_of(reply))
"""


def test_in_a_script_only_the_targets_functions_and_constants_count(tmp_path):
    def printed(*parts):
        (tmp_path / "script.py").write_text(SCRIPT.format(*parts))
        return subprocess.check_output([sys.executable, tmp_path / "script.py"])

    first = printed("No.", "", "")
    assert printed("No.", "", "reply([]); max_requests = 20") == first
    assert printed("Yes.", "", "") != first
    assert printed("No.", "* 2", "") != first


def test_a_module_of_the_same_name_is_never_taken_for_another(project, monkeypatch):
    for study in ("a", "b"):
        (project / study).mkdir()
        (project / study / "plugin.py").write_text("def reply(messages): return ''")
    (project / "plugin.py").unlink()
    assert list(code_of("python/plugin:reply", module_folder=project / "a")) == ["plugin.py"]
    with pytest.raises(InputError, match="'plugin' is taken by"):
        code_of("python/plugin:reply", module_folder=project / "b")
