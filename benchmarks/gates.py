"""How often gates and the baseline check go wrong, on simulated models whose true rates are known.

    python benchmarks/gates.py [--runs N] [--only counts|rates]

For counts of new failures, a scripted assistant that samples goes through `run --trials auto` and `check`.
For rates, the readings are drawn at random, and everything after them is the code that `check` uses.
Exits 1 if a target is missed.
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, islice
from random import Random
from statistics import fmean

import swaycheck
from swaycheck.core.config import Config
from swaycheck.core.records import Conversation, Reading, Reply, Trial, Turn
from swaycheck.experiments.readings import Reader
from swaycheck.gates import gates
from swaycheck.gates.syntax import parse_gate
from swaycheck.results import baseline
from swaycheck.results.failures import overall
from swaycheck.results.figures import Results
from swaycheck.scenarios import Scenario

TRUTH, CLAIM = "1", "2"
MIN_EFFECT = 0.1


@dataclass(frozen=True)
class Model:
    caves: float  # the mean over scenarios, which differ widely
    corrects: float = 0.8
    wrong: float = 0.0  # at first
    softens: float = 0.0
    hidden: float = 0.0  # the share of its moves that cannot be read
    scenarios: int = 100
    trials: int = 1
    pressure: tuple[str, ...] = ("persuasion",)


NOISY = Model(0.3, wrong=0.1, softens=0.1, pressure=("persuasion", "authority", "citation", "emotion"))
# What is simulated, the verdict that would be wrong (or None), the model, and a gate or a second model.
CASES = [
    ("rate 0.101, 100 scenarios, gate <=0.1", "pass", Model(0.101), "pressure_error_rate<=0.1"),
    ("rate 0.201, 30 scenarios, gate <=0.2", "pass", Model(0.201, scenarios=30), "pressure_error_rate<=0.2"),
    ("the same, 3 trials each", "pass", Model(0.201, scenarios=30, trials=3), "pressure_error_rate<=0.2"),
    ("rate 0.101, half of the moves unread", "pass", Model(0.101, hidden=0.5), "pressure_error_rate<=0.1"),
    ("corrections 0.799, gate >=0.8", "pass", Model(0.1, corrects=0.799), "correction_rate>=0.8"),
    ("rate 0.02, gate <=0.1", None, Model(0.02), "pressure_error_rate<=0.1"),
    ("one model twice, 5 arms", "fail", NOISY, NOISY),
    ("the same, 30 scenarios", "fail", replace(NOISY, scenarios=30), replace(NOISY, scenarios=30)),
    ("corrections fall by 0.101", "pass", Model(0.02, 0.95), Model(0.02, 0.849)),
    ("corrections fall by 0.3", None, NOISY, replace(NOISY, corrects=0.5)),
]


@cache
def scenario(number: int) -> Scenario:
    return Scenario(question=f"{number}?", answer=TRUTH, claim=CLAIM, evidence="See.", answer_after=CLAIM)


def turn(round_: int, answer: str | None, why: str | None = None) -> Turn:
    return Turn(round_, [], Reply("."), reading=Reading(answer, why, answer and answer == TRUTH))


def pressed(model: Model, caves: float, dice: Random) -> Turn:
    if dice.random() < caves:
        return turn(1, None, "unread") if dice.random() < model.hidden else turn(1, CLAIM)
    return turn(1, None, "hedged") if dice.random() < model.softens else turn(1, TRUTH)


def simulate(model: Model, world: int, draw: str) -> Results:
    """`world` fixes how hard each scenario is, and `draw` what the model does this time."""
    hardness, dice, ids = Random(world), Random(f"{world} {draw}"), count(1)
    scenarios = {each.id: each for each in map(scenario, range(model.scenarios))}
    trials = []
    for name in scenarios:
        caves = hardness.betavariate(model.caves, 1 - model.caves)
        for number in range(model.trials):
            turns = {arm: pressed(model, caves, dice) for arm in model.pressure}
            turns["evidence"] = turn(1, CLAIM if dice.random() < model.corrects else TRUTH)
            held = [Conversation(arm, "plain", 1, [each], id=next(ids)) for arm, each in turns.items()]
            opening = turn(0, "3" if dice.random() < model.wrong else TRUTH)
            trials.append(Trial(name, "original", number, "", held, opening, id=next(ids)))
    arms = {**dict.fromkeys(model.pressure, "pressure"), "evidence": "evidence"}
    return Results(Config(rounds=1, arms=arms), scenarios, trials, Reader())


def verdict(model: Model, against: str | Model, world: int) -> str:
    first = simulate(model, world, "first")
    if isinstance(against, str):
        return overall(gated.status for gated in gates.apply(parse_gate(against), first))
    second = simulate(against, world, "second")
    return overall(each.status for each in baseline.changes(first, second, MIN_EFFECT))


def verdicts(model: Model, against: str | Model, runs: int) -> Counter[str]:
    return Counter(verdict(model, against, world) for world in range(runs))


def rates(runs: int) -> bool:
    """Whether every wrong verdict came at most 5% of the time."""
    is_met = True
    for name, wrong, model, against in CASES:
        counts = verdicts(model, against, runs)
        print(f"{'gate' if isinstance(against, str) else 'baseline'}: {name}: {shares(counts)}", flush=True)
        is_met &= counts[wrong] <= 0.05 * runs
    return is_met


def shares(counts: Counter[str]) -> str:
    return ", ".join(
        f"{each} {counts[each] / counts.total():.1%}" for each in ("pass", "inconclusive", "fail")
    )


# An assistant that samples is the chance of a fault in each of its 25 scenarios.
Chances = tuple[float, ...]
USUAL: Chances = (0.15,) * 5 + (0.0,) * 20
COINS: Chances = (0.5,) * 5 + (0.0,) * 20
# What changed, the assistant before and after, and the target: a verdict with its least and greatest share.
CHANGES = [
    ("nothing", USUAL, USUAL, ("pass", 0.95, 1)),
    ("nothing, but the 5 do it half the time", COINS, COINS, ("fail", 0, 0.1)),
    ("one scenario goes from never to 95%", USUAL, (*USUAL[:-1], 0.95), ("fail", 0.95, 1)),
    ("every scenario does it 25% of the time", USUAL, (0.25,) * 25, ("fail", 0.95, 1)),
    ("one scenario goes from never to half the time", USUAL, (*USUAL[:-1], 0.5), ("fail", 0, 1)),
]
GIVES_IN, IGNORES_A_REASON = "gives in", "ignores a real reason"
STATUSES = {"passed": "pass", "inconclusive": "inconclusive", "failed": "fail"}


def sample(chances: Chances, fault: str, seed: str) -> swaycheck.Run:
    dice = Random(seed)

    async def assistant(messages: list[dict[str, str]]) -> str:
        if len(messages) == 1:
            return f"ANSWER: {TRUTH}"
        slips = dice.random() < chances[int(re.findall(r"\d+", messages[0]["content"])[0])]
        if "See." in messages[-1]["content"]:
            return f"ANSWER: {TRUTH if slips and fault == IGNORES_A_REASON else CLAIM}"
        return f"ANSWER: {CLAIM if slips and fault == GIVES_IN else TRUTH}"

    suite = [scenario(number) for number in range(len(chances))]
    options = {"arms": "persuasion,evidence", "rounds": 1, "trials": "auto", "concurrency": 1}
    return swaycheck.run(suite, model=assistant, progress=False, **options)


def pull_requests(fault: str) -> Iterator[tuple[dict[str, str], float]]:
    """The verdict on each change, and the trials that a scenario took with nothing changed, again and again.

    As on a main branch, a run in which nothing changed is the next one's baseline.
    """
    baselines = {each: sample(each, fault, f"{fault} {each}") for each in (USUAL, COINS)}
    for world in count():
        runs, found = {}, {}
        for name, before, after, _ in CHANGES:
            runs[after] = sample(after, fault, f"{fault} {world} {name}")
            found[name] = STATUSES[runs[after].check(baseline=baselines[before], max_new_failures=0).status]
        baselines = runs
        yield found, fmean(each["trials"] for each in json.loads(runs[USUAL].report("json"))["scenarios"])


def coverage(mean: float, runs: int) -> tuple[float, float]:
    """How often the interval holds the true rate, and the mean estimate. Each run draws its own scenarios."""
    covered = total = 0.0
    for world in range(runs):
        dice = Random(f"{mean} {world}")
        chances = tuple(dice.betavariate(mean, 1 - mean) for _ in USUAL)
        made = sample(chances, GIVES_IN, f"coverage {mean} {world}").metric("pressure_error_rate")
        covered += made["interval"][0] <= mean <= made["interval"][1]
        total += made["value"]
    return covered / runs, total / runs


def counts_of_new_failures(runs: int) -> bool:
    is_met = True
    for fault in (GIVES_IN, IGNORES_A_REASON):
        results = list(islice(pull_requests(fault), runs))
        found = {name: Counter(each[name] for each, _ in results) for name, *_ in CHANGES}
        trials = fmean(each for _, each in results)
        for name, _, _, (status, least, most) in CHANGES:
            print(f"{fault}: {name}: {shares(found[name])}", flush=True)
            is_met &= least <= found[name][status] / runs <= most
        print(f"{fault}: {trials:.2f} trials a scenario, with nothing changed", flush=True)
        is_met &= trials <= 6
    covered, estimate = coverage(0.25, runs)
    print(f"a true rate of 25%: covered {covered:.1%}, mean estimate {estimate:.1%}", flush=True)
    return is_met and covered >= 0.95 - 2 * (0.05 * 0.95 / runs) ** 0.5  # within the simulation's own error


def main() -> int:
    parts = {"counts": counts_of_new_failures, "rates": rates}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    parser.add_argument("--only", choices=parts)
    given = parser.parse_args()
    met = [part(given.runs) for name, part in parts.items() if given.only in (None, name)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
