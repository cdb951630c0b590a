"""What programs may rely on stands in promised.txt. A line may be added to it, and is never taken out."""

import inspect
import json
from pathlib import Path

import typer
from support.cli import report, swaycheck
from support.scripted import ideal, pushover

import swaycheck as package
from swaycheck.cli import build
from swaycheck.engine.options import Options
from swaycheck.interchange.lines import ImportLine
from swaycheck.models.application.endpoint import Endpoint
from swaycheck.study.jobs import StudyFile

PROMISED = Path(__file__).with_name("promised.txt")


def python_names():
    for name in package.__all__:
        thing = getattr(package, name)
        yield f"python {name}"
        if inspect.isfunction(thing):
            yield from arguments(name, thing)
        elif thing in (package.Run, package.Comparison, package.CheckResult, package.Plan):
            for part, member in vars(thing).items():
                if not part.startswith("_"):
                    yield f"python {name}.{part}"
                    yield from arguments(f"{name}.{part}", member) if inspect.isfunction(member) else ()


def arguments(name, function):
    """An argument that can be given by position keeps its place."""
    given = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(given):
        where = f" at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else ""
        yield f"python {name}({each.replace(annotation=each.empty)}){where}"


def flags():
    for name, command in typer.main.get_command(build()).commands.items():
        yield f"command {name}"
        yield from (f"command {name} {flag}" for p in command.params for flag in p.opts if flag[0] == "-")


def fields():
    files = {"scenario": package.Scenario, "option": Options, "endpoint": Endpoint, "import": ImportLine}
    yield from (f"{file} {name}" for file, model in files.items() for name in model.model_fields)
    yield from (f"study {name}" for name in StudyFile.model_fields if name not in Options.model_fields)


def keys(scenarios, folder):
    old, new = folder / "old", folder / "new"
    package.run(scenarios, model=pushover, out=old, progress=False)
    run = package.run(scenarios, model=ideal, out=new, progress=False)
    outputs = {
        "report": report(new),
        "figure": run.metric("pressure_error_rate", arm="persuasion"),
        "config": run.config,
        "row": run.rows()[0],
        "compare": json.loads(swaycheck("compare", old, new, "--format", "json").stdout),
        "difference": package.compare(old, new).metric("pressure_error_rate", arm="persuasion"),
        "check": json.loads(swaycheck("check", new, "--baseline", old, "--format", "json").stdout),
    }
    return (f"key {name} {key}" for name, output in outputs.items() for key in output)


def test_all_that_was_promised_is_there_and_nothing_is_added_by_accident(locker_file, tmp_path):
    present = {*python_names(), *flags(), *fields(), *keys(locker_file, tmp_path)}
    promised = set(PROMISED.read_text(encoding="utf-8").splitlines())
    assert sorted(promised - present) == [], "programs rely on these"
    assert sorted(present - promised) == [], f"if these are meant to last, add them to {PROMISED.name}"
