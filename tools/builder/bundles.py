"""Joins the scripts and sheets that every visit loads, since a request costs more than its bytes.

A bundle takes the address of its head, and holds all that the head imports and no earlier bundle
has. Other screens stay in their own files, so that an update fetches little more than what changed.
"""

import json
import posixpath
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from tools.builder import Files, cache, folders, toolchain

SCRIPT = "tools/builder/node/bundle.js"
# Each head, and then any modules that join it although it does not import them.
BUNDLES = [
    ["watch-start.js"],
    ["engine/ask.js"],
    ["shell/router.js", "screens.js"],
    ["home/home-screen.js", "start.js"],
    ["offline/offline.js"],
    ["storage/archive.js"],
    ["ui/loading.js", "ui/page.js", "ui/players.js", "cards/card.js"],
    ["games.js"],
    ["match/game.js"],
]
# It shares no module with the page, so it has its own copy of each.
WORKER = "engine/worker.js"
ONLY_THE_WORKERS = ("engine/runtime.js", "engine/snapshot.js")
TABLE_SHEET = "table/joined"
RUN_OF_TABLE_SHEETS = re.compile(rb'"table/[\w-]+"(?:,"table/[\w-]+"){4,}')
# A path from the page, or in `import()` from the script.
NAMED_SCRIPT = re.compile(r'"([\w-][\w./-]*\.js)"|import\("(\.[^"]+)"\)')


class Bundled(NamedTuple):
    page: Files
    # A bundled module still answers at its own address, for tests and the browser's console.
    # No phone needs these.
    stand_ins: Files


def of(page: Files) -> Bundled:
    made = _scripts(page)
    changed, stand_ins = _in_folder("changed", made), _in_folder("stand-ins", made)
    gone = {*stand_ins, *ONLY_THE_WORKERS}
    joined = _with_one_table_sheet(
        {name: page[name] for name in page if name not in gone} | changed
    )
    needed = {name: stand_ins.pop(name) for name in sorted(_named(joined) & stand_ins.keys())}
    return Bundled(joined | needed, stand_ins)


def _scripts(page: Files) -> Files:
    # Pyodide's scripts import nothing of ours, and boot.js is no module.
    apart = ("vendor/pyodide", "shell/boot.js")
    scripts = {n: page[n] for n in page if n.endswith(".js") and not n.startswith(apart)}
    plan = json.dumps({"bundles": BUNDLES, "worker": WORKER})

    def bundle(out: Path) -> None:
        with tempfile.TemporaryDirectory() as source:
            folders.write(Path(source), scripts)
            toolchain.run("bundle the page", "node", SCRIPT, source, plan, out)

    inputs = scripts | cache.sources(SCRIPT) | {"plan": plan.encode()}
    return cache.cached("bundled", inputs, bundle)


def _in_folder(folder: str, files: Files) -> Files:
    prefix = f"{folder}/"
    return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}


def _named(page: Files) -> set[str]:
    """The scripts that are asked for by their own addresses."""
    return {
        from_page or posixpath.normpath(posixpath.join(posixpath.dirname(path), from_script))
        for path in page
        if path.endswith((".js", ".html"))
        for from_page, from_script in NAMED_SCRIPT.findall(page[path].decode())
    }


def _with_one_table_sheet(page: Files) -> Files:
    """The table's list of sheets becomes one. Those that another screen names stay too."""
    run = RUN_OF_TABLE_SHEETS.search(page["games.js"])
    if not run:
        return page
    page = page | {"games.js": page["games.js"].replace(run[0], json.dumps(TABLE_SHEET).encode())}
    scripts = b"".join(page[path] for path in page if path.endswith(".js"))
    sheets = {f"{json.loads(name)}.css": name in scripts for name in run[0].split(b",")}
    kept = {path: page[path] for path in page if sheets.get(path, True)}
    return kept | {f"{TABLE_SHEET}.css": b"".join(page[path] for path in sheets)}
