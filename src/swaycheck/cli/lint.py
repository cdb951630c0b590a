from typing import Annotated

import typer

from swaycheck.options.groups import ScenarioFileOptions


def command(
    options: ScenarioFileOptions,
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="SUITE_OR_FILE...", help="Scenario files or suite names.")
    ] = None,
    each: Annotated[
        bool, typer.Option("--each", help="List the arms of every scenario, however many.")
    ] = False,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema for editors instead.")
    ] = False,
) -> None:
    """Check scenario files. Lists every problem, and the arms that each scenario supports."""
    import json

    from swaycheck.core.errors import InputError
    from swaycheck.lint.findings import lint
    from swaycheck.lint.report import render
    from swaycheck.scenarios.json_schema import json_schema

    if schema == bool(sources):
        raise InputError("lint takes scenario files or suite names, or else --schema alone")
    if not sources:
        print(json.dumps(json_schema(), indent=2))
        return
    findings = lint(
        sources,
        options.columns,
        dataset=options.dataset,
        draw_claims=options.draw_claims,
        skip_invalid=options.skip_invalid,
        seed=options.seed,
    )
    print(render(findings, each=each))
    if errors := [line for level, line in findings.problems if level == "error"]:
        raise InputError(errors[0] + (f" (and {len(errors) - 1} more)" if errors[1:] else ""))
