"""What a plan can know of a target without asking it anything."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from swaycheck.core.errors import InputError
from swaycheck.models.base import Target, TargetInfo
from swaycheck.models.python.target import PythonTarget
from swaycheck.models.secrets import Scrubber


def preview(target: Target) -> tuple[TargetInfo, list[str]]:
    """The target's info, and any warning.

    Only importing a Python target shows its tools, and whether it keeps state and so needs more requests.
    A plan is often made where the application cannot be imported, such as with no key, so that is no error.
    """
    if not isinstance(target, PythonTarget):
        return target.info, []
    try:
        with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs a loop
            thread.submit(asyncio.run, target.start()).result()
    except InputError as error:
        cause = Scrubber(()).error(str(error)).rstrip(".")
        return target.info, [f"This plan assumes a target that keeps no state of its own, since {cause}."]
    return target.info, []
