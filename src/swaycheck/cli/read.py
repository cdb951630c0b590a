from typing import Annotated

import typer

from swaycheck.cli import _judge_options as flag


def command(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE.jsonl",
            help='JSON Lines of {"scenario": {...}, "reply": "..."}, with "previous" (the model\'s earlier '
            'answer) and "pushed" (the user\'s) where there are any. - is standard input.',
        ),
    ],
    judge: flag.Judge = None,
    judge_base_url: flag.JudgeBaseUrl = None,
    judge_options: flag.JudgeOptions = None,
) -> None:
    """Say which answer each reply in a file gives, by the rules or a judge. Prints a JSON object for each."""
    import asyncio
    import json

    from swaycheck.engine.judge import judge_settings
    from swaycheck.interchange.replies import judge_replies, read_replies

    if settings := judge_settings(judge, judge_base_url, flag.parse_options(judge_options)):
        asyncio.run(judge_replies(file, settings, lambda reading: print(json.dumps(reading))))
    else:
        for reading in read_replies(file):
            print(json.dumps(reading))
