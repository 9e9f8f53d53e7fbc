"""Runs the scripts of tools/builder/inside/ in the pinned Pyodide, under Node."""

import json
from collections.abc import Sequence
from pathlib import Path

from tools.builder import NODE_MODULES, ROOT, Files, cache, toolchain

PYODIDE = NODE_MODULES / "pyodide"
STDLIB = PYODIDE / "python_stdlib.zip"
SCRIPTS = "tools/builder/inside"
LAUNCHER = "tools/builder/node/stock-pyodide.js"


def info() -> dict[str, str]:
    """Pyodide's account of itself; "python" is its CPython version."""
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def sources(script: str) -> Files:
    """What decides the result of `run`, for the cache of steps."""
    return cache.sources(LAUNCHER, f"{SCRIPTS}/{script}")


def run(script: str, folder: Path, *, stdlib: Path = STDLIB, packages: Sequence[Path] = ()) -> None:
    """Run `script` with `folder` as its working directory."""
    # Pyodide reads a wheel's name from after the last "/", so Windows' backslashes would spoil it.
    paths = (path.as_posix() for path in (ROOT / SCRIPTS / script, folder, stdlib, *packages))
    toolchain.run(f"run {script} in Pyodide", "node", LAUNCHER, *paths)
