"""Turns randomness that the caller supplies into a deck. The engine has none of its own."""

from belot.cards import DECK, Card


def deck_from_number(number: int) -> tuple[Card, ...]:
    """The deck that `number` counts to. There are 2^118 decks, so 256 fair bits deal fairly."""
    left = list(DECK)
    deck = []
    while left:
        number, place = divmod(number, len(left))
        deck.append(left.pop(place))
    return tuple(deck)
