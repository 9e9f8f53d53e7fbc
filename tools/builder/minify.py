"""The page's scripts and style sheets without comments, spaces and long local names.

A host may compress nothing, and Home has to arrive before the packs can be asked for.
"""

import tempfile
from pathlib import Path

from tools.builder import Files, cache, folders, toolchain

SCRIPT = "tools/builder/node/minify.js"


def code(page: Files) -> Files:
    written = {name: page[name] for name in page if name.endswith((".js", ".css"))}

    def minify(out: Path) -> None:
        with tempfile.TemporaryDirectory() as source:
            folders.write(Path(source), written)
            toolchain.run("minify the page", "node", SCRIPT, source, out)

    return cache.cached("minified", written | cache.sources(SCRIPT), minify)
