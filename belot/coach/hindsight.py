"""Where the danger that a reason names came true, the review says so. No cost depends on it."""

from dataclasses import replace

from belot.cards import of_suit, strength, suit_of
from belot.coach.advice import Advice
from belot.deal import Deal
from belot.seats import seat_after, team_of

_CAME_TRUE = {
    "better_capot_draw": "better_capot_draw_seen",
    "better_capot_ruff": "better_capot_ruff_seen",
}


def as_it_happened(advice: Advice, whole: Deal, seat: int) -> Advice:
    """Names the card that was really trumped, if that is how the team first lost a trick."""
    trump, team = whole.bidding.trump, team_of(seat)
    if advice.reason not in _CAME_TRUE or trump is None:
        return advice
    lost = next((trick for trick in whole.tricks if trick.winning_team(trump) != team), None)
    if lost is None or suit_of(lost.cards[0]) == trump or suit_of(lost.best_card(trump)) != trump:
        return advice
    followed = of_suit(lost.cards, suit_of(lost.cards[0]))
    top = max(followed, key=lambda card: strength(card, trump))
    if team_of(seat_after(lost.leader, lost.cards.index(top))) != team:
        return advice
    return replace(advice, reason=_CAME_TRUE[advice.reason], kept=top)
