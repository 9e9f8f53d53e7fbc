"""The web manifest in each language, with the pictures of web/screenshots/ for its dialog."""

import json
import struct

from tools.builder import Files, languages

MANIFEST = "manifest.webmanifest"
PNG_SIZE_OFFSET = 16


def in_each_language(page: Files) -> Files:
    """All start at one address, so a browser takes them for one app."""
    names = [name for name in page if name.startswith("screenshots/") and name.endswith(".png")]
    manifest = json.loads(page[MANIFEST])
    manifest["screenshots"] = [_entry(name, page[name]) for name in names]
    manifests = {}
    for code, language in languages.described(page).items():
        title = json.loads(page[f"locales/{code}/common.json"])["common.title"]
        own = {"name": title, "short_name": title, "lang": code, "dir": language["direction"]}
        own["description"] = language["early"]["description"]
        manifests[f"manifest-{code}.webmanifest"] = own | manifest
    # Apps that are already installed look for updates under this name.
    manifests[MANIFEST] = manifests[f"manifest-{languages.FIRST}.webmanifest"]
    return {name: json.dumps(own, ensure_ascii=False).encode() for name, own in manifests.items()}


def _entry(name: str, png: bytes) -> dict[str, str]:
    width, height = struct.unpack_from(">II", png, PNG_SIZE_OFFSET)
    shape = "wide" if width > height else "narrow"
    return {"src": name, "sizes": f"{width}x{height}", "type": "image/png", "form_factor": shape}
