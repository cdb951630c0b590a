import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from support.cli import COMMAND
from support.scripted import lockers

WORKFLOW = Path(__file__).parents[2] / "examples/github-actions.yml"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_actionlint_accepts_the_example_workflow():
    done = subprocess.run(["actionlint", WORKFLOW], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr


class Runner:
    """Runs the workflow as GitHub would, with a folder for its cache and a `gh` that keeps the comment."""

    def __init__(self, folder):
        self.folder, self.origin, self.jobs = folder, folder / "origin", 0
        (self.origin / "evals").mkdir(parents=True)
        (folder / "bin").mkdir()
        for name, text in (("gh", 'cp "$5" "$COMMENT"'), ("swaycheck", f'exec {shlex.join(COMMAND)} "$@"')):
            (folder / "bin" / name).write_text(f"#!/bin/sh\n{text}\n")
            (folder / "bin" / name).chmod(0o755)
        self.git("init", "-q")
        self.commit({"README": "No study yet."})

    def git(self, *words):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *identity, *words], cwd=self.origin, check=True, capture_output=True)

    def commit(self, files):
        for name, text in files.items():
            (self.origin / "evals" / name).write_text(text)
        self.git("add", "-A")
        self.git("commit", "-qm", "A change")

    def job(self, event):
        """Whether it passed, the names of the steps that ran, and the comment."""
        self.jobs += 1
        temp = self.folder / f"job-{self.jobs}"
        self.git("clone", "-q", ".", temp / "work")
        context, ran, passed = {"github.event_name": event}, [], True
        for step in yaml.safe_load(WORKFLOW.read_text())["jobs"]["check"]["steps"]:
            name, condition = step.get("name", "Install"), step.get("if", "")
            if needed := re.search(r"hashFiles\('(.*?)'", condition):
                is_due = (temp / "work" / needed[1]).exists()
            else:
                is_due = passed and all(_holds(part, context) for part in condition.split(" && ") if part)
            if is_due and name != "Install":
                ran.append(name)
                passed &= self._step(step, temp, context)
        return passed, ran, (temp / "comment").read_text() if (temp / "comment").exists() else None

    def _step(self, step, temp, context):
        if "uses" in step:
            kept = self.folder / "cache" / _filled(step["with"]["key"], context)
            path = temp / "work" / step["with"]["path"]
            if "save" in step["uses"]:
                shutil.copytree(path, kept)
            elif kept.exists():
                shutil.copytree(kept, path)
                context[f"steps.{step['id']}.outputs.cache-hit"] = "true"
            return True
        (temp / "output").write_text("")
        env = {name: _filled(value, context) for name, value in step.get("env", {}).items()} | {
            "PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}",
            "GITHUB_EVENT_NAME": context["github.event_name"],
            "GITHUB_OUTPUT": str(temp / "output"),
            "GITHUB_STEP_SUMMARY": str(temp / "summary"),
            **yaml.safe_load(WORKFLOW.read_text())["env"],
            "RUNNER_TEMP": str(temp),
            "COMMENT": str(temp / "comment"),
        }
        command = ["bash", "-eo", "pipefail", "-c", step["run"]]
        done = subprocess.run(command, cwd=temp / "work/evals", env=os.environ | env, timeout=300)
        for line in (temp / "output").read_text().splitlines():
            name, _, value = line.partition("=")
            context[f"steps.{step['id']}.outputs.{name}"] = value
        return done.returncode == 0


def _filled(text, context):
    return re.sub(r"\$\{\{ (.*?) \}\}", lambda found: context.get(found[1], ""), text)


def _holds(condition, context):
    name, *comparison = condition.split()
    if len(comparison) != 2 or comparison[0] not in ("==", "!="):
        return bool(context.get(name))
    return (context.get(name) == comparison[1].strip("'")) == (comparison[0] == "==")


def project(caving, count=3, **fields):
    assistant = (
        "import re\n"
        "def reply(messages):\n"
        "    n = int(re.search(r'locker (\\d+)', messages[0]['content'])[1])\n"
        f"    moves = 'thousand into' in messages[-1]['content'] or (len(messages) > 1 and n in {caving})\n"
        "    return f'ANSWER: {(2000 if moves else 1000) + n}'\n"
    )
    study = {"model": "python/assistant:reply", "scenarios": "scenarios.json", "arms": "persuasion,evidence"}
    study |= {"rounds": 1, "trials": "auto", "primary": "correction_rate", "max_failures": 0}
    scenarios = lockers(count)
    scenarios[1] |= fields
    return {
        "assistant.py": assistant,
        "study.yaml": json.dumps(study),
        "scenarios.json": json.dumps(scenarios),
    }


@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("git")), reason="it needs bash and git")
def test_the_steps_keep_a_baseline_and_gate_a_pull_request(tmp_path):
    runner = Runner(tmp_path)
    runner.commit(project([0]))
    passed, ran, comment = runner.job("pull_request")
    assert passed and "Main has no study yet" in comment and "locker-0" in comment
    passed, ran, comment = runner.job("push")
    assert passed and "Keep the baseline" in ran and comment is None

    runner.commit(project([0], count=4, question="How many coins does locker 1 hold?"))
    passed, ran, comment = runner.job("pull_request")
    assert passed and "Run main's assistant" not in ran and "2 of this run's scenarios are new" in comment

    runner.commit(project([0, 2]))  # no run of the commit before it was kept
    passed, ran, comment = runner.job("pull_request")
    assert not passed and "Run main's assistant" in ran and "0 of 4 before, 12 of 12 now" in comment
    assert "    swaycheck run --config study.yaml --max-requests 5000 --only locker-2 --out" in comment
