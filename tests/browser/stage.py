"""The built site and a browser, for scripts that run outside pytest."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from builder import chromium, site
from tests.browser.conftest import PHONE
from tests.browser.host import Host


@contextmanager
def served_game():
    """Gives a function that opens a blank page on a fresh phone, and the game's address."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.build(Path(folder))
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))
        host = Host(Path(folder))
        try:
            yield (lambda **options: browser.new_context(**PHONE | options).new_page()), host.url
        finally:
            host.stop()
