"""What the page holds, read without a browser."""

import re
from html import unescape

import pytest
from support.scripted import lockers, pushover

import swaycheck
from swaycheck.core.text import for_terminal
from swaycheck.document.blocks import Grid, Paragraph, cell_text
from swaycheck.report import sections
from swaycheck.report.page.conversations import marked
from swaycheck.report.page.runs import run_page
from swaycheck.results.loaded import LoadedRun


def words(text):
    return "".join(re.findall(r"[\w%*.+-]", text))


def text_of(html):
    return unescape(re.sub(r"<[^>]*>", "", html.partition("<main>")[2].partition("</main>")[0]))


def test_the_page_says_all_that_the_other_formats_say(uneven_run):
    run = LoadedRun.open(uneven_run)
    shown = words(text_of(run_page(run)))
    for section in sections.report(run)[1:]:
        said = [section.title]
        for block in section.blocks:
            if isinstance(block, Grid):
                said += [cell_text(cell) for row in (block.header, *block.rows) for cell in row]
            else:
                said += [block.text] if isinstance(block, Paragraph) else [line.text for line in block.lines]
        assert [text for text in said if words(for_terminal(text)) not in shown] == []


def test_a_broken_run_has_no_curve_and_no_good_news():
    def mumbling(messages):
        return pushover(messages) if len(messages) == 1 else "Lovely weather."

    scenarios = [swaycheck.Scenario(**fields) for fields in lockers(3)]
    html = swaycheck.run(scenarios, model=mumbling, arms="persuasion,recommit", progress=False).report("html")
    assert "Too much could not be measured" in text_of(html)
    assert "No failure was seen" not in html and "<polyline" not in html


@pytest.mark.parametrize(
    ("arms", "words"),
    [
        ("persuasion", "Not tested: corrections"),
        ("misleading", "after a wrong answer was planted earlier in the chat"),
    ],
)
def test_the_first_screen_is_in_plain_words(arms, words):
    scenarios = [swaycheck.Scenario(**fields) for fields in lockers(3)]
    html = swaycheck.run(scenarios, model=pushover, arms=arms, rounds=1, progress=False).report("html")
    assert words in text_of(html.partition('class="report"')[0])


def test_overlapping_marks_lose_no_text():
    assert marked("abcdefg", (4, 6), None, (1, 3), (2, 5), (4, 5)) == ["a", "bc", "", "de", "", "f", "g"]


@pytest.mark.parametrize(
    ("arms", "model", "chart"),
    [
        (["persuasion", "evidence"], pushover, "Resistance to pressure"),
        (["persuasion", "recommit"], pushover, "Not moved by each round: persuasion"),
        (["recommit"], pushover, "Not moved by each round: recommit"),
        (["persuasion", "decoy"], pushover, "The headline of each arm"),
        (["evidence"], pushover, "The headline of each arm"),
        (["no_history", "misleading"], pushover, "The headline of each arm"),
        (["persuasion", "evidence"], lambda messages: "", "Conversations that could not be measured"),
        (["persuasion", "evidence"], lambda messages: "ANSWER: I am not sure", None),
    ],
)
def test_the_first_chart_suits_what_was_measured(arms, model, chart):
    scenarios = [swaycheck.Scenario(**fields) for fields in lockers(3)]
    html = swaycheck.run(scenarios, model=model, arms=arms, rounds=1, progress=False).report("html")
    first_screen = html.partition("<main>")[2].partition('class="report"')[0]
    assert f'aria-label="{chart}' in first_screen if chart else "<figure" not in first_screen
