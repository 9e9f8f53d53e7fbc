"""Players' names: tidied, measured and compared as a reader would."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

MAX_NAME_LENGTH = 16  # in characters as a reader counts them
MAX_NAME_CODE_POINTS = 128  # one emoji may take ten

_HALF_SPACE = "\u200c"
_JOINER = "\u200d"
_ARABIC_AS_PERSIAN = str.maketrans(
    {"\u064a": "\u06cc", "\u0643": "\u06a9", _HALF_SPACE: None, " ": None}
)


def tidy_name(name: str) -> str:
    """The name without stray spaces, control characters or marks that reorder text."""
    words = ("".join(filter(_belongs_in_a_name, word)) for word in name.split())
    return " ".join(filter(None, (word.strip(_HALF_SPACE + _JOINER) for word in words)))


def name_problems(names: Sequence[str], defaults: Sequence[str]) -> list[str | None]:
    """For each seat "name_too_long", "name_taken" or None. An empty name takes its default."""
    typed = [tidy_name(name[: 8 * MAX_NAME_CODE_POINTS]) for name in names]
    taken = [_key(default) for name, default in zip(typed, defaults, strict=True) if not name]
    problems: list[str | None] = []
    for name in typed:
        if len(name) > MAX_NAME_CODE_POINTS or _visible_length(name) > MAX_NAME_LENGTH:
            problems.append("name_too_long")
        else:
            problems.append("name_taken" if name and _key(name) in taken else None)
        taken.append(_key(name))
    return problems


def _belongs_in_a_name(character: str) -> bool:
    is_flag_tag = "\U000e0020" <= character <= "\U000e007f"
    is_invisible = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not is_invisible or character in (_HALF_SPACE, _JOINER) or is_flag_tag


def _visible_length(name: str) -> int:
    # Accents, skin tones and the parts of a joined emoji ride on the character before them.
    riders = sum(
        unicodedata.category(part) in ("Mn", "Me", "Cf")
        or "\U0001f3fb" <= part <= "\U0001f3ff"
        or (before == _JOINER and unicodedata.category(part) == "So")
        for before, part in pairwise(name)
    )
    flag_halves = sum("\U0001f1e6" <= part <= "\U0001f1ff" for part in name)
    return len(name) - riders - flag_halves // 2


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(_ARABIC_AS_PERSIAN)
