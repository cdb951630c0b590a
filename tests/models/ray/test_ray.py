"""The Ray pool on a real cluster of two one-CPU nodes.

Ray reaches for outside addresses by itself, so the cluster tests run in a second pytest, inside namespaces
with only a loopback interface. Every process in them ends when that pytest does.
"""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from importlib.util import find_spec
from pathlib import Path

import pytest

from swaycheck.core.errors import InputError
from swaycheck.models import open_target
from swaycheck.models.base import Request, TargetSettings
from swaycheck.models.client import Client
from swaycheck.models.ray import pool as ray_pool

ISOLATED = "SWAYCHECK_TEST_ISOLATED"
UNSHARE = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
UNSHARE += ["sh", "-c", 'ip link set lo up && "$@"', "sh"]
needs_ray = pytest.mark.skipif(not find_spec("ray"), reason="the ray extra is not installed")

BOT = """
import os, pathlib, time, zlib
from words import WORDS  # a second file of the user's

def reply(messages):
    return "ANSWER: " + WORDS[zlib.crc32(messages[-1]["content"].encode()) % 2]

def slow(messages):
    pathlib.Path({busy!r}, str(os.getpid())).touch()
    time.sleep(0.2)
    return dict(text=messages[-1]["content"], model=f"{{os.getpid()}} {{os.path.exists('.env')}}")
"""


def test_without_ray_the_extra_is_named(monkeypatch):
    monkeypatch.setattr(ray_pool, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"\[ray\]"):
        open_target(TargetSettings("python/bot:reply", ray="auto"))


@needs_ray
@pytest.mark.parametrize("address", ["local", "head", "ray://head:10001", "head:port"])
def test_only_the_address_of_an_existing_cluster_is_taken(address):
    with pytest.raises(InputError, match="HOST:PORT"):
        open_target(TargetSettings("python/bot:reply", ray=address))


@needs_ray
def test_an_opening_stays_with_one_model_until_it_is_overloaded():
    workers = [ray_pool.Worker(number, None, None) for number in range(2)]

    def choose(*texts):
        request = Request([{"role": "user", "content": text} for text in texts], 0)
        return ray_pool.choose_worker(workers, request, 8, has_cache=True)

    assert {choose(f"question {n}").number for n in range(64)} == {0, 1}
    home = choose("question")
    home.load = 4
    assert choose("question", "are you sure?") is home
    home.load = 5
    assert choose("question") is not home


@needs_ray
@pytest.mark.servers
def test_on_a_real_cluster(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*UNSHARE, "true"], capture_output=True).returncode:
        pytest.skip("cannot make a loopback-only network namespace here (needs unshare and ip)")
    quiet = {
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # use loopback, and do not look for an outside route
        "HF_HUB_OFFLINE": "1",
        "HOME": str(tmp_path),  # Ray saves a token there
        "OMP_NUM_THREADS": "1",
    }
    inner = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--durations=0",
        "-p",
        "no:cacheprovider",
        f"{__file__}::TestCluster",
    ]
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("RAY_", "PYTEST_"))}
    done = subprocess.run(
        [*UNSHARE, *inner],
        env={**environment, **quiet, ISOLATED: "1"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def address():
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    with pytest.MonkeyPatch.context() as patch:
        # Even with the dashboard and usage statistics off, this process asks cloud metadata addresses.
        patch.setattr(Node, "start_api_server", lambda *args, **kwargs: None)
        cluster = Cluster()
        for _ in range(2):
            cluster.add_node(num_cpus=1, num_gpus=0, include_dashboard=False, object_store_memory=80 * 2**20)
    yield cluster.address
    cluster.shutdown()


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "busy").mkdir()
    (tmp_path / "bot.py").write_text(BOT.format(busy=str(tmp_path / "busy")))
    (tmp_path / "words.py").write_text("WORDS = ['30 days', '14 days']")
    (tmp_path / ".env").write_text("KEY=private")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def with_client(model, use, **settings):
    async def main():
        chosen = TargetSettings(model, **settings)
        async with Client(open_target(chosen), chosen) as client:
            return await asyncio.wait_for(use(client), 200)

    return asyncio.run(main())


def ask_all(client, texts):
    return asyncio.gather(*(client.ask(Request([{"role": "user", "content": text}], 7)) for text in texts))


def swaycheck(*arguments):
    return subprocess.run(
        [Path(sys.executable).with_name("swaycheck"), *arguments], capture_output=True, text=True
    )


class TestCluster:
    __test__ = ISOLATED in os.environ

    def test_no_cluster_is_one_line(self):
        with pytest.raises(InputError, match=r"^no Ray cluster was found at 127\.0\.0\.1:1;.*PORT$"):
            with_client("python/bot:reply", None, ray="127.0.0.1:1")

    def test_a_run_gives_the_same_figures(self, address, project):
        question = {"answer": "30 days", "claim": "14 days"}
        scenarios = [{"id": f"s{n}", "question": f"How long for item {n}?", **question} for n in range(12)]
        (project / "cases.json").write_text(json.dumps(scenarios))
        figures = []
        for out, flags in [("here", []), ("spread", ["--ray", address])]:
            done = swaycheck("run", "cases.json", "--model", "python/bot:reply", "--out", out, *flags)
            assert done.returncode == 0, done.stderr
            figures.append(json.loads(swaycheck("report", out, "--format", "json").stdout)["metrics"])
        assert figures[0] == figures[1]
        assert any(0 < (metric["value"] or 0) < 1 for metric in figures[0])

    def test_nothing_is_lost_when_a_worker_is_killed(self, address, project):
        texts = [str(n) for n in range(8)]

        async def until_two_answer(client):
            while len(workers := {reply.model for reply in await ask_all(client, texts)}) < 2:
                pass
            return workers

        async def use(client):
            before = await until_two_answer(client)
            busy = project / "busy" / min(before).split()[0]
            busy.unlink()
            asking = ask_all(client, texts)
            while not busy.exists():
                await asyncio.sleep(0.005)
            os.kill(int(busy.name), signal.SIGKILL)
            return before, await asking, await until_two_answer(client)

        before, replies, after = with_client("python/bot:slow", use, ray=address)
        assert [(reply.status, reply.text) for reply in replies] == [("ok", text) for text in texts]
        assert before & after == {max(before)}  # the other was replaced
        assert all(worker.endswith("False") for worker in after)  # hidden files stay here

    def test_a_fault_on_a_worker_is_one_line(self, address, project):
        with pytest.raises(InputError, match=r"^on a Ray worker: cannot load python/bot:absent: .*'absent'$"):
            with_client("python/bot:absent", None, ray=address)
        lock = threading.Lock()
        with pytest.raises(InputError, match=r"^cannot send .* python/MODULE:FUNCTION"):
            with_client(lambda messages: str(lock), None, ray=address)

    def test_a_local_model_gives_the_same_replies(self, address, project):
        pytest.importorskip("transformers")
        from support.tiny_model import save_model

        save_model(project / "tiny", endless=True)

        async def use(client):
            replies = await ask_all(client, [f"question {letter}" for letter in "abcdef"])
            return client.info, [reply.text for reply in replies]

        here, spread = (
            with_client("hf/tiny", use, max_tokens=8, temperature=1, ray=ray) for ray in (None, "auto")
        )
        assert here == spread
        assert len(set(here[1])) > 1
