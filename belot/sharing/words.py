"""Cuts a typed line into words, each with its meaning and the letters that were really typed."""

import re
from typing import NamedTuple

from belot.errors import Refusal, shown
from belot.sharing.typed import folded
from belot.sharing.vocabulary import (
    ALSO_IS,
    LONGEST_PHRASE,
    MEANINGS,
    PHRASES,
    SEAT_OF_INITIAL,
    ranks_and_suits,
)

_FACES_AND_HANDS = "\U0001f600-\U0001f64f\U0001f440-\U0001f450\U0001f910-\U0001f92f🃏🔥"
_WORD = re.compile(rf"""https?://\S*|[^\s,،٬;؛:=/|"'`“”‘’«»()\[\]*•·>→&{_FACES_AND_HANDS}]+""")
_POSSESSIVE = re.compile(r"(?:(?<=south|north)|(?<=east|west))['’]s\b")
_SEAT_AND_ACE = re.compile(r"\w[a-z]+\s+A")  # "Nord A 7 ♥", unlike "Nord a …" and "NORD A …"
_LAUGHTER = re.compile("(?:ha){2,}h?")


class Word(NamedTuple):
    kind: str  # one of the vocabulary's, or "initial", "number", "unknown", or see sentences.py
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
            colon = self.text.find(":", spans[first][1])  # No phrase runs on past one.
            near = spans[first : first + LONGEST_PHRASE]
            reach = sum(colon < 0 or begin < colon for begin, _ in near)
            after = first + _phrase_length(texts[first : first + reach])
            if _SEAT_AND_ACE.fullmatch(self._as_typed(spans[first][0], spans[after - 1][1])):
                after -= 1
            text, begin, end = "".join(texts[first:after]), spans[first][0], spans[after - 1][1]
            typed = self._as_typed(begin, end)
            gap = self.text[end : spans[after][0] if after < len(spans) else None]
            kind, meaning = _meaning(text)
            if kind != "filler":
                words.append(Word(kind, meaning, text, typed, self.number, gap))
            elif words:
                words[-1] = words[-1]._replace(gap=words[-1].gap + gap)
            first = after
        words = _with_own_indices(words)
        return [word for place, word in enumerate(words) if not _means_is(words, place)]

    def _as_typed(self, begin: int, end: int) -> str:
        return self.typed[self._origins[begin] : self._origins[end - 1] + 1]


def _with_own_indices(words: list[Word]) -> list[Word]:
    """Reads "D♥" and "as de pique" the French way, and leaves "8D" and "AS" as they are."""
    own = [ranks_and_suits(word.text, with_own_indices=True) for word in words]
    has_suit = [bool(re.search("[SHDC]", signs)) for signs in own]
    if not any(has_suit):
        return words
    pairs = list(zip(words, own, strict=True))
    has_suit_letters = any(word.kind == "cards" and not signs for word, signs in pairs)
    has_own_index = any(word.kind == "unknown" and signs for word, signs in pairs)

    def is_meant(place: int) -> bool:
        word, following = words[place], words[place + 1 : place + 2]
        if has_suit[place] or word.kind == "unknown":
            return True
        if has_suit_letters or word.has_colon or word.kind != "cards":
            return False
        if word.typed == "AS" and not has_own_index:
            return (
                bool(following) and own[place + 1] in tuple("SHDC") and len(following[0].text) > 1
            )
        is_among_cards = any(own[max(place - 1, 0) : place] + own[place + 1 : place + 2])
        return is_among_cards and (has_own_index or len(own[place]) == 1)

    return [
        word._replace(kind="cards", meaning=signs) if signs and is_meant(place) else word
        for place, (word, signs) in enumerate(pairs)
    ]


def _means_is(words: list[Word], place: int) -> bool:
    """As "est" does in "le donneur est Sud" and "Sud est le donneur", where it is not East."""
    if words[place].text not in ALSO_IS or not 0 < place < len(words) - 1:
        return False
    before, word, after = words[place - 1 : place + 2]
    if before.has_colon or word.has_colon or (after.kind == "seat" and after.has_colon):
        return False
    if before.meaning == "dealer":
        return after.kind != "label" and word.typed.islower()
    is_stated = before.meaning in ("turned", "trump", "target", "score")
    return is_stated or (before.kind == "seat" and after.meaning == "dealer")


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
