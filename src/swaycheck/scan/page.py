"""A scan as one offline page, which has no script."""

import hashlib
from base64 import b64encode
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from swaycheck.core.text import for_terminal
from swaycheck.core.version import __version__
from swaycheck.document.blocks import Section, cell_text


def page(sections: list[Section]) -> str:
    own = files(__package__)
    sheets = (files("swaycheck.report.page") / "static" / "base.css", own / "page.css")
    style = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, finalize=_visible)
    return environment.from_string((own / "page.html").read_text(encoding="utf-8")).render(
        sections=sections,
        cell_text=cell_text,
        style=Markup(style),
        style_hash=b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        version=__version__,
    )


def _visible(value: object) -> object:
    return for_terminal(value) if isinstance(value, str) and not isinstance(value, Markup) else value
