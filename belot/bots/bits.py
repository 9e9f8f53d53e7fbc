"""Cards as numbers and sets of cards as 32-bit masks, which is what makes the bots quick.

A card is `suit * 8 + strength`, and suit 0 is always trump. So the numbers depend on the trump.
"""

from collections.abc import Iterable
from functools import cache

from belot.cards import DECK, SUITS, Card, Suit, points, strength, suit_of

ALL = (1 << 32) - 1
SUIT_MASKS = tuple(0xFF << 8 * suit for suit in range(4))
TRUMPS = SUIT_MASKS[0]


@cache
def card_names(trump: Suit) -> tuple[Card, ...]:
    """Each card's name, by its number."""

    def place(card: Card) -> tuple[int, int]:
        return SUITS.index(suit_of(card)) ^ SUITS.index(trump), strength(card, trump)

    return tuple(sorted(DECK, key=place))


@cache
def card_numbers(trump: Suit) -> dict[Card, int]:
    return {name: number for number, name in enumerate(card_names(trump))}


def mask_of(names: Iterable[Card], trump: Suit) -> int:
    numbers = card_numbers(trump)
    return sum(1 << numbers[name] for name in names)


POINTS = tuple(points(name, "S") for name in card_names("S"))
BELOTE = mask_of(["KS", "QS"], "S")
SIDE_ACES = mask_of(["AH", "AD", "AC"], "S")
SIDE_TENS = mask_of(["TH", "TD", "TC"], "S")
RICH = sum(1 << card for card in range(32) if POINTS[card] >= 10)

# For each card: the higher cards of its suit, and all the cards that take a trick from it.
ABOVE = tuple(SUIT_MASKS[card >> 3] & -(2 << card) for card in range(32))
BEATING = tuple(ABOVE[card] | (TRUMPS if card >= 8 else 0) for card in range(32))

_PLACES = tuple(tuple(place for place in range(8) if byte >> place & 1) for byte in range(256))


def cards_in(mask: int) -> list[int]:
    """The set bits of a mask, lowest first."""
    return [start + place for start in (0, 8, 16, 24) for place in _PLACES[mask >> start & 0xFF]]


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def suit_mask(card: int) -> int:
    return SUIT_MASKS[card >> 3]


def masters(cards: int, rivals: int) -> int:
    """The cards that none of `rivals` outranks in their own suit."""
    for suit in SUIT_MASKS:
        if rivals & suit:
            cards &= ABOVE[highest(rivals & suit)] | ~suit
    return cards
