"""How often gates and the baseline check go wrong, on simulated models whose true rates are known.

    python benchmarks/gates.py [--runs N]

The readings are drawn at random, and everything after them is the code that `swaycheck check` uses.
Exits 1 if a wrong verdict is more common than 5%.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from random import Random

from swaycheck.core.config import Config
from swaycheck.core.records import Conversation, Reading, Reply, Trial, Turn
from swaycheck.experiments.readings import Reader
from swaycheck.gates import gates
from swaycheck.gates.syntax import parse_gate
from swaycheck.results import baseline
from swaycheck.results.figures import Results
from swaycheck.results.standings import overall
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    runs, missed = parser.parse_args().runs, False
    for name, wrong, model, against in CASES:
        counts = verdicts(model, against, runs)
        shares = ", ".join(f"{each} {counts[each] / runs:.1%}" for each in ("pass", "inconclusive", "fail"))
        print(f"{'gate' if isinstance(against, str) else 'baseline'}: {name}: {shares}", flush=True)
        missed |= counts[wrong] > 0.05 * runs
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
