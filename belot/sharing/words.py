"""Cuts a typed line into words, each with its meaning and the letters that were really typed."""

import re
from typing import NamedTuple

from belot.errors import Refusal, shown
from belot.sharing.typed import folded
from belot.sharing.vocabulary import (
    LONGEST_PHRASE,
    MEANINGS,
    PHRASES,
    SEAT_OF_INITIAL,
    ranks_and_suits,
)

_FACES_AND_HANDS = "\U0001f600-\U0001f64f\U0001f440-\U0001f450\U0001f910-\U0001f92f🃏🔥"
_WORD = re.compile(rf"""https?://\S*|[^\s,،٬;؛:=/|"'`“”‘’«»()\[\]*•·>→&{_FACES_AND_HANDS}]+""")
_POSSESSIVE = re.compile(r"(?:(?<=south|north)|(?<=east|west))['’]s\b")
_LAUGHTER = re.compile("(?:ha){2,}h?")


class Word(NamedTuple):
    kind: str  # one of the vocabulary's, or "initial", "number" or "unknown"
    meaning: str
    text: str  # folded
    typed: str
    line: int
    gap: str  # what stands between it and the next word

    @property
    def has_colon(self) -> bool:
        return ":" in self.gap or "=" in self.gap

    @property
    def is_heading(self) -> bool:
        return self.kind in ("label", "seat", "initial")

    def refusal(self, expected: str) -> Refusal:
        return Refusal("unknown_word", word=shown(self.typed), line=self.line, expected=expected)


class Line:
    """One line without its comment, folded, and the way back to what was typed."""

    def __init__(self, typed: str, number: int) -> None:
        self.typed, self.number = typed, number
        pieces = [folded(character) for character in typed]
        self.text = _POSSESSIVE.sub("  ", "".join(pieces).partition("#")[0])
        self._origins = [place for place, piece in enumerate(pieces) for _ in piece]

    def words(self, start: int = 0) -> list[Word]:
        spans = [
            (found.start(), found.start() + len(text))
            for found in _WORD.finditer(self.text, start)
            if (text := found[0].rstrip(".-!_") if found[0] in "?؟" else found[0].rstrip(".-!_?؟"))
        ]
        texts = [self.text[begin:end] for begin, end in spans]
        words, first = [], 0
        while first < len(spans):
            after = first + _phrase_length(texts[first : first + LONGEST_PHRASE])
            text, begin, end = "".join(texts[first:after]), spans[first][0], spans[after - 1][1]
            typed = self.typed[self._origins[begin] : self._origins[end - 1] + 1]
            gap = self.text[end : spans[after][0] if after < len(spans) else None]
            kind, meaning = _meaning(text)
            if kind != "filler":
                words.append(Word(kind, meaning, text, typed, self.number, gap))
            elif words:
                words[-1] = words[-1]._replace(gap=words[-1].gap + gap)
            first = after
        return words


def _phrase_length(texts: list[str]) -> int:
    return next((n for n in range(len(texts), 1, -1) if "".join(texts[:n]) in PHRASES), 1)


def _meaning(text: str) -> tuple[str, str]:
    bare = text.lstrip("_-")
    for spelling in (bare, bare.replace("-", "_"), bare.replace("-", "")):
        if spelling in MEANINGS:
            return MEANINGS[spelling]
    if text in SEAT_OF_INITIAL:
        return "initial", SEAT_OF_INITIAL[text]
    if (signs := ranks_and_suits(text)) and not _LAUGHTER.fullmatch(text):
        return "cards", signs
    return "number" if re.fullmatch("-?[0-9][0-9-]*", text) else "unknown", text
