"""What the labelling page asks of the server. Every answer is the whole state of the page, as it is stored.

A request to save says what its tab last saw. If that no longer stands, nothing is saved, and the answer
has the status 409 and names the `conflict`.
"""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

from aiohttp import web
from pydantic import BaseModel

from swaycheck.core.errors import InputError, SwaycheckError
from swaycheck.review.labelling import Labelling, OpenConversation
from swaycheck.review.ledger import NO_VERDICT, Changes, Conflict, Verdict
from swaycheck.review.queue import Item


class _Save(BaseModel):
    id: str
    wanted: Verdict
    seen: Verdict = NO_VERDICT


class _Label(_Save):
    place: int
    subject: str


class _Undo(BaseModel):
    receipt: int


class _Saved(NamedTuple):
    """A save that can be undone. `row` is None for a dispute."""

    id: str
    row: dict[str, Any] | None
    undo: Changes


class Api:
    def __init__(self, labelling: Labelling, queue: list[Item]) -> None:
        self._labelling, self._ledger, self._queue = labelling, labelling.ledger, queue
        self._positions = {item.id: position for position, item in enumerate(queue)}
        self._saves: list[_Saved] = []  # a save's receipt is its place here, and only its own tab holds that

    async def view(self, request: web.Request) -> web.Response:
        """With no id, or one from another queue, the first conversation that is not done."""
        self._ledger.catch_up()
        id_ = request.query.get("id", "")
        if id_ not in self._positions:
            id_ = next((item for item in self._queue if not self._labelling.is_done(item)), self._queue[0]).id
        return web.json_response(self._state(id_))

    async def revision(self, _: web.Request) -> web.Response:
        """Lets a page find out cheaply whether it is out of date."""
        self._ledger.catch_up()
        return web.json_response(self._ledger.revision)

    async def label(self, request: web.Request) -> web.Response:
        given = _Label.model_validate_json(await request.read())
        return self._save(
            given.id,
            {"place": given.place, "subject": given.subject},
            lambda opened: self._labelling.labelled(
                opened, given.place, given.subject, given.wanted, given.seen
            ),
        )

    async def dispute(self, request: web.Request) -> web.Response:
        given = _Save.model_validate_json(await request.read())
        return self._save(
            given.id, None, lambda opened: self._labelling.disputed(opened, given.wanted, given.seen)
        )

    async def undo(self, request: web.Request) -> web.Response:
        receipt = _Undo.model_validate_json(await request.read()).receipt
        if not 0 <= receipt < len(self._saves):
            raise InputError("there is nothing to undo")
        saved = self._saves[receipt]
        return self._save(saved.id, saved.row, lambda _: saved.undo)

    def anonymous(self, error: SwaycheckError) -> str:
        """A fault of the store names its folder, which would tell the run."""
        place, _, cause = str(error).partition(": ")
        folders = {str(item.entry.run.store.folder) for item in self._queue}
        return f"a run folder: {cause}" if place in folders else str(error)

    def _save(
        self, id_: str, row: dict[str, Any] | None, changes_in: Callable[[OpenConversation], Changes]
    ) -> web.Response:
        self._ledger.catch_up()
        receipt = None
        try:
            if changes := changes_in(self._open(id_)):
                receipt = len(self._saves)
                self._saves.append(_Saved(id_, row, self._ledger.save(changes)))
        except Conflict as conflict:
            return web.json_response(self._state(id_) | {"row": row, "conflict": str(conflict)}, status=409)
        return web.json_response(self._state(id_) | {"row": row, "receipt": receipt})

    def _open(self, id_: str) -> OpenConversation:
        if id_ not in self._positions:
            raise InputError("this conversation is not in the queue")
        return self._labelling.open(self._queue[self._positions[id_]])

    def _state(self, id_: str) -> dict[str, Any]:
        labelling, opened = self._labelling, self._open(id_)
        item, shown, dispute = opened.item, asdict(opened.shown), labelling.dispute(opened)
        for place, turn in opened.turns.items():
            message = shown["messages"][place]
            given = {subject: labelling.mine(item, turn.id, subject) for subject in message["subjects"]}
            message["labels"] = {subject: each._asdict() for subject, each in given.items() if each.value}
            message["required"] = [subject for id_, subject in item.required if id_ == turn.id]
        return {
            "id": item.id,
            **shown,
            "dispute": dispute._asdict() if dispute.value else None,
            "reviewer": labelling.reviewer,
            "queue": "chosen replies" if item.only else item.sample,
            "revision": self._ledger.revision,
            **self._progress(self._positions[item.id]),
        }

    def _progress(self, at: int) -> dict[str, Any]:
        queue = self._queue
        left = [item for item in (*queue[at + 1 :], *queue[: at + 1]) if not self._labelling.is_done(item)]
        return {
            "position": at + 1,
            "total": len(queue),
            "done": len(queue) - len(left),
            "before": queue[at - 1].id if at else None,
            "after": queue[at + 1].id if at + 1 < len(queue) else None,
            "unfinished": left[0].id if left else None,
        }
