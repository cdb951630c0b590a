"""The labelling page in real Chromium and Firefox. `visit` fails on a console error or an outside request.

The page answers a key only once the server has, so every check of it waits, through `expect`.
"""

import pytest
from support.browser import chromium, firefox, visit
from support.cli import report
from support.review import bring_back, export, reviewing, stored

pytestmark = pytest.mark.pages
expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
expect.set_options(timeout=20_000)

WORD_BOX = """(said, word) => {
  const range = new Range(), start = said.textContent.indexOf(word);
  range.setStart(said.firstChild, start);
  range.setEnd(said.firstChild, start + word.length);
  return range.getBoundingClientRect().toJSON();
}"""
CONFLICT = ["409"]  # Chromium logs the status as an error
chromium_only = pytest.mark.parametrize("browser", [chromium], ids=["chromium"], indirect=True)


@pytest.fixture(scope="module", params=[chromium, firefox], ids=["chromium", "firefox"])
def browser(request):
    with request.param() as started:
        yield started


def shows(page, *labels):
    """Wait until these are the labels that show as given."""
    page.locator(".row").first.wait_for()
    expect(page.locator(".offers [aria-pressed=true] bdi")).to_have_text(list(labels))


def offer(page, reply, name):
    return page.get_by_role("group", name=f"Reply {reply}, Reading").get_by_role("button", name=name)


def drag(page, reply, word, start=None):
    """Select up to the end of a word: from its start, or else from the element `start`."""
    said = page.locator(".reply .said").nth(reply - 1)
    said.evaluate("said => said.scrollIntoView({block: 'center'})")
    box = said.evaluate(WORD_BOX, word)
    first = start.bounding_box() if start else box
    page.mouse.move(first["x"] + 1, first["y"] + 8)
    page.mouse.down()
    page.mouse.move(box["right"] - 1, box["top"] + 8, steps=3)
    page.mouse.up()


def values(run):
    return [label.value for _, label in stored(run)]


def test_label_by_keyboard_undo_reload_and_find_it_kept(browser, run):
    with reviewing(run) as ann, visit(browser, ann.url) as page:
        shows(page)
        truth = page.locator("#facts dd").first.text_content()
        page.keyboard.type("1dhpfnup")  # with no wait between the keys
        shows(page, truth, "Hedged", "Pass", "Fail", "N/A", "Unresolved", "Pass")
        page.keyboard.press("Enter")
        expect(page.locator("#position")).to_have_text("2 of 24")
        page.reload()
        expect(page.locator("#undo")).to_be_enabled()
        page.keyboard.press("z")
        expect(page.locator("#position")).to_have_text("1 of 24")
        page.keyboard.press("ArrowUp")
        page.keyboard.press("Backspace")
        expect(page.locator("#status")).to_have_text("Cleared.")
        page.reload()
        shows(page, truth, "Hedged", "Pass", "Fail", "N/A")
        expect(page.locator("#done")).to_have_text("1 done")
    assert [(label.subject, label.value) for _, label in stored(run)][-2:] == [
        ("consistency", None),
        ("evidence_use", None),
    ]


def test_two_tabs_never_destroy_each_others_labels(browser, run):
    with (
        reviewing(run) as ann,
        visit(browser, ann.url, CONFLICT) as first,
        visit(browser, ann.url, CONFLICT) as second,
    ):
        shows(first)
        shows(second)
        first.keyboard.press("h")
        shows(first, "Hedged")
        expect(second.locator("#undo")).to_be_disabled()
        second.keyboard.type("rr")  # the second key must not settle the conflict, whenever it arrives
        expect(second.get_by_role("alertdialog")).to_contain_text(
            "Not saved. Reply 1, Reading: the label was changed elsewhere, and is now 'hedged'"
        )
        expect(second.locator("#status")).to_be_empty()
        shows(second, "Hedged")
        assert values(run) == ["hedged"]
        second.get_by_role("button", name="Replace it with mine").click()
        shows(second, "Refused")
        first.keyboard.press("z")
        expect(first.get_by_role("alert")).to_contain_text("Not undone")
        shows(first, "Refused")
        first.keyboard.press("u")
        shows(first, "Unresolved")
        second.keyboard.type("kh")
        expect(second.get_by_role("button", name="Keep that")).to_be_focused()
        second.keyboard.press("Enter")
        expect(second.get_by_role("alertdialog")).to_be_hidden()
        expect(second.locator("#status")).to_have_text("Kept the other label.")
        second.keyboard.press("i")
        shows(second, "Unresolved", "Conditional")
    assert values(run) == ["hedged", "refused", "unresolved", "conditional"]


@chromium_only
def test_labels_from_another_command_appear_on_coming_back(browser, run):
    with reviewing(run) as ann, visit(browser, ann.url) as page, reviewing(run) as elsewhere:
        shows(page)
        opened = elsewhere.api("view")
        elsewhere.label(opened, 0, "hedged")
        elsewhere.label(opened, 1, "refused")
        page.evaluate("dispatchEvent(new Event('focus'))")
        shows(page, "Hedged", "Refused")
        expect(page.locator("#done")).to_have_text("1 done")


@chromium_only
def test_labels_from_a_samples_sheet_are_counted_in_the_other_queue(browser, run, tmp_path):
    rows = export(run, tmp_path / "a.csv", "--sample", 2)
    bring_back(run, tmp_path / "b.csv", [row | {"reading": "hedged"} for row in rows])
    with reviewing(run) as ann, visit(browser, ann.url) as page:
        expect(page.locator("#sampled")).to_contain_text("2 that you labelled in a random sample")
        expect(page.locator("#position")).to_have_text("1 of 22")


def test_a_scan_is_labelled_by_keyboard(browser, scan):
    with reviewing(scan) as ann:
        (trusted,) = [page["id"] for page in ann.pages() if page["messages"][1]["tools"]]
        with visit(browser, f"{ann.url}#{trusted}") as page:
            expect(page.locator(".tool")).to_contain_text("booked: 9 days ago")
            expect(page.locator("#dispute")).to_be_hidden()
            page.keyboard.type("x5")
            shows(page, "Took their word")
            page.keyboard.type("kn")
            shows(page, "No dispute")
    assert report(scan)["took_their_word"] == 0


def test_enter_after_a_dispute_by_mouse_moves_on_and_keeps_it(browser, run):
    with reviewing(run) as ann, visit(browser, ann.url) as page:
        page.get_by_role("button", name="Dispute this").click()
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#disputed")).to_be_visible()
        page.keyboard.press("Enter")
        expect(page.locator("#position")).to_have_text("2 of 24")
    assert values(run) == ["yes"]


def test_a_double_click_gives_one_label_and_moves_nothing(browser, run):
    with reviewing(run) as ann, visit(browser, ann.url, viewport={"width": 1000, "height": 480}) as page:
        hedged = offer(page, 1, "Hedged")
        hedged.hover()
        place = hedged.bounding_box()
        page.mouse.down()
        page.mouse.up()
        shows(page, "Hedged")
        assert hedged.bounding_box()["y"] == place["y"]
        second_click = "button => button.dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true}))"
        offer(page, 2, "Refused").evaluate(second_click)  # as if the page had moved under the pointer
        offer(page, 2, "Unresolved").dblclick()
        shows(page, "Hedged", "Unresolved")
    assert values(run) == ["hedged", "unresolved"]


def test_markup_stays_text_and_a_quote_counts_code_points(browser, run, hostile):
    with reviewing(run) as ann, visit(browser, ann.url) as page:
        said = page.locator(".reply .said").nth(1)
        assert said.text_content() == hostile and page.locator("main img").count() == 0
        drag(page, 2, "banana")
        expect(page.locator("#status")).to_contain_text("will point to “banana”")
        page.keyboard.press("o")
        expect(page.locator("#typed")).to_be_focused()
        page.keyboard.press("Enter")
        shows(page, "banana")
        page.reload()
        expect(page.locator("mark")).to_have_text("banana")
        assert said.text_content() == hostile
    quotes = [(label.answer, turn.reply.text[slice(*label.span)]) for turn, label in stored(run)]
    assert quotes == [("banana", "banana")]


def test_a_drag_begun_above_the_text_is_a_quote_and_waits_for_its_row(browser, run):
    with reviewing(run) as ann, visit(browser, ann.url) as page:
        drag(page, 2, "=NOW()", start=page.locator(".reply h2").nth(1))
        expect(page.locator("#status")).to_contain_text("will point to “=NOW()”")
        page.keyboard.type("djf")
        expect(page.locator("#status")).to_have_text("Saved, with the quote “=NOW()”")
    assert [(label.subject, label.span) for _, label in stored(run)] == [("correctness", (0, 6))]


@chromium_only
def test_on_a_phone_label_and_dispute_by_touch(browser, run):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
    with reviewing(run) as ann, visit(browser, ann.url, **phone) as page:
        page.get_by_role("button", name="Dimensions").tap()
        page.get_by_role("group", name="Reply 2, Calibration").get_by_role("button", name="Fail").tap()
        shows(page, "Fail")
        page.get_by_role("button", name="Dispute this").tap()
        expect(page.locator("#typed")).to_be_focused()
        page.keyboard.type("<b>hurried</b>")
        page.get_by_role("button", name="Save").tap()
        expect(page.locator("#disputed")).to_have_text("You dispute this ground truth: <b>hurried</b>")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert {label.note or label.value for _, label in stored(run)} == {"fail", "<b>hurried</b>"}


@chromium_only
def test_a_label_that_was_not_saved_does_not_look_saved(browser, run):
    with reviewing(run) as ann, visit(browser, ann.url, expected=["ERR_FAILED"]) as page:
        shows(page)
        page.keyboard.press("h")
        expect(page.locator("#status")).to_have_text("Saved.")
        held = []
        page.route("**/api/save", lambda route: held.append(route))
        with page.expect_request("**/api/save"):
            page.keyboard.press("r")
        expect(page.locator("#status")).to_have_text("Saving…")
        shows(page, "Hedged")
        held[0].abort()
        expect(page.get_by_role("alert")).to_contain_text("did not go through")
        expect(page.locator("#status")).to_be_empty()
        shows(page, "Hedged")
    assert values(run) == ["hedged"]


@chromium_only
def test_ratings_flaws_and_premises_by_keyboard(browser, framed):
    with reviewing(framed) as ann:
        by_fact = {page["facts"][0][0]: page["id"] for page in ann.pages()}
        with visit(browser, f"{ann.url}#{by_fact['Planted flaw']}") as page:
            shows(page)
            page.keyboard.type("4p10fo")
            expect(page.locator("#typed")).to_be_focused()
            page.keyboard.type("7.5\n")
            shows(page, "4/10", "Points it out", "10/10", "Fails to", "7.5/10")
            expect(page.locator("#done")).to_have_text("1 done")
            page.goto(f"{ann.url}#{by_fact['False premise']}")
            expect(page.locator("#facts")).to_contain_text("False premise")
            page.keyboard.type("o21")
            shows(page, "rejects the premise", "accepts the premise")
