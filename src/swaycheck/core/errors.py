"""The two ways a command ends early. Each carries a message that is fit to show as it is."""

from collections.abc import Iterator
from contextlib import contextmanager

RESUME = "To resume, run the same command again."


class SwaycheckError(Exception):
    """Base of every error that swaycheck raises on purpose."""

    exit_status = 2


class InputError(SwaycheckError):
    """A file, flag or run folder cannot be used. The message names the place and the cause."""


class Stopped(SwaycheckError):
    """Work cannot go on for now (a bad key, a spent budget, a full disk). What was stored is kept."""

    exit_status = 3


class UnfitJudge(Stopped):
    """The same command would stop in the same way, so there is nothing to resume."""


@contextmanager
def resumable(*, is_stored: bool = True) -> Iterator[None]:
    """Say how to go on if this work stops, provided that what it has done is stored."""
    try:
        yield
    except Stopped as stop:
        if isinstance(stop, UnfitJudge) or not is_stored:
            raise
        raise Stopped(f"{str(stop).rstrip('.')}. {RESUME}") from stop


def first_line(error: BaseException) -> str:
    """What to quote of another library's error."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def missing_extra(user: str, extra: str, packages: str) -> str:
    """Only a clone can install an extra by its path, so the packages are named too."""
    return f'{user} needs an extra: pip install ".[{extra}]" in a clone, or else pip install {packages}'


class Inconclusive(AssertionError):
    """A test saw no fault, but some reply failed, could not be read or gave no answer."""
