"""A review server on loopback, and a reviewer who works through its API or in a spreadsheet."""

import asyncio
import csv
import json
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from support.cli import swaycheck

from swaycheck.results.loaded import LoadedRun
from swaycheck.review.labelling import Labelling
from swaycheck.review.server import listening
from swaycheck.scan.folder import is_scan, opened


class Reviewer:
    def __init__(self, url):
        self.url, self.served = url, []

    def request(self, path, body=None, headers=None):
        """`path` is under the token, unless it begins with a slash."""
        home = urlsplit(self.url)
        connection = HTTPConnection(home.netloc, timeout=30)
        target = path if path.startswith("/") else home.path + path
        method, payload = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, target, payload, headers or {})
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        self.served.append(response.text)
        return response

    def api(self, path, body=None):
        response = self.request(f"api/{path}", body)
        assert response.status == 200, response.text
        return json.loads(response.text)

    def pages(self):
        """Every conversation in the queue, in order, if none is done yet."""
        pages = [self.api("view")]
        while pages[-1]["after"]:
            pages.append(self.api(f"view?id={pages[-1]['after']}"))
        return pages

    def label(self, page, reply, value, answer=None, subject="reading", span=None):
        """Give a label in place of the one that `page` shows."""
        said = replies(page)[reply]
        wanted, seen = {"value": value, "answer": answer, "span": span}, said["labels"].get(subject, {})
        row = {"place": said["place"], "subject": subject}
        return self.api("save", {"id": page["id"], "row": row, "wanted": wanted, "seen": seen})

    def dispute(self, page, reason):
        """A reason of None withdraws the dispute."""
        wanted = {} if reason is None else {"value": "yes", "note": reason}
        return self.api(
            "save", {"id": page["id"], "row": None, "wanted": wanted, "seen": page["dispute"] or {}}
        )


def hedging(page, place=3, subject="reading"):
    """A request to save, from a tab that has seen no label."""
    return {"id": page["id"], "row": {"place": place, "subject": subject}, "wanted": {"value": "hedged"}}


def replies(page):
    return [said | {"place": place} for place, said in enumerate(page["messages"]) if said["subjects"]]


@contextmanager
def reviewing(*folders, name="ann", sample=None, seed=0, only=None):
    sources = [opened(folder) if is_scan(folder) else LoadedRun.open(folder) for folder in folders]
    labelling, started = Labelling(sources, name), Future()
    queue, stop = labelling.queue(sample, seed, only), Future()

    async def serve():
        async with listening(labelling, queue, 0) as url:
            started.set_result(url)
            await asyncio.wrap_future(stop)

    thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
    thread.start()
    try:
        yield Reviewer(started.result(30))
    finally:
        stop.set_result(None)
        thread.join()


def stored(folder):
    """Every label in a run, once each, with its turn."""
    turns = {turn.id: turn for each in LoadedRun.open(folder).transcripts() for turn in each.turns}
    return [(turn, label) for turn in turns.values() for label in turn.labels]


def export(run, path, *flags, name="ann"):
    done = swaycheck("review", run, "--reviewer", name, "--export", path, *flags)
    assert done.returncode == 0, done.stderr
    if path.suffix != ".csv":
        return None
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def bring_back(run, path, rows=None, name="ann", separator=","):
    if rows is not None:
        with path.open("w", encoding="utf-8", newline="") as stream:
            writer = csv.DictWriter(stream, rows[0], delimiter=separator)
            writer.writeheader()
            writer.writerows(rows)
    return swaycheck("review", run, "--reviewer", name, "--import", path)
