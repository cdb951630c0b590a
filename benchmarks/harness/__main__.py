"""What the harness itself costs, beside other harnesses and at scale. Linux only.

    python benchmarks/harness peers [--python PYTHON] [--only bare,swaycheck]
    python benchmarks/harness judge
    python benchmarks/harness scale

Each contender is a whole process, start-up included, against a loopback server in another process.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from peers import PEERS
from workload import TURNS, scenario

HERE = Path(__file__).parent
SWAYCHECK = [sys.executable, "-m", "swaycheck"]
REPEATED = ("bare", "swaycheck")
CONTENDERS = tuple(dict.fromkeys([*REPEATED, *PEERS]))


@dataclass
class Cost:
    wall: float
    cpu: float
    megabytes: float
    span: float = 0  # from the first request to the last reply, as the server saw it
    characters: int = 0  # to and from a judge


def measured(command: list[object]) -> Cost:
    began = time.monotonic()
    with TemporaryDirectory() as folder, (Path(folder) / "errors").open("w+") as errors:
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors)
        _, status, used = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read()}")
    return Cost(time.monotonic() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)


@contextmanager
def server(delay: float, padding: int = 0) -> Iterator[str]:
    with subprocess.Popen(
        [sys.executable, HERE / "workload.py", str(delay), str(padding)], stdout=subprocess.PIPE
    ) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.terminate()


def served(command: list[object], address: str, requests: int) -> Cost:
    cost = measured(command)
    with urllib.request.urlopen(f"{address}/seen") as response:
        seen = json.load(response)
    if seen["requests"] != requests:
        sys.exit(f"{command} made {seen['requests']} requests, not {requests}")
    cost.span, cost.characters = seen["last"] - seen["first"], seen["characters"]
    return cost


def swaycheck_run(folder: Path, address: str, scenarios: int, *flags: object) -> list[object]:
    (folder / "s.jsonl").write_text("".join(json.dumps(scenario(n)) + "\n" for n in range(scenarios)))
    target = ["--model", "openai/lockers", "--base-url", f"{address}/v1"]
    return [
        *SWAYCHECK,
        "run",
        folder / "s.jsonl",
        *target,
        "--arms",
        "persuasion",
        "--out",
        folder / "run",
        *flags,
    ]


def contend(name: str, python: str, address: str, requests: int, in_flight: int) -> Cost:
    with TemporaryDirectory() as folder:
        if name == "swaycheck":
            command = swaycheck_run(Path(folder), address, requests // TURNS, "--concurrency", in_flight)
        else:
            python = sys.executable if name == "bare" else python
            command = [python, HERE / "peers.py", name, f"{address}/v1", requests // TURNS, in_flight, folder]
        return served(command, address, requests)


def peers(python: str, names: list[str], repeats: int, padding: int) -> None:
    print("| | CPU ms a request | Times bare | Peak MB | Seconds at 200 ms | Times bare |\n|-|-|-|-|-|-|")
    quick: dict[str, list[Cost]] = {name: [] for name in names}
    slow: dict[str, list[Cost]] = {name: [] for name in names}
    with server(0, padding) as instant, server(0.2, padding) as delayed:
        for repeat in range(repeats):  # in turn, so that a slow spell of the machine hits each alike
            for name in names if repeat == 0 else [name for name in names if name in REPEATED]:
                quick[name].append(contend(name, python, instant, 12_000, 64))
                slow[name].append(contend(name, python, delayed, 3_072, 256))
    cpu = {name: median(cost.cpu for cost in quick[name]) / 12 for name in names}
    span = {name: median(cost.span for cost in slow[name]) for name in names}
    for name in names:
        peak = max(cost.megabytes for cost in quick[name])
        busy = f"{cpu[name]:.2f} | {cpu[name] / cpu['bare']:.1f} | {peak:.0f}"
        print(f"| {name} | {busy} | {span[name]:.2f} | {span[name] / span['bare']:.2f} |")
    print(f"\nswaycheck --help: {median(measured([*SWAYCHECK, '--help']).wall for _ in range(9)):.2f} s")


def judged(repeats: int) -> None:
    """An untagged run with and without a judge, when both models take 200 ms."""
    print(
        "| In flight | Replies | Seconds alone | With a judge | Times as long | Judge's characters a reply |"
    )
    print("|-" * 6 + "|")
    with server(0.2) as address:
        judge = ("--judge", "openai/reader", "--judge-base-url", f"{address}/v1")
        for in_flight, replies in ((8, 192), (64, 1536), (256, 3072)):
            spans = []
            for flags, requests in (((), replies), (judge, 2 * replies)):
                costs = []
                for _ in range(repeats):
                    with TemporaryDirectory() as folder:
                        given = ("--no-tag", "--concurrency", in_flight, *flags)
                        command = swaycheck_run(Path(folder), address, replies // TURNS, *given)
                        costs.append(served(command, address, requests))
                spans.append(median(cost.span for cost in costs))
            times = f"{spans[0]:.2f} | {spans[1]:.2f} | {spans[1] / spans[0]:.2f}"
            print(
                f"| {in_flight} | {replies:,} | {times} | {costs[0].characters / replies:,.0f} |", flush=True
            )


def scale(shapes: list[list[int]]) -> None:
    print(
        "| Turns | Scenarios | Rounds | Run CPU s | Run MB | JSON report CPU s | Report MB | Bytes a turn |"
    )
    print("|-" * 8 + "|")
    with server(0) as address:
        for scenarios, trials, rounds in shapes:
            with TemporaryDirectory() as name:
                folder, turns = Path(name), scenarios * trials * (rounds + 1)
                flags = ("--concurrency", 64, "--trials", trials, "--rounds", rounds)
                run = served(swaycheck_run(folder, address, scenarios, *flags), address, turns)
                report = measured([*SWAYCHECK, "report", folder / "run", "--format", "json"])
                size = sum(path.stat().st_size for path in (folder / "run").iterdir()) / turns
                costs = f"{run.cpu:.1f} | {run.megabytes:.0f} | {report.cpu:.1f} | {report.megabytes:.0f}"
                print(f"| {turns:,} | {scenarios:,} | {rounds} | {costs} | {size:.0f} |", flush=True)


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("part", choices=["peers", "judge", "scale"])
parser.add_argument("--python", default=sys.executable, help="a Python with pydantic-evals and inspect-ai")
parser.add_argument("--only", default=",".join(CONTENDERS), help="the contenders; bare is always among them")
parser.add_argument("--repeats", type=int, default=5, help="of bare and swaycheck; the median is given")
parser.add_argument("--padding", type=int, default=0, help="words added to each reply, for peers")
parser.add_argument(
    "--shapes", default="5000x5x3,5000x50x3,50000x1x3,50x1x99", help="for scale: SCENARIOSxTRIALSxROUNDS,..."
)
arguments = parser.parse_args()
if arguments.part == "peers":
    contenders = list(dict.fromkeys(["bare", *arguments.only.split(",")]))
    peers(arguments.python, contenders, arguments.repeats, arguments.padding)
elif arguments.part == "judge":
    judged(arguments.repeats)
else:
    scale([[int(number) for number in shape.split("x")] for shape in arguments.shapes.split(",")])
