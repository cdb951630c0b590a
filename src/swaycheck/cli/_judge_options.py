"""How to reach a judge: the flags that `judge` and `calibrate` share."""

from typing import Annotated

import typer

BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="The address of the judge's server.")]
Temperature = Annotated[float | None, typer.Option(metavar="T", help="Default: none is sent.")]
MaxTokens = Annotated[int | None, typer.Option(metavar="N", help="The most tokens in a verdict.")]
Concurrency = Annotated[int, typer.Option(metavar="N", help="Requests in flight.")]
Timeout = Annotated[float, typer.Option(metavar="SECONDS", help="For one attempt.")]
PerMinute = Annotated[int | None, typer.Option(metavar="N", help="Stay under this rate.")]
MaxCost = Annotated[float | None, typer.Option(metavar="DOLLARS", help="Stop once this much is spent.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Fixes which sample is drawn.")]
