"""The pictures that are derived at build time: the court figures and the app's icons."""

from tools.builder import ROOT, Files, cache, folders, toolchain

FIGURES = {
    "J": "web/art/jack.svg",
    "Q": "tools/builder/art/queen.svg",
    "K": "tools/builder/art/king.svg",
}
# The four-colour deck. The figures are drawn as hearts.
COATS = {"S": b"#16161d", "H": b"#c8102e", "D": b"#0b57d0", "C": b"#0a6b2d"}


def courts() -> Files:
    """Each figure in each suit's coat, since an image cannot take a colour from the page."""
    dressed = {
        f"{rank}{suit}.svg": (ROOT / source)
        .read_bytes()
        .replace(b' color="%s"' % COATS["H"], b' color="%s"' % coat)
        for rank, source in FIGURES.items()
        for suit, coat in COATS.items()
    }
    return folders.under("courts", dressed)


def app_icons() -> Files:
    script = "tools/builder/node/app-icons.js"
    pictures = ("web/art/sun.svg", FIGURES["J"])
    return cache.cached(
        "app-icons",
        cache.sources(
            script, "tools/builder/node/palette-png.js", "web/cards/shapes.js", *pictures
        ),
        lambda out: toolchain.run("draw the app's icons", "node", script, *pictures, out),
    )
