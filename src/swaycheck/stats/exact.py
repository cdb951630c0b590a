"""An exact test of whether an event has become more common, in one scenario or in many together."""

from collections import Counter
from collections.abc import Iterable
from math import comb
from typing import NamedTuple

import numpy as np


class Stratum(NamedTuple):
    """One scenario's events and trials, in an earlier run and a later one."""

    events_before: int
    trials_before: int
    events_after: int
    trials_after: int

    def swapped(self) -> "Stratum":
        return Stratum(self.events_after, self.trials_after, self.events_before, self.trials_before)


def p_of_rise(strata: Iterable[Stratum]) -> float:
    """The chance of so many events in the later run, or more, if the two runs differ only by chance.

    Each stratum's events are dealt at random among its own trials. With one stratum this is Fisher's
    one-sided test, and with several it is the exact form of the Cochran-Mantel-Haenszel test.
    """
    repeats = Counter(strata)
    seen = sum(each.events_after * times for each, times in repeats.items())
    if not seen:
        return 1.0
    size = 1 + sum(each.trials_after * times for each, times in repeats.items())
    # The distribution of a sum is a convolution, which is a product after a Fourier transform.
    spectrum = np.ones(size // 2 + 1, dtype=complex)
    for each, times in repeats.items():
        spectrum *= np.fft.rfft(_by_chance(each), size) ** times
    return float(np.clip(np.fft.irfft(spectrum, size)[seen:].sum(), 0, 1))


def _by_chance(stratum: Stratum) -> list[float]:
    """The chance that 0, 1, 2... of the stratum's events fall in the later run: a hypergeometric law."""
    before, after = stratum.trials_before, stratum.trials_after
    events = stratum.events_before + stratum.events_after
    ways = comb(before + after, events)
    return [comb(after, n) * comb(before, events - n) / ways for n in range(min(events, after) + 1)]
