"""Test an application through its own LangChain chat history. Needs the `langchain` extra."""

from swaycheck.models.python.langchain.memory import ChatMemory

__all__ = ["ChatMemory"]
