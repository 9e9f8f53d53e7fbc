"""The page's libraries, each as one small ES module in vendor/."""

import json
import re
from pathlib import Path

from tools.builder import NODE_MODULES, BuildError, Files, cache, folders, toolchain

# Each module of vendor/, as the source that it is bundled from. tsc reads the same as its types.
LIBRARIES = {
    "lit-html": 'export * from "lit-html";',
    "repeat": 'export { repeat } from "lit-html/directives/repeat.js";',
    "idb-keyval": 'export * from "idb-keyval";',
    "qr": 'export { encodeQR, encodeQR as default } from "qr";',
    "qr-decode": 'export { decodeQR } from "qr/decode.js";',
    "xz": 'export { XzReadableStream } from "xz-decompress";',
}
ICONS_TYPES = 'export const icons: Record<string, import("lit-html").SVGTemplateResult>;'
SHOWN_ON_HOME = ("home/", "shell/", "ui/dialog.js", "ui/language.js", "ui/status-view.js")
SHAPE = re.compile(r"<[^<>]+/>")
ICON_CALL = re.compile(rb'\bicon\("([a-z0-9-]+)"')


def libraries() -> Files:
    script = "tools/builder/node/libraries.js"
    return cache.cached(
        "libraries",
        cache.sources("tools/builder/vendor.py", script),
        lambda out: toolchain.run("bundle libraries", "node", script, json.dumps(LIBRARIES), out),
    )


def icons(page: Files) -> Files:
    """The Lucide icons that the page names in `icon("...")` calls.

    icons.js has those that Home may show. more-icons.js adds the rest to it, for the other screens.
    """
    users = [
        (name, path)
        for path in page
        if path.endswith(".js")
        for name in map(bytes.decode, ICON_CALL.findall(page[path]))
    ]
    entries = {name: f'"{name}":svg`{_shapes(name, path)}`,\n' for name, path in sorted(users)}
    on_home = {name for name, path in users if path.startswith(SHOWN_ON_HOME)}
    first = "".join(entry for name, entry in entries.items() if name in on_home)
    more = "".join(entry for name, entry in entries.items() if name not in on_home)
    head = 'import{svg}from"./lit-html.js";'
    adding = 'import{icons}from"./icons.js";Object.assign(icons,'
    return {
        "icons.js": f"{head}export const icons={{\n{first}}};".encode(),
        "more-icons.js": f"{head}{adding}{{\n{more}}});".encode(),
    }


def write_for_type_checks(folder: Path, modules: Files) -> None:
    """Put the modules and their types where the page's imports point, for tsc and editors."""
    types = LIBRARIES | {"icons": ICONS_TYPES, "more-icons": "export {};"}
    folders.write(folder, modules | {f"{name}.d.ts": f"{types[name]}\n".encode() for name in types})


def _shapes(icon: str, asked_by: str) -> str:
    source = NODE_MODULES / "lucide-static/icons" / f"{icon}.svg"
    if not source.exists():
        raise BuildError(f'web/{asked_by} asks for the icon "{icon}", which Lucide lacks.')
    return "".join(SHAPE.findall(source.read_text("utf-8")))
