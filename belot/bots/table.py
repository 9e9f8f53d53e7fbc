"""What everybody at the table has seen of the card play, and can work out from it."""

from collections.abc import Callable
from copy import copy
from functools import cache
from typing import TypeAlias

from belot.bonuses import Bonuses, belote_bonus
from belot.bots.bits import (
    ALL,
    BEATING,
    BELOTE,
    POINTS,
    SIDE_ACES,
    SUIT_MASKS,
    TRUMPS,
    card_numbers,
    highest,
    mask_of,
    suit_mask,
)
from belot.bots.declared import Announcements
from belot.rules import Rules
from belot.scoring import LAST_TRICK_BONUS
from belot.seats import SEATS, seat_after
from belot.trick import TRICKS_IN_A_DEAL
from belot.view import View

# From the suit led, the trick's best card and whether partner played it: the sets that the next
# card must come from if the hand allows, the most binding first.
Duties: TypeAlias = Callable[[int, int, bool], tuple[int, ...]]

LAST_CALLING_TRICK = 4  # Later calls are less often true, and cost more.


@cache
def duties_under(rules: Rules) -> Duties:
    """The bots' quick copy of `belot.trick.broken_duties`. tests/bots/test_duties.py ties them."""

    @cache
    def duties(suit_led: int, best: int, partner_winning: bool) -> tuple[int, ...]:
        higher_trumps = BEATING[best] & TRUMPS
        if suit_led == 0:
            return higher_trumps, TRUMPS
        if partner_winning:
            return (SUIT_MASKS[suit_led],)
        if rules.discard_under_trump:
            return SUIT_MASKS[suit_led], higher_trumps
        return SUIT_MASKS[suit_led], higher_trumps, TRUMPS

    return duties


def dutiful(hand: int, sets: tuple[int, ...]) -> int:
    """The cards of `hand` that these duties allow."""
    for duty in sets:
        if hand & duty:
            return hand & duty
    return hand


class Table:
    """Built from a View, but holds nobody's hand. `play` changes it, so `copy` it to look ahead."""

    def __init__(self, view: View) -> None:
        trump, taker = view.trump, view.taker
        if trump is None or taker is None:
            raise ValueError("there is no card play before somebody takes")
        numbers = card_numbers(trump)
        self.trump = trump
        self.taker = taker
        self.turned = numbers[view.bidding.turned]
        self.second_round = view.bidding.round == 2
        self.duties = duties_under(view.rules)
        self.first_leader = self.to_act = seat_after(view.bidding.dealer)
        self.belote_seat: int | None = None
        self.announced = Announcements(view, trump) if view.rules.declarations else None
        self.declared = view.declared

        self.live = ALL  # Cards that are still in a hand.
        self.may_hold = [ALL] * 4
        self.played = [0] * 4
        self.leads = [0] * 4  # The cards that each seat has led...
        self.discards = [0] * 4  # ...and those with which it failed to follow.
        self.calls = [0] * 4  # The card that each has promised, until its partner leads the suit.
        self.points = [0, 0]
        self.tricks = [0, 0]

        self.trick = self.in_trick = self.trick_points = 0
        self.suit_led = self.best = self.winner = 0  # Meaningful once the trick has a card.

        self._reveal(taker, 1 << self.turned)
        for seat, _, cards in view.declarations:
            self._reveal(seat, mask_of(cards, trump))
        for name in view.played():
            self.play(numbers[name], view.belote)

    def copy(self) -> "Table":
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list):
                setattr(twin, name, value.copy())
        return twin

    @property
    def tricks_left(self) -> int:
        """Counting the one being played."""
        return TRICKS_IN_A_DEAL - self.tricks[0] - self.tricks[1]

    @property
    def partner_winning(self) -> bool:
        return self.in_trick > 0 and self.winner == self.to_act ^ 2

    @property
    def beating(self) -> int:
        """The cards that would take the trick from whoever is winning it."""
        return BEATING[self.best] if self.in_trick else 0

    def cards_left(self, seat: int) -> int:
        return TRICKS_IN_A_DEAL - self.played[seat].bit_count()

    def legal(self, hand: int) -> int:
        return dutiful(hand, self._duties_now())

    def may_call_with(self, card: int) -> bool:
        """Whether it would be the seat's first discard, early on, under its partner's winner."""
        is_early = self.tricks[0] + self.tricks[1] < LAST_CALLING_TRICK
        is_first = not self.discards[self.to_act] & ~TRUMPS
        return (
            self.partner_winning and card >> 3 not in (0, self.suit_led) and is_early and is_first
        )

    def promise(self, card: int) -> int:
        """A 7, 8 or 9 calls with its suit's top card, and an ace with the ten. A mask, or 0."""
        if not self.may_call_with(card):
            return 0
        if SIDE_ACES >> card & 1:
            return self.live & 1 << card - 1
        rest = self.live & suit_mask(card) & ~(1 << card)
        return 1 << highest(rest) if rest and not POINTS[card] else 0

    def belote_holder(self, hands: list[int]) -> int | None:
        """The seat that has called belote, or that will if these are the hands."""
        return next((seat for seat in SEATS if hands[seat] & BELOTE == BELOTE), self.belote_seat)

    def as_dealt(self, hands: list[int]) -> list[int]:
        return [hand | played for hand, played in zip(hands, self.played, strict=True)]

    def bonuses_in(self, hands: list[int]) -> Bonuses:
        """Those that the deal ends with, if these are the hands."""
        belote = belote_bonus(self.belote_holder(hands))
        if self.announced and not self.announced.is_settled:
            return belote + self.announced.bonus_in(self.as_dealt(hands))
        return belote + self.declared

    def play(self, card: int, belote_holder: int | None) -> None:
        seat, bit = self.to_act, 1 << card
        self._infer(seat, bit, calls_belote=seat == belote_holder)
        if not self.in_trick:
            self.suit_led = card >> 3
            self.leads[seat] |= bit
            self.calls[seat ^ 2] &= ~suit_mask(card)
        elif card >> 3 != self.suit_led:
            self.calls[seat] |= self.promise(card)
            self.discards[seat] |= bit
        if not self.in_trick or self.beating & bit:
            self.best, self.winner = card, seat
        self.live ^= bit
        self.played[seat] |= bit
        self.trick |= bit
        self.trick_points += POINTS[card]
        self.in_trick += 1
        self.to_act = seat_after(seat)
        if self.in_trick == len(SEATS):
            self._gather_trick()

    def _duties_now(self) -> tuple[int, ...]:
        if not self.in_trick:
            return ()
        return self.duties(self.suit_led, self.best, self.partner_winning)

    def _infer(self, seat: int, bit: int, *, calls_belote: bool) -> None:
        """The bots' quick copy of `belot.clues`. tests/bots/test_duties.py ties them."""
        for duty in self._duties_now():
            if duty & bit:
                break
            self.may_hold[seat] &= ~duty
        if bit & BELOTE and calls_belote:
            self.belote_seat = seat
            self._reveal(seat, BELOTE)
        elif bit & BELOTE:
            self.may_hold[seat] &= ~BELOTE

    def _reveal(self, holder: int, cards: int) -> None:
        for seat in SEATS:
            if seat != holder:
                self.may_hold[seat] &= ~cards

    def _gather_trick(self) -> None:
        team = self.winner & 1
        self.tricks[team] += 1
        self.points[team] += self.trick_points + (0 if self.live else LAST_TRICK_BONUS)
        self.to_act = self.winner
        self.trick = self.in_trick = self.trick_points = 0
