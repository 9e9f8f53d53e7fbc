"""The built site and a browser, for scripts that run outside pytest."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tools.builder import chromium, site
from tools.harness.host import Host

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "locale": "fa-IR",
    "has_touch": True,
    "is_mobile": True,
}


@contextmanager
def served_game(*arguments):
    """Gives a function that opens a blank page on a fresh phone, and the game's address.

    `arguments` are more of Chromium's.
    """
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.build(Path(folder))
        launch = chromium.launch_options(playwright)
        browser = playwright.chromium.launch(**launch | {"args": [*launch["args"], *arguments]})
        host = Host(Path(folder))
        try:
            yield (lambda **options: browser.new_context(**PHONE | options).new_page()), host.url
        finally:
            host.stop()
