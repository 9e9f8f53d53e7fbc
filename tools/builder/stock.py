"""Runs the scripts of tools/builder/inside/ in the pinned Pyodide, under Node."""

import json
from collections.abc import Sequence
from pathlib import Path

from tools.builder import NODE_MODULES, ROOT, toolchain

PYODIDE = NODE_MODULES / "pyodide"
STDLIB = PYODIDE / "python_stdlib.zip"


def info() -> dict[str, str]:
    """Pyodide's account of itself; "python" is its CPython version."""
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def run(script: str, folder: Path, *, stdlib: Path = STDLIB, packages: Sequence[Path] = ()) -> None:
    """Run `script` with `folder` as its working directory."""
    path = ROOT / "tools/builder/inside" / script
    launcher = "tools/builder/node/stock-pyodide.js"
    toolchain.run(f"run {script} in Pyodide", "node", launcher, path, folder, stdlib, *packages)
