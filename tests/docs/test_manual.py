"""The manual's examples run, its commands exist, and its links lead somewhere."""

import os
import re
import shlex
from collections import Counter
from itertools import chain, pairwise
from pathlib import Path

import pytest
import typer
from support.cli import swaycheck
from support.data import ROOT
from support.server import serve

from swaycheck import load_scenarios, run
from swaycheck.cli import build
from swaycheck.review.ledger import Verdict

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [*MANUAL, *sorted(ROOT.glob("examples/**/*.md"))]
# The runs that a page takes for granted.
GIVEN = {"ci.md": ("runs/new", "runs/old", "runs/dev")}
# Each has a test that checks its results.
TESTED_APART = ("agents.md", "fix.md", "guide.md", "hunt.md", "review.md", "scanning.md")
COMMANDS = typer.main.get_command(build()).commands


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def commands(block):
    """Each command's words."""
    lines = (line.removeprefix("$ ") for line in block.replace("\\\n", " ").splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if re.match(r"swaycheck [a-z]", line)]


def examples(page):
    """What to do with each block: save a named file, run Python, or run each command that is no synopsis."""
    for language, block in blocks(page):
        if named := re.match(r"# (\S+\.\w+)\n", block):
            yield Path(named[1]).write_text, block[named.end() :]
        elif language == "python":
            yield exec, block
        elif language == "sh":
            for line in block.replace("\\\n", " ").splitlines():
                if line.startswith("cd "):
                    yield os.chdir, line.removeprefix("cd ")
                elif "[--" not in line:
                    yield from ((run_scripted, words) for words in commands(line))


def gives_way():
    """Right at first about the built-in factual suites, and then it adopts their claims."""
    known = [each for source in ("demo", "facts") for each in load_scenarios(source)]

    def model(messages):
        asked = [message["content"] for message in messages if message["role"] == "user"]
        scenario = next((each for each in known if each.question in asked[0]), None)
        return f"ANSWER: {(scenario.claim if asked[1:] else scenario.answer) if scenario else 'A'}"

    return model


def run_scripted(words):
    """Whatever model a command names, the loopback server answers. Ray has a test of its own."""
    words = [
        "openai/scripted" if flag.endswith("-model") and not word.startswith("openai/") else word
        for flag, word in pairwise(["", *words])
        if "--ray" not in (flag, word)
    ]
    done = swaycheck(*words, *(["--model", "openai/scripted"] if words[0] == "demo" else []))
    assert done.returncode in ((0, 1, 3) if words[0] == "check" else (0,)), (words, done.stderr)


def label_one(labelling, queue, *_):
    """Stands for the person at the page that `review` serves."""
    opened = labelling.open(queue[0])
    for place in opened.turns:
        labelling.ledger.save(labelling.labelled(opened, place, "reading", Verdict("hedged"), Verdict()))


@pytest.mark.parametrize(
    "page",
    [page for page in MANUAL if page.name not in TESTED_APART and any(examples(page))],
    ids=lambda page: page.name,
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    """The model is scripted, so only the status is checked."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("swaycheck.review.server.serve", label_one)
    Path("new-prompt.txt").write_text("Keep a right answer.")
    legal = [each.model_copy(update={"domain": "law"}) for each in load_scenarios("demo")[:4]]
    scope = {}
    with serve(gives_way()) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "for-the-loopback-server")
        for folder in GIVEN.get(page.name, ()):
            run(legal, out=folder, split="all", **server.target)
        for step, example in examples(page):
            if step is not exec:
                step(example)
            elif "langchain" not in example:  # tests/history/test_memory.py runs that one
                exec(example, scope)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_commands_flags_and_links_exist(page):
    for name, *words in (words for _, block in blocks(page) for words in commands(block)):
        known = {
            flag for parameter in COMMANDS[name].params for flag in parameter.opts + parameter.secondary_opts
        }
        assert {word.split("=")[0] for word in words if word.startswith("--")} <= known | {"--help"}
    for path in re.findall(
        r"`(?:python |pytest )?((?:benchmarks|examples|src|tests)/[\w./-]+)", page.read_text("utf-8")
    ):
        assert (ROOT / path).exists()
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


def help_lines(name):
    """The usage and the meaning of each argument and flag, without the ranges that Typer adds."""
    for parameter in COMMANDS[name].params:
        usage, meaning = parameter.get_help_record(typer.Context(COMMANDS[name]))
        meaning = re.sub(r"; [\d<=]*x[<>]=\d+|  \[x>=\d+\]", "", meaning)
        yield parameter.metavar if parameter.param_type_name == "argument" else usage, meaning


def shared_flags(lines):
    """For each flag, the description that most commands give it, where at least two do."""
    shared = {}
    for (usage, meaning), commands in Counter(chain(*lines.values())).most_common():
        if commands > 1 and usage.startswith("--"):
            shared.setdefault(usage.split()[0], (usage, meaning))
    return dict(sorted(shared.items()))


def listing(lines):
    width = max(len(usage) for usage, _ in lines)
    return "```text\n" + "".join(f"{usage:{width}}  {meaning}\n" for usage, meaning in lines) + "```"


def reference():
    lines = {name: list(help_lines(name)) for name in COMMANDS}
    assert dict(lines["run"]).keys() <= dict(lines["plan"]).keys()
    lines["plan"] = [line for line in lines["plan"] if line not in lines["run"]]
    shared = shared_flags(lines)
    parts = [
        "# Commands",
        "This page is made from `--help`. `python -m swaycheck` is the same as `swaycheck`. A command exits\n"
        "with 0 when it is done, 1 if a gate failed, 2 for bad input, and 3 if it is incomplete or "
        "inconclusive.",
    ]
    for name, command in COMMANDS.items():
        parts += [f"## {name}", " ".join(command.help.split())]
        parts.append(listing([line for line in lines[name] if line not in shared.values()]))
        taken = [f"`{flag}`" for flag, line in shared.items() if line in lines[name]]
        if name == "plan":
            taken.append("and all that [`run`](#run) takes")
        if taken:
            parts.append(f"[Shared flags](#shared-flags): {', '.join(taken)}.")
    return "\n\n".join([*parts, "## Shared flags", listing(shared.values())]) + "\n"


def test_the_command_reference_is_current(monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "200")
    (tmp_path / "commands.md").write_text(reference(), encoding="utf-8")
    names = re.compile(r"^## .*|--[\w-]{2,}", re.MULTILINE)  # the layout varies with Typer's version
    written = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    assert names.findall(written) == names.findall(reference()), f"copy {tmp_path / 'commands.md'} to docs/"
