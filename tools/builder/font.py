"""Vazirmatn, cut down to the languages' letters and to the weights that the page uses."""

import io
import json
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

from tools.builder import NODE_MODULES, BuildError, Files, cache, languages

SOURCE = NODE_MODULES / "vazirmatn/fonts/variable/Vazirmatn[wght].ttf"
BOLD = NODE_MODULES / "vazirmatn/fonts/ttf/Vazirmatn-Bold.ttf"
WEIGHTS = (400, 800)
# One file a script, so that Home fetches only its own. Anything else, in a player's name say, is
# drawn in the phone's own font.
SIGNS = (
    "20-40,5B-60,7B-7E,A0,A9,AB,B1,B7,BB,D7,F7,"
    "200C-200F,2013,2014,2018,2019,201C,201D,2022,2026,2212"  # Half-space and punctuation
)
# Each also gets the letters of its kind that web/locales/ uses.
SCRIPTS = {
    "latin": "41-5A,61-7A",
    "persian": "60C,61B,61F,621-63A,640-652,654,660-66C,670,67E,686,698,6A9,6AF,6C0,6CC,6F0-6F9",
}
FRACTIONS = {"frac", "numr", "dnom"}
# Where web/cards/shapes.js has its indices: their middle, their baseline and their height.
INDEX_MIDDLE, INDEX_BASELINE, INDEX_HEIGHT = 18, 36, 26


def files(page: Files) -> Files:
    scripts = dict(SCRIPTS)
    for letter in sorted(_letters(page)):
        script = "persian" if unicodedata.bidirectional(letter) == "AL" else "latin"
        scripts[script] += f",{ord(letter):X}"

    def write(folder: Path) -> None:
        for script, letters in scripts.items():
            _subset(f"{SIGNS},{letters}").save(folder / f"vazirmatn-{script}.woff2")

    inputs = cache.sources("tools/builder/font.py") | {"letters": json.dumps(scripts).encode()}
    return cache.cached("font", inputs, write)


def indices(page: Files) -> Files:
    """The letters that a language prints on its cards in place of J, Q, K or A, with outlines."""
    font = TTFont(BOLD, lazy=True)
    printed = {
        code: {
            rank: {"letter": letter, "outline": _outline(font, letter)}
            for rank, letter in language.get("indices", {}).items()
        }
        for code, language in languages.described(page).items()
    }
    shape = "Record<string, {letter: string, outline: string}>"
    return {"indices.js": languages.module("OWN_INDICES", shape, printed)}


def _letters(page: Files) -> set[str]:
    text = "".join(page[path].decode() for path in page if languages.code_of(path))
    return {letter for letter in set(text) if letter.isalpha()}


def _outline(font: TTFont, letter: str) -> str:
    names, glyphs = font.getBestCmap(), font.getGlyphSet()
    if len(letter) != 1 or ord(letter) not in names:
        raise BuildError(f'the font cannot print "{letter}" as the index of a card.')
    glyph, bounds = glyphs[names[ord(letter)]], BoundsPen(glyphs)
    glyph.draw(bounds)
    left, _, right, top = bounds.bounds
    scale = INDEX_HEIGHT / top
    place = (scale, 0, 0, -scale, INDEX_MIDDLE - scale * (left + right) / 2, INDEX_BASELINE)
    path = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 1):g}")
    glyph.draw(TransformPen(path, place))
    return str(path.getCommands())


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
