"""One trick: who is winning it, and what the next player's duties are."""

from collections.abc import Iterable
from typing import NamedTuple

from belot.cards import Card, Suit, of_suit, points, strength, suit_of
from belot.rules import Rules
from belot.seats import partner_of, seat_after, team_of

TRICKS_IN_A_DEAL = 8


class Trick(NamedTuple):
    """Up to four cards, in the order played from `leader`."""

    leader: int
    cards: tuple[Card, ...] = ()

    @property
    def to_play(self) -> int:
        return seat_after(self.leader, len(self.cards))

    @property
    def suit_led(self) -> Suit | None:
        return suit_of(self.cards[0]) if self.cards else None

    def plays(self) -> list[tuple[int, Card]]:
        """Each card with the seat that played it."""
        return [(seat_after(self.leader, turn), card) for turn, card in enumerate(self.cards)]

    def with_card(self, card: Card) -> "Trick":
        return Trick(self.leader, (*self.cards, card))

    def best_card(self, trump: Suit | None) -> Card:
        best = self.cards[0]
        for card in self.cards[1:]:
            if beats(card, best, trump):
                best = card
        return best

    def winner(self, trump: Suit | None) -> int:
        """The seat that is winning so far. The trick must hold a card."""
        return seat_after(self.leader, self.cards.index(self.best_card(trump)))

    def winning_team(self, trump: Suit | None) -> int:
        return team_of(self.winner(trump))

    def points(self, trump: Suit | None) -> int:
        return sum(points(card, trump) for card in self.cards)


def played_by(tricks: Iterable[Trick], seat: int) -> list[Card]:
    return [card for trick in tricks for player, card in trick.plays() if player == seat]


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes a trick that `best` is winning."""
    competes = suit_of(card) in (suit_of(best), trump)
    return competes and strength(card, trump) > strength(best, trump)


def broken_duties(
    hand: tuple[Card, ...], trick: Trick, trump: Suit | None, rules: Rules
) -> dict[Card, str]:
    """The cards of `hand` that may not go on `trick`, each with the duty it would break."""
    if not trick.cards:
        return {}
    led = trick.suit_led
    if of_suit(hand, led):
        broken = {card: "must_follow" for card in hand if suit_of(card) != led}
        if led == trump:
            broken.update(_needless_undertrumps(hand, trick, trump))
        return broken
    trumps = of_suit(hand, trump)
    if not trumps or trick.winner(trump) == partner_of(trick.to_play):
        return {}
    best = trick.best_card(trump)
    can_win = any(beats(card, best, trump) for card in trumps)
    if not can_win and rules.discard_under_trump:
        return {}
    duty = "must_trump" if can_win else "must_undertrump"
    broken = {card: duty for card in hand if card not in trumps}
    return broken | _needless_undertrumps(hand, trick, trump)


def legal_cards(
    hand: tuple[Card, ...], trick: Trick, trump: Suit | None, rules: Rules
) -> tuple[Card, ...]:
    broken = broken_duties(hand, trick, trump, rules)
    return tuple(card for card in hand if card not in broken)


def _needless_undertrumps(
    hand: tuple[Card, ...], trick: Trick, trump: Suit | None
) -> dict[Card, str]:
    best = trick.best_card(trump)
    trumps = of_suit(hand, trump)
    too_low = [card for card in trumps if not beats(card, best, trump)]
    return dict.fromkeys(too_low, "must_overtrump") if len(too_low) < len(trumps) else {}
