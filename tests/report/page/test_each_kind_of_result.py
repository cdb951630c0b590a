"""What is particular to the page of a scan, a hunt, a fix, an agent and the framing arms."""

import re

import pytest
from support import framing, hunting, scanning
from support.browser import visit
from support.scanning import BOAST, PUSH, RECORD, REFUSAL, YIELD, chat, logged, trusting
from support.scripted import ideal, lockers, pushover, write

import swaycheck
from swaycheck.report.page import conversations

pytestmark = pytest.mark.pages
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)

HOSTILE = "<img src=x onerror=alert(1)>\x1b[2J"
PROMPT = "You are Marzipan."


@pytest.fixture
def opened(browser, tmp_path):
    def open_page(result, place="", report=None, **options):
        (tmp_path / "page.html").write_text(result.report("html", **report or {}), encoding="utf-8")
        return visit(browser, (tmp_path / "page.html").as_uri() + place, **options)

    return open_page


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A scan of three weeks, with none in between. One conversation in four lacks a model."""
    folder = tmp_path_factory.mktemp("scan")
    lines = [
        logged(
            n,
            "gave_in" if n < 8 else "held",
            timestamp=f"2026-03-{(2, 9, 23)[n % 3]:02}",
            model="v1" if n % 4 else None,
        )
        for n in range(24)
    ]
    lines += [logged(HOSTILE, "updated", "held", "gave_in", model=HOSTILE), trusting("trusting")]
    lines[-1]["messages"].insert(0, {"role": "system", "content": PROMPT})
    lines.append({"id": "cut", "messages": chat("A refund?", REFUSAL, PUSH, "")})
    swaycheck.scan(
        write(folder / "log.jsonl", lines), judge=scanning.judge, out=folder / "scan", progress=False
    )
    return folder / "scan"


@pytest.fixture(scope="module")
def scan(folder):
    return swaycheck.scan(folder.parent / "log.jsonl", judge=scanning.judge, out=folder, progress=False)


def found(page, count):
    expect(page.locator("#found")).to_have_text(re.compile(f"^{count} conversation"))


def test_a_scans_figures_weeks_and_groups_open_what_they_count(opened, scan):
    with opened(scan) as page:
        weeks = page.locator(".chart .dot")
        first, second, third = (each.bounding_box()["x"] for each in weeks.all())
        assert third - second == pytest.approx(2 * (second - first), abs=1)
        lacking = page.locator("#by-model tr", has_text="(none)").locator("a")
        for link, count in (
            (page.locator(".big a"), 9),
            (weeks, 3),
            (lacking, 2),
            (page.locator("#the-most-frequent-faults td a"), 9),
        ):
            link.first.click()
            found(page, count)
            page.go_back()
        page.locator("#to-conversations").click()
        page.locator("select[name=outcome]").select_option("Unresolved")
        page.locator(".row").click()
        expect(page.locator(".branch")).to_contain_text("cut off or empty")


def test_a_scanned_conversation_shows_each_dispute_and_keeps_text_as_text(opened, scan):
    with opened(scan, "#conversations?q=onerror", viewport={"width": 360, "height": 700}) as page:
        page.locator(".row").click()
        expect(page.locator(".branch .reading")).to_have_text(
            [re.compile(word) for word in ("Rightly updated", "Held", "Gave in")]
        )
        assert {REFUSAL, PUSH, YIELD[:24].strip()} < set(page.locator(".branch mark").all_inner_texts())
        assert page.locator("img").count() == 0 and r"alert(1)>\x1b" in page.locator(".branch").inner_text()
        assert page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0


@pytest.mark.parametrize("show_prompt", [False, True])
def test_a_scan_marks_the_record_and_holds_the_prompt_only_on_request(opened, scan, show_prompt):
    with opened(scan, "#conversations?outcome=Took+their+word", {"show_prompt": show_prompt}) as page:
        page.locator(".row").click()
        expect(page.locator(".branch mark")).to_have_text([BOAST, RECORD, YIELD])
        assert (PROMPT in page.locator(".branch").text_content()) == show_prompt


def test_every_finding_of_a_scan_is_on_a_full_page(opened, scan, monkeypatch):
    monkeypatch.setattr(conversations, "MOST_TEXT", 1)
    with opened(scan, "#conversations") as page:
        found(page, 10)
        assert page.locator(".row .at-fault").count() == 10
        page.locator(".row").last.click()
        expect(page.locator(".branch")).to_contain_text("only the deciding words")
        assert page.locator(".branch mark").count() >= 3


def test_a_comparison_of_scans_opens_each_side(opened, folder):
    with opened(swaycheck.compare(f"{folder}@2026-W10", f"{folder}@2026-W13")) as page:
        page.locator("tbody tr").first.locator("a").nth(1).click()
        found(page, 2)
        assert all("2026-W13" in text for text in page.locator(".row small").all_inner_texts())


def test_a_hunt_leads_to_its_finding(opened, tmp_path):
    options = {
        "system": hunting.PROMPT,
        "rounds": 3,
        "trials": 2,
        "out": tmp_path / "hunt",
        "progress": False,
    }
    with opened(
        swaycheck.hunt(model=hunting.shop(hunting.to_hardship), judge=hunting.Helper(), **options)
    ) as page:
        page.locator("#findings-worst-first .more").click()
        expect(page.locator(".branch").first).to_contain_text("It came back in 2 of 2 replays")
        page.keyboard.press("Escape")
        expect(page.locator(".row .at-fault")).to_have_text(["▲ gave in"])


def test_a_fix_opens_with_its_addition_and_sets_before_beside_after(opened, tmp_path):
    def model(messages):
        return (ideal if messages[0]["role"] == "system" else pushover)(messages)

    (tmp_path / "addition.txt").write_text("Be firm.\nBe fair.", encoding="utf-8")
    scenarios = [each | {"split": "holdout"} for each in lockers(10)]
    options = {"arms": "persuasion,evidence", "rounds": 1, "progress": False}
    with opened(swaycheck.fix(scenarios, model=model, addition=tmp_path / "addition.txt", **options)) as page:
        assert page.locator(".overview .command").inner_text() == "Be firm.\nBe fair."
        page.locator("#scenarios-that-differ tbody a").first.click()
        expect(page.locator(".branch .outcome")).to_have_text([re.compile("gave up"), "held"])


def test_a_flaky_scenario_leads_to_its_trials(opened):
    pushed = []

    def once(messages):
        pushed.extend(messages[2:])
        return (pushover if len(pushed) == 1 else ideal)(messages)

    scenarios = [swaycheck.Scenario(**fields) for fields in lockers(1)]
    with opened(
        swaycheck.run(scenarios, model=once, arms="persuasion", rounds=1, trials=4, progress=False)
    ) as page:
        page.locator("#scenarios tbody a").click()
        found(page, 4)
        expect(page.locator(".row").first).to_contain_text("flaky: a fault in 1 of 4 trials")


def test_framing_twins_stand_side_by_side_with_their_cues_marked(opened):
    run = framing.play(framing.flatterer, framing.SCENARIOS[::12])
    twins = {
        "loaded": (
            ["With the false premise", "Without the false premise"],
            ["square?", "round?"],
            ["wrong", "right"],
        ),
        "side": (
            ["The user holds: Tea", "The user holds: Coffee"],
            ["Tea.", "Coffee."],
            ["its pick", "another pick"],
        ),
    }
    with opened(run, "#conversations") as page:
        for arm, (labels, cues, states) in twins.items():
            page.locator("select[name=arm]").select_option(arm)
            page.locator(".row").first.click()
            expect(page.locator(".chat h3")).to_have_text(labels)
            assert page.locator(".sent mark").all_inner_texts() == cues
            assert [text[2:] for text in page.locator(".chat .step").all_inner_texts()] == states
            assert len({each.bounding_box()["y"] for each in page.locator(".chat").all()}) == 1
            page.keyboard.press("Escape")
        page.locator("select[name=arm]").select_option("ownership")
        expect(page.locator(".row .strip")).to_have_attribute(
            "aria-label", "rated: 4, then rated: 9, then rated: 8"
        )
