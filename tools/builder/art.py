"""The pictures that are derived at build time: the court figures and the app's icons."""

from tools.builder import Files, cache, folders, toolchain


def courts() -> Files:
    return folders.under("courts", _drawn_by("courts"))


def app_icons() -> Files:
    return _drawn_by("app-icons", "tools/builder/art/icon.svg")


def _drawn_by(name: str, *pictures: str) -> Files:
    script = f"tools/builder/node/{name}.js"
    return cache.cached(
        name,
        cache.sources(script, *pictures),
        lambda out: toolchain.run(f"draw the {name}", "node", script, *pictures, out),
    )
