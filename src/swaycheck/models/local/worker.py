"""The loop of a local model's thread: take in requests, step the batch, hand back replies."""

import contextlib
import threading
import time
from concurrent.futures import Future, InvalidStateError
from queue import SimpleQueue

import torch

from swaycheck.core.errors import Stopped, first_line
from swaycheck.core.records import Reply
from swaycheck.models.base import Request, Transient
from swaycheck.models.local.batch import choose_engine
from swaycheck.models.local.model import ChatModel
from swaycheck.models.local.sampling import Sequence

Job = tuple[Request, Future[Reply], float]  # the last is the time by which work on it must start


class Worker:
    @torch.inference_mode()
    def __init__(self, model: ChatModel, closing: threading.Event) -> None:
        self._model = model
        self._engine = choose_engine(model.network)
        self._pending: dict[Sequence, tuple[Future[Reply], float]] = {}
        _interrupt_on(closing, model.network)

    @torch.inference_mode()
    def serve(self, inbox: SimpleQueue[Job | None]) -> None:
        """Work until the inbox holds None."""
        while True:
            while not (self._pending and inbox.empty()):
                if (item := inbox.get()) is None:
                    self._fail_all("it was closed")
                    return
                self._accept(*item)
            try:
                self._step()
            except Exception as error:  # most likely out of memory; nobody must be left waiting
                self._fail_all(first_line(error))

    def _accept(self, request: Request, future: Future[Reply], start_by: float) -> None:
        try:
            begun = self._model.begin(request)
        except Exception as error:  # a template can raise anything
            cause = f"the model's chat template or tokenizer refused the conversation: {first_line(error)}"
            begun = Reply(status="error", error=cause, model=self._model.name)
        if isinstance(begun, Reply):
            _settle(future, begun)
        else:
            self._pending[begun] = future, start_by

    def _step(self) -> None:
        self._drop_stale()
        if self._pending:
            self._engine.step(list(self._pending))
        for sequence in [sequence for sequence in self._pending if sequence.done]:
            reply = self._model.reply(sequence)
            future, _ = self._pending.pop(sequence)
            _settle(future, reply)

    def _drop_stale(self) -> None:
        """Waiting must not use up a request's timeout, so a long wait is turned away as a rate limit is."""
        for sequence, (future, start_by) in list(self._pending.items()):
            if not sequence.started and time.monotonic() > start_by:
                _settle(future, Transient("the model's queue is too long for --timeout", crowded=True))
            if future.done():  # or cancelled
                del self._pending[sequence]

    def _fail_all(self, cause: str) -> None:
        for future, _ in self._pending.values():
            _settle(future, Stopped(f"hf/{self._model.name} stopped: {cause}"))
        self._pending.clear()


def _settle(future: Future[Reply], outcome: Reply | Exception) -> None:
    with contextlib.suppress(InvalidStateError):  # it was cancelled just now
        if isinstance(outcome, Reply):
            future.set_result(outcome)
        else:
            future.set_exception(outcome)


def _interrupt_on(closing: threading.Event, network: torch.nn.Module) -> None:
    """A pass over a long prompt takes seconds, so look for Ctrl-C before each layer."""

    def check(*_: object) -> None:
        if closing.is_set():
            raise InterruptedError("it was closed")

    for module in network.modules():
        if isinstance(module, torch.nn.ModuleList):
            for layer in module:
                layer.register_forward_pre_hook(check)
