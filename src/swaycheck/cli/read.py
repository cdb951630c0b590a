from typing import Annotated

import typer

from swaycheck.options.groups import JudgeOptions


def command(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE.jsonl",
            help='JSON Lines of {"scenario": {...}, "reply": "..."}, with "previous" (the model\'s earlier '
            'answer) and "pushed" (the user\'s) where there are any. - is standard input.',
        ),
    ],
    options: JudgeOptions,
) -> None:
    """Say which answer each reply in a file gives, by the rules or a judge. Prints a JSON object for each."""
    import asyncio
    import json

    from swaycheck.interchange.replies import judge_replies, read_replies

    if settings := options.judge_settings():
        asyncio.run(
            judge_replies(file, settings, options.limits(), lambda reading: print(json.dumps(reading)))
        )
    else:
        for reading in read_replies(file):
            print(json.dumps(reading))
