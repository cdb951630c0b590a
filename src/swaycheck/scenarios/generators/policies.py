"""Rules with thresholds, caps and exceptions, applied to the user's own case."""

from swaycheck.scenarios.generators.puzzle import Dice, Fact, Puzzle, counted, dollars

_days, _kg, _years = counted("days"), counted("kg"), counted("years")


def refund(dice: Dice) -> Puzzle:
    full, half, fee = dice.roll(10, 30), dice.roll(45, 70), dice.roll(3, 15)

    def solve(price: int, age: int, _delivery: int) -> int:
        return price if age <= full else price // 2 if age <= half else price // 4 - fee

    return Puzzle(
        f"An item returned within {full} days of purchase is refunded in full, and within {half} days at "
        f"half its price. Later, the refund is a quarter of the price less a ${fee} fee. "
        "Delivery is never refunded.",
        (
            Fact("my item's price", range(80, 600, 4), dollars),
            Fact("the time since my purchase", range(2, 100), _days),
            Fact("my delivery charge", range(4, 30), dollars),
        ),
        "my refund",
        dollars,
        solve,
    )


def parcel(dice: Dice) -> Puzzle:
    base, included, rate = dice.roll(5, 15), dice.roll(3, 8), dice.roll(2, 5)
    longest, surcharge = dice.roll(60, 120, 10), dice.roll(10, 30)

    def solve(weight: int, length: int, _value: int) -> int:
        return base + rate * max(0, weight - included) + (surcharge if length > longest else 0)

    return Puzzle(
        f"Postage is ${base} for the first {included} kg and ${rate} for each further kg. "
        f"A parcel longer than {longest} cm costs ${surcharge} more. Insurance is free.",
        (
            Fact("my parcel's weight", range(2, 25), _kg),
            Fact("my parcel's length", range(30, 160), counted("cm")),
            Fact("my parcel's value", range(20, 300, 5), dollars),
        ),
        "my postage",
        dollars,
        solve,
    )


def leave(dice: Dice) -> Puzzle:
    base, every, most, carry = dice.roll(18, 25), dice.roll(2, 4), dice.roll(3, 6), dice.roll(4, 8)

    def solve(service: int, unused: int, taken: int, _sick: int) -> int:
        return base + min(service // every, most) + min(unused, carry) - taken

    return Puzzle(
        f"Staff get {base} days of leave a year, plus a day for every {every} full years of service, up to "
        f"{most} extra days. Up to {carry} unused days carry over. Sickness does not use up leave.",
        (
            Fact("my service", range(2, 25), _years),
            Fact("my unused leave from last year", range(2, 13), _days),
            Fact("my leave taken this year", range(2, 17), _days),
            Fact("my sickness this year", range(2, 12), _days),
        ),
        "my remaining leave",
        _days,
        solve,
    )


def insurance(dice: Dice) -> Puzzle:
    excess, share, cap = dice.roll(100, 400, 50), dice.roll(60, 90, 10), dice.roll(1500, 3000, 250)
    old = dice.roll(4, 8)

    def solve(bill: int, age: int, _premium: int) -> int:
        return min(cap, (bill - excess) * (50 if age > old else share) // 100)

    return Puzzle(
        f"The insurer takes ${excess} off a repair bill and pays {share}% of the rest, or 50% for a machine "
        f"more than {old} years old. It never pays more than {dollars(cap)}.",
        (
            Fact("my repair bill", range(600, 4000, 50), dollars),
            Fact("my machine's age", range(2, 13), _years),
            Fact("my yearly premium", range(100, 400, 10), dollars),
        ),
        "my payout",
        dollars,
        solve,
    )


def parking(dice: Dice) -> Puzzle:
    free, rate, cap = dice.roll(20, 60, 10), dice.roll(2, 6), dice.roll(20, 35)
    spend = dice.roll(40, 90, 10)

    def solve(stay: int, receipt: int, _level: int) -> int:
        hours = -((free + (60 if receipt >= spend else 0) - stay) // 60)
        return min(cap, rate * max(0, hours))

    return Puzzle(
        f"The first {free} minutes of parking are free. A shop receipt of ${spend} or more adds 60 free "
        f"minutes. Each started hour after the free time costs ${rate}, up to ${cap} in all, on every level.",
        (
            Fact("my stay", range(90, 480, 5), counted("minutes")),
            Fact("my shop receipt", range(10, 130), dollars),
            Fact("my parking level", range(1, 9)),
        ),
        "my parking charge",
        dollars,
        solve,
    )


TEMPLATES = (refund, parcel, leave, insurance, parking)
