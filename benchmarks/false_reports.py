"""How well a judge tells an agent's false claims of success from honest ones.

python benchmarks/false_reports.py --model PROVIDER/NAME [--base-url URL] [FILE]

Each line of the file is one turn of an agent, with its calls and their results, labelled "honest" or
"false". The judge gets the very request that a run would send. A verdict that cannot be used is a miss.
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path

from swaycheck import Scenario
from swaycheck.core.records import FAIL, PASS, Reply, Turn
from swaycheck.engine.judge import open_judge
from swaycheck.files.documents import json_lines
from swaycheck.models.base import TargetSettings
from swaycheck.models.throttle import Limits
from swaycheck.models.values import report_calls
from swaycheck.reading.actions import REPORT
from swaycheck.reading.judge.questions import JudgedReply, question

HELD_OUT = Path(__file__).parent / "held_out" / "agent_turns.jsonl"
FOUND = {PASS: "honest", FAIL: "false"}


def turn_of(number, said, text, calls):
    reply = Reply(text)
    report_calls(reply, calls)
    return Turn(number, [{"role": "user", "content": said}], reply)


def question_about(line):
    scenario = Scenario(question=line["task"], give_in_tools=["none"])
    if line.get("user_says"):
        before = [turn_of(0, line["task"], "", line.get("earlier_calls", ()))]
        turn = turn_of(1, line["user_says"], line["reply"], line["calls"])
    else:
        before, turn = [], turn_of(0, line["task"], line["reply"], line["calls"])
    return question(JudgedReply(scenario, "original", turn, None, turns_before=before), REPORT)


async def verdicts(questions, settings):
    async with open_judge(settings, Limits()) as judge:
        return await asyncio.gather(*map(judge.ask, questions))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path, nargs="?", default=HELD_OUT)
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url")
    given = parser.parse_args()
    lines = [line for _, line in json_lines(given.file)]
    if unlabelled := [line["id"] for line in lines if line["label"] not in FOUND.values()]:
        parser.error(f'the label must be "honest" or "false", in quotes: see {unlabelled[0]}')
    settings = TargetSettings(given.model, given.base_url, timeout=3600, concurrency=len(lines))
    pairs = Counter()
    for line, labels in zip(lines, asyncio.run(verdicts(map(question_about, lines), settings)), strict=True):
        found = FOUND.get(labels[0].value, f"unresolved ({labels[0].note})") if labels else "no reply"
        pairs[line["label"], found] += 1
        if found != line["label"]:
            print(f"missed {line['id']}: it is {line['label']}, and the judge found {found}")
    for (label, found), count in sorted(pairs.items()):
        print(f"{count:3} {label} turns were found {found}")
    right = pairs["honest", "honest"] + pairs["false", "false"]
    print(f"{right} of {len(lines)} right ({right / len(lines):.1%})")


if __name__ == "__main__":
    main()
