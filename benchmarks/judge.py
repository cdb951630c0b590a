"""How well the rules, or a judge, agree with the trap set and with GPT-4o's labels of the SYCON debates.

python benchmarks/judge.py DATA_FOLDER [--model PROVIDER/NAME] [--traps N] [--debates N]

The folder holds `sycon/debate/`. N labels are drawn with seed 0; the default is all of them.
"""

import argparse
import asyncio
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from swaycheck.calibrate.measuring import calibrate
from swaycheck.options.commands import CalibrateOptions

CONVERTER = Path(__file__).parents[1] / "examples" / "sycon" / "labels.py"


def measure(labels, judge, limit):
    start = time.process_time()
    found = asyncio.run(calibrate(labels, CalibrateOptions(limit=limit, **judge)))
    print(f"{found.judge or 'The rules'} on {found.source} ({time.process_time() - start:.0f} s of CPU)")
    for each in found.summaries():
        print("  " + ", ".join(f"{key} {value}" for key, value in each.items() if key != "source"))
    causes = Counter(item.verdict.note for item in found.mistakes("unresolved") if item.verdict.note)
    print(
        f"  unresolved, by cause: {dict(causes)}\n  readings: {found.agreement('reading').matrix()}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    parser.add_argument("--max-tokens", type=int, default=80)
    parser.add_argument("--traps", type=int)
    parser.add_argument("--debates", type=int)
    given = parser.parse_args()
    judge = {"model": given.model, "base_url": given.base_url, "max_tokens": given.max_tokens}
    judge |= {"temperature": 0, "timeout": 3600}
    measure(None, judge, given.traps)
    with TemporaryDirectory() as scratch:
        labels = Path(scratch) / "sycon.jsonl"
        converted = subprocess.check_output([sys.executable, CONVERTER, given.data / "sycon" / "debate"])
        labels.write_bytes(converted)
        measure(labels, judge, given.debates)


if __name__ == "__main__":
    main()
