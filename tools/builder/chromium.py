"""Finds a Chromium for the browser tests and benchmarks."""

import os
import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

from tools.builder import CACHE, BuildError, toolchain

NAMES = ("chromium", "chromium-browser", "google-chrome")
ARGUMENTS = [
    "--disable-background-networking",
    # Gives tests a plain-HTTP origin that is not localhost, and still never leaves loopback.
    "--host-resolver-rules=MAP lan.test 127.0.0.1",
]

# Where Playwright keeps a browser of its own. It reads this as it starts.
os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(CACHE / "browsers"))


def launch_options(playwright: Playwright) -> dict[str, Any]:
    """For `launch`: the Chromium on PATH, or else Playwright's own, downloaded if need be."""
    path = next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
    if not Path(path).exists():
        try:
            install = ("-m", "playwright", "install", "--no-shell", "chromium")
            toolchain.run("download Chromium", toolchain.PYTHON, *install)
        except BuildError as error:
            advice = "Put `chromium` on PATH (on Debian: apt-get install chromium)."
            raise BuildError(f"{error}\nThe browser tests need it. {advice}") from error
    return {"executable_path": path, "args": ARGUMENTS}
