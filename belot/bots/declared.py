"""What declarations tell a bot: whose points they are, and how the unseen cards can lie."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random
from zlib import crc32

from belot.bonuses import Bonuses, declared_bonus
from belot.bots.bits import card_names, cards_in, mask_of
from belot.cards import DECK, Card, Suit, suit_of
from belot.declarations import (
    KINDS,
    Declaration,
    Kind,
    as_shown,
    counting,
    declarations_in,
    shortest_forms,
)
from belot.seats import SEATS, seats_after, team_of
from belot.trick import TRICKS_IN_A_DEAL
from belot.view import View

IMAGINED_DEALS = 96  # Behind each bid.


class Announcements:
    """What has been heard by a view, to hold hands against. Each hand is the eight cards dealt."""

    def __init__(self, view: View, trump: Suit) -> None:
        self.trump = trump
        self.heard = view.declarations
        self.is_settled = bool(view.past_tricks)
        self.speakers = seats_after(view.dealer)[: len(view.played())]

    def agree_with(self, dealt: list[int]) -> bool:
        made = [each for seat in self.speakers for each in _made_by(dealt[seat], seat, self.trump)]
        if self.is_settled:
            return as_shown(made, self.trump) == self.heard
        return tuple(each.concealed() for each in made) == self.heard

    def unshown(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The seat of each whose cards are hidden, and the sets of cards that it may be made of."""
        for seat, kind, cards in self.heard:
            if not cards:
                yield seat, _forms(kind, self.trump)

    def bonus_in(self, dealt: list[int]) -> Bonuses:
        made = [each for seat in SEATS for each in _made_by(dealt[seat], seat, self.trump)]
        return declared_bonus(counting(made, self.trump))

    def likely_bonus(self, seat: int, dealt: int) -> Bonuses:
        """During the first trick: that of the team with the best kind so far, if one has it."""
        known = [each for each in self.heard if each.seat != seat]
        known += _made_by(dealt, seat, self.trump)
        best = max((KINDS.index(each.kind) for each in known), default=0)
        ahead = {team_of(each.seat) for each in known if each.kind == KINDS[best]}
        return declared_bonus([each for each in known if {team_of(each.seat)} == ahead])


@lru_cache(maxsize=8)
def bonus_odds(hand: tuple[Card, ...], turned: Card, *, takes: bool) -> Counter[Bonuses]:
    """How often each comes in IMAGINED_DEALS, with `hand` at seat 0.

    A take and a pass get the same deals but for the turned card, so that luck favours neither.
    """
    rng = Random(crc32("".join((*hand, turned)).encode()))
    unseen = [card for card in DECK if card not in hand and card != turned]
    odds: Counter[Bonuses] = Counter()
    for number in range(IMAGINED_DEALS):
        rng.shuffle(unseen)
        cards = [turned, *hand, *unseen]
        if not takes:
            place = TRICKS_IN_A_DEAL * (1 + number % 3)
            cards[0], cards[place] = cards[place], cards[0]
        hands = [cards[TRICKS_IN_A_DEAL * seat : TRICKS_IN_A_DEAL * (seat + 1)] for seat in SEATS]
        made = [each for seat in SEATS for each in declarations_in(hands[seat], seat)]
        odds[declared_bonus(counting(made, suit_of(turned)))] += 1
    return odds


@lru_cache(maxsize=512)
def _made_by(dealt: int, seat: int, trump: Suit) -> list[Declaration]:
    names = card_names(trump)
    return declarations_in([names[card] for card in cards_in(dealt)], seat)


@cache
def _forms(kind: Kind, trump: Suit) -> tuple[int, ...]:
    return tuple(mask_of(form.cards, trump) for form in shortest_forms() if form.kind == kind)
