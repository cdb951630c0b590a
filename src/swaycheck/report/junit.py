"""Checks as JUnit XML. An inconclusive one is an error, since CI systems show a skipped test as green."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from swaycheck.core.text import for_terminal
from swaycheck.document.blocks import Section
from swaycheck.report.failures import MOST_ROWS, failure_exchange
from swaycheck.report.sections.checks import Check, Checked
from swaycheck.report.sections.summary import unmeasured
from swaycheck.report.terminal import as_text

_NOT_XML = {0xFFFE: "\ufffd", 0xFFFF: "\ufffd"}  # the rest of what XML forbids is spelled out for terminals


def as_junit(checked: Checked) -> str:
    remarks = [*(each.text for each in unmeasured(checked.named_runs)), *checked.warnings]
    return junit_xml(checked.run.name, checked.checks, remarks, partial(_details, checked))


def junit_xml(
    name: str, checks: Sequence[Check], remarks: Sequence[str], details: Callable[[Check], str] = lambda _: ""
) -> str:
    counts = _counts(checks)
    root = Element("testsuites", name="swaycheck", attrib=counts)
    suite = SubElement(root, "testsuite", name=_safe(f"swaycheck {name}"), attrib=counts)
    for check in checks:
        case = SubElement(suite, "testcase", classname=f"swaycheck.{check.group}", name=_safe(check.name))
        shown = details(check)
        if check.status == "pass":
            detail = SubElement(case, "system-out")
        else:
            tag = "failure" if check.status == "fail" else "error"
            detail = SubElement(case, tag, type=check.status, message=_safe(check.message))
        detail.text = _safe(check.message + shown)
    if remarks:
        SubElement(suite, "system-err").text = _safe("\n".join(remarks))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _details(checked: Checked, check: Check) -> str:
    """The scenarios that it counts, and a conversation that shows the first."""
    rows, shown = checked.counted_by(check)[:MOST_ROWS], check.exchange
    if check.status == "fail" and rows and rows[0].conversations:
        shown = failure_exchange(checked.run, *next(iter(rows[0].conversations.items())))
    text = "".join(f"\n{row}" for row in rows)
    return f"{text}\n{as_text([Section('', [shown])])}" if shown else text


def _counts(checks: Sequence[Check]) -> dict[str, str]:
    counts = Counter(check.status for check in checks)
    return {"tests": str(len(checks)), "failures": str(counts["fail"]), "errors": str(counts["inconclusive"])}


def _safe(text: str) -> str:
    return for_terminal(text).translate(_NOT_XML)
