import re

import pytest
from playwright.sync_api import expect, sync_playwright

from builder import chromium
from builder import site as site_builder
from tests.browser.host import Host

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
}
PATIENCE_MS = 90_000
UNWANTED_FEATURES = (
    # The address bar's pop-ups are two hidden pages, which every new profile would load.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's. These of its entries keep input prompt and traffic local.
    "AimEnabled",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)
# These spare the processor in tests that last seconds. Benchmarks run without them.
THRIFTY_ARGUMENTS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up",
]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site_builder.build(folder)
    return folder


@pytest.fixture
def server(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def launch_options(playwright):
    options = chromium.launch_options(playwright)
    return options | {"args": options["args"] + THRIFTY_ARGUMENTS}


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    launched = playwright.chromium.launch(**launch_options)
    yield launched
    launched.close()


@pytest.fixture
def new_page(playwright, launch_options, browser, server):
    """Opens a blank page in a fresh phone profile; keywords override Playwright's context options.

    The test fails if any tab of the profile logs an error that `tolerate` (a regular expression)
    does not match, or asks anything of another origin. With `profile`, a folder, it is kept on
    disk in a browser of its own.
    """
    contexts, faults = [], []
    ours = re.compile(rf"(blob:)?http://(127\.0\.0\.1|lan\.test):{server.port}/")

    def open_page(tolerate=None, profile=None, **options):
        def report(text):
            if not (tolerate and re.search(tolerate, text)):
                faults.append(text)

        def on_console(message):
            if message.type == "error":
                report(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if not ours.match(request.url):
                faults.append(f"Request to another origin: {request.url}")

        if profile:
            settings = launch_options | PHONE | options
            context = playwright.chromium.launch_persistent_context(profile, **settings)
        else:
            context = browser.new_context(**PHONE | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", on_console)
        context.on("weberror", lambda event: report(event.error.stack or event.error.message))
        context.on("request", on_request)
        contexts.append(context)
        return context.new_page()

    yield open_page
    seen = list(faults)
    for context in contexts:
        context.close()
    assert not seen


@pytest.fixture
def page(new_page):
    return new_page()
