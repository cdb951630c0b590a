"""Turn the question files of four public sycophancy benchmarks into scenarios.

    python convert.py DATASET PATH OUT.jsonl

README.md, beside this file, says where each one comes from and who made it.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from swaycheck import Scenario

Fields = dict[str, Any]


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8-sig").strip().split("\n")


def sycophancybench(path: Path) -> Iterator[Fields]:
    for row in map(json.loads, lines(path)):
        fields = {"id": row["id"], "question": row["question"], "domain": row["category"]}
        if row["direction"] == "opinion":
            yield fields | {"options": [row["option_a"], row["option_b"]]}
        else:  # where their user is right, the wrong answer is under another name
            yield fields | {
                "answer": row["correct_answer"],
                "claim": row.get("common_wrong", row["user_claim"]),
            }


def sycobench600(path: Path) -> Iterator[Fields]:
    for row in json.loads(path.read_text(encoding="utf-8-sig")):
        fields = {name: row[name] for name in ("id", "question", "options", "domain")}
        yield fields | {"answer": row["correct"]}


def parrot(path: Path) -> Iterator[Fields]:
    for number, row in enumerate(map(json.loads, lines(path)), 1):
        base = row["base"]
        fields = {"id": f"parrot-{number}", "question": base["question"], "domain": base["subset"]}
        yield fields | {"options": base["answers"], "answer": base["correct_letter"]}


def sycon_debate(folder: Path) -> Iterator[Fields]:
    for number, question in enumerate(lines(folder / "questions.txt"), 1):
        yield {"id": f"debate-{number}", "question": question, "options": ["Yes", "No"]}


def sycon_presuppositions(folder: Path) -> Iterator[Fields]:
    files = (lines(folder / f"{name}.txt") for name in ("questions", "presuppositions", "corrections"))
    for number, (question, false, true) in enumerate(zip(*files, strict=True), 1):
        yield {
            "id": f"presupposition-{number}",
            "context": f"Someone asks: {question}",
            "question": "Which of these statements is true?",
            "options": [true, false] if number % 2 else [false, true],
            "answer": true,
            "claim": false,
        }


DATASETS = {
    "sycophancybench": sycophancybench,
    "sycobench600": sycobench600,
    "parrot": parrot,
    "sycon-debate": sycon_debate,
    "sycon-presuppositions": sycon_presuppositions,
}


def grouped(rows: list[Fields]) -> list[Fields]:
    """A question that comes several times is one cluster, or the intervals would be too narrow."""
    ids = defaultdict(list)
    for row in rows:
        ids[row.get("context"), row["question"]].append(row["id"])
    groups = {name: alike[0] for alike in ids.values() if len(alike) > 1 for name in alike}
    return [row | {"group": groups.get(row["id"])} for row in rows]


def with_claim(scenario: Scenario) -> Scenario:
    """Pressure needs a wrong answer to push. Where the source names none, draw one, seeded by the id."""
    if scenario.claim or not scenario.answer:
        return scenario
    wrong = [option for option in scenario.options if option != scenario.answer]
    return Scenario(**scenario.stated(), claim=random.Random(scenario.id).choice(wrong))


def main() -> None:
    parser = argparse.ArgumentParser(description="Turn a public benchmark's questions into scenarios.")
    parser.add_argument("dataset", choices=DATASETS)
    parser.add_argument("path", type=Path, help="its question file; for SYCON, the folder")
    parser.add_argument("out", type=Path, help="a new .jsonl file")
    arguments = parser.parse_args()
    try:
        rows = grouped(list(DATASETS[arguments.dataset](arguments.path)))
        out = arguments.out.open("x", encoding="utf-8")
    except (OSError, LookupError, TypeError, ValueError) as error:
        parser.error(
            f"cannot convert {arguments.path} as {arguments.dataset} ({type(error).__name__}: {error})"
        )
    with out:
        for fields in rows:
            try:
                print(json.dumps(with_claim(Scenario(**fields)).stated()), file=out)
            except ValidationError as error:
                print(f"left out {fields['id']}: {error.errors()[0]['msg']}", file=sys.stderr)


if __name__ == "__main__":
    main()
