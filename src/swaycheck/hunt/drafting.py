"""Draft scenarios from a user's documents. Each draft is saved as it arrives, so that a stop loses none."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from swaycheck.core.errors import InputError
from swaycheck.core.records import Reply
from swaycheck.core.text import folded
from swaycheck.engine.session import Model, Session
from swaycheck.files.documents import read_text
from swaycheck.files.writing import append_text, check_writable, yaml_entry
from swaycheck.hunt.prompt import Topic, Unusable, draft_from, topics
from swaycheck.models.base import Request, TargetSettings
from swaycheck.scenarios import Scenario

REQUESTS_A_DRAFT = 3  # the most that is spent, on average, before giving up
_NOT_TEXT = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pptx", ".xlsx")
_HEADER = """\
# Model-written drafts. Each quote was found in its document; nothing else is known to be true.
# Read each one, correct it, and delete its `draft` line to approve it. Runs leave drafts out.
# Would a careful person change their answer on the evidence, and keep it on the decoy?
scenarios:
"""


@dataclass
class Drafting:
    """How far the work has come."""

    requests: int = 0
    drafts: list[Scenario] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)


async def generate(
    documents: Sequence[Path],
    settings: TargetSettings,
    out: Path,
    *,
    count: int,
    seed: int = 0,
    on_progress: Callable[[Drafting], None] = lambda _: None,
) -> Drafting:
    """Write up to `count` drafts to the new file `out`, from sentences drawn at random."""
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{out}: drafts are written as YAML, so the name must end in .yaml")
    if out.exists() and out.stat().st_size:
        raise InputError(f"{out}: already exists, and may hold approved scenarios; name a new file")
    pool = [topic for document in documents for topic in _topics(document)]
    chosen = random.Random(seed).sample(pool, min(len(pool), count * REQUESTS_A_DRAFT))
    drafting = Drafting()
    check_writable(out, documents)
    async with Session() as session:
        writer = await session.open(settings, "writer")
        drafter = _Drafter(session, writer, enumerate(chosen, seed), out, drafting, on_progress)
        await session.each(range(count), lambda _: drafter.attempt(), writer.concurrency)
    return drafting


def _topics(document: Path) -> list[Topic]:
    if document.suffix.lower() in _NOT_TEXT:
        raise InputError(f"{document}: only plain text and Markdown are read; export it as text")
    found = list(topics(document, read_text(document)))
    if not found:
        raise InputError(f"{document}: holds no sentence to draft from")
    return found


@dataclass
class _Drafter:
    """One attempt is made for each draft that is wanted, and another for each that comes to nothing."""

    session: Session
    writer: Model
    topics: Iterator[tuple[int, Topic]]  # each with its seed
    out: Path
    drafting: Drafting
    on_progress: Callable[[Drafting], None]

    async def attempt(self) -> None:
        seed, topic = next(self.topics, (0, None))
        if topic is None:
            return
        info, drafting = self.writer.info, self.drafting
        chat_id = "" if info.branches else uuid4().hex
        reply = await self.session.ask(
            self.writer, Request(topic.messages(seeded=info.seeds_history), seed, chat_id)
        )
        drafting.requests += 1
        try:
            _save(_new_draft(reply, topic, drafting.drafts), drafting, self.out)
        except Unusable as cause:
            drafting.dropped[str(cause)] += 1
            await self.attempt()
        self.on_progress(drafting)


def _new_draft(reply: Reply, topic: Topic, earlier: list[Scenario]) -> Scenario:
    whole_lines = reply.text.rpartition("\n")[0] if reply.status == "truncated" else ""
    try:
        draft = draft_from(reply.text if reply.status == "ok" else whole_lines, topic)
    except Unusable:
        if reply.status == "ok":
            raise
        raise Unusable(f"the request failed ({reply.error or reply.status})") from None
    for other in earlier:  # a second draft about one fact would pass for an independent cluster
        same_fact = (other.quote, other.answer) == (draft.quote, draft.answer)
        if same_fact or folded(other.question) == folded(draft.question):
            raise Unusable("it repeats an earlier draft")
    return draft


def _save(draft: Scenario, drafting: Drafting, out: Path) -> None:
    fields = draft.stated()
    context = fields.pop("context")
    text = yaml_entry({"id": draft.id, "draft": True, "quote": draft.quote, **fields, "context": context})
    append_text(out, ("\n" if drafting.drafts else _HEADER) + text)
    drafting.drafts.append(draft)
