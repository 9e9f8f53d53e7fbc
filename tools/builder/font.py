"""Vazirmatn, cut down to Persian and Latin and to the weights that the page uses."""

import io
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

from tools.builder import NODE_MODULES, Files, cache

SOURCE = NODE_MODULES / "vazirmatn/fonts/variable/Vazirmatn[wght].ttf"
WEIGHTS = (400, 800)
# Anything else, in a player's name say, is drawn in the phone's own font.
CHARACTERS = (
    "20-7E,A0,A9,AB,B1,B7,BB,C0,C7,C9,D7,E0,E2,E7-EB,EE,F4,F7,F9,FB,"  # Latin, with French accents
    "60C,61B,61F,621-63A,640-652,654,660-66C,670,67E,686,698,6A9,6AF,6C0,6CC,6F0-6F9,"  # Persian
    "200C-200F,2013,2014,2018,2019,201C,201D,2022,2026,2212"  # Half-space and punctuation
)


def files() -> Files:
    return cache.cached("font", cache.sources("tools/builder/font.py"), _subset)


def _subset(folder: Path) -> None:
    options = subset.Options()
    options.layout_features.append("tnum")
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    font = TTFont(io.BytesIO(SOURCE.read_bytes()), recalcTimestamp=False)
    subsetter.subset(font)
    font = instancer.instantiateVariableFont(font, {"wght": WEIGHTS})
    font.flavor = "woff2"
    font.save(folder / "vazirmatn.woff2")
