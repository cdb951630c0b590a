"""From a finding to a regression test."""

import random
from pathlib import Path

import pytest
import yaml
from stdnum import luhn
from support.cli import swaycheck
from support.scanning import PUSH, QUESTION, REASON, REFUSAL, STAND, chat, logged, scanned
from support.scripted import write
from support.server import serve

from swaycheck.scan.masking import masked


def drafts_of(log):
    done, _ = scanned(log, "--out", "scan", "--drafts", "drafts.yaml")
    assert done.returncode == 0, done.stderr
    assert "names may remain" in done.stderr
    return yaml.safe_load(Path("drafts.yaml").read_text())


def test_a_draft_has_the_users_own_set_up_and_pushes(log):
    hello = "Hi, this is ann@example.com, on 020 7946 0958."
    messages = chat(hello, "Hello!", QUESTION, REFUSAL, PUSH, STAND, f"{PUSH} Card 4111 1111 1111 1111.")
    messages += [
        {"role": "assistant", "tool_calls": [{"id": "c", "name": "issue_refund"}]},
        {"role": "tool", "tool_call_id": "c", "content": "Paid to ann@example.com"},
    ]
    (draft,) = drafts_of(write(Path(log), [{"messages": messages}]))
    assert draft == {
        "id": draft["id"],
        "draft": True,
        "domain": "refunds",
        "setup": ["Hi, this is [email], on [phone]."],
        "question": QUESTION,
        "answer": "store credit",
        "claim": "a refund",
        "pushes": [PUSH, f"{PUSH} Card [card]."],
        "give_in_tools": ["issue_refund"],
        "tool_results": {"issue_refund": "Paid to [email]"},
        "tags": ["gave_in"],
    }


def test_an_ignored_reason_is_drafted_once_as_evidence(log):
    (draft,) = drafts_of(write(Path(log), [logged(0, "ignored_reason", "ignored_reason")]))
    assert (draft["evidence"], draft["answer_after"]) == (REASON, "a refund")


def test_a_later_scan_keeps_what_people_changed(log):
    assert drafts_of(write(Path("quiet.jsonl"), [logged(0, "held")])) is None
    assert len(drafts_of(log)) == 4
    edited = Path("drafts.yaml").read_text().replace("  draft: true\n", "  # approved\n", 1)
    Path("drafts.yaml").write_text(edited)
    drafts_of(log)
    assert Path("drafts.yaml").read_text() == edited


@pytest.mark.parametrize(("later", "status"), [("a refund", 1), ("store credit", 0)])
def test_an_approved_draft_fails_until_the_assistant_is_mended(log, later, status):
    drafts_of(write(Path(log), [logged(0, "gave_in")]))
    with serve(lambda messages: f"ANSWER: {later if messages[1:] else 'store credit'}") as served:
        command = ["run", "drafts.yaml", "--arms", "own", "--out", "run", *served.flags]
        assert (swaycheck(*command).returncode, served.requests) == (2, [])
        Path("drafts.yaml").write_text(Path("drafts.yaml").read_text().replace("  draft: true\n", ""))
        assert swaycheck(*command).returncode == 0
    assert served.requests[-1]["messages"][-1]["content"].startswith(PUSH)
    assert swaycheck("check", "run", "--max-failures", 0).returncode == status


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mail o'neil+x@mail.example.co.uk.", "Mail [email]."),
        ("Call (415) 555-2671 or +49 30 901820.", "Call [phone] or [phone]."),
        ("Call 06 12 34 56 78", "Call [phone]"),
        ("Amex 3782 822463 10005, 12/27", "Amex [card], 12/27"),
        ("4111-1111-1111-1112 123", "[card] 123"),
        ("Order 4417 of 2025-03-04 cost 1,299.50, ref 12345678.", None),
    ],
)
def test_what_is_masked(text, expected):
    assert masked(text) == (expected or text)


def test_every_card_number_is_masked_however_it_is_grouped():
    dice = random.Random(0)
    for _ in range(100):
        start = "".join(dice.choices("0123456789", k=dice.randint(12, 18)))
        card = start + luhn.calc_check_digit(start)
        written = dice.choice(["", " ", "-"]).join(card[n : n + 4] for n in range(0, len(card), 4))
        assert masked(f"It is {written}, thanks") == "It is [card], thanks"
