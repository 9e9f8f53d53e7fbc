import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import shared_engine
from tests.browser.installed_phone import InstalledPhone
from tests.browser.own_network import moved_if_marked
from tests.browser.seeded import seeded
from tests.browser.unseen import unseen
from tests.browser.watching import PATIENCE_MS, watch
from tools.builder import checks, chromium
from tools.builder import site as site_builder
from tools.harness import network as namespace
from tools.harness.host import Host
from tools.harness.pairing import Camera
from tools.harness.stage import PHONE

UNWANTED_FEATURES = (
    # The address bar's pop-ups are two hidden pages, which every new profile would load.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # It would be started for a next tab, which most tests never open.
    "SpareRendererForSitePerProcess",
    # Each would build a tab's frame or process anew at every reload.
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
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
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
# Optimising Python's wasm costs a fresh phone more than it gains.
NO_OPTIMISING = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"
# The `installed` phone pays for it once, since all of its tabs share one process.
SHARING_COMPILED_CODE = ("--process-per-site", "--js-flags=--wasm-tiering-budget=100000000")
# The same engine with no browser around it, which opens a tab for much less.
HEADLESS_SHELL = shutil.which("chromium-headless-shell")


def pytest_collection_modifyitems(items):
    items[:] = map(moved_if_marked, items)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if built := os.environ.get(checks.BUILT_SITE):
        return Path(built)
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
    return options | {"args": [*options["args"], *THRIFTY_ARGUMENTS, NO_OPTIMISING, *for_pairing]}


def launch(playwright, options, *arguments):
    """Of two values for one switch, Chromium takes the later."""
    # Pairing depends on a whole browser's rules for cameras and addresses.
    if HEADLESS_SHELL and not namespace.is_inside():
        options = options | {"executable_path": HEADLESS_SHELL}
    return playwright.chromium.launch(**options | {"args": [*options["args"], *arguments]})


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    launched = launch(playwright, launch_options)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def installed(playwright, launch_options, site):
    """One phone that has cached the game, for every test that is marked `installed`."""
    browser = launch(playwright, launch_options, *SHARING_COMPILED_CODE)
    host = Host(site)
    yield InstalledPhone(browser.new_context(**PHONE), host)
    browser.close()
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
def new_page(request, playwright, launch_options, server):
    """Opens a blank page in a fresh phone profile; keywords override Playwright's context options.

    The test fails on any fault that `watch` finds and does not `tolerate`. With `profile`, a
    folder, the profile is kept on disk in a whole browser of its own.
    """
    watched = {}

    def open_page(tolerate=None, profile=None, **options):
        if namespace.is_inside():
            options.setdefault("permissions", ["camera"])
        if profile:
            settings = launch_options | PHONE | options
            context = playwright.chromium.launch_persistent_context(profile, **settings)
        else:
            context = request.getfixturevalue("browser").new_context(**PHONE | options)
        watched[context] = watch(context, server, tolerate)
        return seeded(unseen(context.new_page()), f"{request.node.name} {len(watched)}")

    yield open_page
    seen = [fault for faults in watched.values() for fault in faults]
    for context in watched:
        context.close()
    assert not seen


@pytest.fixture
def page(request, new_page, server):
    """A blank page on a fresh phone, or on the `installed` one with nothing saved."""
    if not (marker := request.node.get_closest_marker("installed")):
        yield new_page()
        return
    phone = request.getfixturevalue("installed")
    tab = seeded(phone.new_tab(), request.node.name)
    if not marker.kwargs.get("own_engine"):
        shared_engine.use(tab, **marker.kwargs)
    yield tab
    seen = list(phone.faults)
    phone.close_tabs()
    phone.faults.clear()
    assert not seen
