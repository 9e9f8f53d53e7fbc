"""In Pyodide: import what the engine needs, and compile every module that is then loaded."""

import codecs
import contextlib
import importlib
import json
import sys
from pathlib import Path


def main() -> None:
    needs = json.loads(Path("needs.json").read_text())
    for name in needs["modules"]:
        importlib.import_module(name)
    for name in needs["members"]:
        with contextlib.suppress(ModuleNotFoundError):  # It was a function or a class.
            importlib.import_module(name)
    for name in needs["codecs"]:
        codecs.lookup(name)
    # A module that is frozen into the wasm has a __file__ too, but its origin is "frozen".
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec and spec.origin}
    _compile(sorted({origin.partition(".zip/")[2] for origin in origins} - {""}))


def _compile(names: list[str]) -> None:
    # Imported only now, so that they are not counted as needed.
    import importlib.util
    import marshal
    import zipfile

    unchecked_hash_header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("stdlib.zip", "w") as trimmed:
        for name in names:
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
            trimmed.writestr(
                zipfile.ZipInfo(f"{name}c"), unchecked_hash_header + marshal.dumps(code)
            )
