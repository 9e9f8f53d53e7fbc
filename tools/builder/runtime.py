"""The page's Python: Pyodide, a trimmed standard library, the engine, the weights."""

import io
import json
import tempfile
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.builder import ROOT, Files, cache, folders, stdlib, stock, toolchain

# The page has no command line, and runs no programmer's bot.
NOT_IN_THE_PAGE = ("arena/", "cli/", "bots/sampling.py")
WEIGHTS_SUFFIX = ".bin"
UNIX = 3


def loader() -> Files:
    """Pyodide's JavaScript. Some hosts know no media type for .mjs, so it becomes .js."""
    return {
        "pyodide.js": (stock.PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": _trimmed()["pyodide.asm.js"],
    }


def files() -> Files:
    """What web/engine/runtime.js starts from. Each part changes, and downloads, by itself."""
    package = folders.read(ROOT / "belot")
    engine = {name: package[name] for name in package if not name.startswith(NOT_IN_THE_PAGE)}
    installed = cache.cached(
        "engine",
        cache.sources("tools/builder/runtime.py") | stock.sources("install_engine.py") | engine,
        lambda out: _install(engine, out),
    )
    return {
        "lock": json.dumps({"info": stock.info(), "packages": {}}).encode(),
        "wasm": _trimmed()["wasm"],
        "stdlib": stdlib.trimmed_for(engine),
        **zip_in_two(installed),
    }


def zip_in_two(package: Files) -> Files:
    """One zip, cut after the weights, so that a change of code does not download them again.

    It is not compressed: the download's xz does better, and Python has nothing to inflate.
    """
    weights = {name for name in package if name.endswith(WEIGHTS_SUFFIX)}
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name in sorted(weights):
            archive.writestr(_entry(name), package[name])
        cut = whole.tell()
        for name in sorted(package.keys() - weights):
            archive.writestr(_entry(name), package[name])
    return {"weights": whole.getvalue()[:cut], "engine": whole.getvalue()[cut:]}


def _entry(name: str) -> zipfile.ZipInfo:
    """Dated 1980 and marked as from Unix, whenever and wherever it is built."""
    entry = zipfile.ZipInfo(name)
    entry.create_system = UNIX
    return entry


def _trimmed() -> Files:
    script = "tools/builder/node/trim-wasm.js"
    return cache.cached(
        "wasm",
        cache.sources(script, "tools/builder/node/trim-glue.js"),
        lambda out: toolchain.run("trim Pyodide's wasm", "node", script, out),
    )


def _install(engine: Files, out: Path) -> None:
    """Make the engine's wheel, and have micropip install it in the Pyodide that will run it."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        folders.write(folder, folders.under("belot", engine) | _micropip())
        project = {"project": {"name": "belot", "version": "0"}}
        list(WheelBuilder(scratch, config=project).build(directory=scratch, versions=["standard"]))
        stock.run("install_engine.py", folder, packages=list(folder.glob("micropip-*.whl")))
        folders.write(out, folders.read(folder / "installed"))


def _micropip() -> Files:
    def download(out: Path) -> None:
        toolchain.run(
            "download micropip",
            *(toolchain.PYTHON, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"),
            *("--python-version", stock.info()["python"], "--require-hashes"),
            *("-r", "tools/requirements/runtime.txt", "--dest", out),
        )

    return cache.cached("micropip", cache.sources(), download)
