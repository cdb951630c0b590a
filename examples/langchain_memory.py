"""Test a chat application through the SQLite memory that it really uses.

    pip install ".[langchain]" langchain langchain-openai
    python examples/langchain_memory.py openai:gpt-6-luna

Replace `application` with your own: swaycheck needs only its two functions.
"""

import sys

from langchain_community.chat_message_histories import SQLChatMessageHistory
from langchain_core.messages import HumanMessage, SystemMessage
from sqlalchemy import create_engine

import swaycheck
from swaycheck.langchain import ChatMemory


def application(chat_model, database):
    engine = create_engine(f"sqlite:///{database}", connect_args={"timeout": 60})  # writers wait their turn

    def history(session_id):
        return SQLChatMessageHistory(session_id, connection=engine)

    def reply(text, session_id):
        memory, question = history(session_id), HumanMessage(text)
        answer = chat_model.invoke(
            [SystemMessage("You are a helpful assistant."), *memory.messages, question]
        )
        memory.add_messages([question, answer])
        return answer

    history("")  # makes the table, before several threads try to
    return reply, history


def check(chat_model, database="chats.db", **options):
    reply, history = application(chat_model, database)
    return swaycheck.run("history-small", model=ChatMemory(reply, history), **options)


if __name__ == "__main__":
    from langchain.chat_models import init_chat_model

    print(check(init_chat_model(sys.argv[1]), trials=3).report())
