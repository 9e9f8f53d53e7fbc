"""Runs code in the very runtime that the page gets, under Node. For tests and benchmarks."""

import json
import tempfile
from pathlib import Path
from typing import Any

from tools.builder import folders, runtime, toolchain


def call(module: str, function: str, *arguments: object, whole_stdlib: bool = False) -> Any:
    """Call a function of the checkout there. Its arguments and result travel as JSON.

    `belot` is the shipped engine. Only the trimmed standard library can be imported, unless
    `whole_stdlib` puts the rest behind it. An exception becomes a BuildError with its traceback.
    """
    request = {"module": module, "function": function, "arguments": arguments}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        folders.write(folder / "parts", runtime.files())
        folders.write(folder, runtime.loader())
        (folder / "call.json").write_text(json.dumps(request))
        options = ["--whole-stdlib"] if whole_stdlib else []
        launcher = ("node", "tools/builder/node/shipped-pyodide.js", scratch, *options)
        print(toolchain.run(f"run {module}.{function} in Pyodide", *launcher), end="")
        return json.loads((folder / "result.json").read_text())
