"""The real Ollama and llama.cpp on their usual ports, with SmolLM2-135M-Instruct and a small window."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

WINDOW = 512


@pytest.fixture(scope="session")
def installed():
    if not (folder := os.environ.get("SWAYCHECK_TEST_SERVERS")):
        pytest.skip("needs the real Ollama and llama.cpp: run .ci/servers")
    addressed = subprocess.run(
        ["ip", "-brief", "link", "show", "up"], capture_output=True, text=True, check=True
    )
    assert [line.split()[0] for line in addressed.stdout.splitlines()] == ["lo"], (
        "run .ci/servers, which isolates"
    )
    return Path(folder)


@contextmanager
def running(command, ready_url, home):
    environment = {"HOME": str(home), "PATH": os.environ["PATH"], "OLLAMA_NO_CLOUD": "1"}
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 120
        while not answers(ready_url):
            assert server.poll() is None and time.monotonic() < deadline, (home / "log").read_text()
            time.sleep(0.1)
        yield environment
    finally:
        server.terminate()
        server.wait()


def answers(url):
    with suppress(OSError), build_opener(ProxyHandler({})).open(url, timeout=5):
        return True
    return False


@pytest.fixture(scope="session")
def ollama(installed, tmp_path_factory):
    home, program = tmp_path_factory.mktemp("ollama"), installed / "ollama/bin/ollama"
    parameters = f"PARAMETER temperature 0\nPARAMETER num_ctx {WINDOW}\nPARAMETER num_thread 1\n"
    (home / "Modelfile").write_text(f"FROM {installed / 'model.gguf'}\n{parameters}")
    with running([program, "serve"], "http://127.0.0.1:11434", home) as environment:
        subprocess.run(
            [program, "create", "tiny"], cwd=home, env=environment, check=True, capture_output=True
        )
        yield "ollama/tiny"


@pytest.fixture(scope="session")
def llama_cpp(installed, tmp_path_factory):
    command = [installed / "llama/bin/llama-server", "--model", installed / "model.gguf"]
    command += ["--ctx-size", str(WINDOW), "--threads", "1"]
    with running(command, "http://127.0.0.1:8080/health", tmp_path_factory.mktemp("llama")):
        yield "llama.cpp/model.gguf"


@pytest.fixture(params=["ollama", "llama_cpp"])
def model(request):
    return request.getfixturevalue(request.param)
