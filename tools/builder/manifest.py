"""Lists the pictures of web/screenshots/ in the web manifest, for the install dialog."""

import json
import struct

from tools.builder import Files

MANIFEST = "manifest.webmanifest"
PNG_SIZE_OFFSET = 16


def with_screenshots(page: Files) -> Files:
    names = [name for name in page if name.startswith("screenshots/") and name.endswith(".png")]
    manifest = json.loads(page[MANIFEST])
    manifest["screenshots"] = [_entry(name, page[name]) for name in names]
    return {MANIFEST: json.dumps(manifest, ensure_ascii=False).encode()}


def _entry(name: str, png: bytes) -> dict[str, str]:
    width, height = struct.unpack_from(">II", png, PNG_SIZE_OFFSET)
    shape = "wide" if width > height else "narrow"
    return {"src": name, "sizes": f"{width}x{height}", "type": "image/png", "form_factor": shape}
