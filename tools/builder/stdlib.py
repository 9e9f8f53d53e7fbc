"""Cuts Python's standard library down to what Pyodide and the engine import."""

import ast
import codecs
import json
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from tools.builder import BuildError, Files, cache, stock

# Pyodide imports these as it starts, for an event loop, a package loader and help texts that the
# game never uses. They are most of its start-up time, so each is cut to what it looks up.
# Their imports from pyodide_js stay, because a snapshot expects Python to hold those objects.
STAND_INS = {
    "asyncio/__init__.py": "",
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "importlib/abc.py": "class Loader: ...\nclass MetaPathFinder: ...",
    "pyodide/webloop.py": (
        "from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): ..."
    ),
    "pyodide/_package_loader.py": (
        "import site\n"
        "from pyodide_js import loadedPackages\n"
        "class Folder:\n"
        "    def __str__(self): return site.getsitepackages()[0]\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages(): ..."
    ),
}
# The standard library imports these late, inside functions that the engine may well call.
LATE_IMPORTS = {"copy", "heapq", "traceback", "warnings"}
LATE_IMPORTS_BY_FUNCTION = {"strptime": "_strptime"}
# json.loads picks one of these by itself when it is given bytes.
LATE_CODECS = {"ascii", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"}
LATE_CODECS |= {"utf-32", "utf-32-be", "utf-32-le"}


def trimmed_for(engine: Files) -> bytes:
    """A zip of bytecode with every module that `engine` imports, early or late."""
    wanted = {"needs.json": json.dumps(needs(engine)).encode()}
    inputs = cache.sources("tools/builder/stdlib.py") | stock.sources("trim_stdlib.py") | wanted
    return cache.cached("stdlib", inputs, lambda out: _trim(wanted["needs.json"], out))[
        "stdlib.zip"
    ]


def needs(engine: Files) -> dict[str, list[str]]:
    """Modules imported, members that may be modules too, and codecs named in the source."""
    modules, members, encodings = set(LATE_IMPORTS), set(), set(LATE_CODECS)
    for node in _syntax(engine):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.add(node.module)
            members |= {f"{node.module}.{alias.name}" for alias in node.names}
        elif isinstance(node, ast.Attribute) and node.attr in LATE_IMPORTS_BY_FUNCTION:
            modules.add(LATE_IMPORTS_BY_FUNCTION[node.attr])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            encodings |= _codec_named(node.value)
    return {
        "modules": _standard(modules),
        "members": _standard(members),
        "codecs": sorted(encodings),
    }


def _syntax(engine: Files) -> list[ast.AST]:
    try:
        trees = [
            ast.parse(engine[name], f"belot/{name}") for name in engine if name.endswith(".py")
        ]
    except SyntaxError as error:
        raise BuildError(f"{error.filename}, line {error.lineno}: {error.msg}") from error
    return [node for tree in trees for node in ast.walk(tree)]


def _standard(names: set[str]) -> list[str]:
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _codec_named(text: str) -> set[str]:
    try:
        return {codecs.lookup(text).name}
    except (LookupError, ValueError):
        return set()


def _trim(needs_json: bytes, out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "needs.json").write_bytes(needs_json)
        sources = folder / "sources.zip"
        with zipfile.ZipFile(stock.STDLIB) as whole, zipfile.ZipFile(sources, "w") as changed:
            for name in whole.namelist():
                changed.writestr(name, STAND_INS[name] if name in STAND_INS else whole.read(name))
        stock.run("trim_stdlib.py", folder, stdlib=sources)
        shutil.copy(folder / "stdlib.zip", out)
