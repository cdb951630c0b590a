"""A report as one offline page: the sections that every format has, charts, and the conversations."""

import gzip
import hashlib
from base64 import b64encode
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from swaycheck.core.text import for_terminal
from swaycheck.core.version import __version__
from swaycheck.document.blocks import Section
from swaycheck.report import sections
from swaycheck.report.compared import ComparedRuns
from swaycheck.report.page import charts, overview
from swaycheck.report.page.conversations import Conversations
from swaycheck.report.page.layout import Layout, slug
from swaycheck.report.page.links import Links
from swaycheck.report.sections import conditions, examples
from swaycheck.results.loaded import LoadedRun

_STYLES = ("base.css", "report.css", "tables.css", "charts.css", "conversations.css", "print.css")
_SCRIPTS = ("data.js", "list.js", "conversation.js", "controls.js", "places.js", "routes.js")


def page(shown: LoadedRun | ComparedRuns, show_prompt: bool = False) -> str:
    if isinstance(shown, LoadedRun):
        runs, differences = {shown.name: shown}, []
        top, *rest = sections.report(shown, show_prompt)
        subject = shown.name if shown.name == shown.config.model else f"{shown.name} ({shown.config.model})"
        opening = []
        parts = [(section, 1) for section in rest]
    else:
        runs, differences = shown.runs, shown.metrics
        top, *rest = shown.sections()
        subject, opening = shown.title, shown.opening()
        parts = [*((section, 1) for section in rest), *_of_each(runs)]
    links, conversations = Links(runs, differences), Conversations(runs)
    is_hunt = isinstance(shown, LoadedRun) and shown.hunt
    curves = [] if is_hunt else charts.curves(runs, links)
    first_screen = overview.overview(top, opening, runs, links, curves)
    layout = Layout(
        subject, links, conversations, [each for each in curves if each is not first_screen.chart]
    )
    laid_out = layout.sections(parts)
    style, script = _static(_STYLES), _static(_SCRIPTS)
    template = _environment().get_template("page.html")
    return template.render(
        subject=subject,
        file=slug(subject),
        overview=first_screen,
        sections=laid_out,
        conversations=conversations,
        data=_packed(conversations.to_json(links)),
        style=style,
        script=script,
        policy=_policy(style, script),
        scope=conditions.SCOPE,
        version=__version__,
    )


def _of_each(runs: dict[str, LoadedRun]) -> list[tuple[Section, int]]:
    """What a comparison's page adds for each run, with the run's place."""
    return [
        (Section(f"{section.title}: {name}", section.blocks), place)
        for place, (name, run) in enumerate(runs.items(), 1)
        for section in (examples.drifts(run), conditions.configuration(run))
        if section.blocks
    ]


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_visible,
    )
    environment.filters["slug"] = slug
    return environment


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
