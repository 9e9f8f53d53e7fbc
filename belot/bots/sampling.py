"""Whole deals that agree with one seat's view, each as likely as any other.

The cards played and shown so far limit who may hold each single card. The layouts within such
limits can be counted, and so drawn with no retries. A declaration ties cards together, so one
reading of the announcements is drawn first, by its number of layouts, and fixes its cards. A layout
that holds more than that reading, or would have shown other cards, is thrown away.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, product
from math import factorial, prod
from random import Random
from typing import NamedTuple, TypeAlias

from belot.bots.chance import seeded
from belot.cards import DECK, RANKS, Card, Suit, in_deck_order
from belot.clues import possible_holders
from belot.deal import CARDS_BEFORE_BIDDING, TURNED_PLACE, Deal
from belot.declarations import Declaration, as_shown, declarations_in, shortest_forms
from belot.seats import SEATS, seats_after
from belot.trick import TRICKS_IN_A_DEAL
from belot.view import View

Seats: TypeAlias = tuple[int, ...]
Hands: TypeAlias = list[list[Card]]
Reading: TypeAlias = tuple[Declaration, ...]  # one way to give every announcement its cards
# For each seat, who else might have held the cards that a reading fixes. Readings of one shape have
# equally many layouts.
Shape: TypeAlias = tuple[tuple[Seats, ...], ...]
_Partial: TypeAlias = tuple[Reading, Shape, frozenset[Card]]


def sample_deals(view: View, count: int, seed: int = 0) -> list[Deal]:
    """Random deals, each with `deal.view(view.seat) == view`."""
    if not isinstance(view, View):
        raise ValueError(f"sample_deals takes deal.view(seat), not {type(view).__name__}")
    if type(count) is not int or count < 0:
        raise ValueError(f"count must be a whole number from 0 up, not {count!r}")
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    rng = seeded(view, seed)
    if not view.trump:
        return [_deal_with(_hands_in_bidding(view, rng), view, rng) for _ in range(count)]
    layouts = _Layouts(view, view.trump)
    return [_deal_with(layouts.draw(rng), view, rng) for _ in range(count)]


class _Limits(NamedTuple):
    """The unseen cards, once a reading has fixed those that it names."""

    limited: list[Card]
    seats: tuple[Seats, ...]  # who may hold each of `limited`
    free: list[Card]


class _Layouts:
    """The ways in which the eight cards of each seat may have been dealt."""

    def __init__(self, view: View, trump: Suit) -> None:
        self.view, self.trump = view, trump
        self.known = [view.played_by(seat) for seat in SEATS]
        spoken = [seat for seat in SEATS if self.known[seat]]
        self.speakers = spoken if view.rules.declarations else []
        self.known[view.seat] += view.hand
        self.room = tuple(TRICKS_IN_A_DEAL - len(cards) for cards in self.known)
        self.others = tuple(seat for seat in SEATS if seat != view.seat)
        holders = possible_holders(view, trump)
        self.holders = {card: tuple(sorted(seats)) for card, seats in holders.items()}
        self.readings: list[Reading] = []
        weights = []
        ways_by_shape: dict[Shape, int] = {}
        for reading, shape, _ in self._all_readings():
            if shape not in ways_by_shape:
                ways_by_shape[shape] = _ways(self._limits(reading).seats, self.room)
            self.readings.append(reading)
            weights.append(ways_by_shape[shape])
        self.odds = list(accumulate(weights))

    def draw(self, rng: Random) -> Hands:
        while True:
            (reading,) = rng.choices(self.readings, cum_weights=self.odds)
            if self.view.past_tricks and as_shown(reading, self.trump) != self.view.declarations:
                continue
            hands = self._dealt_within(self._limits(reading), rng)
            if all(
                declarations_in(hands[seat], seat) == [one for one in reading if one.seat == seat]
                for seat in self.speakers
            ):
                return hands

    def _all_readings(self) -> list[_Partial]:
        found: list[_Partial] = [((), (), frozenset())]
        for seat in dict.fromkeys(each.seat for each in self.view.declarations):
            of_seat = list(self._readings_of(seat))
            found = [
                (reading + more, shape + more_shape, cards | more_cards)
                for reading, shape, cards in found
                for more, more_shape, more_cards in of_seat
                if cards.isdisjoint(more_cards)
            ]
        return found

    def _readings_of(self, seat: int) -> Iterator[_Partial]:
        possible = {card for card, seats in self.holders.items() if seat in seats}
        possible.update(self.known[seat])
        options = [
            [
                each._replace(cards=form)
                for form in ([each.cards] if each.cards else _forms(each.kind))
                if possible.issuperset(form)
            ]
            for each in self.view.declarations
            if each.seat == seat
        ]
        for reading in product(*options):
            cards = frozenset(card for each in reading for card in each.cards)
            # Two runs must not touch, and two of a kind count in one order only.
            if tuple(declarations_in(cards, seat)) == reading:
                shape = tuple(sorted(self.holders[card] for card in cards if card in self.holders))
                yield reading, (shape,), cards

    def _limits(self, reading: Reading) -> _Limits:
        holders = self.holders | {
            card: (seat,) for seat, _, cards in reading for card in cards if card in self.holders
        }
        free = [card for card in holders if holders[card] == self.others]
        limited = sorted(holders.keys() - free, key=lambda card: (holders[card], card))
        return _Limits(limited, tuple(holders[card] for card in limited), free)

    def _dealt_within(self, limits: _Limits, rng: Random) -> Hands:
        hands, room = [[*cards] for cards in self.known], self.room
        for place, card in enumerate(limits.limited):
            seat, *rest = limits.seats[place]
            if rest:
                ticket = rng.randrange(_ways(limits.seats[place:], room))
                if ticket >= _ways(limits.seats[place + 1 :], _less(room, seat)):
                    (seat,) = rest
            hands[seat].append(card)
            room = _less(room, seat)
        free = iter(rng.sample(limits.free, len(limits.free)))
        for seat in self.others:
            hands[seat] += [next(free) for _ in range(room[seat])]
        return hands


@lru_cache(maxsize=1 << 14)
def _ways(limits: tuple[Seats, ...], room: tuple[int, ...]) -> int:
    """The layouts of cards with these limits, where free cards fill the room that is left."""
    if min(room) < 0:
        return 0
    if not limits:
        return factorial(sum(room)) // prod(map(factorial, room))
    return sum(_ways(limits[1:], _less(room, seat)) for seat in limits[0])


def _less(room: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return (*room[:seat], room[seat] - 1, *room[seat + 1 :])


@lru_cache
def _forms(kind: str) -> list[tuple[Card, ...]]:
    """All the sets of cards that make a declaration of this kind."""
    if kind != "cent":
        return [form.cards for form in shortest_forms() if form.kind == kind]
    size = len(RANKS)
    rows = [DECK[start : start + size] for start in range(0, len(DECK), size)]
    spans = [(low, high) for low in range(size) for high in range(low + 5, size + 1)]
    return [row[low:high] for row in rows for low, high in spans]


def _hands_in_bidding(view: View, rng: Random) -> Hands:
    unseen = [card for card in DECK if card not in view.hand and card != view.turned]
    rng.shuffle(unseen)
    return [
        [*view.hand] if seat == view.seat else [unseen.pop() for _ in view.hand] for seat in SEATS
    ]


def _deal_with(dealt: Hands, view: View, rng: Random) -> Deal:
    """The deal at this point, from a random one of the decks that give these hands."""
    in_turn = seats_after(view.dealer)
    piles = [[card for card in dealt[seat] if card != view.turned] for seat in in_turn]
    for pile in piles:
        rng.shuffle(pile)
    deck = [card for pile in piles for card in pile[:CARDS_BEFORE_BIDDING]]
    deck += [view.turned, *(card for pile in piles for card in pile[CARDS_BEFORE_BIDDING:])]
    undealt = [card for card in DECK if card not in deck] if len(deck) < len(DECK) else []
    deck += rng.sample(undealt, len(undealt))
    played = set(view.played())
    return Deal(
        deck=tuple(deck),
        stock=tuple(deck[TURNED_PLACE + 1 :]),
        rules=view.rules,
        hands=tuple(in_deck_order(set(cards) - played) for cards in dealt),
        bidding=view.bidding,
        trick=view.open_trick,
        tricks=view.past_tricks,
        belote=view.belote,
        declarations=view.declarations,
        standing=view.standing,
    )
