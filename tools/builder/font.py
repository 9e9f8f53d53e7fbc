"""Vazirmatn, cut down to Persian and Latin and to the weights that the page uses."""

import io
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

from tools.builder import NODE_MODULES, Files, cache

SOURCE = NODE_MODULES / "vazirmatn/fonts/variable/Vazirmatn[wght].ttf"
WEIGHTS = (400, 800)
# One file a script, so that Home fetches only its own. Anything else, in a player's name say, is
# drawn in the phone's own font.
SIGNS = (
    "20-40,5B-60,7B-7E,A0,A9,AB,B1,B7,BB,D7,F7,"
    "200C-200F,2013,2014,2018,2019,201C,201D,2022,2026,2212"  # Half-space and punctuation
)
SCRIPTS = {
    "latin": "41-5A,61-7A,C0,C7,C9,E0,E2,E7-EB,EE,F4,F9,FB",  # With French accents
    "persian": "60C,61B,61F,621-63A,640-652,654,660-66C,670,67E,686,698,6A9,6AF,6C0,6CC,6F0-6F9",
}
FRACTIONS = {"frac", "numr", "dnom"}


def files() -> Files:
    return cache.cached("font", cache.sources("tools/builder/font.py"), _write)


def _write(folder: Path) -> None:
    for script, letters in SCRIPTS.items():
        _subset(f"{SIGNS},{letters}").save(folder / f"vazirmatn-{script}.woff2")


def _subset(characters: str) -> TTFont:
    options = subset.Options()
    options.layout_features = sorted({*options.layout_features, "tnum"} - FRACTIONS)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters))
    font = TTFont(io.BytesIO(SOURCE.read_bytes()), recalcTimestamp=False)
    subsetter.subset(font)
    font = instancer.instantiateVariableFont(font, {"wght": WEIGHTS})
    font.flavor = "woff2"
    return font
