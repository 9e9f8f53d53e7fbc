"""What the play has proved about the hands that a seat cannot see.

The bots keep a quick copy of this in masks, as `Table.may_hold`.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from belot.cards import DECK, SUITS, Card, Suit, belote_pair, of_suit, suit_of
from belot.rules import Rules
from belot.seats import SEATS
from belot.trick import Trick, broken_duties
from belot.view import View


class Clue(NamedTuple):
    """The card that `seat` played to a `trick`, counted from 1, shows that it lacks `cards`.

    A shown sequence does so with no trick.
    """

    seat: int
    trick: int | None
    why: Literal["not_followed", "not_trumped", "not_beaten", "no_belote", "run_ends"]
    suit: Suit
    cards: frozenset[Card]
    named: Card | None = None  # the card that was not beaten, or the one that is lacked


def clues_in(view: View, trump: Suit) -> Iterator[Clue]:
    """Those about the other three seats, in the order of play."""
    pair = belote_pair(trump)
    for number, trick in enumerate(view.all_tricks, start=1):
        for turn, (seat, card) in enumerate(trick.plays()):
            if seat == view.seat:
                continue
            before = Trick(trick.leader, trick.cards[:turn])
            yield from _duty_clues(number, before, card, trump, view.rules)
            if card in pair and seat != view.belote:
                other = pair[1 - pair.index(card)]
                yield Clue(seat, number, "no_belote", trump, frozenset([other]), other)


def sequence_clues(view: View) -> Iterator[Clue]:
    """The cards at either end of a shown sequence would have been part of it, but for a carré."""
    shown = {card for _, _, cards in view.declarations for card in cards}
    for seat, kind, cards in view.declarations:
        if seat == view.seat or kind == "carre" or not cards:
            continue
        suit = suit_of(cards[0])
        row = of_suit(DECK, suit)
        places = [row.index(card) for card in cards]
        for place in (min(places) - 1, max(places) + 1):
            if place in range(len(row)) and (card := row[place]) not in shown:
                yield Clue(seat, None, "run_ends", suit, frozenset([card]), card)


def shown_cards(
    view: View, trump: Suit
) -> Iterator[tuple[Card, int, Literal["belote", "declared", "turned"]]]:
    """Each card that a seat is known to have been dealt, with that seat and how it is known."""
    if view.belote is not None:
        yield from ((card, view.belote, "belote") for card in belote_pair(trump))
    for seat, _, cards in view.declarations:
        yield from ((card, seat, "declared") for card in cards)
    if view.taker is not None:
        yield view.turned, view.taker, "turned"


def possible_holders(view: View, trump: Suit) -> dict[Card, set[int]]:
    """For each unseen card, the seats that could have held it and still played as they did."""
    seen = {*view.hand, *view.played()}
    holders = {card: set(SEATS) - {view.seat} for card in DECK if card not in seen}
    for clue in clues_in(view, trump):
        for card in clue.cards - seen:
            holders[card].discard(clue.seat)
    shown = {card: {seat} for card, seat, _ in shown_cards(view, trump) if card not in seen}
    return holders | shown


@lru_cache(maxsize=64)  # Each later position of a deal asks again.
def _duty_clues(number: int, before: Trick, card: Card, trump: Suit, rules: Rules) -> list[Clue]:
    """The player cannot have had any card beside which this one would have been refused."""
    seat, led, clues = before.to_play, before.suit_led, []
    # Only a card of the suit led, or a trump, can bring a duty.
    for suit in (suit for suit in SUITS if led and suit in (led, trump)):
        whole = of_suit(DECK, suit)
        lacked = frozenset(
            other for other in whole if card in broken_duties((card, other), before, trump, rules)
        )
        if len(lacked) == len(whole):
            clues.append(
                Clue(seat, number, "not_followed" if suit == led else "not_trumped", suit, lacked)
            )
        elif lacked:
            clues.append(Clue(seat, number, "not_beaten", suit, lacked, before.best_card(trump)))
    return clues
