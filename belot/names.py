"""Players' names: tidied, measured and compared as a reader would."""

import re
import unicodedata
from collections.abc import Sequence

MAX_NAME_LENGTH = 16  # in characters as a reader counts them
MAX_NAME_CODE_POINTS = 128  # one emoji may take ten
MAX_MARKS = 4  # on one letter: enough for Arabic, Hebrew, Tibetan and Vietnamese

_HALF_SPACE = "\u200c"
_JOINER = "\u200d"
_JOINERS = _HALF_SPACE + _JOINER
# Unicode files these under letters, marks and symbols, yet they draw nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159"
_TAGS = "\U000e0020-\U000e007f"  # they spell a region's flag after the black flag
_FLAG_OR_STRAY_TAGS = re.compile(f"(\U0001f3f4[{_TAGS}]{{1,7}})|[{_TAGS}]")
_ARABIC_SCRIPT = re.compile("[\u0620-\u06d5]")
# Spaces, joiners, variation selectors, tatweel, hamza and the Arabic script's vowel marks.
_NO_DIFFERENCE = re.compile(
    "[ \u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
    "\u0640\u0621\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]"
)
# Each keyboard's yeh, kaf, heh and alef, as the Persian one.
_AS_PERSIAN = str.maketrans(
    dict.fromkeys("\u064a\u0649\u06d2", "\u06cc")
    | dict.fromkeys("\u0643\u06aa", "\u06a9")
    | dict.fromkeys("\u0629\u06be\u06c1\u06c3\u06d5", "\u0647")
    | {"\u0671": "\u0627"}
)


def tidy_name(name: str) -> str:
    """The name without stray spaces, invisible characters or piles of accents.

    It never refuses, so that any name in a stored record or a link opens.
    """
    words = ("".join(map(_without_pile, _letters(word))) for word in name.split())
    return " ".join(filter(None, (word.rstrip(_JOINERS) for word in words)))


def name_problems(names: Sequence[str], defaults: Sequence[str]) -> list[str | None]:
    """For each seat "name_too_long", "name_taken" or None. An empty name takes its default."""
    typed = [name[: 8 * MAX_NAME_CODE_POINTS] for name in names]
    kept = [tidy_name(name) for name in typed]
    taken = [name_key(default) for name, default in zip(kept, defaults, strict=True) if not name]
    problems: list[str | None] = []
    for as_typed, name in zip(typed, kept, strict=True):
        if len(name) > MAX_NAME_CODE_POINTS or _visible_length(as_typed) > MAX_NAME_LENGTH:
            problems.append("name_too_long")
        else:
            problems.append("name_taken" if name and name_key(name) in taken else None)
        taken.append(name_key(name))
    return problems


def told_apart(names: Sequence[str]) -> list[str]:
    """A second Ali becomes "Ali 2", with the digit of the name's own script."""
    apart: list[str] = []
    for name in names:
        stem = tidy_name(name[: MAX_NAME_LENGTH - 2])
        digits = "۲۳۴۵" if _ARABIC_SCRIPT.search(name) else "2345"
        tries = [name, *(f"{stem} {digit}" for digit in digits), ""]
        apart.append(next(each for each in tries if not _is_taken(each, apart)))
    return apart


def _is_taken(name: str, others: Sequence[str]) -> bool:
    names = [*others, name]
    return name_problems(names, [""] * len(names))[-1] == "name_taken"


def _letters(word: str) -> list[str]:
    """Each visible character with what rides on it. A rider with nothing under it is dropped."""
    letters: list[list[str]] = []
    for part in _FLAG_OR_STRAY_TAGS.sub(r"\1", "".join(filter(_belongs_in_a_name, word))):
        if unicodedata.category(part) not in ("Mn", "Me", "Cf"):
            letters.append([part])
        elif letters:
            letters[-1].append(part)
    return ["".join(letter) for letter in letters]


def _belongs_in_a_name(character: str) -> bool:
    is_invisible = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANKS
    return not is_invisible or character in _JOINERS or _is_tag(character)


def _is_tag(character: str) -> bool:
    return "\U000e0020" <= character <= "\U000e007f"


def _without_pile(letter: str) -> str:
    return letter[: 1 + MAX_MARKS + sum(map(_is_tag, letter))]


def _visible_length(name: str) -> int:
    """A pile of accents takes room too, so each one past the limit counts."""
    words = list(filter(None, map(_letters, name.split())))
    length = len(words) - 1
    for word in words:
        for before, letter in zip([" ", *word], word, strict=False):
            length += (not _continues_an_emoji(before, letter)) + len(letter)
            length -= len(_without_pile(letter))
    return length - sum("\U0001f1e6" <= part <= "\U0001f1ff" for part in name) // 2


def _continues_an_emoji(before: str, letter: str) -> bool:
    if "\U0001f3fb" <= letter[0] <= "\U0001f3ff":  # a skin tone
        return unicodedata.category(before[0]) == "So"
    return before.endswith(_JOINER) and unicodedata.category(letter[0]) == "So"


def name_key(name: str) -> str:
    """The same for two tidy names that a reader would take for one."""
    # Decomposing parts a hamza or a madda from the letter that carries it.
    plain = _NO_DIFFERENCE.sub("", unicodedata.normalize("NFKD", name).casefold())
    digits_alike = "".join(str(unicodedata.decimal(part, part)) for part in plain)
    return digits_alike.translate(_AS_PERSIAN) or name
