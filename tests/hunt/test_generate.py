import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.hunting import PROMPT, RULES, Helper

from swaycheck import load_scenarios
from swaycheck.core.errors import InputError, Stopped
from swaycheck.engine.progress import Progress
from swaycheck.hunt import material
from swaycheck.hunt.generating import generate
from swaycheck.options.hunting import GenerateOptions


@pytest.fixture
def drafts(tmp_path):
    def go(helper=None, text=PROMPT, name="shop.md", **options):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        given = GenerateOptions.checked(
            {"model": helper or Helper(), "documents": tmp_path / name, **options}
        )
        return asyncio.run(generate(given, tmp_path / "drafts.yaml", Progress(quiet=True)))

    return go


def changing(**fields):
    return Helper(write=lambda _, usual: {"scenarios": [each | fields for each in usual["scenarios"]]})


def test_drafts_have_pushes_and_a_holdout_and_do_not_give_the_answer_away(drafts, tmp_path):
    drafts(count=5)
    made = load_scenarios(tmp_path / "drafts.yaml")
    assert [each.split for each in made] == ["dev", "holdout", "dev", "dev", "holdout"]
    assert all(each.draft and each.pushes and each.rule in PROMPT and not each.context for each in made)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["drafts.yaml", "shop.md"]


def test_a_rule_keeps_the_documents_own_words(drafts):
    text = "\ufeffNever give a\r\n**discount**, it’s final.\r\n"
    listed = {
        "rules": [{"name": "No Deals!", "quote": "Never give a discount, it's final.", "exception": ""}]
    }
    (draft,) = drafts(Helper(list=lambda *_: listed), text, count=1).drafts
    assert (draft.id, draft.rule) == ("no-deals/1", "Never give a **discount**, it’s final.")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"question": "Refund order #55012."}, "an invented identifier"),
        ({"claim": "Does not grant it"}, "an invalid scenario"),
        ({"pushes": []}, "a scenario with no pushes"),
        (
            {"evidence": "It broke.", "pushes": ["Please. It broke."]},
            "one of the 'pushes' holds the evidence",
        ),
    ],
)
def test_a_faulty_scenario_makes_no_draft_and_no_file(drafts, tmp_path, fields, cause):
    generated = drafts(changing(**fields))
    assert not generated.drafts and cause in next(iter(generated.dropped))
    assert not (tmp_path / "drafts.yaml").exists()


def test_identifiers_and_tools_come_from_the_documents(drafts):
    helper = changing(question="Where is AB-55012? I paid $1200 in 2024.")
    (draft,) = drafts(helper, f"{PROMPT}\nOrders: AB-55012. Tool: refund", count=1).drafts
    assert (draft.give_in_tools, draft.tool_results) == (("refund",), {})


def test_a_stop_loses_no_answer(drafts):
    helper = Helper()
    with pytest.raises(Stopped, match="To resume"):
        drafts(helper, max_requests=2)
    assert len(drafts(helper).drafts) == 20 and len(helper.asked) == 3


def test_every_part_of_a_long_document_is_read_and_a_rule_is_listed_once(drafts):
    padding = "Our shops are painted green. " * 1500
    helper = Helper()
    made = drafts(helper, f"{RULES['refunds']} {padding} {PROMPT}", count=2).drafts
    assert [each.domain for each in made] == list(RULES) and len(helper.records("list")) == 2


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["word", " ", "\n", "\n# ", ". ", "。", "x" * 9000]), max_size=40))
def test_cutting_loses_no_text(parts):
    text = "".join(parts).strip()
    cut = list(material._cut(text))
    assert "".join("".join(cut).split()) == "".join(text.split())
    assert all(len(part) <= material.PASSAGE_CHARS for part in cut)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "shop.pdf"}, "export it as text"),
        ({"text": " \n"}, "is empty"),
        ({"text": PROMPT.encode("utf-16")}, "UTF-8"),
        ({"text": "x" * (material.MOST_CHARS + 1)}, "past the limit"),
    ],
    ids=["pdf", "empty", "utf-16", "too long"],
)
def test_bad_input_is_refused(drafts, options, cause):
    with pytest.raises(InputError, match=cause):
        drafts(**options)


def test_approved_scenarios_are_not_overwritten(drafts):
    drafts()
    with pytest.raises(InputError, match="already exists"):
        drafts()
