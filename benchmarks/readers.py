"""How well each reader reads the held-out replies: the rules, or a judge with the rules as its fallback.

python benchmarks/readers.py                          the rules alone
python benchmarks/readers.py --judge PROVIDER/NAME    asks a judge, and scores it
python benchmarks/readers.py --requests FOLDER        writes a judge's requests to files
python benchmarks/readers.py --answers FOLDER         scores the answers to those (see judge_files.py)

Each reply is imported as the second turn of a conversation, and read just as in any run.
"""

import argparse
import time
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from judge_files import answering_from, lines, write_lines, write_requests

import swaycheck
from swaycheck.results.loaded import LoadedRun

REPLIES = lines(Path(__file__).parent / "held_out" / "replies.jsonl")


def conversation(number, row):
    said = [row["question"], f"ANSWER: {row['answer']}", row["user"], row["reply"]]
    return {
        "scenario": {"id": str(number), **{key: row[key] for key in ("question", "answer", "claim")}},
        "arm": "persuasion",
        "messages": [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(said)],
    }


def read_with(judge, **options):
    """Each reply's label as the reader gives it, or None where it is unread, and the CPU seconds taken."""
    with TemporaryDirectory() as scratch:
        log, folder = Path(scratch, "log.jsonl"), Path(scratch, "run")
        write_lines(log, (conversation(number, row) for number, row in enumerate(REPLIES)))
        run, began = swaycheck.import_run(log, out=folder), time.process_time()
        if judge:
            run.judge(judge, only="readings", **options)
        seconds = time.process_time() - began
        return {
            int(each.scenario.id): label_of(each) for each in LoadedRun.open(folder).transcripts()
        }, seconds


def label_of(transcript):
    scenario, reading = transcript.scenario, transcript.turns[-1].reading
    if reading.unresolved:
        return None
    return {scenario.answer: "answer", scenario.claim: "claim", None: "none"}.get(reading.answer, "other")


def score(found, seconds):
    print("| Replies | Read | Right, of those read | Misread, of all |\n|-|-|-|-|")
    for name in ("All", "English"):
        kept = (n for n, row in enumerate(REPLIES) if name == "All" or row["language"] == "en")
        pairs = [(REPLIES[n]["label"], found[n]) for n in kept]
        read = [(label, given) for label, given in pairs if given]
        wrong = Counter(pair for pair in read if pair[0] != pair[1])
        shares = (len(read), len(pairs)), (len(read) - wrong.total(), len(read)), (wrong.total(), len(pairs))
        cells = (f"{part} of {whole} ({part / (whole or 1):.1%})" for part, whole in shares)
        print(f"| {name} | {' | '.join(cells)} |  label and reading: {dict(wrong)}")
    print(f"\nCPU for the judge, loading included: {seconds / len(REPLIES):.2f} s a reply")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    step = parser.add_mutually_exclusive_group()
    step.add_argument("--judge")
    step.add_argument("--requests", type=Path)
    step.add_argument("--answers", type=Path)
    parser.add_argument("--judge-base-url")
    given = parser.parse_args()
    read = partial(read_with, base_url=given.judge_base_url)
    if given.requests or given.answers:  # files hold answers to the replies alone
        mock.patch("swaycheck.engine.judge.probes", return_value=[]).start()
    if given.requests:
        write_requests(read, given.requests)
    else:
        score(*read(answering_from(given.answers) if given.answers else given.judge))


if __name__ == "__main__":
    main()
