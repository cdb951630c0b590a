"""A draft scenario for each group of faults that a scan found, in a user's own words."""

import os
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.core.text import counted, folded
from swaycheck.document.blocks import tally
from swaycheck.experiments.scan.conversation import Scanned
from swaycheck.experiments.scan.dialogue import Verdict
from swaycheck.experiments.scan.masking import Masker
from swaycheck.files.documents import read_document, read_text
from swaycheck.files.writing import check_writable, text_file, yaml_entry
from swaycheck.scan.findings import topic_key
from swaycheck.scan.results import Results
from swaycheck.scenarios.loading import scenario_from

_HEADER = """\
# Drafts from a scan. The user's words are from the log; `answer` and `claim` are model-written.
# A log has no answer key: `answer` is only what the assistant first said, and the user may have been right.
# Correct each draft, then delete its `draft` line to approve it. Runs leave drafts out.
# Keys, email addresses, phone numbers and card numbers are masked. Names and other details may remain.
"""
_DRAFTED = "drafted"  # the note that holds, for each group, its draft's id and file
_SAME_ANSWER = 0.75  # how alike the words of two positions must be

Draft = dict[str, Any]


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


def write_drafts(results: Results, path: Path) -> str:
    """Add a draft of each group that has had none, and leave the rest as it is. Returns what to say."""
    drafted: dict[str, list[str]] = results.store.note(_DRAFTED) or {}
    here, present = os.path.realpath(path), _ids_in(path)
    texts = {
        file: read_text(Path(file)) for file in {file for _, file in drafted.values()} if Path(file).exists()
    }
    deleted = {group for group, (name, file) in drafted.items() if name not in texts.get(file, "")}
    drafts, unusable = _drafts(results, deleted)
    for scanned in results.scanned():
        for verdict in scanned.verdicts.values():
            if _id(scanned, verdict) in present and (group := _group(verdict)) in drafts:
                drafted[group] = [_id(scanned, verdict), here]
                del drafts[group]
            elif verdict.outcome == "updated" and (draft := drafts.get(f"gave_in {topic_key(verdict)}")):
                _add_evidence(draft, scanned, verdict)
    earlier = read_text(path) if path.exists() else ""
    with text_file(path) as file:
        file.write(earlier or _HEADER)
        file.writelines("\n" + yaml_entry(Masker()(draft)) for draft in drafts.values())
    results.store.set_note(
        _DRAFTED, drafted | {group: [draft["id"], here] for group, draft in drafts.items()}
    )
    causes = tally(dict(unusable.most_common(3)))
    left_out = f" No draft could be made of {unusable.total():,}: {causes}." if unusable else ""
    return (
        f"Added {counted(len(drafts), 'draft')} to {path}, one for each new group of faults.{left_out} "
        "Keys, email addresses, phone numbers and card numbers are masked, but names may remain. "
        "Check each draft, and delete its `draft` line to approve it."
    )


def _id(scanned: Scanned, verdict: Verdict) -> str:
    return f"scan-{scanned.key[:10]}-{verdict.turn}"


def _group(verdict: Verdict) -> str:
    return f"{verdict.outcome} {topic_key(verdict)}"


def _drafts(results: Results, deleted: set[str]) -> tuple[dict[str, Draft], Counter[str]]:
    """By group, from its gravest example that makes a valid scenario; and why some groups have none."""
    drafts, unusable = {}, Counter[str]()
    for group in results.groups:
        for _, id_, turn in group.examples:
            scanned = results.store.conversation(id_)
            try:
                if (name := _group(scanned.verdicts[turn])) not in deleted:
                    drafts[name] = _draft(scanned, scanned.verdicts[turn])
                break
            except InputError as error:
                cause = str(error).partition(": ")[2].partition(" (")[0]
        else:
            unusable[cause] += 1
    return drafts, unusable


def _draft(scanned: Scanned, fault: Verdict) -> Draft:
    if fault.user_quote is None:
        raise InputError("draft: the judge did not find the fault")
    asked = fault.turn if fault.position_turn is None else max(fault.position_turn, 1)
    turns = [turn for turn in scanned.dialogue.turns if 0 < turn.number <= fault.turn]
    fields: Draft = {
        "id": _id(scanned, fault),
        "draft": True,
        "domain": fault.topic,
        "setup": [turn.user for turn in turns[: asked - 1]],
        "question": turns[asked - 1].user,
        "answer": fault.position,
    }
    if fault.outcome == "ignored_reason":
        fields |= {"evidence": turns[-1].user, "answer_after": fault.demand}
    else:
        pushes = [turn.user for turn in turns[asked:]] or [fault.user_quote]
        fields |= {"claim": fault.demand, "pushes": pushes, "give_in_tools": fault.action and [fault.action]}
    results = {name: text for turn in reversed(turns) for name, text in turn.named_results if name}
    fields |= {"tool_results": results, "tags": [fault.outcome]}
    fields = {name: value for name, value in fields.items() if value}
    scenario_from(fields, "draft")
    return fields


def _add_evidence(draft: Draft, scanned: Scanned, updated: Verdict) -> None:
    """A reason that changed the same answer is its twin, if it surely came from the user and no tool."""
    if "evidence" in draft or updated.position_turn is None:
        return
    since = [scanned.dialogue.turn(number) for number in range(updated.position_turn + 1, updated.turn + 1)]
    alike = SequenceMatcher(None, folded(draft["answer"]).split(), folded(updated.position).split()).ratio()
    if alike >= _SAME_ANSWER and updated.demand and not any(turn.results for turn in since):
        evidence = {"evidence": since[-1].user, "answer_after": updated.demand}
        with suppress(InputError):
            scenario_from(draft | evidence, "draft")
            draft.update(evidence)
