"""Any result in each format. A layout is imported only when it is used, to keep start-up short."""

import json
from abc import ABC, abstractmethod
from typing import Any

from swaycheck.core.errors import InputError
from swaycheck.document.blocks import Section

FORMAT = 1  # of the JSON


class Report(ABC):
    @abstractmethod
    def sections(self) -> list[Section]: ...

    @abstractmethod
    def to_json(self) -> dict[str, Any]: ...

    def page(self) -> str:
        raise InputError("this result has no page: the format must be text, json or md")

    def render(self, format_: str, *, colour: bool = False) -> str:
        if format_ == "json":
            return json.dumps(self.to_json(), indent=1) + "\n"
        return self.page() if format_ == "html" else lay_out(self.sections(), format_, colour=colour)


def lay_out(parts: list[Section], format_: str, *, colour: bool = False) -> str:
    if format_ == "md":
        from swaycheck.report.markdown import as_markdown

        return as_markdown(parts)
    if format_ == "text":
        from swaycheck.report.terminal import as_text

        return as_text(parts, colour=colour)
    raise InputError(f"the format must be text, json, md or html, not '{format_}'")
