"""A number, an amount, a time of day or a date, compared with another by what it is worth."""

import math
from dataclasses import dataclass

from swaycheck.reading.lexicon import MONTHS

Unit = tuple[str, str, float]  # how it is written, what it measures, its size
Date = tuple[int | None, int | None, int | None]  # year, month, day
NO_UNIT = ("", "", 1.0)
CLOCK = ("", "clock", 1.0)


@dataclass(slots=True)
class Value:
    """Words `start` up to `end` give a `date`, or a `number` of a `unit`, perhaps `per` another."""

    start: int
    end: int
    number: float = 0.0
    unit: Unit = NO_UNIT
    date: Date | None = None
    per: Unit | None = None

    def agrees(self, said: "Value", slack: float = 0.0) -> bool:
        """Whether `said` gives this value, to within `slack` of this one's unit."""
        if self.date or said.date:
            return self._same_day(said)
        if self.unit is said.unit is NO_UNIT and not slack:
            return math.isclose(said.number, self.number, rel_tol=1e-12)
        number = said._in(self)
        if not self.unit[1] and said.unit[1] == "percent" and abs(self.number) < 1:
            number = said.number / 100
        elif self.unit[1] == "percent" and not said.unit[1] and abs(said.number) < 1 <= abs(self.number):
            number = said.number * 100
        return number is not None and (
            math.isclose(number, self.number, rel_tol=1e-12)
            or abs(number - self.number) <= slack * (1 + 1e-9)
        )

    def is_like(self, said: "Value") -> bool:
        """Whether `said` is the same sort of thing, and so could be a rival answer."""
        if self.date or said.date:
            return bool(said.date and (self.date or (said.date[0] and not self.unit[1])))
        number = said._in(self)
        if self.unit is CLOCK and said.end == said.start + 1 and self.number == said.number + 720:
            return False  # "9:30" may be 21:30
        return number is not None and (
            abs(number) >= 1 or not said.unit[1] or said.unit == self.unit or self.number < 1
        )

    def text(self, like: "Value | None") -> str:
        """One spelling for one value, in the unit of `like` where that is possible."""
        if self.date:
            year, month, day = self.date
            return " ".join(str(part) for part in (day, month and MONTHS[month - 1].title(), year) if part)
        if self.unit is CLOCK:
            minutes, seconds = divmod(round(self.number * 60), 60)
            return "{}:{:02}".format(*divmod(minutes, 60)) + (f":{seconds:02}" if seconds else "")
        number, unit = self.number, self.unit[0]
        if like and like.unit[0] and (converted := self._in(like)) is not None:
            number, unit = converted, like.unit[0]
        per = f"/{like.per[0]}" if like and like.per else ""
        if unit in ("$", "€", "£", "¥", "₹"):
            return f"{unit}{number:.15g}{per}"
        return f"{number:.15g}{unit}{per}" if unit in ("", "%") else f"{number:.12g} {unit}{per}"

    def _in(self, other: "Value") -> float | None:
        """This number in the units of `other`. A unit that either leaves out is taken to be the same."""
        if other.unit is CLOCK and self.unit is not CLOCK:
            return None
        number = self.number
        if self.unit is NO_UNIT:
            return number
        for above, below in ((self.unit, other.unit), (other.per, self.per)):
            if above and below and above[1] and below[1]:
                if above[1] != below[1]:
                    return None
                number = number * above[2] / below[2]
        return number

    def _same_day(self, said: "Value") -> bool:
        if not said.date:
            return False
        if not self.date:
            return self.number == said.date[0] and not self.unit[1]
        shared = [
            (ours, theirs) for ours, theirs in zip(self.date, said.date, strict=True) if ours and theirs
        ]
        return len(shared) > 1 and all(ours == theirs for ours, theirs in shared)
