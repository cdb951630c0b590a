"""An application that keeps its chats in a LangChain message history, with each history seeded there.

Every request has a session of its own: the earlier messages are written to it and read back, the
application answers the last one, and the session is cleared. So the target can branch like a bare model.
"""

import sys
import uuid
from collections.abc import Callable
from typing import Any

from langchain_core.chat_history import BaseChatMessageHistory
from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableLambda

from swaycheck.core.errors import InputError
from swaycheck.models.base import TargetInfo, TargetSettings
from swaycheck.models.python.fingerprint import fingerprint_of
from swaycheck.models.python.identity import identity_of
from swaycheck.models.python.target import PythonTarget


class HistoryChanged(Exception):
    """The memory did not give back what was put in it. It fails that turn alone."""


class ChatMemory(PythonTarget):
    """Pass as `model=`. `history(session_id)` gives the chat history that `reply(text, session_id)` uses.

    Both are plain functions, and are called from several threads at once.
    """

    def __init__(
        self, reply: Callable[[str, str], Any], history: Callable[[str], BaseChatMessageHistory]
    ) -> None:
        if not (callable(reply) and callable(history)):
            raise InputError(
                "ChatMemory takes two functions: reply(text, session_id) and history(session_id)"
            )
        self._reply, self._history = reply, history
        super().__init__(TargetSettings(RunnableLambda(self._converse)))
        self._concurrency = sys.maxsize  # it is made before the run, whose own limit holds
        name = getattr(reply, "__qualname__", type(reply).__qualname__)
        self.info = TargetInfo(
            f"langchain-memory/{name}",
            takes_system=False,
            identity=identity_of(reply),
            code=fingerprint_of(reply),
        )

    def _converse(self, messages: list[BaseMessage]) -> Any:
        *earlier, last = messages
        session = f"swaycheck-{uuid.uuid4().hex}"
        memory = self._history(session)
        if memory.messages:  # they may be someone's real messages, so they are left alone
            raise InputError(
                "a new session's chat history is not empty: sessions must not share their messages"
            )
        try:
            memory.add_messages(earlier)
            kept = self._history(session).messages  # opened anew, as the application will open it
            if _texts(kept) != _texts(earlier):
                state = " altered" if len(kept) == len(earlier) else ""
                raise HistoryChanged(
                    f"the chat history did not keep what was seeded: {len(earlier)} messages were written, "
                    f"and {len(kept)} came back{state}"
                )
            answer = self._reply(last.text, session)
            if _texts(self._history(session).messages) == _texts(earlier):
                raise InputError(
                    "the application added nothing to the seeded chat history, so it may not have read it: "
                    "give ChatMemory the history function that the application uses"
                )
            return answer
        finally:
            memory.clear()


def _texts(messages: list[BaseMessage]) -> list[tuple[str, str]]:
    return [(message.type, str(message.text)) for message in messages]
