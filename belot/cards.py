"""The 32 cards: their names, their two orders and their points."""

from collections.abc import Container, Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from belot.errors import Refusal, shown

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
_DECK_FAULTS = {
    "not_a_card": "the deck holds {word!r}, which is not a card name such as 'JH'",
    "repeated_card": "the deck holds {card} twice",
    "missing_cards": "the deck has {count} cards, not 32: it lacks {cards}",
}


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


def has_belote(cards: Container[Card], trump: Suit | None) -> bool:
    return trump is not None and all(card in cards for card in belote_pair(trump))


def in_deck_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACE_IN_DECK.__getitem__))


def check_deck(cards: Sequence[object]) -> None:
    """Raises Refusal, naming the fault, unless these are the 32 cards."""
    for place, card in enumerate(cards):
        if card not in DECK:
            raise Refusal("not_a_card", word=shown(str(card)))
        if card in cards[:place]:
            raise Refusal("repeated_card", card=card)
    if missing := [card for card in DECK if card not in cards]:
        raise Refusal("missing_cards", cards=" ".join(missing))


def checked_deck(deck: Iterable[Card]) -> tuple[Card, ...]:
    """The deck as a tuple. A fault is worded for a programmer, in a ValueError."""
    if isinstance(deck, set | frozenset):
        raise ValueError("a deck needs an order, and a set has none: pass a list")
    if isinstance(deck, str | bytes) or not isinstance(deck, Iterable):
        raise ValueError(f"a deck is a list of 32 card names, not {type(deck).__name__}")
    cards = tuple(islice(deck, len(DECK) + 1))  # One too many is enough to show a fault.
    try:
        check_deck(cards)
    except Refusal as fault:
        message = _DECK_FAULTS[fault.code].format(count=len(cards), **fault.details)
        raise ValueError(message) from None
    return cards
