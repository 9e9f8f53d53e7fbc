"""What messengers and search engines read: the link's preview, and the guide as plain pages."""

import html
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from tools.builder import ROOT, BuildError, Files, folders, toolchain

PREVIEW = "screenshots/preview.jpg"
PREVIEW_SIZE = (1200, 630)
_NO_SETTINGS = b"export const settings = {}; export function changeSettings() {}"


def checked_address(text: str) -> str:
    """The address of the site's folder, ending in a slash."""
    address = text.strip()
    try:
        parts = urlsplit(address)
        is_whole = parts.scheme in ("http", "https") and bool(parts.hostname)
    except ValueError:
        is_whole = False
    if not is_whole or any(sign in "?#" or sign.isspace() for sign in address):
        example = "https://example.org/belot/"
        raise BuildError(f"--url must be the site's whole address, like {example}, not {text!r}.")
    return address.removesuffix("/index.html").rstrip("/") + "/"


def with_preview(page: Files, address: str | None) -> Files:
    """A messenger fetches a picture only by its absolute address."""
    if address is None:
        return page
    width, height = PREVIEW_SIZE
    picture = {"image": address + PREVIEW, "image:width": width, "image:height": height}
    # No og:url, since some apps would open that in place of a challenge's link.
    tags = "".join(
        f'<meta property="og:{name}" content="{html.escape(str(value))}" />\n    '
        for name, value in picture.items()
    )
    return page | {"index.html": page["index.html"].replace(b"<title>", f"{tags}<title>".encode())}


def guide_pages(page: Files, address: str | None) -> Files:
    """With an address, also a sitemap. No phone downloads these."""
    stand_ins = {
        "package.json": b'{"type": "module"}',
        "vendor/lit-html.js": (ROOT / "tools/builder/node/text-templates.js").read_bytes(),
        "shell/settings.js": _NO_SETTINGS,
    }
    script = "tools/builder/node/guide-pages.js"
    with tempfile.TemporaryDirectory() as scratch:
        folders.write(Path(scratch), page | stand_ins)
        toolchain.run("write the guide's pages", "node", script, scratch, address or "")
        pages = {path.name: path.read_bytes() for path in sorted(Path(scratch).glob("guide-*"))}
    if address is None:
        return pages
    listed = "".join(
        f"<url><loc>{html.escape(address + name)}</loc></url>" for name in ("", *pages)
    )
    sitemap = f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{listed}</urlset>\n'
    return pages | {"sitemap.xml": sitemap.encode()}
