import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import NARROW, WIDE
from tests.browser.served import Server

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PATIENCE = int(os.environ.get("ODYSSEY_PATIENCE_MS", 30_000))
HOME_NETWORK_NAME = "table.test"
"""Leads to the test's own server, but the browser treats it as it does plain HTTP on a home network."""

# The address bar's pop-ups cost more than the page under test, once for every device. Chromium heeds only the last
# list that it is given, so this one repeats what Playwright turns off for steady pages and a quiet network.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "PaintHolding,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared between tests, with no pause before a bot's move. A test that kills one makes its own."""
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


# Not for the whole session: while Playwright runs, other tests could not start an event loop.
@pytest.fixture(scope="module")
def browser(request):
    """Playwright hides scrollbars, unless the test's module sets `SCROLLBARS`."""
    scrollbars = getattr(request.module, "SCROLLBARS", False)
    found = os.environ.get("ODYSSEY_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    arguments = [f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    arguments.append(f"--disable-features={UNWANTED_FEATURES}")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=found,
            channel=None if found else "chromium",  # The default, its headless shell, denies notifications.
            args=arguments,
            ignore_default_args=["--hide-scrollbars"] if scrollbars else [],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def device(browser):
    """Opens a page on a device of its own. A script error or a breach of the security policy fails the test."""
    contexts = []
    faults = []

    def open_page(url=None, narrow=False, motion=False, **options):
        context = browser.new_context(
            viewport=NARROW if narrow else WIDE, reduced_motion="no-preference" if motion else "reduce", **options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error.message))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
