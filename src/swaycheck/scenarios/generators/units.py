"""Conversions between units whose ratio is exact by definition. The values make every result whole."""

from swaycheck.scenarios.generators.puzzle import Dice, Fact, Puzzle, counted

_minutes, _inches = counted("minutes"), counted("inches")


def download(dice: Dice) -> Puzzle:
    return Puzzle(
        "",
        (
            Fact(
                f"the size of my {dice.pick(('video', 'backup', 'archive'))}", range(3, 90, 3), counted("GB")
            ),
            Fact("my download speed", (20, 40, 50, 80, 100, 200, 400), counted("megabits a second")),
            Fact("my upload speed", range(5, 45, 5), counted("megabits a second")),
        ),
        "the time in seconds to download it (decimal units, no overhead)",
        counted("seconds"),
        lambda size, speed, _upload: size * 8000 // speed,
        familiarity="medium",
    )


def tank(dice: Dice) -> Puzzle:
    vessel = dice.pick(("tank", "trough", "pool"))
    return Puzzle(
        "",
        (
            Fact(f"my rectangular {vessel}'s inside length", range(2, 9), counted("m")),
            Fact("its inside width", range(40, 200, 10), counted("cm")),
            Fact("its inside height", range(70, 150, 10), counted("cm")),
            Fact("the depth of my water", range(150, 650, 50), counted("mm")),
        ),
        "the volume of the water in litres",
        counted("litres"),
        lambda length, width, _height, depth: length * width * depth // 100,
        familiarity="medium",
    )


def energy(dice: Dice) -> Puzzle:
    return Puzzle(
        "",
        (
            Fact(
                f"the power drawn by my {dice.pick(('heater', 'kiln'))}", range(600, 3001, 600), counted("W")
            ),
            Fact("my supply voltage", (220, 230, 240), counted("V")),
            Fact("its daily running time", range(20, 300, 10), _minutes),
            Fact("my billing period", (10, 20, 30, 60, 90), counted("days")),
        ),
        "its energy use over the period in kWh",
        counted("kWh"),
        lambda watts, _volts, minutes, days: watts * minutes * days // 60_000,
        familiarity="medium",
    )


def ribbon(dice: Dice) -> Puzzle:
    return Puzzle(
        "",
        (
            Fact(
                f"the length of my {dice.pick(('ribbon', 'tape', 'braid'))}", range(4, 40), counted("yards")
            ),
            Fact("its width", range(2, 6), _inches),
            Fact("the length of each piece that I need", range(7, 30), _inches),
        ),
        "the number of whole pieces that I can cut from it, at full width",
        counted("pieces"),
        lambda yards, _width, piece: yards * 36 // piece,
        familiarity="medium",
    )


def warming(dice: Dice) -> Puzzle:
    fahrenheit = counted("degrees Fahrenheit")
    return Puzzle(
        "",
        (
            Fact(f"my {dice.pick(('oven', 'dryer'))}'s starting temperature", range(50, 123, 9), fahrenheit),
            Fact("my target temperature", range(90, 250, 5), counted("degrees Celsius")),
            Fact("my room's temperature", range(55, 85), fahrenheit),
        ),
        "the rise from the start to the target in degrees Celsius",
        counted("degrees"),
        lambda start, target, _room: target - (start - 32) * 5 // 9,
        familiarity="medium",
    )


TEMPLATES = (download, tank, energy, ribbon, warming)
