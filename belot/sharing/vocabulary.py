"""The words that a deal may be written in: signs, and each file of belot/languages/.

There, a meaning's spellings stand between bars. A space in one may also be a half-space, or left
out, and accents may be left out.
"""

import re
import unicodedata
from collections.abc import Iterator

from belot.languages import in_each_language
from belot.rules import PRESETS, RULE_NAMES
from belot.sharing.typed import folded

SEAT_NAMES = ("south", "east", "north", "west")  # in the order of play

_IN_ANY_LANGUAGE = {
    "suit": {"S": "s|♠|♤", "H": "h|♥|♡|❤", "D": "d|♦|♢", "C": "c|♣|♧"},
    "rank": {rank: rank for rank in "789JQKA"} | {"T": "t|10"},
    "bid": {"pass": "p"},
    "rule": {name: f"{name}|{name.replace('_', ' ')}" for name in (*RULE_NAMES, *PRESETS)},
}


def _spelt(part: str) -> Iterator[tuple[str, str]]:
    """Each spelling in that part of the languages' files, with its meaning."""
    for language in (_IN_ANY_LANGUAGE, *in_each_language("deals")):
        given = language.get(part, {})
        for meaning, spellings in ({"": given} if isinstance(given, str) else given).items():
            yield from ((folded(spelling), meaning) for spelling in spellings.split("|"))


def _unaccented(spelling: str) -> str:
    return folded(re.sub("[à-ÿ]", lambda sign: unicodedata.normalize("NFD", sign[0])[0], spelling))


_KIND_OF_PART = {part: part for part in ("label", "seat", "bid", "rule", "filler")}
_KIND_OF_PART |= {"suit": "cards", "rank": "cards"}
_EXACT = [
    (spelling, kind, meaning)
    for part, kind in _KIND_OF_PART.items()
    for spelling, meaning in _spelt(part)
]
# The exact ones come last, and so win: "a" is an ace, though "à" is a filler.
_SPELLINGS = [(_unaccented(spelling), *rest) for spelling, *rest in _EXACT] + _EXACT
MEANINGS = {spelling.replace(" ", ""): (kind, meaning) for spelling, kind, meaning in _SPELLINGS}
PHRASES = {spelling.replace(" ", "") for spelling, _, _ in _SPELLINGS if " " in spelling}
LONGEST_PHRASE = max(len(spelling.split()) for spelling, _, _ in _SPELLINGS)
SEAT_OF_INITIAL = {name[0]: name for name in SEAT_NAMES} | dict(_spelt("initial"))
# Terms that are also common words, and so are no sign that a line is part of a deal.
EVERYDAY = {spelling.replace(" ", "") for spelling, _ in _spelt("everyday")}
# A preset's name that, after another rule, only adds one more.
AFTER_A_RULE = {spelling.replace(" ", ""): rule for spelling, rule in _spelt("afterARule")}
# Seats that are spelt like the verb "is".
ALSO_IS = dict(_spelt("is"))

_SIGNS = {spelling: meaning for spelling, (kind, meaning) in MEANINGS.items() if kind == "cards"}
# Where suits are not letters, those letters are free for a country's own indices.
_OWN_SIGNS = {sign: _SIGNS[sign] for sign in _SIGNS.keys() - set("shdc")}
_OWN_SIGNS |= dict(_spelt("index"))
_SIGN, _OWN_SIGN = (
    re.compile("|".join(sorted(signs, key=len, reverse=True))) for signs in (_SIGNS, _OWN_SIGNS)
)


def ranks_and_suits(word: str, *, with_own_indices: bool = False) -> str:
    """What a word such as "jh9h", "♠a10" or "سربازدل" spells, as "JH9H". Empty for any other."""
    signs, pattern = (_OWN_SIGNS, _OWN_SIGN) if with_own_indices else (_SIGNS, _SIGN)
    joined = re.sub("-(?:of-|de-)?", "", word)
    found = pattern.findall(joined)
    return "".join(signs[sign] for sign in found) if "".join(found) == joined else ""


def is_misspelt_term(word: str) -> bool:
    """Whether one slip of the finger parts the word from a bid, a suit or a rule."""
    return len(word) < 24 and not _TERMS_WITH_A_SLIP.isdisjoint(_with_a_slip(word))


def _with_a_slip(word: str) -> set[str]:
    return {word, *(word[:place] + word[place + 1 :] for place in range(len(word)))}


# A shorter suit's name is one slip away from too many other words.
_LONG_SUITS = [spelling for spelling, _ in _spelt("suit") if len(spelling) > 5]
_TERMS_WITH_A_SLIP = {
    slip
    for term in ("pass", "clubs", "گشنیز", *_LONG_SUITS, *RULE_NAMES, "french")
    for slip in _with_a_slip(term)
}
