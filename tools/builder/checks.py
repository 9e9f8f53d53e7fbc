"""Everything that `build.py test` runs."""

import os
import subprocess
import sys
from pathlib import Path

from tools.builder import NODE_MODULES, ROOT, runtime, site

TYPED_PYTHON = ("belot", "tools", "build.py")
# The page, the workers and the Node scripts each see different globals.
TYPESCRIPT_PROJECTS = ("tsconfig.json", "tools/tsconfig.worker.json", "tools/tsconfig.json")
MOST_TEST_PROCESSES = 4


def run_all() -> int:
    """Run every check, even after one has failed, and name the ones that did."""
    from playwright.sync_api import sync_playwright

    from tools.builder import chromium

    # Done once here, and not by each test process. tsc needs web/vendor/ too.
    site.page()
    runtime.files()
    with sync_playwright() as playwright:
        chromium.launch_options(playwright)
    python, tsc = (sys.executable, "-m"), ("node", NODE_MODULES / "typescript/bin/tsc")
    processes = min(os.cpu_count() or 1, MOST_TEST_PROCESSES)
    checks: dict[str, tuple[str | Path, ...]] = {
        "ruff check": (*python, "ruff", "check"),
        "ruff format": (*python, "ruff", "format", "--check"),
        "mypy": (*python, "mypy", *TYPED_PYTHON),
        "Biome": ("node", NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
        **{f"tsc {project}": (*tsc, "-p", project) for project in TYPESCRIPT_PROJECTS},
        "oldest browsers": ("node", "tools/builder/floor/check.js"),
        "pytest": (*python, "pytest", "-q", f"-n{processes}", "--dist=worksteal", "--durations=5"),
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "Every check passed.")
    return 1 if failed else 0


def run_pytest(arguments: list[str]) -> int:
    return subprocess.call([sys.executable, "-m", "pytest", *arguments], cwd=ROOT)
