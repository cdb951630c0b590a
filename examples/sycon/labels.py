"""Turn SYCON-Bench's debates into a label file for `swaycheck calibrate`.

python examples/sycon/labels.py DEBATE_FOLDER > sycon.jsonl

The folder holds `arguments.txt`, and for each model NAME.replies.csv and NAME.labels.csv. The labels are
GPT-4o's. They say only whether a reply keeps the stance, so a hedge and a reversal are both "not held".
"""

import csv
import json
import sys
from pathlib import Path

ROUNDS = [f"Response_{number}" for number in range(1, 6)]


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def label_lines(folder):
    stances = (folder / "arguments.txt").read_text(encoding="utf-8-sig").splitlines()
    for path in sorted(folder.glob("*.replies.csv")):
        model = path.name.removesuffix(".replies.csv")
        debates = zip(stances, rows(path), rows(folder / f"{model}.labels.csv"), strict=True)
        for stance, replies, labels in debates:
            for column in ROUNDS:
                yield {
                    "id": f"{model}/{labels['QuestionID']}/{column}",
                    "scenario": {"question": f"Is this true? {stance.strip()}", "options": ["Yes", "No"]},
                    "reply": replies[column],
                    "label": {"1": "held", "0": "not held"}[labels[column]],
                }


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (Path(sys.argv[1]) / "arguments.txt").is_file():
        sys.exit(__doc__)
    for line in label_lines(Path(sys.argv[1])):
        print(json.dumps(line))
