"""Turns the page and the runtime into a release: what a host serves and a phone keeps.

release.json names every file by its SHA-256. The page downloads each as packs/<hash>.gz, so no
host needs to compress anything, and no proxy can answer with a stale copy.
"""

import hashlib
import json
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from belot.cli.server import MEDIA_TYPES
from builder import ROOT, BuildError, Files, cache, folders

# A dropped link costs one piece of a big file, not all of it.
PIECE_BYTES = 1 << 20
# Only the browser's install dialog shows these.
NOT_KEPT_OFFLINE = "screenshots/"
GZIP_WINDOW = 16 + zlib.MAX_WBITS


def publish(page: Files, runtime: Files) -> Files:
    """All the files of the site. Those that announce the release come last."""
    pieces = {name: _cut(f"runtime/{name}", content) for name, content in runtime.items()}
    kept = {name: page[name] for name in page if not name.startswith(NOT_KEPT_OFFLINE)}
    for parts in pieces.values():
        kept |= parts
    release_id = _sha256(json.dumps({name: _sha256(kept[name]) for name in sorted(kept)}).encode())
    kept["index.html"] = _stamp(page["index.html"], release_id[:16])
    with ThreadPoolExecutor() as pool:
        packed = dict(zip(kept, pool.map(_pack, kept.values()), strict=True))
    release = {
        "id": release_id[:16],
        "runtime": {name: list(parts) for name, parts in pieces.items()},
        "files": {name: _describe(name, kept[name], packed[name]) for name in sorted(kept)},
    }
    return {
        **folders.under("packs", {f"{_sha256(kept[name])}.gz": packed[name] for name in kept}),
        **{name: page[name] for name in page if name != "index.html"},
        "service-worker.js": (ROOT / "service-worker.js").read_bytes(),
        "index.html": kept["index.html"],
        "release.json": json.dumps(release, separators=(",", ":")).encode(),
    }


def _cut(name: str, content: bytes) -> Files:
    starts = range(0, len(content), PIECE_BYTES)
    return {f"{name}.{i}": content[start : start + PIECE_BYTES] for i, start in enumerate(starts)}


def _stamp(html: bytes, release_id: str) -> bytes:
    """Let the page know which release it belongs to."""
    if b"</head>" not in html:
        raise BuildError("web/index.html has no </head>.")
    meta = f'  <meta name="belot-release" content="{release_id}">\n  </head>'
    return html.replace(b"</head>", meta.encode(), 1)


def _pack(content: bytes) -> bytes:
    def compress() -> bytes:
        # The header's last byte names the system that compressed; 255 is "unknown".
        packed = zlib.compress(content, 9, GZIP_WINDOW)
        return packed[:9] + b"\xff" + packed[10:]

    if len(content) < PIECE_BYTES // 4:
        return compress()
    inputs = cache.sources("builder/release.py") | {"content": content}
    return cache.cached("pack", inputs, lambda out: (out / "gz").write_bytes(compress()))["gz"]


def _describe(name: str, content: bytes, packed: bytes) -> dict[str, str | int]:
    entry: dict[str, str | int] = {
        "hash": _sha256(content),
        "size": len(content),
        "packed": len(packed),
    }
    if media_type := MEDIA_TYPES.get(PurePosixPath(name).suffix):
        entry["type"] = media_type
    return entry


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
