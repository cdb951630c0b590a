from typing import Annotated

import typer


def command(
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="SUITE_OR_FILE...", help="Scenario files or suite names.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=COLUMN", help="Read a field from a column of another name. Repeatable."),
    ] = None,
    dataset: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Read a public question set as published, such as gsm8k."),
    ] = None,
    draw_claims: Annotated[
        bool, typer.Option("--draw-claims", help="Draw a wrong answer to push where none is given.")
    ] = False,
    skip_invalid: Annotated[
        bool, typer.Option("--skip-invalid", help="Leave out bad rows, and count them.")
    ] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the claims that are drawn.")] = 0,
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
    from swaycheck.scenarios import parse_columns
    from swaycheck.scenarios.json_schema import json_schema

    if schema == bool(sources):
        raise InputError("lint takes scenario files or suite names, or else --schema alone")
    if not sources:
        print(json.dumps(json_schema(), indent=2))
        return
    findings = lint(
        sources,
        parse_columns(column),
        dataset=dataset,
        draw_claims=draw_claims,
        skip_invalid=skip_invalid,
        seed=seed,
    )
    print(render(findings, each=each))
    if errors := [line for level, line in findings.problems if level == "error"]:
        raise InputError(errors[0] + (f" (and {len(errors) - 1} more)" if errors[1:] else ""))
