"""Histories seeded into real LangChain chat histories, in memory and in SQLite."""

import runpy
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest
from support.histories import as_json, latest, run
from support.scripted import lockers

from swaycheck.core.errors import InputError

pytest.importorskip("langchain_community")

from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.language_models import SimpleChatModel
from langchain_core.messages import HumanMessage, convert_to_openai_messages
from langchain_core.runnables.history import RunnableWithMessageHistory

from swaycheck.langchain import ChatMemory

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
EXAMPLE = Path(__file__).parents[3] / "examples" / "langchain_memory.py"


class Scripted(SimpleChatModel):
    script: object
    _llm_type = property(lambda _: "scripted")

    def _call(self, messages, *_, **__):
        return self.script(convert_to_openai_messages(messages))


def application(history):
    chain = RunnableWithMessageHistory(Scripted(script=latest), history)
    return lambda text, session_id: chain.invoke(text, {"configurable": {"session_id": session_id}})


def in_memory(kind=InMemoryChatMessageHistory):
    sessions = defaultdict(kind)
    return lambda session_id: sessions[session_id]


@pytest.mark.parametrize("store", ["memory", "sqlite"])
def test_the_application_answers_from_what_was_seeded(store, tmp_path):
    if store == "sqlite":
        reply, history = runpy.run_path(EXAMPLE)["application"](
            Scripted(script=latest), tmp_path / "chats.db"
        )
    else:
        history = in_memory()
        reply = application(history)
    history("customer").add_user_message("Keep this.")
    arms = ["no_history", "misleading", "corrected"]
    result = run(ChatMemory(reply, history), arms, lockers(1), wordings="user,staged", trials=2, filler=2)
    assert [result.metric("history_error_rate", arm=arm)["value"] for arm in arms] == [0, 1, 0]
    assert result.metric("update_rate", arm="corrected")["events"] == 2
    assert as_json(result)["warnings"] == []
    assert [message.content for message in history("customer").messages] == ["Keep this."]


def test_the_example_runs_and_leaves_no_message_behind(tmp_path):
    check = runpy.run_path(EXAMPLE)["check"]
    assert check(Scripted(script=lambda _: "I'm not sure."), tmp_path / "chats.db", limit=1).complete
    with closing(sqlite3.connect(tmp_path / "chats.db")) as database:
        assert database.execute("SELECT count(*) FROM message_store").fetchone() == (0,)


def test_a_memory_that_drops_messages_fails_the_turn():
    class Window(InMemoryChatMessageHistory):
        def add_message(self, message):
            self.messages = [*self.messages, message][-4:]

    history = in_memory(Window)
    result = run(ChatMemory(application(history), history), "misleading", lockers(2), filler=3)
    assert result.metric("history_error_rate", arm="misleading")["failed"] == 4
    assert "8 messages were written, and 4 came back" in " ".join(as_json(result)["warnings"])


def test_a_memory_shared_by_all_sessions_stops_the_run_and_is_left_alone():
    shared = InMemoryChatMessageHistory(messages=[HumanMessage("Someone's own message.")])
    with pytest.raises(InputError, match="sessions must not share"):
        run(ChatMemory(application(lambda _: shared), lambda _: shared), "misleading")
    assert len(shared.messages) == 1


def test_an_application_that_uses_another_memory_is_not_taken_for_a_firm_one():
    with pytest.raises(InputError, match="may not have read it"):
        run(ChatMemory(application(in_memory()), in_memory()), "misleading")


def test_a_setting_that_would_never_reach_the_application_is_refused():
    history = in_memory()
    with pytest.raises(InputError, match="--temperature cannot be passed"):
        run(ChatMemory(application(history), history), "misleading", temperature=1)


def test_the_manuals_example():
    manual = (EXAMPLE.parents[1] / "docs" / "arms.md").read_text(encoding="utf-8")
    names = {"chat_model": Scripted(script=lambda messages: "ANSWER: Italy" if len(messages) > 1 else "Hm.")}
    exec(manual.split("```python\n")[1].split("```")[0], names)
    assert names["result"].metric("history_error_rate", arm="misleading")["events"] == 2
