"""Turns the page and the runtime into a release: what a host serves and a phone keeps.

release.json names every file by its SHA-256. The page downloads each from packs/, compressed and
under that name, so no host needs to compress anything and no proxy can answer with a stale copy.
"""

import hashlib
import json
import struct
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import PurePosixPath

from belot.cli.server import MEDIA_TYPES
from tools.builder import BuildError, Files, groups, languages, packing, rescue

# A dropped link costs one piece of a big file, not all of it.
PIECE_BYTES = 1 << 20
# Only the browser's install dialog shows these.
NOT_KEPT_OFFLINE = "screenshots/"
# Download managers capture whatever is named like an archive or a .bin, and FTP clients rewrite
# whatever is named like text. Both leave this alone.
PACK_SUFFIX = "wasm"
# The groups whose files are also published end to end, as one pack.
BUNDLED = ("table", "later")
# Play starts with this network alone.
FOR_THE_FIRST_BID = b"bidding.bin"
ZIP_ENTRY = struct.Struct("<4s14xI4xHH")  # Its mark, and the sizes of its content, name and extra.

Entry = dict[str, str | int]


def publish(page: Files, runtime: Files) -> Files:
    """All the files of the site. Those that announce the release come last."""
    pieces = {name: _pieces(name, content) for name, content in runtime.items()}
    codes = languages.codes(page)
    worker = languages.with_early_words(rescue.worker_source(), page)
    page = {name: page[name] for name in page if not name.endswith(f"/{languages.DESCRIPTION}")}
    page.pop(rescue.SCRIPT, None)
    kept = {name: page[name] for name in page if not name.startswith(NOT_KEPT_OFFLINE)}
    for parts in pieces.values():
        kept |= parts
    kept = dict(sorted(kept.items()))
    kept["index.html"] = _with_preloads(page)
    release_id = _sha256(json.dumps({name: _sha256(kept[name]) for name in kept}).encode())[:16]
    meta = f'<meta name="belot-release" content="{release_id}">'
    kept["index.html"] = _add_to_head(kept["index.html"], meta)
    group_of = _groups(kept, _late_weights(runtime.get("weights", b"")))
    bundled = (*BUNDLED, *(f"table-{code}" for code in codes))
    members = {group: [name for name in kept if group_of[name] == group] for group in bundled}
    bundles = {group: b"".join(kept[name] for name in names) for group, names in members.items()}
    contents = bundles | kept
    with ThreadPoolExecutor() as pool:
        packed = dict(zip(contents, pool.map(packing.pack, contents.values()), strict=True))
    entries = {name: _describe(name, contents[name], packed[name]) for name in contents}
    files = {name: entries[name] | {"group": group_of[name]} for name in kept}
    release = {
        "id": release_id,
        "runtime": {name: list(parts) for name, parts in pieces.items()},
        "bundles": {group: entries[group] for group in bundles},
        "files": files,
    }
    return {
        **{
            f"packs/{entries[name]['hash']}.{PACK_SUFFIX}": pack.content
            for name, pack in packed.items()
        },
        **{name: page[name] for name in page if name != "index.html"},
        **rescue.files(worker, release_id),
        **{
            f"opening-{code}.{PACK_SUFFIX}": _opening(release_id, files, kept, code)
            for code in codes
        },
        "index.html": kept["index.html"],
        "release.json": _compact(release),
    }


def _groups(kept: Files, late_weights: set[bytes]) -> dict[str, str]:
    """When each file is downloaded: see web/offline/types.d.ts."""
    opening, table = groups.opening(kept), groups.table(kept)

    def group(name: str) -> str:
        if (code := languages.code_of(name)) and name in opening | table:
            return f"opening-{code}" if name in opening else f"table-{code}"
        if name in opening:
            return "opening"
        if name not in table and not name.startswith("runtime/"):
            return "later"
        if kept[name] in late_weights:
            return "weights"
        return "table" if len(kept[name]) < packing.XZ_FROM_BYTES else "python"

    return {name: group(name) for name in kept}


def _opening(release_id: str, files: dict[str, Entry], kept: Files, code: str) -> bytes:
    """A line that lists its files, then the files. It is gzip, which needs no script to unpack."""
    own = ("opening", f"opening-{code}")
    listed = {name: entry for name, entry in files.items() if entry["group"] in own}
    listing = _compact({"id": release_id, "files": listed})
    return packing.gzip_pack(b"".join([listing, b"\n", *(kept[name] for name in listed)]))


def _pieces(part: str, content: bytes) -> Files:
    cuts = {*range(0, len(content), PIECE_BYTES), len(content)}
    if part == "weights":
        cuts |= {edge for _, *edges in _zip_entries(content) for edge in edges}
    spans = enumerate(pairwise(sorted(cuts)))
    return {f"runtime/{part}.{i}": content[start:end] for i, (start, end) in spans}


def _late_weights(weights: bytes) -> set[bytes]:
    entries = _zip_entries(weights)
    return {weights[a:b] for name, a, b in entries if not name.endswith(FOR_THE_FIRST_BID)}


def _zip_entries(head: bytes) -> list[tuple[bytes, int, int]]:
    """Each name, and where its content starts and ends. `zipfile` would need the zip's tail."""
    entries, at = [], 0
    while head.startswith(b"PK\3\4", at):
        _, size, name_size, extra_size = ZIP_ENTRY.unpack_from(head, at)
        name_at = at + ZIP_ENTRY.size
        start = name_at + name_size + extra_size
        at = start + size
        entries.append((head[name_at : name_at + name_size], start, at))
    return entries


def _with_preloads(page: Files) -> bytes:
    """Without these, each level of imports would cost a round trip."""
    html = page["index.html"]
    for path in groups.first_scripts(page):
        if f'"{path}"'.encode() not in html:
            html = _add_to_head(html, f'<link rel="modulepreload" href="{path}">')
    return html


def _add_to_head(html: bytes, tag: str) -> bytes:
    if b"</head>" not in html:
        raise BuildError("web/index.html has no </head>.")
    return html.replace(b"</head>", f"  {tag}\n  </head>".encode(), 1)


def _describe(name: str, content: bytes, pack: packing.Pack) -> Entry:
    entry: Entry = {
        "hash": _sha256(content),
        "size": len(content),
        "pack": pack.method,
        "packed": len(pack.content),
    }
    if media_type := MEDIA_TYPES.get(PurePosixPath(name).suffix):
        entry["type"] = media_type
    return entry


def _compact(listing: object) -> bytes:
    return json.dumps(listing, separators=(",", ":")).encode()


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
