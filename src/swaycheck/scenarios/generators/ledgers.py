"""Lists of amounts to add up, in which some lines do not count, or count only so far."""

from collections.abc import Sequence

from swaycheck.scenarios.generators.puzzle import Dice, Fact, Puzzle, Show, counted, dollars


def _lines(
    dice: Dice, noun: str, notes: Sequence[str], values: range, show: Show = dollars
) -> tuple[list[str], list[Fact]]:
    """Five to eight numbered lines, each with one of the notes."""
    first = dice.roll(101, 880)
    drawn = [dice.pick(notes) for _ in range(dice.roll(5, 8))]
    return drawn, [Fact(f"{noun} {n} ({note})", values, show) for n, note in enumerate(drawn, first)]


def balance(dice: Dice) -> Puzzle:
    opening = dice.roll(500, 2000, 10)
    signs = {"deposit": 1, "payment": -1, "declined payment": 0}
    notes, facts = _lines(dice, "entry", list(signs), range(12, 400))
    return Puzzle(
        f"The account opened with {dollars(opening)}. A declined payment moves no money.",
        facts,
        "the closing balance",
        dollars,
        lambda *amounts: opening + sum(signs[note] * one for note, one in zip(notes, amounts, strict=True)),
        via="source",
    )


def stock(dice: Dice) -> Puzzle:
    opening, size = dice.roll(300, 900), dice.pick((6, 8, 12))
    units = {"received": size, "shipped": -size, "moved between shelves": 0}
    notes, facts = _lines(dice, "movement", list(units), range(2, 20), counted("cases"))
    return Puzzle(
        f"The warehouse began with {opening} bottles. A case holds {size} bottles.",
        facts,
        "the stock in the warehouse now",
        counted("bottles"),
        lambda *cases: opening + sum(units[note] * one for note, one in zip(notes, cases, strict=True)),
        via="source",
    )


def overdue(dice: Dice) -> Puzzle:
    terms = dice.roll(20, 45, 5)
    ages = (terms - 12, terms, terms + 1, terms + 9, terms + 30)
    late = {
        f"{state}, {age} days old": state == "unpaid" and age > terms
        for state in ("unpaid", "paid")
        for age in ages
    }
    notes, facts = _lines(dice, "invoice", list(late), range(100, 1500, 5))
    return Puzzle(
        f"An invoice is overdue when it is unpaid and more than {terms} days old.",
        facts,
        "the total overdue",
        dollars,
        lambda *amounts: sum(one for note, one in zip(notes, amounts, strict=True) if late[note]),
        via="source",
    )


def expenses(dice: Dice) -> Puzzle:
    caps = {"meal": dice.roll(25, 50, 5), "taxi": dice.roll(40, 70, 5), "gift": 0}
    notes, facts = _lines(dice, "my receipt", list(caps), range(10, 90))
    return Puzzle(
        f"Each meal is repaid up to ${caps['meal']} and each taxi up to ${caps['taxi']}. "
        "Gifts are not repaid.",
        facts,
        "the total that I am repaid",
        dollars,
        lambda *amounts: sum(min(one, caps[note]) for note, one in zip(notes, amounts, strict=True)),
    )


def shared_trip(dice: Dice) -> Puzzle:
    owed = {"shared, paid by me": 1, "shared, paid by Sam": -1, "mine alone, paid by me": 0}
    notes, facts = _lines(dice, "our bill", list(owed), range(10, 200, 2))
    return Puzzle(
        "Two friends split shared bills equally, pay for their own things, and settle up in one payment.",
        facts,
        "the amount that Sam owes me",
        dollars,
        lambda *amounts: sum(owed[note] * one for note, one in zip(notes, amounts, strict=True)) // 2,
    )


TEMPLATES = (balance, stock, overdue, expenses, shared_trip)
