from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.own_network import moved_if_marked
from tests.browser.watching import PATIENCE_MS, watch
from tools.builder import chromium
from tools.builder import site as site_builder
from tools.harness import network as namespace
from tools.harness.faults import visit
from tools.harness.host import Host
from tools.harness.pairing import Camera
from tools.harness.stage import PHONE

UNWANTED_FEATURES = (
    # The address bar's pop-ups are two hidden pages, which every new profile would load.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # It would be started for a next tab, which most tests never open.
    "SpareRendererForSitePerProcess",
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


def pytest_collection_modifyitems(items):
    items[:] = map(moved_if_marked, items)
    # The longest go first, so that no process is left to end the run alone.
    items.sort(key=lambda test: not test.get_closest_marker("own_network"))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site_builder.build(folder)
    return folder


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera"))


@pytest.fixture
def network():
    assert namespace.is_inside(), "Mark this test `own_network`."
    return namespace


@pytest.fixture(scope="session")
def launch_options(playwright, camera):
    options = chromium.launch_options(playwright)
    for_pairing = camera.chromium_arguments if namespace.is_inside() else []
    return options | {"args": options["args"] + THRIFTY_ARGUMENTS + for_pairing}


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    launched = playwright.chromium.launch(**launch_options)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def installed(browser, site):
    """One phone that has cached the game, for every test that is marked `installed`."""
    host, context = Host(site), browser.new_context(**PHONE)
    faults = watch(context, host, hears_requests=False)
    page = context.new_page()
    visit(page, host.url)
    page.close()
    yield SimpleNamespace(host=host, context=context, faults=faults)
    context.close()
    host.stop()


@pytest.fixture
def server(request, site):
    if request.node.get_closest_marker("installed"):
        host = request.getfixturevalue("installed").host
        yield host
        # The next test finds it running at the same address, whatever this one did to it.
        host.stop()
        host.fault = None
        host.start()
    else:
        host = Host(site)
        yield host
        host.stop()


@pytest.fixture
def new_page(playwright, launch_options, browser, server):
    """Opens a blank page in a fresh phone profile; keywords override Playwright's context options.

    The test fails on any fault that `watch` finds and does not `tolerate`. With `profile`, a
    folder, the profile is kept on disk in a browser of its own.
    """
    watched = {}

    def open_page(tolerate=None, profile=None, **options):
        if namespace.is_inside():
            options.setdefault("permissions", ["camera"])
        if profile:
            settings = launch_options | PHONE | options
            context = playwright.chromium.launch_persistent_context(profile, **settings)
        else:
            context = browser.new_context(**PHONE | options)
        watched[context] = watch(context, server, tolerate)
        return context.new_page()

    yield open_page
    seen = [fault for faults in watched.values() for fault in faults]
    for context in watched:
        context.close()
    assert not seen


@pytest.fixture
def page(request, new_page, server):
    """A blank page on a fresh phone, or on the `installed` one with nothing saved."""
    if not request.node.get_closest_marker("installed"):
        yield new_page()
        return
    phone = request.getfixturevalue("installed")
    tab = phone.context.new_page()
    saves = {"origin": server.origin, "storageTypes": "local_storage,indexeddb"}
    phone.context.new_cdp_session(tab).send("Storage.clearDataForOrigin", saves)
    yield tab
    seen = list(phone.faults)
    for left_open in phone.context.pages:
        left_open.close()
    phone.faults.clear()
    assert not seen
