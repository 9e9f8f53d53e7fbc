"""Makes a file's name, or any text that quotes one, safe to print."""

_SPELLING = "\u200c\u200d"  # Persian words need these invisible joiners.


def harmless(text: str) -> str:
    """Spells out whatever a terminal would obey, except line breaks and tabs."""
    return "".join(
        letter if letter.isprintable() or letter in f"\n\t{_SPELLING}" else ascii(letter)[1:-1]
        for letter in text
    )


def harmless_line(text: str) -> str:
    return harmless(text).replace("\n", "\\n")
