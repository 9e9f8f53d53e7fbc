"""The static site: web/ with its code minified, plus everything that is generated."""

from pathlib import Path

from tools.builder import (
    ROOT,
    Files,
    about,
    art,
    folders,
    font,
    guide_facts,
    languages,
    manifest,
    minify,
    output,
    page_types,
    publicity,
    release,
    runtime,
    vendor,
)

WEB = ROOT / "web"


def build(folder: Path, address: str | None = None) -> None:
    files = publicity.with_preview(page(), address)
    released = release.publish(files, runtime.files())
    output.write(folder, publicity.guide_pages(files, address) | released)


def page() -> Files:
    """Every file that the page asks for by its own name."""
    written = {
        name: content
        for name, content in folders.read(WEB).items()
        if not name.startswith("vendor/") and not name.endswith(".d.ts")
    }
    for name in ("index.html", "shell/boot.js"):
        written[name] = languages.with_early_words(written[name], written)
    libraries = vendor.libraries() | vendor.icons(written)
    libraries |= languages.modules(written) | font.indices(written)
    vendor.write_for_type_checks(WEB / "vendor", libraries)
    page_types.write()
    return (
        written
        | minify.code(written)
        | manifest.in_each_language(written)
        | folders.under("vendor", libraries | font.files(written) | art.courts() | runtime.loader())
        # Not icons/, which Apache keeps for its own pictures.
        | folders.under("app-icons", art.app_icons())
        | folders.under("generated", about.files() | guide_facts.files())
    )
