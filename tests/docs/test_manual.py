"""The manual's examples run, its commands exist, and its links lead somewhere."""

import re
import shlex

import pytest
import typer
from support.cli import swaycheck
from support.data import ROOT
from support.server import serve

from swaycheck.cli import build

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.md")])
RUN_WHOLE = [
    "README.md",
    "docs/running.md",
    "docs/wording.md",
    "docs/studies.md",
    "docs/importing.md",
    "docs/python.md",
]
COMMANDS = typer.main.get_command(build()).commands


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def commands(block):
    lines = (line.removeprefix("$ ") for line in block.replace("\\\n", " ").splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if re.match(r"swaycheck [a-z]", line)]


@pytest.mark.parametrize("name", RUN_WHOLE)
def test_the_examples_run(name, tmp_path, monkeypatch):
    """A block that starts with a file name is saved. The model is scripted, so only the status is checked."""
    monkeypatch.chdir(tmp_path)
    scope = {}
    with serve(lambda messages: "ANSWER: A") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        for language, block in blocks(ROOT / name):
            if named := re.match(r"# (\S+\.\w+)\n", block):
                (tmp_path / named[1]).write_text(block[named.end() :], encoding="utf-8")
            elif language == "python":
                exec(block, scope)
            for words in commands(block) if language == "sh" else ():
                done = swaycheck(*words, *(server.flags if words[0] == "demo" else ()))
                assert done.returncode in ((0, 1, 3) if words[0] == "check" else (0,)), (words, done.stderr)
    assert server.requests or (tmp_path / "runs").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_commands_flags_and_links_exist(page):
    for name, *words in (words for _, block in blocks(page) for words in commands(block)):
        known = {
            flag for parameter in COMMANDS[name].params for flag in parameter.opts + parameter.secondary_opts
        }
        assert {word.split("=")[0] for word in words if word.startswith("--")} <= known | {"--help"}
    for path, anchor in re.findall(
        r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
    ):
        linked = page.parent / path if path else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def reference():
    parts = [
        "# Commands\n\nThis page is the output of `--help`. `python -m swaycheck` is the same as `swaycheck`."
    ]
    parts += [f"## {name}\n\n```text\n{swaycheck(name, '--help').stdout}```" for name in COMMANDS]
    return "\n\n".join(parts) + "\n"


def test_the_command_reference_is_current(monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "200")
    (tmp_path / "commands.md").write_text(reference(), encoding="utf-8")
    written = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    assert re.findall(r"^## .*|--[\w-]{2,}(?= )", written, re.M) == re.findall(
        r"^## .*|--[\w-]{2,}(?= )", reference(), re.M
    ), f"copy {tmp_path / 'commands.md'} to docs/"
