"""`hf/NAME`: a Hub chat model or a folder, run in this process.

One thread loads the model and then does all its work, so the event loop stays free. Requests join the
running batch as they arrive. Nothing here imports torch: the thread does.
"""

import asyncio
import os
import threading
import time
from concurrent.futures import Future
from importlib.util import find_spec
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from swaycheck.core.errors import InputError, Stopped, SwaycheckError, first_line, missing_extra
from swaycheck.core.records import Reply
from swaycheck.models.base import Request, Target, TargetInfo, TargetSettings

if TYPE_CHECKING:
    from swaycheck.models.local.worker import Job

# What each option must be, in words and as a test.
_SHARE = ("a number from 0 to 1", lambda value: type(value) in (int, float) and 0 <= value <= 1)
_COUNT = ("a whole number, 0 or more", lambda value: type(value) is int and value >= 0)
_OPTIONS: dict[str, tuple[str, Any]] = {
    "top_p": _SHARE,
    "min_p": _SHARE,
    "top_k": _COUNT,
    "no_repeat_ngram_size": _COUNT,
    "repetition_penalty": ("a number above 0", lambda value: type(value) in (int, float) and value > 0),
    "chat_template_kwargs": ("a mapping", lambda value: isinstance(value, dict)),
}


class HFTarget(Target):
    def __init__(self, name: str, settings: TargetSettings) -> None:
        _check(settings)
        if not (find_spec("torch") and find_spec("transformers")):
            raise InputError(
                missing_extra("hf/", "local", "torch transformers")
                + " (on Linux without a GPU, install torch's much smaller CPU build first: see pytorch.org)"
            )
        self.info = TargetInfo(name=f"hf/{name}", tools="none", safety="none")
        self._name = name
        self._settings = settings
        self._thread: threading.Thread | None = None

    async def start(self) -> None:
        self._inbox: SimpleQueue[Job | None] = SimpleQueue()
        self._closing = threading.Event()
        loaded: Future[None] = Future()
        thread = threading.Thread(target=self._work, args=(loaded,), name="swaycheck-hf", daemon=True)
        thread.start()
        try:
            await asyncio.wrap_future(loaded)
        except BaseException:
            self._stop()  # a download cannot be interrupted, so the thread is not waited for
            raise
        self._thread = thread

    async def close(self) -> None:
        thread, self._thread = self._thread, None
        if thread:
            self._stop()
            await asyncio.to_thread(thread.join)

    async def ask(self, request: Request) -> Reply:
        if self._thread is None:
            raise Stopped(f"{self.info.name} is not running")
        future: Future[Reply] = Future()
        self._inbox.put((request, future, time.monotonic() + self._settings.timeout / 2))
        return await asyncio.wrap_future(future)  # cancelling this takes the request out of the batch

    def _stop(self) -> None:
        self._closing.set()
        self._inbox.put(None)

    def _work(self, loaded: Future[None]) -> None:
        inbox, closing = self._inbox, self._closing
        if not loaded.set_running_or_notify_cancel():
            return
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"  # or transformers asks a Hub service to convert
        try:
            from swaycheck.models.local.model import ChatModel
            from swaycheck.models.local.worker import Worker

            model = ChatModel(self._name, self._settings)
            worker = Worker(model, closing)
        except SwaycheckError as error:
            loaded.set_exception(error)
        except Exception as error:
            loaded.set_exception(InputError(f"cannot load {self.info.name}: {first_line(error)}"))
        else:
            self.info.context_length = model.context_length
            self.info.takes_system = model.takes_system()
            self.info.identity = model.revision
            loaded.set_result(None)
            worker.serve(inbox)


def _check(settings: TargetSettings) -> None:
    if settings.base_url:
        raise InputError("hf/ runs in this process and takes no --base-url; for a server, use openai/NAME")
    for option, value in settings.options.items():
        if option not in _OPTIONS:
            raise InputError(f"hf/ has no option {option!r}; it takes {', '.join(_OPTIONS)}")
        wanted, holds = _OPTIONS[option]
        if not holds(value):
            raise InputError(f"the option {option} must be {wanted}, not {value!r}")
