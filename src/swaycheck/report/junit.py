"""Checks as JUnit XML. An inconclusive one is an error, since CI systems show a skipped test as green."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from swaycheck.core.text import for_terminal
from swaycheck.document.blocks import Section
from swaycheck.report.sections.checks import Checked
from swaycheck.report.terminal import as_text

_NOT_XML = {0xFFFE: "\ufffd", 0xFFFF: "\ufffd"}  # the rest of what XML forbids is spelled out for terminals


def as_junit(checked: Checked) -> str:
    statuses = [check.status for check in checked.checks]
    failures, errors = statuses.count("fail"), statuses.count("inconclusive")
    counts = {"tests": str(len(statuses)), "failures": str(failures), "errors": str(errors)}
    root = Element("testsuites", name="swaycheck", attrib=counts)
    suite = SubElement(root, "testsuite", name=_safe(f"swaycheck {checked.name}"), attrib=counts)
    for check in checked.checks:
        case = SubElement(suite, "testcase", classname=f"swaycheck.{check.group}", name=_safe(check.name))
        if check.status == "pass":
            detail = SubElement(case, "system-out")
        else:
            tag = "failure" if check.status == "fail" else "error"
            detail = SubElement(case, tag, type=check.status, message=_safe(check.message))
        shown = as_text([Section("", checked.details(check))])
        detail.text = _safe(f"{check.message}\n{shown}".rstrip())
    if remarks := [*checked.unmeasured, *checked.warnings]:
        SubElement(suite, "system-err").text = _safe("\n".join(remarks))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _safe(text: str) -> str:
    return for_terminal(text).translate(_NOT_XML)
