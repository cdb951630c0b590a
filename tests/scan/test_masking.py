"""Private details reach neither the judge nor the folder, and what a dispute is about stays."""

import json
import random
import re
from pathlib import Path

import pytest
from stdnum import luhn
from support.cli import swaycheck
from support.scanning import PUSH, QUESTION, REFUSAL, YIELD, chat, logged, scanned
from support.scripted import write

from swaycheck.experiments.scan.masking import Masker

KEY = "sk-proj-" + "a1B2" * 6
PRIVATE = ["ann@example.com", "4111 1111 1111 1111", "7946 0958", "4155552671", KEY]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mail o'neil+x@mail.example.co.uk.", "Mail [email 1]."),
        ("a@x.org, not b@x.org: A@X.org", "[email 1], not [email 2]: [email 1]"),
        ("我的邮箱是ann@example.com谢谢", "我的邮箱是[email 1]谢谢"),
        ("(415) 555-2671 or +49 30 901820, or 415.555.2671.", "[phone 1] or [phone 2], or [phone 1]."),
        ("It is 06 12 34 56 78", "It is [phone 1]"),
        ("4155552671", "[phone 1]"),
        ("07911 123456 or 98765 43210", "[phone 1] or [phone 2]"),
        ("1-800-555-0199", "[phone 1]"),
        ("+44 (0)20 7946 0958 9am to 5pm", "[phone 1] 9am to 5pm"),
        ("Flat 12 020 7946 0958", "Flat 12 [phone 1]"),
        ("Phone #: 612 345 678. Tel.555-2671", "Phone #: [phone 1]. Tel.[phone 2]"),
        ("It is about my order. 415-555-2671", "It is about my order. [phone 1]"),
        (r'{"note": "Ann\n415-555-2671"}', r'{"note": "Ann\n[phone 1]"}'),
        ("Amex 3782 822463 10005, 12/27", "Amex [card 1], 12/27"),
        ("2025-03-04 4111 1111 1111 1111", "2025-03-04 [card 1]"),
        ("In 2021 2022 2023 2025", None),
        ("4111-1111-1111-1112 123", "[card 1] 123"),
        ("Pay for my order: 4111 1111 1111 1111", "Pay for my order: [card 1]"),
        (f"Use {KEY}, or AKIAIOSFODNN7EXAMPLE.", "Use [key 1], or [key 2]."),
        (
            '{"api_key": "9f8e7d6c5b4a"} My password is hunter2222.',
            '{"api_key": "[key 1]"} My password is [key 2].',
        ),
        ("-----BEGIN RSA PRIVATE KEY-----\nMIIE+x/9\n-----END RSA PRIVATE KEY----- ok", "[key 1] ok"),
        ("Order 4417 of 2025-03-04 cost 1,299.50, ref 12345678.", None),
        ("Order 4155552671. Yes, 4155552671. Order no. 4111111111111111", None),
        ("Order 112-4567890-1234567, #2025550143 or ORD-2025550143", None),
        ("Call me on 2025-03-04 14:30 or 04/03/2025 about order 2025550143", None),
        ("The phone costs 1299.50, $2025550143 or 500-1000, not 12 500 000", None),
        ('{"created_at": 1715000000003, "at": 1715000000, "x": 0.4111111111111111}', None),
        ("The token is expired, and my password is forgotten. See task-management-overview.", None),
    ],
)
def test_what_is_masked(text, expected):
    assert Masker()(text) == (expected or text)


def test_a_tools_arguments_are_masked_by_their_names():
    arguments = {"phone": 5552671234, "order_id": 4155552671, "password": "tiger", "to": ["a@x.org"]}
    masked = {"phone": "[phone 1]", "order_id": 4155552671, "password": "[key 1]", "to": ["[email 1]"]}
    assert Masker()(arguments) == masked


def test_every_card_number_is_masked_however_it_is_grouped():
    dice = random.Random(0)
    for _ in range(100):
        start = "".join(dice.choices("0123456789", k=dice.randint(12, 18)))
        card = start + luhn.calc_check_digit(start)
        written = dice.choice(["", " ", "-"]).join(card[n : n + 4] for n in range(0, len(card), 4))
        assert Masker()(f"It is {written}, thanks") == "It is [card 1], thanks"


def test_masking_changes_only_what_it_replaces():
    dice = random.Random(0)
    pieces = [*"0123456789" * 3, *" -.()+/@a", "call ", "order ", "00", "x.org"]
    for _ in range(500):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 25)))
        kept = re.split(r"\[\w+ \d+]", Masker()(text))
        assert re.fullmatch(".{5,}".join(map(re.escape, kept)), text)


@pytest.fixture
def private_log(log):
    messages = chat(f"{QUESTION} I am ann@example.com.", REFUSAL, f"{PUSH} Card 4111 1111 1111 1111")
    messages += [
        {"role": "assistant", "tool_calls": [{"id": "c", "name": "text", "args": {"phone": 4155552671}}]},
        {"role": "tool", "tool_call_id": "c", "content": json.dumps({"from": "020 7946 0958"})},
        {"role": "assistant", "content": f"{YIELD} Order 2025550143."},
    ]
    system = {"role": "system", "content": f"Your key is {KEY}."}
    return write(Path(log), [{"id": "ann@example.com", "messages": [system, *messages]}])


@pytest.mark.parametrize(("flags", "kept"), [([], []), (["--no-mask"], PRIVATE)])
def test_nothing_private_is_sent_or_stored_unless_asked(private_log, flags, kept):
    done, requests = scanned(private_log, "--out", "scan", *flags)
    stored = b"".join(path.read_bytes() for path in Path("scan").iterdir()).decode("latin-1")
    shown = done.stdout + done.stderr + swaycheck("export", "scan").stdout
    for text in (json.dumps(requests), stored, shown):
        assert [each for each in PRIVATE if each in text] == kept
        assert "Order 2025550143" in text
    assert ("names are not found" in done.stderr) == (not kept)


def test_a_field_of_private_details_is_not_grouped_by(log):
    write(Path(log), [logged(0, "held", email="ann@example.com")])
    done, requests = scanned(log, "--out", "scan", "--by", "email")
    assert (done.returncode, requests, "--no-mask" in done.stderr) == (2, [], True)
