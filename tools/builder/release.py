"""Turns the page and the runtime into a release: what a host serves and a phone keeps.

release.json names every file by its SHA-256. The page downloads each from packs/, compressed and
under that name, so no host needs to compress anything and no proxy can answer with a stale copy.
"""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from belot.cli.server import MEDIA_TYPES
from tools.builder import ROOT, BuildError, Files, packing

# A dropped link costs one piece of a big file, not all of it.
PIECE_BYTES = 1 << 20
# Only the browser's install dialog shows these.
NOT_KEPT_OFFLINE = "screenshots/"
# Download managers capture whatever is named like an archive or a .bin, and FTP clients rewrite
# whatever is named like text. Both leave this alone.
PACK_SUFFIX = "wasm"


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
            f"packs/{_sha256(kept[name])}.{suffix}": pack.content
            for name, pack in packed.items()
            for suffix in _suffixes(pack).values()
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
        **_suffixes(pack),
        "packed": len(pack.content),
    }
    if media_type := MEDIA_TYPES.get(PurePosixPath(name).suffix):
        entry["type"] = media_type
    return entry


def _suffixes(pack: packing.Pack) -> dict[str, str]:
    """The first release asks for <hash>.<pack> and gunzips all but "xz", so xz needs two names."""
    return {"pack": "xz", "alias": PACK_SUFFIX} if pack.method == "xz" else {"pack": PACK_SUFFIX}


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
