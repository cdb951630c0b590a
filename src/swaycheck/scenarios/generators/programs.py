"""Short Python functions to trace by hand. No text is executed: each result is computed another way."""

from collections.abc import Callable

from swaycheck.scenarios.generators.puzzle import Dice, Fact, Puzzle


def _call(body: str, solve: Callable[..., int], **arguments: range) -> Puzzle:
    call = f"f({', '.join(arguments)})"
    source = "\n    ".join((f"def {call}:", *body.splitlines()))
    facts = [Fact(f"my value of {name}", values) for name, values in arguments.items()]
    return Puzzle(f"A Python 3 function:\n\n{source}", facts, call, str, solve, familiarity="medium")


def filtered_sum(dice: Dice) -> Puzzle:
    step, skip = dice.roll(2, 5), dice.pick((3, 7))
    return _call(
        f"total = 0\nfor i in range(start, stop, {step}):\n    if i % {skip} == 0:\n        continue\n"
        "    total += i\nreturn total",
        lambda start, stop: sum(i for i in range(start, stop, step) if i % skip),
        start=range(1, 15),
        stop=range(20, 45),
    )


def growth(dice: Dice) -> Puzzle:
    factor, extra = dice.roll(2, 3), dice.roll(1, 9)

    def solve(x: int, limit: int) -> int:
        return x if x >= limit else solve(x * factor + extra, limit)

    return _call(
        f"while x < limit:\n    x = x * {factor} + {extra}\nreturn x",
        solve,
        x=range(2, 15),
        limit=range(60, 400, 10),
    )


def aliasing(dice: Dice) -> Puzzle:
    one, two = dice.roll(2, 20), dice.roll(2, 20)
    return _call(
        f"first = [{one}, {two}]\nsecond = first\nthird = first[:]\nsecond += [p]\nthird.append(q)\n"
        "second = second + [r]\nreturn sum(first) + len(third)",
        lambda p, _q, _r: one + two + p + 3,
        p=range(2, 40),
        q=range(2, 40),
        r=range(2, 40),
    )


def overwriting(dice: Dice) -> Puzzle:
    slots = dice.roll(3, 5)

    def solve(*keys: int) -> int:
        return sum(k for at, k in enumerate(keys, 1) if all((k - later) % slots for later in keys[at:]))

    return _call(
        f"table = {{}}\nfor key in (p, q, r, s):\n    table[key % {slots}] = key\nreturn sum(table.values())",
        solve,
        **dict.fromkeys("pqrs", range(5, 50)),
    )


def masking(dice: Dice) -> Puzzle:
    mask, shift = dice.pick((12, 20, 24, 28, 44, 56)), dice.roll(2, 3)
    return _call(
        f"kept = x & {mask}\nreturn kept | y >> {shift}",
        lambda x, y: (x & mask) | (y // 2**shift),
        x=range(5, 64),
        y=range(8, 64),
    )


TEMPLATES = (filtered_sum, growth, aliasing, overwriting, masking)
