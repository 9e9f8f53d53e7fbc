"""The 32 cards: their names, their two orders and their points."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str  # rank then suit: "JH"
Suit: TypeAlias = str

SUITS = ("S", "H", "D", "C")
RANKS = ("7", "8", "9", "T", "J", "Q", "K", "A")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

# Each rank's points, strongest rank first.
TRUMP_RANKS = {"J": 20, "9": 14, "A": 11, "T": 10, "K": 4, "Q": 3, "8": 0, "7": 0}
PLAIN_RANKS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}

_PLACE_IN_DECK = {card: place for place, card in enumerate(DECK)}
_PLAIN_STRENGTH = {rank: place for place, rank in enumerate(reversed(PLAIN_RANKS))}
_TRUMP_STRENGTH = {rank: len(RANKS) + place for place, rank in enumerate(reversed(TRUMP_RANKS))}


def suit_of(card: Card) -> Suit:
    return card[1]


def rank_of(card: Card) -> str:
    return card[0]


def points(card: Card, trump: Suit | None) -> int:
    rank, suit = card[0], card[1]
    return (TRUMP_RANKS if suit == trump else PLAIN_RANKS)[rank]


def strength(card: Card, trump: Suit | None) -> int:
    """0 to 7 in a plain suit and 8 to 15 in trumps, so any trump outranks any other card."""
    rank, suit = card[0], card[1]
    return (_TRUMP_STRENGTH if suit == trump else _PLAIN_STRENGTH)[rank]


def of_suit(cards: Iterable[Card], suit: Suit | None) -> tuple[Card, ...]:
    return tuple(card for card in cards if card[1] == suit)


def belote_pair(trump: Suit) -> tuple[Card, Card]:
    return "K" + trump, "Q" + trump


def in_deck_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACE_IN_DECK.__getitem__))


def checked_deck(deck: Iterable[Card]) -> tuple[Card, ...]:
    """The deck as a tuple, or a ValueError that names what is wrong with it."""
    if isinstance(deck, str | bytes) or not isinstance(deck, Iterable):
        raise ValueError(f"a deck is a list of 32 card names, not {type(deck).__name__}")
    cards: list[Card] = []
    for card in deck:
        if not isinstance(card, str) or card not in _PLACE_IN_DECK:
            raise ValueError(f"the deck holds {card!r}, which is not a card name such as 'JH'")
        if card in cards:
            raise ValueError(f"the deck holds {card} twice")
        cards.append(card)
    if len(cards) < len(DECK):
        missing = " ".join(card for card in DECK if card not in cards)
        raise ValueError(f"the deck has {len(cards)} cards, not 32: it lacks {missing}")
    return tuple(cards)
