"""Debian's Chromium, driven by Playwright. It reaches only the servers that a test starts."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import CHATS, public_server

LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost"
expect.set_options(timeout=20_000)


def launch(playwright):
    # The full browser builds a window for each profile, which costs more than most tests do.
    executable = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert executable, "The browser tests need chromium-headless-shell or chromium on the PATH."
    return playwright.chromium.launch(executable_path=executable, args=[LOOPBACK_ONLY])


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_page(browser):
    """A page in a blank profile. Script errors, CSP violations and foreign requests fail a test."""
    contexts, faults = [], []

    # No other host's name resolves, so every foreign request fails. A route would see them too,
    # but would slow down all others.
    def note_if_foreign(request):
        if "NAME_NOT_RESOLVED" in request.failure and not CHATS.match(request.url):
            faults.append(request.url)

    def watch(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        context = browser.new_context(
            **{"locale": "en-GB", "timezone_id": "Europe/Berlin"} | options
        )
        context.on("requestfailed", note_if_foreign)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", watch)
        context.set_default_timeout(20_000)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def public(new_storage):
    with public_server(
        **new_storage(),
        claude_coach_v1_enabled=True,
        claude_coach_v1_oauth_client_secret="c" * 32,
        openai_coach_v1_app_url="https://chatgpt.com/apps/skillpilot",
        privacy_url="https://coach.example.org/privacy",
    ) as server:
        yield server


@pytest.fixture(scope="session")
def other_site(tmp_path_factory):
    """Serves a folder from another origin. It stands in for a chat host."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "index.html").write_text("<!doctype html><title>Host</title><body>")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield SimpleNamespace(folder=folder, url=f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
