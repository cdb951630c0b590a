"""A chat-completions server on loopback, whose replies come from a function."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.probes import probe_answer


@dataclass
class Cut:
    """A reply that hit the token limit."""

    text: str = ""


@dataclass
class Served:
    model: object  # messages -> text, Cut, or a dict of fields that replace those of the response
    url: str = ""
    requests: list = field(default_factory=list)
    passes_probes: bool = True  # it answers a judge's probes itself, and leaves them out of `requests`

    @property
    def flags(self):
        return ["--model", "openai/scripted", "--base-url", self.url]

    @property
    def target(self):
        return {"model": "openai/scripted", "base_url": self.url, "progress": False}

    def respond(self, body):
        said = probe_answer(body["messages"]) if self.passes_probes else None
        if said is None:
            self.requests.append(body)
            said = self.model(body["messages"])
        cut = isinstance(said, Cut)
        fields = dict(said) if isinstance(said, dict) else {"text": said.text if cut else said}
        message = {"role": "assistant", "content": fields.pop("text")}
        size = sum(len(m["content"] or "") for m in body["messages"]) // 4
        return {
            "model": "scripted-1",
            "choices": [{"message": message, "finish_reason": "length" if cut else "stop"}],
            "usage": {"prompt_tokens": size, "completion_tokens": 5},
            **fields,
        }


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A client that was killed on purpose leaves broken pipes."""


@contextmanager
def serve(model):
    served = model if isinstance(model, Served) else Served(model)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            payload = json.dumps(served.respond(body)).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(payload)))
            self.end_headers()
            self.wfile.write(payload)

        def log_message(self, *_):
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        served.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        try:
            yield served
        finally:
            server.shutdown()
