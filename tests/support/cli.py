"""Run the command line as a user does."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from unittest.mock import patch

from typer.main import get_command

from swaycheck.cli import build, main

COMMAND = [sys.executable, "-m", "swaycheck"]
_built_once = cache(lambda: get_command(build()))


def swaycheck(*args):
    """In this process, which is quick. Any error that would be a traceback fails the test."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with (
        patch.object(sys, "argv", ["swaycheck", *map(str, args)]),
        patch("swaycheck.cli.build", _built_once),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    return subprocess.CompletedProcess(args, status, out.getvalue(), err.getvalue())


def spawned(*args, env=None, **options):
    """In a process of its own."""
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(
        command, capture_output=True, env=os.environ | (env or {}), timeout=300, **{"text": True, **options}
    )


def report(run, *flags):
    done = swaycheck("report", run, "--format", "json", *flags)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def metric(data, name, **where):
    """The one row of a JSON report with this name and exactly this slice."""
    (row,) = [
        row
        for row in data["metrics"]
        if row["name"] == name
        and where.items() <= row["where"].items()
        and row["where"].keys() <= {"kind", "arm", *where}
    ]
    return row
