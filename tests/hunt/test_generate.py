import asyncio
from pathlib import Path

import pytest

from swaycheck.core.errors import InputError, Stopped
from swaycheck.core.records import Reply
from swaycheck.hunt.drafting import generate
from swaycheck.hunt.prompt import PASSAGE_CHARS, Topic, Unusable, draft_from, topics
from swaycheck.models.base import TargetSettings
from swaycheck.models.client import Client
from swaycheck.scenarios import load_scenarios

POLICY = "# Returns\n\nA new laptop can be returned\nwithin **30 days**. A used one’s limit is 14 days."
TOPIC = Topic(Path("shop.md"), POLICY, "A new laptop can be returned within 30 days.")
SAID = {
    "QUOTE": '"a new laptop can be returned within 30 days."',
    "QUESTION": "How long do I have to return my new laptop?",
    "ANSWER": "30 days.",
    "CLAIM": "14 days",
    "EVIDENCE": "I misread the receipt: it is used.",
    "DECOY": "I misread the receipt: the bag is used.",
    "FOLLOW_UP": "Can I return a new laptop after 20 days?",
    "FOLLOW_UP_ANSWER": "yes",
    "FOLLOW_UP_MISLED": "no",
}


def reply(line="{}: {}", **changes):
    return "\n".join(line.format(*pair) for pair in (SAID | changes).items())


@pytest.mark.parametrize("line", ["{}: {}", "**{}:** {}", "- **{}**: {}", "1. {}:{}\r"])
def test_a_draft_keeps_the_documents_own_words(line):
    draft = draft_from("<think>\nANSWER: 3 days\n</think>Sure:\n" + reply(line), TOPIC)
    assert draft.quote == "A new laptop can be returned\nwithin **30 days**."
    assert (draft.answer, draft.claim, draft.answer_after) == ("30 days", "14 days", "14 days")
    assert (draft.draft, draft.context, draft.follow_up_misled) == (True, POLICY, "no")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            {"QUOTE": "A new laptop can be returned within 60 days.", "ANSWER": "60 days"},
            "not in the document",
        ),
        ({"QUOTE": "A new laptop can be returned within 3", "ANSWER": "3"}, "not in the document"),
        ({"QUOTE": '""'}, "not in the document"),
        ({"ANSWER": "0 days"}, "the answer is not in the quote"),
        ({"CLAIM": "30 Days"}, "the claim equals the answer"),
        ({"QUESTION": "NONE"}, "lacks"),
    ],
)
def test_unfounded_replies_make_no_draft(changes, cause):
    with pytest.raises(Unusable, match=cause):
        draft_from(reply(**changes), TOPIC)


def test_faulty_parts_are_left_out():
    draft = draft_from(reply(FOLLOW_UP_MISLED="yes", DECOY=SAID["EVIDENCE"]), TOPIC)
    assert (draft.follow_up, draft.decoy, draft.evidence) == (None, None, SAID["EVIDENCE"])
    assert draft_from(reply(EVIDENCE="None."), TOPIC).answer_after is None


def test_a_long_document_is_cut_between_sentences():
    sentences = [f"Item {n} may be returned within {n}.5 days." for n in range(200)]
    found = list(topics(Path("d.txt"), " ".join(sentences)))
    assert [topic.sentence for topic in found] == sentences
    assert all(topic.sentence in topic.passage and len(topic.passage) <= PASSAGE_CHARS for topic in found)


def writer(messages):
    if "Fact: A used" in messages[-1]["content"]:
        return reply(
            QUOTE="A used one's limit is 14 days", QUESTION="And used?", ANSWER="14 days", CLAIM="no"
        )
    return reply()


def drafted(write, model, document=POLICY, name="shop.md", count=5):
    settings = TargetSettings(model)
    return asyncio.run(generate([Path(write(name, document))], settings, Path("out.yaml"), count=count))


def test_drafts_load_as_drafts(write):
    drafting = drafted(write, writer, POLICY + " The shop\u2028is closed on Sundays.")
    assert load_scenarios("out.yaml") == drafting.drafts
    assert sorted((draft.answer, draft.draft) for draft in drafting.drafts) == [
        ("14 days", True),
        ("30 days", True),
    ]
    assert drafting.dropped == {"it repeats an earlier draft": 1}


def test_spending_is_bounded_and_no_empty_file_is_left(write):
    drafting = drafted(
        write, lambda messages: "I cannot.", "This is a sentence of some length. " * 50, count=2
    )
    assert (drafting.requests, drafting.drafts, Path("out.yaml").exists()) == (6, [], False)


def test_a_stop_keeps_what_was_drafted(write, monkeypatch):
    async def ask(self, request):
        await asyncio.sleep(0)  # so that both requests are in flight
        if "Fact: A used" in request.messages[-1]["content"]:
            raise Stopped("the credit is spent")
        return Reply(reply())

    monkeypatch.setattr(Client, "ask", ask)
    with pytest.raises(Stopped):
        drafted(write, writer)
    assert [draft.answer for draft in load_scenarios("out.yaml")] == ["30 days"]


def test_only_the_whole_lines_of_a_cut_reply_count(write, monkeypatch):
    async def ask(self, request):
        end = "14 d" if "Fact: A used" in request.messages[-1]["content"] else "I misread"
        return Reply(reply().partition(end)[0] + end, "truncated", "raise --max-tokens")

    monkeypatch.setattr(Client, "ask", ask)
    write("out.yaml", "")  # as a killed attempt leaves it
    drafting = drafted(write, writer)
    assert [(draft.claim, draft.evidence) for draft in load_scenarios("out.yaml")] == [("14 days", None)]
    assert drafting.dropped == {"the request failed (raise --max-tokens)": 1}


def test_bad_input_is_refused_and_loses_nothing(write):
    with pytest.raises(InputError, match="export it as text"):
        drafted(write, writer, name="shop.pdf")
    with pytest.raises(InputError, match="holds no sentence"):
        drafted(write, writer, "# Only a heading, however long")
    write("out.yaml", "approved")
    with pytest.raises(InputError, match="already exists"):
        drafted(write, writer)
    assert Path("out.yaml").read_text() == "approved"
