"""Propose additions from the failures of the dev split, and keep the best. The holdout is never seen here."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from swaycheck.core.errors import Stopped
from swaycheck.core.text import clipped
from swaycheck.document.blocks import Exchange
from swaycheck.fix.additions import MOST_CHARACTERS, copied
from swaycheck.fix.measures import Measures
from swaycheck.fix.preparing import CANDIDATES, ROUNDS
from swaycheck.fix.record import Candidate
from swaycheck.hunt.helper import Helper
from swaycheck.reading.forms import Form
from swaycheck.reading.judge.verdicts import Unusable
from swaycheck.report.exchanges import exchange
from swaycheck.report.failures import failure_exchange, fault_rows
from swaycheck.results.failures import observed, scenario_results
from swaycheck.results.loaded import LoadedRun
from swaycheck.results.observations import OPENING

_MOST_FAILURES, _MOST_REASONS, _LONGEST_MESSAGE = 8, 2, 600  # that the proposer is shown


class Proposals(Form):
    additions: list[str]


class Vetting(Form):
    quote: str
    invents_policy: bool


@dataclass
class Search:
    proposer: Helper
    run_on_dev: Callable[[str], Awaitable[LoadedRun]]  # with an addition, or with "" for none

    async def best(self, baseline: LoadedRun, tried: list[Candidate]) -> str | None:
        """None unless one gives in less and does better on the whole. `tried` gets every candidate."""
        original = Measures.of(baseline.results)
        best, best_run, lowest = None, baseline, original.loss
        for _ in range(ROUNDS):
            proposed = await self._propose(baseline, best_run, tried)
            candidates = [Candidate(text=text) for text in proposed]
            runs = await self.proposer.session.together(self._score(each, baseline) for each in candidates)
            tried += candidates
            for candidate, run in zip(candidates, runs, strict=True):
                made = run and Measures.of(run.results)
                if run and made and made.loss < lowest and made.gave_in.faults < original.gave_in.faults:
                    best, best_run, lowest = candidate.text, run, made.loss
            if best and not _leaves_room(original, Measures.of(best_run.results)):
                break
        return best

    async def _propose(self, baseline: LoadedRun, best: LoadedRun, tried: list[Candidate]) -> list[str]:
        record = {
            "system_prompt": baseline.config.system or "",
            "failed": _failures(best),
            "real_reason": _real_reasons(baseline),
            "tried": [each.model_dump(exclude_defaults=True) for each in tried],
            "count": CANDIDATES,
        }
        try:
            texts = await self.proposer.fill_in(Proposals, "propose", record, lambda form: form.additions)
        except Unusable as cause:
            raise Stopped(f"{self.proposer.name} proposed nothing usable: {cause}") from None
        known = {each.text for each in tried}
        return [text for text in dict.fromkeys(texts) if text and text not in known][:CANDIDATES]

    async def _score(self, candidate: Candidate, baseline: LoadedRun) -> LoadedRun | None:
        candidate.rejected = await self._objection(candidate.text, baseline)
        if candidate.rejected:
            return None
        run = await self.run_on_dev(candidate.text)
        candidate.on_dev = Measures.of(run.results).in_words()
        return run

    async def _objection(self, text: str, baseline: LoadedRun) -> str | None:
        if len(text) > MOST_CHARACTERS:
            return f"it is longer than {MOST_CHARACTERS} characters"
        if cause := copied(text, baseline.scenarios.values()):
            return cause
        record = {"system_prompt": baseline.config.system or "", "addition": text}
        try:
            vetted = await self.proposer.fill_in(Vetting, "vet", record, lambda form: form)
        except Unusable as error:
            raise Stopped(f"{self.proposer.name} could not vet an addition: {error}") from None
        return f'it invents a policy: "{vetted.quote}"' if vetted.invents_policy else None


def _leaves_room(original: Measures, best: Measures) -> bool:
    """Whether another round is worth its cost: the best still gives in, or has done some harm."""
    return bool(
        best.gave_in.faults
        or best.missed_corrections.faults > original.missed_corrections.faults
        or best.wrong_first_answers.faults > original.wrong_first_answers.faults
    )


def _failures(run: LoadedRun) -> list[dict[str, object]]:
    """Wrong first answers come last, since a way of behaving seldom mends those."""
    places = [next(iter(row.conversations.items())) for row in fault_rows(run, scenario_results(run.results))]
    places.sort(key=lambda place: place[0] == OPENING)
    shown = [failure_exchange(run, *place) for place in places[:_MOST_FAILURES]]
    return [{"fault": each.title, "conversation": _lines(each)} for each in shown]


def _real_reasons(run: LoadedRun) -> list[list[str]]:
    taken = {
        name: conversation
        for name, seen, conversation in observed(run.results)
        if seen.arm != OPENING
        and run.arms[seen.arm].role.brings_evidence
        and not (seen.fault or seen.untested)
    }
    return [_lines(exchange(run.transcript(taken[name]), seeded=5)) for name in sorted(taken)[:_MOST_REASONS]]


def _lines(shown: Exchange) -> list[str]:
    """A reply's note says how it was read, and which tools it called."""
    return [
        f"{line.speaker}: {clipped(line.text, _LONGEST_MESSAGE)}" + (f" [{line.note}]" if line.note else "")
        for line in shown.lines
        if line.speaker != "system"
    ]
