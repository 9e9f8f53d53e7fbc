"""Turns the page and the runtime into a release: what a host serves and a phone keeps.

release.json names every file by its SHA-256. The page downloads each from packs/, compressed and
under that name, so no host needs to compress anything and no proxy can answer with a stale copy.
"""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from belot.cli.server import MEDIA_TYPES
from builder import ROOT, BuildError, Files, packing

# A dropped link costs one piece of a big file, not all of it.
PIECE_BYTES = 1 << 20
# Only the browser's install dialog shows these.
NOT_KEPT_OFFLINE = "screenshots/"


def publish(page: Files, runtime: Files) -> Files:
    """All the files of the site. Those that announce the release come last."""
    pieces = {name: _cut(f"runtime/{name}", content) for name, content in runtime.items()}
    kept = {name: page[name] for name in page if not name.startswith(NOT_KEPT_OFFLINE)}
    for parts in pieces.values():
        kept |= parts
    release_id = _sha256(json.dumps({name: _sha256(kept[name]) for name in sorted(kept)}).encode())
    kept["index.html"] = _stamp(page["index.html"], release_id[:16])
    with ThreadPoolExecutor() as pool:
        packed = dict(zip(kept, pool.map(packing.pack, kept.values()), strict=True))
    release = {
        "id": release_id[:16],
        "runtime": {name: list(parts) for name, parts in pieces.items()},
        "files": {name: _describe(name, kept[name], packed[name]) for name in sorted(kept)},
    }
    return {
        **{
            f"packs/{_sha256(kept[name])}.{pack.suffix}": pack.content
            for name, pack in packed.items()
        },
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


def _describe(name: str, content: bytes, pack: packing.Pack) -> dict[str, str | int]:
    entry: dict[str, str | int] = {
        "hash": _sha256(content),
        "size": len(content),
        "pack": pack.suffix,
        "packed": len(pack.content),
    }
    if media_type := MEDIA_TYPES.get(PurePosixPath(name).suffix):
        entry["type"] = media_type
    return entry


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
