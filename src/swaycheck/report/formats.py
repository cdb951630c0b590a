"""A report in each format. A layout is imported only when it is used, to keep start-up short."""

import json

from swaycheck.core.errors import InputError
from swaycheck.document.blocks import Section
from swaycheck.report import sections
from swaycheck.report.as_json import summary_json
from swaycheck.report.compared import ComparedRuns
from swaycheck.results.loaded import LoadedRun


def render(
    shown: LoadedRun | ComparedRuns, format_: str, *, colour: bool = False, show_prompt: bool = False
) -> str:
    if format_ == "json":
        data = summary_json(shown, show_prompt) if isinstance(shown, LoadedRun) else shown.to_json()
        return json.dumps(data, indent=1) + "\n"
    if format_ == "html":
        from swaycheck.report.page.runs import run_page, runs_page

        if isinstance(shown, LoadedRun):
            return run_page(shown, show_prompt)
        return runs_page(shown.sections(), shown.runs, shown.metrics)
    parts = sections.report(shown, show_prompt) if isinstance(shown, LoadedRun) else shown.sections()
    return lay_out(parts, format_, colour=colour)


def lay_out(parts: list[Section], format_: str, *, colour: bool = False) -> str:
    if format_ == "md":
        from swaycheck.report.markdown import as_markdown

        return as_markdown(parts)
    if format_ == "text":
        from swaycheck.report.terminal import as_text

        return as_text(parts, colour=colour)
    raise InputError(f"the format must be text, json, md or html, not '{format_}'")
