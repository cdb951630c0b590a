"""Any result as one offline page: a first screen, the sections that every format has, and conversations."""

import gzip
import hashlib
import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files
from itertools import takewhile

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from swaycheck.core.text import for_terminal
from swaycheck.core.version import __version__
from swaycheck.document.blocks import Paragraph, Section
from swaycheck.report.page.charts import Chart, Curves
from swaycheck.report.page.conversations import Conversations, marked
from swaycheck.report.page.figures import LinkedFigure
from swaycheck.report.page.tables import table_of

_STYLES = ("base.css", "report.css", "tables.css", "charts.css", "conversations.css", "print.css")
_SCRIPTS = (
    "data.js",
    "search.js",
    "list.js",
    "conversation.js",
    "controls.js",
    "tables.js",
    "places.js",
    "routes.js",
)
_LONGEST_SLUG = 60


def page(
    sections: list[Section],
    conversations: Conversations,
    scope: str,
    *,
    headlines: Sequence[LinkedFigure] = (),
    chart: Chart | None = None,
    curves: Sequence[Curves] = (),
) -> str:
    """The paragraphs that open the first section are the first screen. `scope` says what it all holds for."""
    top, *rest = (section for section in sections if section.blocks)
    opening = list(takewhile(lambda block: isinstance(block, Paragraph), top.blocks))
    if figures := top.blocks[len(opening) :]:
        rest.insert(0, Section("In figures", figures))
    style, script = _static(_STYLES), _static(_SCRIPTS)
    template = _environment().get_template("page.html")
    return template.render(
        conversations=conversations,
        table_of=partial(table_of, conversations),
        title=top.title.removeprefix("swaycheck: "),
        opening=opening,
        headlines=headlines,
        chart=chart,
        curves=curves,
        sections=rest,
        scope=scope,
        style=style,
        script=script,
        policy=_policy(style, script),
        version=__version__,
    )


@cache
def _environment() -> Environment:
    """It is kept, since compiling the templates takes longer than filling them in."""
    environment = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_visible,
    )
    environment.filters |= {"slug": _slug, "packed": _packed}
    environment.globals["marked"] = marked
    return environment


def _slug(text: str) -> str:
    """Text as part of an address or of a file's name."""
    return "-".join(re.findall(r"[^\W_]+", text.lower()))[:_LONGEST_SLUG].rstrip("-")


def _visible(value: object) -> object:
    """Control characters are spelt out, since a browser would hide them or obey them."""
    return for_terminal(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _packed(data: str) -> Markup:
    """A browser opens the smaller file sooner, and nothing in base64 can end the element that holds it."""
    return Markup(b64encode(gzip.compress(data.encode(), compresslevel=6, mtime=0)).decode())


def _static(names: tuple[str, ...]) -> Markup:
    folder = files(__name__) / "static"
    return Markup("\n".join((folder / name).read_text(encoding="utf-8") for name in names))


def _policy(style: str, script: str) -> str:
    """The page may apply its own style and run its own script, and may fetch nothing."""
    own_style, own_script = (
        b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script)
    )
    return (
        f"default-src 'none'; style-src 'sha256-{own_style}'; script-src 'sha256-{own_script}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
