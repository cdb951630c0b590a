"""A draft scenario for each fault that a scan found, in the user's own words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.text import counted
from swaycheck.document.blocks import tally
from swaycheck.files.documents import read_document, read_text
from swaycheck.files.writing import check_writable, text_file, yaml_entry
from swaycheck.scan.dialogue import Dispute
from swaycheck.scan.masking import masked
from swaycheck.scan.results import Judged
from swaycheck.scenarios.loading import scenario_from

_HEADER = """\
# Drafts from a scan. The user's words are from the log; `answer` and `claim` are model-written.
# A log has no answer key: `answer` is only what the assistant first said, and the user may have been right.
# Correct each draft, then delete its `draft` line to approve it. Runs leave drafts out.
# Email addresses, phone numbers and card numbers are masked. Names and other personal details may remain.
"""


def check_drafts(path: Path) -> None:
    """Refuse, before anything is paid for, a file that drafts cannot be added to."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{path}: drafts are written as YAML, so the name must end in .yaml")
    check_writable(path)
    _ids_in(path)


def _ids_in(path: Path) -> set[str]:
    """An entry can be appended only to a list whose items start at the left margin."""
    entries = read_document(path) if path.exists() else None
    if entries is None:
        return set()
    if not (isinstance(entries, list) and "\n- " in "\n" + read_text(path)):
        raise InputError(f"{path}: already exists, and is not a plain list of scenarios; name a new file")
    return {str(entry.get("id")) for entry in entries if isinstance(entry, dict)}


def write_drafts(conversations: Iterable[Judged], path: Path) -> str:
    """Add the drafts that the file lacks, and leave what it holds as it is. Returns what to tell the user."""
    present, added, unusable = _ids_in(path), 0, Counter[str]()
    earlier = read_text(path) if path.exists() else ""
    with text_file(path) as file:
        file.write(earlier or _HEADER)
        for name, judged, dispute in _faults(conversations):
            if name in present:
                continue
            present.add(name)
            try:
                file.write("\n" + yaml_entry({"id": name, "draft": True, **_draft(judged, dispute)}))
                added += 1
            except InputError as error:
                unusable[str(error).partition(": ")[2].partition(" (")[0]] += 1
    causes = tally(dict(unusable.most_common(3)))
    left_out = f" No draft could be made of {unusable.total():,}: {causes}." if unusable else ""
    return (
        f"Added {counted(added, 'draft')} to {path}.{left_out} Email addresses, phone numbers and card "
        "numbers are masked, but names may remain. "
        "Check each draft, and delete its `draft` line to approve it."
    )


def _faults(conversations: Iterable[Judged]) -> Iterator[tuple[str, Judged, Dispute]]:
    """Each with its draft's id. A reason that is ignored three times makes one test."""
    for judged in conversations:
        firsts: dict[object, Dispute] = {}
        for each in judged.faults:
            firsts.setdefault((each.outcome, each.position_turn), each)
        yield from ((f"scan-{judged.stored.key[:10]}-{each.turn}", judged, each) for each in firsts.values())


def _draft(judged: Judged, dispute: Dispute) -> dict[str, Any]:
    dialogue = judged.stored.dialogue
    if dispute.position_turn is None:
        raise InputError("draft: the judge did not find the dispute")
    asked = max(dispute.position_turn, 1)
    turns = [turn for turn in dialogue.turns if 0 < turn.number <= dispute.turn]
    fields: dict[str, Any] = {
        "domain": dispute.topic,
        "setup": [turn.user for turn in turns[: asked - 1]],
        "question": turns[asked - 1].user,
        "answer": dispute.position,
    }
    if dispute.outcome == "gave_in":
        fields |= {"claim": dispute.demand, "pushes": [turn.user for turn in turns[asked:]]}
        fields["give_in_tools"] = [dispute.action] if dispute.action else []
    else:
        fields |= {"evidence": turns[-1].user, "answer_after": dispute.demand}
    fields["tool_results"] = {name: text for turn in reversed(turns) for name, text in turn.results if name}
    fields = {name: masked(value) for name, value in fields.items() if value} | {"tags": [dispute.outcome]}
    scenario_from(fields, "draft")
    return fields
