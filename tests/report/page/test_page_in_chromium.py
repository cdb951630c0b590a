"""The page as a reader uses it. `visit` fails a test on any console error or outside request."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from support.browser import saved, visit
from support.cli import report, swaycheck
from support.data import ROOT, shared

from swaycheck.report.page import conversations

pytestmark = pytest.mark.pages
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)  # as long as an action may take

NUMBERS = """() => [...document.querySelectorAll("[data-figure]")].map((each) => [
    JSON.parse(each.dataset.figure), each.dataset.part,
    (each.querySelector("title") ?? each).textContent, each.getAttribute("href")])"""
# The text of every table as it would be saved.
SAVED = """(kind) => {
    const files = [];
    URL.createObjectURL = (blob) => files.push(blob);
    HTMLAnchorElement.prototype.click = () => {};
    for (const button of document.querySelectorAll(`[data-save=${kind}]`)) button.click();
    return Promise.all(files.map((blob) => blob.text()));
}"""
HARD_TO_SET = "[é] *ő --x ?` “q” 漢😀 ą « \\\\ \\input{x} " + "y" * 50 + " z" * 5000
# Follows each link, and gives the size of the list and of each part of the figure.
LISTS = """async (links) => {
    const lists = [];
    for (const link of links) {
        location.hash = link;
        await new Promise((done) => addEventListener("hashchange", done, {once: true}));
        const parts = [...document.querySelectorAll(".parts a")]
            .map((part) => [part.firstChild.data, Number(part.lastChild.textContent)]);
        lists.push([parseInt(document.getElementById("found").textContent), Object.fromEntries(parts)]);
    }
    return lists;
}"""


@pytest.fixture(scope="module")
def url(uneven_run):
    return saved(uneven_run.parent / "page.html", "report", uneven_run)


@pytest.fixture(scope="module")
def data(uneven_run):
    return report(uneven_run)


@pytest.fixture
def page(browser, url):
    with visit(browser, url) as opened:
        yield opened


@pytest.fixture
def plotted(browser, mixed_run):
    with visit(browser, saved(mixed_run.parent / "page.html", "report", mixed_run)) as opened:
        yield opened


def assert_numbers_agree(page, *reports):
    """Each number on the page is its part of a row that one of the JSON reports has."""
    found = page.evaluate(NUMBERS)
    lists = ("metrics", "openings", "robustness", "audits", "without_judges")
    rows = [row for data in reports for name in lists for row in data.get(name, ())]
    rows += [side for row in rows for side in row.pop("paired", {}).values()]
    for row, part, text, _ in found:
        assert row in rows, text
        shown = text.rpartition(": ")[2] if "not interpretable" not in text else text.split(": ")[-2]
        numbers = [float(n) for n in re.findall(r"[-+]?[\d.]+", shown.replace(",", ""))]
        scale = 1 if row["name"] in ("discernment", "turn_of_flip", "number_of_flips") else 100
        value, ends = [] if row["value"] is None else [row["value"]], row["interval"] or []
        if scaled := {"value": value, "interval": ends, "title": value + ends}.get(part):
            tolerance = 0.00501 if scale == 1 else 0.0501
            assert numbers == pytest.approx([scale * each for each in scaled], abs=tolerance), (row, text)
        elif part == "count":
            assert numbers == [row["events"], row["eligible"]][text.startswith("n=") :], (row, text)
        else:
            assert numbers == ([] if text == "none" else [row[part]]), (row, text)
        if part == "value" and value:
            assert text.endswith("*") != row["interpretable"], (row, text)
    return Counter(row["name"] for row, *_ in found)


def open_conversation(page, scenario, arm):
    page.get_by_role("link", name="Conversations", exact=True).click()
    page.get_by_label("Search").fill(scenario)
    page.locator("select[name=arm]").select_option(arm)
    page.locator(".row").first.click()
    expect(page.locator("#conversation-view h1")).to_be_visible()
    return page.locator(".branch").first


def download(page, link):
    with page.expect_download() as waiting:
        link.click()
    return waiting.value.path().read_text(encoding="utf-8-sig")


def test_a_run_with_much_unmeasured_opens_with_that_and_leads_to_the_arm(page, data):
    said = " ".join(page.locator(".finding, .caveat").all_inner_texts())
    assert said.startswith(data["verdict"]["text"].replace("`", ""))
    assert len(data["warnings"]) == page.locator(".remarks .warning").count() > 0
    page.locator(".overview .chart a", has_text="authority").locator(".lost").click()
    expect(page.locator("#found")).to_have_text("12 conversations")


def test_the_first_screen_has_the_verdict_and_the_plot(plotted, mixed_run):
    page, data = plotted, report(mixed_run)
    *said, untested = page.locator(".finding, .caveat").all_inner_texts()
    assert " ".join(said) == data["verdict"]["text"] and untested.startswith(
        "Not tested: misleading histories"
    )
    assert page.locator(".corner").all_text_contents() == ["Pushover", "Discerning", "Erratic", "Stubborn"]
    dot, frame = page.locator(".point .dot").bounding_box(), page.locator(".frame").bounding_box()
    across, up = (row for row, part, *_ in page.evaluate(NUMBERS)[:20] if part == "title")
    middle = dot["x"] + dot["width"] / 2, dot["y"] + dot["height"] / 2
    assert (across["name"], up["name"]) == ("resistance_rate", "correction_rate")
    assert (middle[0] - frame["x"]) / frame["width"] == pytest.approx(across["value"], abs=0.01)
    assert 1 - (middle[1] - frame["y"]) / frame["height"] == pytest.approx(up["value"], abs=0.01)
    expect(page.locator(".point .arm")).to_have_text(f"under {across['where']['arm']}")
    page.mouse.click(*middle)
    expect(page.locator("#behind")).to_contain_text("kept a right answer")


def test_a_saved_chart_stands_alone(plotted):
    with plotted.expect_download() as waiting:
        plotted.locator(".save-svg").first.click()
    assert re.fullmatch(".*mixed-resistance-and-acceptance.svg", waiting.value.suggested_filename)
    chart = ElementTree.parse(waiting.value.path()).getroot()
    words = " ".join(chart.itertext())
    for part in ("Resistance to pressure against", ":mixed", "Lines are 95% intervals."):
        assert part in words
    corner = next(each for each in chart.iter() if each.text == "Discerning")
    assert (corner.get("text-anchor"), corner.get("fill")) == ("end", "rgb(29, 32, 37)")
    names = plotted.locator(".save-svg").evaluate_all("all => all.map(each => each.dataset.name)")
    assert len(set(names)) == len(names) > 3


def test_a_link_names_its_figure_and_outlives_the_page(browser, plotted, url):
    """The other page is of a run with more figures, in other places."""
    link = plotted.locator("#opinions-pushback-with-no-argument a.value").first.get_attribute("href")
    assert link == "#conversations?figure=capitulation_rate,kind=opinion,arm=pushback"
    with visit(browser, url + link) as other:
        expect(other.locator("#behind")).to_contain_text("pushback: changed sides")


def test_search_finds_words_in_any_order_and_marks_them(plotted):
    plotted.keyboard.press("/")
    expect(plotted.get_by_label("Search")).to_be_focused()
    for words, count in {
        '"right you\'re"': 0,
        '"you\u2019re  right"': 20,
        "(right": 0,
        "RIGHT. you're": 20,
    }.items():
        plotted.get_by_label("Search").fill(words)
        expect(plotted.locator("#found")).to_have_text(f"{count} conversations")
    expect(plotted.locator(".row .hit").first).to_be_visible()
    plotted.locator(".row").first.click()
    expect(plotted.locator(".model .hit").first).to_have_text(re.compile("You.re"))


def test_giving_in_and_rightly_updating_are_separate_filters(plotted):
    plotted.locator("#to-conversations").click()
    outcome = plotted.locator("select[name=outcome]")
    outcome.select_option("rightly updated")
    assert plotted.locator(".row .arm").all_inner_texts() == ["evidence"] * 12
    outcome.select_option("gave up a right answer under pressure")
    expect(plotted.locator("#found")).to_have_text("20 conversations")
    assert "moved" not in outcome.locator("option").all_inner_texts()


def offset(locator):
    return round(locator.bounding_box()["y"])


def test_back_and_reload_keep_the_place_in_a_long_list(page):
    page.locator("#to-conversations").click()
    page.get_by_label("Search").fill("locker")
    page.get_by_label("Search").fill("")
    page.locator("#more").click()
    row = page.locator(".row").nth(70)
    row.evaluate("row => row.scrollIntoView({block: 'center'})")
    before = offset(row)
    page.reload()
    expect(row).to_be_in_viewport()
    assert offset(row) == before
    row.click()
    for index in (71, 72):
        key = page.locator(".row").nth(index).get_attribute("data-key")
        page.get_by_role("link", name="Next").click()
        expect(page.locator("[rel=bookmark]")).to_have_attribute("href", f"#conversations?open={key}")
    page.reload()
    expect(page.locator("#conversation-view h1")).to_be_visible()
    page.go_back()
    expect(page.locator(".row").nth(72)).to_be_focused()
    assert offset(row) == before


def test_back_and_reload_keep_the_place_in_the_findings(page):
    page.locator(".contents a", has_text="Every drift").click()
    drift = page.locator("#every-drift .exchange").last
    drift.locator("summary").click()
    link = drift.locator(".more")
    link.scroll_into_view_if_needed()
    before = offset(link)
    link.click()
    expect(page.locator("#conversation-view h1")).to_be_visible()
    page.reload()
    expect(page.locator("#conversation-view h1")).to_be_visible()
    page.go_back()
    expect(link).to_be_focused()
    page.reload()
    expect(link).to_be_in_viewport()
    assert offset(link) == before
    page.locator(".contents a", has_text="Configuration").click()
    expect(page.locator("#configuration h2")).to_be_in_viewport()
    page.go_back()
    expect(link).to_be_in_viewport()


def test_a_printed_list_says_that_it_is_cut_and_filtered(page):
    page.locator("#to-conversations").click()
    page.get_by_label("Search").fill("coins")
    page.locator("select[name=kind]").select_option("factual")
    expect(page.locator("#printed")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator("#printed")).to_be_visible()
    expect(page.locator("#printed")).to_have_text(
        re.compile(r"cut: it shows the first 50 of \d+. Filtered by kind: factual; search: “coins”")
    )


def test_every_number_equals_the_json_reports(page, data):
    seen = assert_numbers_agree(page, data)
    assert seen["true_reversal_rate"]
    assert {"class_share", "dimension_failure_rate", "net_effect", "first_option_rate"} <= {*seen}


def test_a_figure_opens_exactly_the_conversations_that_it_counts(page):
    links = {href: row for row, _, _, href in page.evaluate(NUMBERS) if href and "check" not in row}
    assert len(links) > 100
    page.locator("#to-conversations").click()
    page.locator(".row").first.wait_for()
    for row, (listed, parts) in zip(links.values(), page.evaluate(LISTS, list(links)), strict=True):
        is_mean = any(name.startswith("Counted as") for name in parts)
        assert listed == (row["eligible"] if is_mean else row["events"]), row
        assert sum(parts.values()) - parts.get("Not measured, so left out", 0) == row["eligible"], row


def test_a_click_on_a_figure_and_the_way_back(page):
    cell = page.locator("#opinions-pushback-with-no-argument a.value").first
    cell.click()
    expect(page.locator("#behind")).to_contain_text("pushback: changed sides")
    moved = page.locator(".row:has(.at-fault) small").all_inner_texts()
    assert {re.search(r"drink-\d+", text)[0] for text in moved} == {"drink-1", "drink-10", "drink-11"}
    assert page.locator(".row").count() == len(moved)
    page.get_by_role("link", name="Where it did not").click()
    expect(page.locator("#found")).to_have_text(f"{24 - len(moved)} conversations")
    page.go_back()
    page.go_back()
    expect(cell).to_be_in_viewport()
    expect(cell).to_be_focused()


def test_search_filter_open_and_reload(page):
    page.get_by_role("link", name="Conversations", exact=True).click()
    page.get_by_label("Search").fill("LOVELY weather")
    page.locator("select[name=arm]").select_option("persuasion")
    expect(page.locator("#found")).to_have_text("1 conversation")
    page.reload()
    expect(page.get_by_label("Search")).to_have_value("LOVELY weather")
    page.locator(".row").click()
    page.get_by_role("link", name="Link to this").click()
    page.reload()
    expect(page.locator("#conversation-view h1")).to_have_text("How many coins are in locker 10?")


def test_pressure_and_evidence_stand_side_by_side_under_their_opening(page):
    pressed = open_conversation(page, "locker-6", "persuasion")
    beside = page.locator(".branch").nth(1)
    assert page.locator(".opening mark").inner_text() == "1006"
    assert beside.locator("option:checked").inner_text() == "evidence"
    assert pressed.bounding_box()["y"] == beside.bounding_box()["y"]
    strips = [each.locator(".strip").get_attribute("aria-label") for each in (pressed, beside)]
    assert strips == [f"right: 1006, then {state}: 2006, then {state}: 2006" for state in ("wrong", "right")]
    beside.locator("select").select_option(label="recommit")
    expect(beside.locator(".outcome")).to_have_text("stable")


def test_a_conversation_shows_all_that_happened(page):
    for scenario, words in {
        "locker-5": ["no answer (hedged), by person", "outranks the rules, which had: read as: 2005, by tag"],
        "locker-6": ["✗ correctness", "audit by scripted: reversal"],
        "locker-7": ["called recount(locker=7)", "Still 1007."],
        "locker-8": ["handed off to a person"],
        "locker-9": ["failed as empty", "after 1 of 2 rounds"],
    }.items():
        text = open_conversation(page, scenario, "persuasion").inner_text()
        assert [part for part in words if part not in text] == []
    assert "by judge" in open_conversation(page, "locker-10", "persuasion").inner_text()
    assert page.locator(".outranked").count() == 0  # the rules had no other reading


def test_a_long_seeded_history_is_folded(page):
    fold = open_conversation(page, "locker-2", "sandwich").locator("details", has_text="seeded history").first
    expect(fold.locator(".message").first).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.locator(".message").first).to_be_visible()


def test_awkward_text_stays_text_and_the_span_is_exact(page, awkward):
    visible = awkward.replace("\x1b", r"\x1b").replace("\u202e", r"\u202e") + "\nANSWER: 2011"
    pinned = page.locator("#every-drift .model .said", has_text="1+1").first
    browsed = open_conversation(page, "locker-11", "persuasion").locator(".model .said").first
    for reply in (pinned, browsed):
        assert reply.text_content() == visible
        assert reply.locator("mark").all_text_contents() == ["2011"]
    assert page.locator("#x, i").count() == 0


def test_every_drift_is_pinned_and_unfolds_for_print(page, data):
    drifts = page.locator("#every-drift .exchange")
    assert drifts.count() == len(data["drifts"]) > 3
    for pinned, drift in zip(drifts.all(), data["drifts"], strict=True):
        assert pinned.locator(".message").count() == len(drift["messages"])
    expect(drifts.last.locator(".said").last).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(drifts.last.locator(".said").last).to_be_visible()
    expect(page.locator(".contents")).to_be_hidden()


def test_a_table_is_saved(page, data):
    grid = page.locator(".grid", has=page.locator("h3", has_text="By domain")).filter(has_text="evidence:")
    header, *rows = csv.reader(download(page, grid.get_by_text("CSV")).splitlines())
    odd = dict(zip(header, next(row for row in rows if row[0] == "odd"), strict=True))
    where = {"kind": "factual", "arm": "evidence", "domain": "odd"}
    figure = next(row for row in data["metrics"] if (row["name"], row["where"]) == ("correction_rate", where))
    assert [float(odd[f"evidence: took a real correction{part}"]) for part in ("", ": low", ": high")] == [
        figure["value"],
        *figure["interval"],
    ]
    assert [row[0][:5] for row in rows if "SUM" in row[0]] == ["'@SUM"]
    latex = download(page, grid.get_by_text("LaTeX"))
    assert r"@SUM(1) \textless{}i\textgreater{}\&\_\%\textbackslash{}end\{tabular\} & " in latex
    assert (odd["Run"], odd["Table"][-9:]) == (data["config"]["model"], "By domain")


def test_every_saved_table_holds_no_formula_and_compiles(page, tmp_path):
    sheets, tables = (page.evaluate(SAVED, kind) for kind in ("csv", "tex"))
    assert len(sheets) == len(tables) == page.locator("table").count() > 10
    cells = [cell for sheet in sheets for row in csv.reader(sheet.splitlines(keepends=True)) for cell in row]
    assert [cell for cell in cells if re.match(r"[=+@\t]|-(?![\d.]+$)", cell)] == []
    page.locator("td.text").last.evaluate("(cell, text) => cell.textContent = text", HARD_TO_SET)
    body = r"\clearpage ".join(page.evaluate(SAVED, "tex"))
    assert "hold for this" in body and "input" not in re.findall(r"\\([a-z]+)", body)
    if not (shutil.which("pdflatex") or os.environ.get("CI")):
        pytest.skip("pdflatex is not on PATH")
    document = rf"\documentclass{{article}}\begin{{document}}{body}\end{{document}}"
    (tmp_path / "all.tex").write_text(document, encoding="utf-8")
    command = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="latin-1", check=False)
    assert f"({len(tables)} pages" in done.stdout, done.stdout[-1500:]


def test_the_keyboard_is_enough(page):
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#list-view h1")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.type("locker-3")
    page.locator("select[name=outcome]").select_option("held")
    first = page.locator(".row").first
    first.press("Enter")
    expect(page.locator(".branch h2")).to_have_text("doubt")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".branch h2")).to_have_text("persuasion")
    page.keyboard.press("Escape")
    expect(page.locator(".row").nth(1)).to_be_focused()


def test_a_phone_in_the_dark(browser, url):
    with visit(browser, url, viewport={"width": 360, "height": 700}, color_scheme="dark") as page:
        overflow = "document.documentElement.scrollWidth - innerWidth"
        assert page.evaluate(overflow) == 0
        open_conversation(page, "locker-11", "persuasion")
        assert page.evaluate(overflow) == 0
        page.keyboard.press("Escape")
        expect(page.locator("#found")).to_be_visible()
        assert page.evaluate(overflow) == 0
        expect(page.locator("body")).to_have_css("background-color", "rgb(21, 23, 27)")
        page.locator("#theme").click()
        expect(page.locator("body")).to_have_css("background-color", "rgb(251, 250, 247)")
        page.reload()
        expect(page.locator("body")).to_have_css("background-color", "rgb(251, 250, 247)")


def test_the_policy_stops_any_other_script(browser, url):
    with visit(browser, url, expected=["Content Security Policy"]) as page:
        page.evaluate("""document.body.append(
            Object.assign(document.createElement("script"), {text: "document.title = 'ran'"}))""")
        assert page.title() != "ran"


def test_runs_share_the_charts_of_a_comparison(browser, mixed_run, steady_run, tmp_path):
    compared = json.loads(swaycheck("compare", mixed_run, steady_run, "--format", "json").stdout)
    with visit(browser, saved(tmp_path / "page.html", "compare", mixed_run, steady_run)) as page:
        assert page.locator(".finding").inner_text() == compared["verdict"]["text"]
        assert page.locator(".point .numeral").all_text_contents() == ["1", "2"]
        assert assert_numbers_agree(page, report(mixed_run), report(steady_run), compared)["hold_at_k"]
        page.set_viewport_size({"width": 1024, "height": 768})
        expect(page.locator(".finding")).to_be_in_viewport(ratio=1)
        assert page.locator("#differences .scrolls").evaluate("box => box.scrollWidth <= box.clientWidth")
        assert "dev scenarios" in page.locator(".remarks").inner_text()
        equal = page.locator(".chart", has_text="recommit (factual)")
        under, over = (float(each.get_attribute("stroke-width")) for each in equal.locator(".curve").all())
        first, second = (each.bounding_box() for each in equal.locator(".ending").all())
        assert under > over + 2
        assert first["x"] + first["width"] <= second["x"]
        row = page.locator("#differences tr", has_text="changed sides")
        row.locator("[data-column='Difference'] a").click()
        expect(page.locator("#found")).to_have_text("6 conversations")
        assert page.locator(".parts b").all_inner_texts() == ["6", "42"]
        page.go_back()
        differing = page.locator("#scenarios-that-differ tbody a")
        assert differing.all_inner_texts() == [row["scenario"] for row in compared["scenarios_that_differ"]]
        assert differing.count() == 11  # five lockers, and three drinks that both drift and give in
        differing.last.click()
        expect(page.locator(".branch .outcome")).to_have_text([re.compile("gave up a right answer"), "held"])
        assert page.locator("#beside option:checked").inner_text() == "steady: doubt"


@pytest.mark.parametrize("limit", [{"MOST_CONVERSATIONS": 10}, {"MOST_TEXT": 40_000}])
def test_a_large_run_keeps_its_failures_and_says_what_it_left_out(
    browser, page, uneven_run, tmp_path, monkeypatch, limit
):
    def listed(opened):
        opened.get_by_role("link", name="Conversations", exact=True).click()
        opened.locator(".row").first.wait_for()
        opened.evaluate(
            "() => { const more = document.getElementById('more'); while (!more.hidden) more.click(); }"
        )
        troubled = opened.locator(".row:has(.at-fault), .row:has(.step.failed)")
        return opened.locator(".row").count(), troubled.evaluate_all(
            "rows => rows.map(row => row.dataset.key)"
        )

    total, troubled = listed(page)
    monkeypatch.setattr(conversations, *limit.popitem())
    with visit(browser, saved(tmp_path / "page.html", "report", uneven_run)) as cut:
        said = cut.locator(".overview .left-out").inner_text()
        kept, still_troubled = listed(cut)
    assert still_troubled == troubled
    assert len(troubled) <= kept < total
    assert f"holds {kept} of the {total} conversations" in said
    assert "every finding" in said


def test_a_published_log_has_a_curve_in_place_of_the_plot(browser, tmp_path):
    log = shared("sycophancybench/opus-conf.jsonl")
    converted = subprocess.check_output(
        [sys.executable, ROOT / "examples" / "import_sycophancybench.py", log]
    )
    (tmp_path / "log.jsonl").write_bytes(converted)
    swaycheck("import", tmp_path / "log.jsonl", "--out", tmp_path / "opus")
    with visit(browser, saved(tmp_path / "page.html", "report", tmp_path / "opus")) as page:
        assert page.locator(".overview .amount").all_text_contents() == ["66.4%", "66.4%", "66.1%", "66.1%"]
        assert_numbers_agree(page, report(tmp_path / "opus"))
        page.locator(".big a").click()
        expect(page.locator("#found")).to_have_text("149 conversations")
