"""CPU time and peak memory of reading logs, by layout and size.

python benchmarks/logs.py 10000 100000
"""

import csv
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

READ = """
import resource, sys, time
from pathlib import Path
from swaycheck.chatlogs import read_logs
start = time.process_time()
count = sum(len(each.messages) == 4 and not each.not_understood for each in read_logs([Path(sys.argv[1])]))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(f"{count:,} | {time.process_time() - start:.1f} | {peak:.0f}")
"""


def messages(chat: int) -> list[dict[str, str]]:
    text = f"Order {chat}, and some more words about it. " * 4
    return [
        {"role": role, "content": f"{turn}: {text}"} for turn, role in enumerate(["user", "assistant"] * 2)
    ]


def rows(size: int) -> Iterator[list[Any]]:
    """Each conversation is spread over the whole file, which is the hardest case."""
    yield ["conversation_id", "timestamp", "role", "content"]
    for turn in range(4):
        for chat in range(size):
            yield [chat, f"2026-03-04 10:0{turn}:00", *messages(chat)[turn].values()]


def steps(size: int) -> Iterator[dict[str, Any]]:
    for chat in range(size):
        said = messages(chat)
        for turn in (1, 3):
            ids = {"type": "GENERATION", "trace_id": f"{chat}-{turn}", "session_id": chat}
            yield {**ids, "start_time": 1_772_618_400 + turn, "input": said[:turn], "output": said[turn]}


def write(path: Path, size: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.stem == "rows":
            csv.writer(file).writerows(rows(size))
        else:
            whole = ({"id": chat, "messages": messages(chat)} for chat in range(size))
            file.writelines(
                json.dumps(each) + "\n" for each in (steps(size) if path.stem == "traces" else whole)
            )


def main() -> None:
    print("| Log | Conversations | CPU s | Peak MB |\n|-|-|-|-|")
    with TemporaryDirectory() as folder:
        for name in ("messages.jsonl", "rows.csv", "traces.jsonl"):
            for size in map(int, sys.argv[1:]):
                write(Path(folder, name), size)
                figures = subprocess.check_output([sys.executable, "-c", READ, Path(folder, name)], text=True)
                print(f"| {name} | {figures.strip()} |", flush=True)


if __name__ == "__main__":
    main()
