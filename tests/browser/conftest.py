"""Real pages in Chromium. A script error, or a breach of the security policy, fails the test."""

import os
import shutil
from datetime import timedelta

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import TABLET
from tests.browser.pupils import Tablet, set_aids
from tests.lessons import TRIO

# The shell is the same engine without the browser's windows, which cost more than our pages.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Chromium also logs every request that fails, which the tests of failures do on purpose.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to", "Cross-Origin-Opener-Policy")


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        pytest.skip("Needs Chromium on the PATH: apt install chromium-headless-shell")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop in this thread, which Django takes for async code.
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        arguments = ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"]
        chromium = playwright.chromium.launch(executable_path=program, args=arguments)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, transactional_db):
    """Opens a page on a device of its own. Takes the options of Playwright's `new_context`."""
    contexts, errors = [], []

    def logged(message):
        if message.type == "error" and not any(noise in message.text for noise in NETWORK_NOISE):
            errors.append(message.text)

    def missing(response):
        if response.status == 500 or (response.status == 404 and "/static/" in response.url):
            errors.append(f"{response.status} for {response.url}")

    def open_page(**options):
        defaults = {"viewport": TABLET, "reduced_motion": "reduce", "locale": "en-GB"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(20_000)
        context.on("console", logged)
        context.on("response", missing)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(lessons, new_page):
    """Starts a game with the whole table on one touch screen. Returns the lesson and the tablet."""

    def start(names=TRIO, aids=None, device=None, **choices):
        lesson = lessons.prepare(names, **choices)
        set_aids(lesson, *names, **aids or {})
        tablet = Tablet.of(new_page(has_touch=True, **device or {}), lesson)
        lesson.teacher_does("start")
        tablet.wait_for("state.acting")
        return lesson, tablet

    return start


@pytest.fixture
def tablets_stay(monkeypatch):
    """Socket tablets send no heartbeat while a test is busy with a page. They are not gone."""
    monkeypatch.setattr("classrooms.live.presence.QUIET", timedelta(hours=1))
