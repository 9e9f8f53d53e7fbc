"""The static site: web/ with its code minified, plus everything that is generated."""

from pathlib import Path

from tools.builder import (
    ROOT,
    Files,
    about,
    art,
    bundles,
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
    output.write(folder, publicity.guide_pages(files, address) | released(files, runtime.files()))


def released(files: Files, python: Files) -> Files:
    bundled = bundles.of(files)
    return bundled.stand_ins | release.publish(bundled.page, python)


def page() -> Files:
    """Every file of the page, before any are joined."""
    written = {
        name: content
        for name, content in folders.read(WEB).items()
        if not name.startswith("vendor/") and not name.endswith(".d.ts")
    }
    for name in ("index.html", "shell/boot.js"):
        written[name] = languages.with_early_words(written[name], written)
    libraries = vendor.libraries() | vendor.icons(written)
    libraries |= languages.modules(written) | font.indices(written) | guide_facts.modules()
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
