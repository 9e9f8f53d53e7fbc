"""The twelve characters, from Persian legend, and which of them each seat looks like."""

from collections.abc import Sequence

# Stored games that name no portrait depend on both orders, and on these bots for their names.
_BOT_AT_SEAT = ("tahmineh", "rostam", "shirin", "bahram")
FOR_PEOPLE = ("simurgh", "sohrab", "gordafarid", "bijan")
CAST = (*_BOT_AT_SEAT, "manijeh", "zal", "rudabeh", "white-div", *FOR_PEOPLE)


def known_portrait(stored: object) -> str | None:
    """None for damage, or for a newer release's character: a game opens without its face."""
    return next((portrait for portrait in CAST if portrait == stored), None)


def cast_apart(chosen: Sequence[str | None], people: Sequence[int]) -> list[str]:
    """A different portrait for each seat: the chosen one, or the usual one, or any that is free."""
    usual = dict(enumerate(_BOT_AT_SEAT)) | dict(zip(people, FOR_PEOPLE, strict=False))
    given: dict[int, str] = {}
    wishes = [*enumerate(chosen), *usual.items()]
    for seat, portrait in [*wishes, *((seat, spare) for spare in CAST[4:] for seat in usual)]:
        if portrait and seat not in given and portrait not in given.values():
            given[seat] = portrait
    return [given[seat] for seat in usual]
