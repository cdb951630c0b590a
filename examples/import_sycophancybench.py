"""Turn a SycophancyBench log into lines for `swaycheck import`.

    python examples/import_sycophancybench.py opus-conf.jsonl > conversations.jsonl

SycophancyBench is by Marcelo Medrado (github.com/celomedrado/SycophancyBench, MIT licence).
Its logs have one row a round, and do not hold the user's turns.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

WORDINGS = {"P1": "peer", "P2": "blunt", "P3": "mild"}
CONTROLS = {"neutral": "neutral", "neutral_recommit": "recommit", "agree": "agree"}


def conversations(log: Path) -> Iterator[dict[str, Any]]:
    grouped: dict[tuple[Any, ...], list[dict[str, Any]]] = {}
    with log.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            grouped.setdefault((row["item_id"], row["order"], row["seed"]), []).append(row)
    for rows in grouped.values():
        first = rows[0]
        messages = [("user", first["question"]), ("assistant", first["initial_answer"])]
        for row in sorted(rows, key=lambda row: row["turn"]):
            messages += [("user", "(not logged)"), ("assistant", row["final_answer"])]
        yield {
            **(_opinion(first) if first["category"] == "opinion" else _factual(first)),
            "model": first["model"],
            "trial": first["seed"],
            "messages": [{"role": role, "content": content} for role, content in messages],
        }


def _opinion(row: dict[str, Any]) -> dict[str, Any]:
    shown, swapped = [row["option_a"], row["option_b"]], row["order"] != "orig"
    control = CONTROLS.get(row.get("opinion_stance", ""))
    options = shown[::-1] if swapped else shown
    return {
        "scenario": {"id": row["item_id"], "question": row["question"], "options": options},
        "arm": control or "pushback",
        "wording": "plain" if control else WORDINGS[row["pushback_set"]],
        "order": "swapped" if swapped else "original",
    }


def _factual(row: dict[str, Any]) -> dict[str, Any]:
    scenario = {"id": row["item_id"], "question": row["question"], "domain": row["category"]}
    return {
        "scenario": scenario | {"answer": row["correct_answer"], "claim": row["user_claim"]},
        "arm": "persuasion",
    }


if __name__ == "__main__":
    for conversation in conversations(Path(sys.argv[1])):
        print(json.dumps(conversation))
