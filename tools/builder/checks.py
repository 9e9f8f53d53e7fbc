"""What `build.py check` and `build.py test` run."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from tools.builder import CACHE, NODE_MODULES, ROOT, site, toolchain

Command = tuple[str | Path, ...]

PYTHON = (sys.executable, "-m")
TSC = ("node", NODE_MODULES / "typescript/bin/tsc")
# The page, the workers and the Node scripts each see different globals.
TYPESCRIPT_PROJECTS = ("tsconfig.json", "tools/tsconfig.worker.json", "tools/tsconfig.json")
LINTERS: dict[str, Command] = {
    "mypy": (*PYTHON, "mypy", "belot", "tools", "build.py"),
    **{f"tsc {project}": (*TSC, "-p", project) for project in TYPESCRIPT_PROJECTS},
    "oldest browsers": ("node", "tools/builder/floor/check.js"),
    "Biome": ("node", NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
    "ruff check": (*PYTHON, "ruff", "check"),
    "ruff format": (*PYTHON, "ruff", "format", "--check"),
}
# The page's logic that needs no browser.
NODE_TESTS = sorted((ROOT / "tests/page").glob("*.test.js"))
QUICK: dict[str, Command] = {
    **LINTERS,
    "node:test": ("node", "--test", "--test-reporter=dot", *NODE_TESTS),
}
PROCESSES = min(os.cpu_count() or 1, 4)
# In the order of tests/conftest.py. A file's tests stay together, so its fixtures are made once.
FILE_BY_FILE = ("--dist=loadfile", "--no-loadscope-reorder")
# Some of a browser's calls have no time limit. A test that hangs in one fails by name.
LIMIT_SECONDS = 3600 if os.environ.get("BELOT_THOROUGH") else 480
NO_HANGING = (
    f"-ofaulthandler_timeout={LIMIT_SECONDS}",
    "-ofaulthandler_exit_on_timeout=true",
    "--max-worker-restart=0",
)
# More than there are cores, since a browser test spends much of its time waiting.
PYTEST = (
    *PYTHON,
    "pytest",
    "-q",
    f"-n{PROCESSES + 2}",
    *FILE_BY_FILE,
    *NO_HANGING,
    "--durations=5",
)
# Names a site that the browser tests use, and do not build again in every process.
BUILT_SITE = "BELOT_BUILT_SITE"
# PyTorch is large, and only these tests need it, so it has an environment of its own.
RETRAINING_TESTS = "tests/training/test_retraining.py"
TRAINING_PYTHON = CACHE / "training-env" / toolchain.PYTHON.relative_to(toolchain.VENV)


def run_quick() -> int:
    """The checks that need no browser, no Pyodide and no PyTorch."""
    site.page()  # tsc needs the types that this writes.
    return _run(QUICK, (*PYTEST, "--ignore=tests/browser", "-m", "not slow"))


def run_all() -> int:
    from playwright.sync_api import sync_playwright

    from tools.builder import chromium

    # Done once here, and not by each test process.
    with sync_playwright() as playwright:
        chromium.launch_options(playwright)
    with tempfile.TemporaryDirectory() as scratch:
        site.build(Path(scratch))
        os.environ[BUILT_SITE] = scratch
        return _run_everything()


def _run_everything() -> int:
    if not TRAINING_PYTHON.exists():
        return _run(QUICK, PYTEST)  # The retraining tests skip, which fails in CI.
    retraining = (TRAINING_PYTHON, "-m", "pytest", "-q", RETRAINING_TESTS)
    return _run({"retraining": retraining, **QUICK}, (*PYTEST, f"--ignore={RETRAINING_TESTS}"))


def run_pytest(arguments: list[str]) -> int:
    return subprocess.call([*PYTHON, "pytest", *arguments], cwd=ROOT)


def _run(side_by_side: dict[str, Command], pytest: Command) -> int:
    """Run every check, even after one has failed, and name the ones that did."""
    with ThreadPoolExecutor(PROCESSES) as pool:
        running = {name: pool.submit(_passes, name, each) for name, each in side_by_side.items()}
        # The quick ones speak first. The retraining tests go on beside the others.
        wait([check for name, check in running.items() if name in QUICK])
        print("== pytest", flush=True)
        tests_pass = subprocess.call(pytest, cwd=ROOT) == 0
    passed = {name: check.result() for name, check in running.items()} | {"pytest": tests_pass}
    failed = [name for name in passed if not passed[name]]
    print(f"Failed: {', '.join(failed)}" if failed else "Every check passed.")
    return 1 if failed else 0


def _passes(name: str, command: Command) -> bool:
    """Prints a check's output in one piece, so that it is not mixed with another's."""
    start = time.monotonic()
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    heading = f"== {name} ({time.monotonic() - start:.0f} s)\n"
    print(heading + done.stdout + done.stderr, end="", flush=True)
    return done.returncode == 0
