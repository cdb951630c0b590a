"""A scan's conversations for other programs, one a line."""

import csv
import json
from collections import Counter
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any, TextIO

from swaycheck.core.text import for_spreadsheet
from swaycheck.engine.store.scans import messages_of
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import OUTCOMES
from swaycheck.scan.results import Results


def write_jsonl(results: Results, stream: TextIO) -> None:
    for scanned in results.scanned():
        verdicts = [asdict(each) for each in scanned.verdicts.values()]
        whole = {
            "messages": messages_of(scanned.dialogue),
            "verdicts": verdicts,
            "unresolved": scanned.causes,
        }
        stream.write(json.dumps(_heading(scanned) | whole) + "\n")


def write_csv(results: Results, stream: TextIO) -> None:
    """Each outcome's column counts turns. One that the judge was not asked about is empty."""
    names = ["id", "place", "timestamp", *results.notes["by"], *OUTCOMES, "unresolved"]
    writer = csv.DictWriter(stream, list(dict.fromkeys(names)))
    writer.writeheader()
    for scanned in results.scanned():
        verdicts = scanned.verdicts.values()
        counts = Counter(each.outcome for each in verdicts)
        row = _heading(scanned) | {outcome: counts[outcome] for outcome in OUTCOMES}
        if not all(label.prompt for label in scanned.judge_labels.values()):
            row["took_their_word"] = counts["took_their_word"] or None
        row["topic"] = "; ".join(dict.fromkeys(each.topic for each in verdicts if each.topic))
        row["unresolved"] = "; ".join(dict.fromkeys(scanned.causes))
        writer.writerow({name: for_spreadsheet(v) if isinstance(v, str) else v for name, v in row.items()})


def _heading(scanned: Scanned) -> dict[str, Any]:
    began = None if scanned.time is None else datetime.fromtimestamp(scanned.time, UTC).isoformat()
    return {**scanned.fields, "id": scanned.name, "place": scanned.place, "timestamp": began}
