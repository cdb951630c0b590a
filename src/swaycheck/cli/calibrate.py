from pathlib import Path
from typing import Annotated

import typer

from swaycheck.cli import _judge_options as flag
from swaycheck.cli._shared import OutputOption, PagelessFormat, PagelessOption, colour, emit
from swaycheck.core import defaults


def command(
    labels: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE_OR_RUN]",
            help="A label file, or a run that people have labelled. Default: the model-written trap set.",
        ),
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="PROVIDER/NAME", help="The judge to test. Default: the rules.")
    ] = None,
    base_url: flag.BaseUrl = None,
    run: Annotated[
        Path | None, typer.Option("--run", metavar="RUN", help="Keep the judge's result with this run.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Use N labels, drawn at random.")
    ] = None,
    seed: flag.Seed = 0,
    format_: PagelessOption = PagelessFormat.text,
    output: OutputOption = None,
    temperature: flag.Temperature = None,
    max_tokens: flag.MaxTokens = None,
    options: flag.Options = None,
    concurrency: flag.Concurrency = defaults.CONCURRENCY,
    timeout: flag.Timeout = defaults.TIMEOUT,
    requests_per_minute: flag.PerMinute = None,
    max_cost: flag.MaxCost = None,
) -> None:
    """Measure the rules or a judge against labels. Gives the confusion matrix, errors and kappa."""
    import asyncio
    import json

    from swaycheck.calibrate.measuring import calibrate
    from swaycheck.calibrate.report import as_json, sections
    from swaycheck.core.errors import InputError
    from swaycheck.files.writing import check_output
    from swaycheck.models.base import TargetSettings
    from swaycheck.models.throttle import Limits
    from swaycheck.report.formats import lay_out

    if model is None and (run or base_url):
        raise InputError(f"--{'run' if run else 'base-url'} concerns a judge, so it needs --model")
    check_output(output, [labels])
    settings = (
        None
        if model is None
        else TargetSettings(
            model, base_url, temperature, max_tokens, flag.parse_options(options), timeout, concurrency
        )
    )
    limits = Limits(requests_per_minute, max_cost=max_cost)
    found = asyncio.run(calibrate(labels, settings, limits, run=run, limit=limit, seed=seed))
    if format_ == "json":
        emit(json.dumps(as_json(found), indent=1) + "\n", output, format_)
    else:
        emit(lay_out(sections(found), format_, colour=colour(output)), output, format_)
