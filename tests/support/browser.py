"""Real browsers for the tests of pages: `with chromium() as browser, visit(browser, url) as page`.

Hold one browser for a whole test module, but no longer: Playwright keeps an event loop running
in this thread, and `asyncio.run` cannot start beside it.
"""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from support.cli import swaycheck

QUIET = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # nor DNS over HTTPS
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@contextmanager
def chromium():
    """The Chromium on PATH, with no traffic of its own. Skips the test where there is none."""
    with _launched("chromium", ("chromium", "chromium-browser"), args=QUIET) as browser:
        yield browser


@contextmanager
def firefox():
    """The stock Firefox on PATH, likewise, driven over WebDriver BiDi."""
    options = {"channel": "moz-firefox", "firefox_user_prefs": QUIET_FIREFOX}
    with _launched("firefox", ("firefox-esr", "firefox"), **options) as browser:
        yield browser


def program(title, *names):
    """The path of the first of `names` on PATH. Without one the test is skipped, or fails in CI."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{title} is not on PATH")
    return path


@contextmanager
def _launched(engine, names, **options):
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    path = program(engine.capitalize(), *names)
    with playwright.sync_playwright() as driver:
        browser = getattr(driver, engine).launch(executable_path=path, **options)
        try:
            yield browser
        finally:
            browser.close()


def saved(path, *command):
    """The address of the page that a command writes."""
    done = swaycheck(*command, "--format", "html", "--output", path)
    assert done.returncode == 0, done.stderr
    return path.as_uri()


@contextmanager
def visit(browser, url, expected=(), **options):
    """A fresh tab at `url`. On leaving, fails if it logged an error or asked for anything outside.

    `expected` holds parts of console errors that the test provokes. `options` go to `new_context`.
    """
    problems = []
    home = urlsplit(url)

    def is_ours(address):
        if home.scheme == "file":
            return urlsplit(address).path == home.path
        return urlsplit(address).netloc == home.netloc

    def on_request(request):
        if not request.url.startswith(("data:", "blob:")) and not is_ours(request.url):
            problems.append(f"outside request: {request.url}")

    def on_console(message):
        if message.type == "error" and not any(part in message.text for part in expected):
            problems.append(f"console error: {message.text}")

    with browser.new_context(**options) as context:
        context.set_default_timeout(20_000)
        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", lambda fault: problems.append(f"script error: {fault.error}"))
        page = context.new_page()
        page.goto(url)
        yield page
    assert not problems, problems
