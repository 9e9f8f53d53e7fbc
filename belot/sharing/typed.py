"""Text as people type and paste it, brought to one plain form."""

import unicodedata

from belot.errors import Refusal

MAX_TEXT_BYTES = 10 * 1024
# Arabic keyboards, and hurried Persian ones, give other forms of these letters.
_PERSIAN_LETTERS = str.maketrans("يىكآأإةۀ", "ییکاااهه", "ـ")


def plain_text(text: str) -> str:
    return folded(checked_text(text))


def checked_text(text: str) -> str:
    if not isinstance(text, str):
        raise ValueError(f"a deal's text must be a str, not {type(text).__name__}")
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise Refusal("text_too_long", kilobytes=MAX_TEXT_BYTES // 1024)
    return text


def folded(text: str) -> str:
    """Lower case, with ASCII digits and spaces, and without marks that cannot be seen."""
    plain = "".join(map(_plain, unicodedata.normalize("NFKC", text).lower()))
    return plain.translate(_PERSIAN_LETTERS)


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Pd":
        return "-"
    # Direction marks and the BOM are Cf. The selector that makes a suit sign an emoji is Mn.
    return "" if category in ("Cf", "Mn", "Cs") or character in "\0\x1a" else character
