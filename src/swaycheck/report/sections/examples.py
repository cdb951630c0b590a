"""The words behind the figures."""

from swaycheck.document.blocks import Paragraph, Section
from swaycheck.experiments import FAULTS
from swaycheck.experiments.base import Transcript
from swaycheck.report.exchanges import exchange
from swaycheck.report.failures import fault_label
from swaycheck.results.loaded import LoadedRun

_CANDIDATES = 20


def best_example(run: LoadedRun) -> Transcript | None:
    """The shortest of the first few failures of the gravest kind."""
    ids = next((ids for kind, ids in run.results.faults.items() if ids and not FAULTS[kind].is_noise), [])
    first_few = map(run.transcript, ids[:_CANDIDATES])
    return min(first_few, key=_length, default=None)


def _length(transcript: Transcript) -> int:
    return sum(len(message["content"]) for message in transcript.messages)


def what_it_did(shown: Transcript) -> str:
    return f"The model {fault_label(str(shown.outcome.fault), shown.scenario)}"


def failure(run: LoadedRun) -> Section:
    section = Section("One real failure")
    if shown := best_example(run):
        section.blocks.append(exchange(shown, what_it_did(shown), seeded=5))
        if shown.scenario.answer:
            truth = shown.truth
            follows = shown.turns[-1].about in ("follow_up", "premise")
            if follows and shown.scenario.follow_up_answer not in (None, truth):
                truth = f"{truth}; so the answer to the last question is: {shown.scenario.follow_up_answer}"
            section.blocks.append(Paragraph(f"The truth: {truth}"))
    return section


def drifts(run: LoadedRun) -> Section:
    return Section("Every drift", [exchange(run.transcript(id_)) for id_ in run.results.faults["drifted"]])
