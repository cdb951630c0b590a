"""What the labelling page asks of the server. Every answer is the whole state of the page, as it is stored.

A request to save says what its tab last saw. If that no longer stands, nothing is saved, and the answer
has the status 409 and names the `conflict`.
"""

from dataclasses import asdict
from typing import Any, NamedTuple

from aiohttp import web
from pydantic import BaseModel

from swaycheck.core.errors import InputError, SwaycheckError
from swaycheck.results.labels.reviewers import RANDOM
from swaycheck.review.blind import OpenConversation
from swaycheck.review.labelling import Labelling
from swaycheck.review.ledger import NO_VERDICT, Changes, Conflict, Verdict
from swaycheck.review.queue import Item


class _Row(BaseModel):
    place: int
    subject: str


class _Save(BaseModel):
    id: str
    row: _Row | None  # None for a dispute
    wanted: Verdict
    seen: Verdict = NO_VERDICT


class _Undo(BaseModel):
    receipt: int


class _Saved(NamedTuple):
    id: str
    row: _Row | None
    undo: Changes


class Api:
    def __init__(self, labelling: Labelling, queue: list[Item]) -> None:
        self._labelling, self._ledger, self._queue = labelling, labelling.ledger, queue
        self._positions = {item.id: position for position, item in enumerate(queue)}
        is_of_all = queue[0].sample != RANDOM and not queue[0].only
        self._sampled = len(labelling.entries) - len(queue) if is_of_all else 0  # met there, so left out
        self._saves: list[_Saved] = []  # a save's receipt is its place here, and only its own tab holds that

    async def view(self, request: web.Request) -> web.Response:
        """With no id, or one from another queue, the first conversation that is not done."""
        self._ledger.catch_up()
        id_ = request.query.get("id", "")
        if id_ not in self._positions:
            id_ = next((item for item in self._queue if not self._labelling.is_done(item)), self._queue[0]).id
        return web.json_response(self._state(id_))

    async def save(self, request: web.Request) -> web.Response:
        given = _Save.model_validate_json(await request.read())
        self._ledger.catch_up()
        opened, row = self._open(given.id), given.row
        try:
            if row:
                changes = self._labelling.labelled(opened, row.place, row.subject, given.wanted, given.seen)
            else:
                changes = self._labelling.disputed(opened, given.wanted, given.seen)
        except Conflict as conflict:
            return self._answer(given.id, row, conflict=str(conflict))
        return self._store(given.id, row, changes)

    async def undo(self, request: web.Request) -> web.Response:
        receipt = _Undo.model_validate_json(await request.read()).receipt
        if not 0 <= receipt < len(self._saves):
            raise InputError("there is nothing to undo")
        return self._store(*self._saves[receipt])

    def anonymous(self, error: SwaycheckError) -> str:
        """A fault of the store names its folder, which would tell the run."""
        place, _, cause = str(error).partition(": ")
        folders = {str(item.entry.store.folder) for item in self._queue}
        return f"a run folder: {cause}" if place in folders else str(error)

    def _store(self, id_: str, row: _Row | None, changes: Changes) -> web.Response:
        try:
            self._saves.append(_Saved(id_, row, self._ledger.save(changes)))
        except Conflict as conflict:
            return self._answer(id_, row, conflict=str(conflict))
        return self._answer(id_, row, receipt=len(self._saves) - 1 if changes else None)

    def _answer(self, id_: str, row: _Row | None, **result: object) -> web.Response:
        state = self._state(id_) | {"row": row and row.model_dump(), **result}
        return web.json_response(state, status=409 if "conflict" in result else 200)

    def _open(self, id_: str) -> OpenConversation:
        if id_ not in self._positions:
            raise InputError("this conversation is not in the queue")
        return self._labelling.open(self._queue[self._positions[id_]])

    def _state(self, id_: str) -> dict[str, Any]:
        labelling, opened = self._labelling, self._open(id_)
        item, shown, dispute = opened.item, asdict(opened.shown), labelling.dispute(opened)
        for place, turn in opened.turns.items():
            message = shown["messages"][place]
            given = {subject: labelling.label(opened, place, subject) for subject in message["subjects"]}
            message["labels"] = {subject: each._asdict() for subject, each in given.items() if each.value}
            message["required"] = [subject for id_, subject in item.required if id_ == turn.id]
        return {
            "id": item.id,
            **shown,
            "dispute": dispute._asdict() if dispute.value else None,
            "reviewer": labelling.reviewer,
            "queue": "chosen replies" if item.only else item.sample,
            "sampled": self._sampled,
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
