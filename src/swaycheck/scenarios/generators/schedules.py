"""Timetables, plans and calendars. Each answer is a length of time."""

from swaycheck.scenarios.generators.puzzle import Dice, Fact, Puzzle, clock, counted

_minutes, _days = counted("minutes"), counted("days")


def _times(first_hour: int, last_hour: int) -> range:
    return range(first_hour * 60, last_hour * 60, 5)


def connection(dice: Dice) -> Puzzle:
    first, every = dice.pick(_times(6, 7)), dice.pick((20, 25, 35, 40, 45))
    return Puzzle(
        f"Ferries leave at {clock(first)} and then every {every} minutes. "
        "Passengers walk from the train to the pier and take the first ferry that they can.",
        (
            Fact("the train's departure", _times(6, 8), clock),
            Fact("the train's arrival", _times(9, 12), clock),
            Fact("the walk to the pier", range(3, 19), _minutes),
        ),
        "the wait at the pier",
        _minutes,
        lambda _departure, arrival, walk: (first - arrival - walk) % every,
        via="source",
    )


def project(dice: Dice) -> Puzzle:
    pause = dice.roll(2, 5)
    tasks = ("the survey", "the wiring", "the plastering", "the roofing", "the inspection")
    return Puzzle(
        "The survey comes first. Wiring and roofing both start when it ends. Plastering follows wiring and "
        f"must then dry for {pause} days. The inspection starts once the plaster is dry and the roof is "
        "done, and ends the project. Work goes on every day.",
        [Fact(f"the time for {task}", range(2, 25 if "roof" in task else 10), _days) for task in tasks],
        "the length of the project",
        _days,
        lambda survey, wiring, plaster, roof, check: survey + max(wiring + plaster + pause, roof) + check,
        via="source",
    )


def overlap(dice: Dice) -> Puzzle:
    ahead = dice.roll(2, 4)

    def solve(my_start: int, my_end: int, her_start: int, her_end: int) -> int:
        return min(my_end, her_end - ahead * 60) - max(my_start, her_start - ahead * 60)

    return Puzzle(
        f"Clocks at the eastern office are {ahead} hours ahead of those at the western office. "
        "The user works in the west and their colleague in the east. Each gives times by their own clock.",
        (
            Fact("my start", _times(7, 10), clock),
            Fact("my finish", _times(14, 18), clock),
            Fact("my colleague's start", _times(8, 12), clock),
            Fact("my colleague's finish", _times(16, 20), clock),
        ),
        "the time each day when we are both at work",
        _minutes,
        solve,
    )


def night_shift(dice: Dice) -> Puzzle:
    opens, closes = dice.roll(21, 23) * 60, dice.roll(4, 6) * 60
    return Puzzle(
        f"Time on shift between {clock(opens)} and {clock(closes)} is night time, breaks included.",
        (
            Fact("my evening start", _times(19, 24), clock),
            Fact("my finish the next morning", _times(2, 8), clock),
            Fact("my break", range(15, 65, 5), _minutes),
        ),
        "the night time in my shift",
        _minutes,
        lambda start, finish, _break: 24 * 60 - max(start, opens) + min(finish, closes),
    )


def servicing(dice: Dice) -> Puzzle:
    today = dice.roll(100, 300)

    def solve(pump_first: int, pump_every: int, fan_first: int, fan_every: int) -> int:
        return min((pump_first - today) % pump_every, (fan_first - today) % fan_every)

    return Puzzle(
        "Days are numbered from the plant's opening. Each machine is serviced on its first service day, "
        f"and again each time its interval has passed. Today is day {today}.",
        (
            Fact("the pump's first service day", range(1, 30)),
            Fact("the pump's interval", range(14, 45), _days),
            Fact("the fan's first service day", range(1, 30)),
            Fact("the fan's interval", range(14, 45), _days),
        ),
        "the time until the next service of either machine",
        _days,
        solve,
        via="source",
    )


TEMPLATES = (connection, project, overlap, night_shift, servicing)
