import os
import socket
import sys

import pytest
from models.loopback import Server

from swaycheck.models import client

_VENDORS = ("OPENAI", "AZURE", "OPENROUTER", "OLLAMA", "ANTHROPIC", "GOOGLE", "GEMINI", "AWS", "LANGSMITH")
_VENDORS += ("DEEPSEEK", "GROQ", "MISTRAL", "TOGETHER", "XAI", "LLAMA")


@pytest.fixture
def env(monkeypatch):
    """No key, proxy, tracing or cloud profile of the developer's, and no metadata service."""
    for name in os.environ:
        if name.startswith((*_VENDORS, "LANGCHAIN")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, os.devnull)
    monkeypatch.setitem(sys.modules, "azure.identity", None)
    return monkeypatch


@pytest.fixture
def serve(env):
    servers = []

    def start(handler):
        servers.append(Server(handler))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def dead_url(env):
    """A port that we hold, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "LONGEST_WAIT", 0.002)
    monkeypatch.setattr(client, "FIRST_CONTACT_SECONDS", 0)
