"""Cards as the page draws them: with their points, and in the order of a sorted hand."""

from collections.abc import Iterable
from itertools import pairwise, permutations

from belot.cards import SUITS, Card, Suit, points, strength, suit_of
from belot.table.common import Face
from belot.table.protocol import TrickCard
from belot.trick import Trick

_RED_SUITS = ("H", "D")


def face(card: Card, trump: Suit | None) -> Face:
    return {"card": card, "points": points(card, trump), "trump": suit_of(card) == trump}


def trick_faces(trick: Trick, trump: Suit | None) -> list[TrickCard]:
    winner = trick.winner(trump) if trick.cards else None
    return [
        {**face(card, trump), "seat": seat, "winning": seat == winner}
        for seat, card in trick.plays()
    ]


def sorted_hand(cards: Iterable[Card], trump: Suit | None) -> list[Card]:
    """Trumps first, then suits in alternating colours, each suit strongest first."""
    hand = list(cards)
    present = [suit for suit in SUITS if any(suit_of(card) == suit for card in hand)]

    def untidiness(order: tuple[Suit, ...]) -> tuple[bool, int]:
        clashes = sum((one in _RED_SUITS) == (two in _RED_SUITS) for one, two in pairwise(order))
        return trump in order[1:], clashes

    suits = min(permutations(present), key=untidiness)
    return sorted(hand, key=lambda card: (suits.index(suit_of(card)), -strength(card, trump)))
