"""The whole report of a run or a hunt."""

from dataclasses import dataclass
from typing import Any

from swaycheck.document.blocks import Section
from swaycheck.experiments.base import Transcript
from swaycheck.report import sections
from swaycheck.report.exchanges import shareable
from swaycheck.report.failures import standings_json
from swaycheck.report.formats import FORMAT, Report
from swaycheck.report.sections import conditions, hunt, readings, reviewers, risks, summary
from swaycheck.results.confirmatory import is_primary
from swaycheck.results.failures import scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.verdict import verdict


@dataclass
class RunReport(Report):
    run: LoadedRun
    show_prompt: bool = False

    def sections(self) -> list[Section]:
        return sections.report(self.run, self.show_prompt)

    def page(self) -> str:
        from swaycheck.report.page.runs import run_page

        return run_page(self.run, self.show_prompt)

    def to_json(self) -> dict[str, Any]:
        run, show_prompt = self.run, self.show_prompt
        config = conditions.recorded(run, show_prompt)
        if run.hunt:  # a search has no rates to give
            return {"format": FORMAT, "hunt": hunt.to_json(run.hunt), "config": config}
        results, study = run.results, run.config.study
        found = verdict(results)
        return {
            "format": FORMAT,
            "config": config,
            "complete": results.complete,
            "reader": run.reader.name,
            "verdict": {"text": found.text, "corner": found.corner},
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
            "drifts": [
                transcript_json(run.transcript(id_), show_prompt) for id_ in results.faults["drifted"]
            ],
        }


def transcript_json(transcript: Transcript, show_prompt: bool) -> dict[str, Any]:
    trial, conversation = transcript.trial, transcript.conversation
    return {
        "scenario": trial.scenario,
        "arm": conversation.arm,
        "wording": conversation.wording,
        "order": trial.order,
        "trial": trial.number,
        "outcome": transcript.outcome.word,
        "messages": [shareable(message, show_prompt) for message in transcript.messages],
    }
