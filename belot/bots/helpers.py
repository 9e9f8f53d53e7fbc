"""What any bot needs to know of the rules, in the terms of a view's public fields."""

from collections.abc import Sequence

from belot.cards import DECK, SUITS, Card, Suit, points
from belot.trick import Trick


def card_points(card: Card, trump: Suit | None) -> int:
    """What a card is worth. With no trump, it counts as in a plain suit."""
    _check([card], trump)
    return points(card, trump)


def trick_winner(trick: Sequence[tuple[int, Card]], trump: Suit | None) -> int | None:
    """The seat that is winning these (seat, card) plays, or None if there are none."""
    cards = tuple(card for _, card in trick)
    _check(cards, trump)
    if not cards:
        return None
    return trick[cards.index(Trick(0, cards).best_card(trump))][0]


def _check(cards: Sequence[Card], trump: Suit | None) -> None:
    for card in cards:
        if card not in DECK:
            raise ValueError(f"{card!r} is not a card name such as 'JH'")
    if trump not in (*SUITS, None):
        raise ValueError(f"trump must be one of {', '.join(SUITS)} or None, not {trump!r}")
