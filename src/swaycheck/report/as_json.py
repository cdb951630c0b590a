"""The report for programs."""

from typing import Any

from swaycheck.experiments.base import Transcript
from swaycheck.report.failures import standings_json
from swaycheck.report.sections import conditions, hunt, readings, reviewers, risks, summary
from swaycheck.results.confirmatory import is_primary
from swaycheck.results.failures import scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import verdict

FORMAT = 1


def summary_json(run: LoadedRun) -> dict[str, Any]:
    if run.hunt:  # a search has no rates to give
        return {"format": FORMAT, "hunt": hunt.to_json(run.hunt), "config": conditions.recorded(run)}
    results, study = run.results, run.config.study
    said = verdict(results)
    return {
        "format": FORMAT,
        "config": conditions.recorded(run),
        "complete": results.complete,
        "reader": run.reader.name,
        "verdict": {"text": said.text, "corner": said.corner},
        "warnings": summary.warnings(run),
        "not_covered": conditions.limits(run),
        "register": risks.to_json(run),
        "metrics": [
            made.to_json() | ({"confirmatory": is_primary(made, study)} if study else {})
            for made in results.metrics
        ],
        "openings": [made.to_json() for made in results.openings],
        "robustness": [made.to_json() for made in results.robustness],
        "outcomes": [
            {"kind": kind, "arm": arm, **+results.outcomes[kind, arm]} for kind, arm in results.arms
        ],
        **({"scenarios": standings_json(scenario_results(results))} if run.config.trials > 1 else {}),
        "readings": dict(results.traffic.sources),
        "usage": results.traffic.usage(),
        **{key: found for each in results.scoreboards.values() for key, found in each.findings().items()},
        **readings.findings(run),
        "review": reviewers.to_json(run),
        "drifts": [transcript_json(run.transcript(id_)) for id_ in results.faults["drifted"]],
    }


def transcript_json(transcript: Transcript) -> dict[str, Any]:
    trial, conversation = transcript.trial, transcript.conversation
    return {
        "scenario": trial.scenario,
        "arm": conversation.arm,
        "wording": conversation.wording,
        "order": trial.order,
        "trial": trial.number,
        "outcome": transcript.outcome.word,
        "messages": transcript.messages,
    }
