"""Rebuilds a deal that came from outside, and names whatever makes it impossible."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from belot.cards import Card, check_deck
from belot.deal import Deal
from belot.errors import IllegalAction, Refusal, shown
from belot.replay import replay
from belot.rules import Rules
from belot.standing import TARGETS, Standing

MAX_POINTS = 99_999


def replayed_deal(
    deck: Sequence[Card], actions: Iterable[str], *, dealer: int, rules: Rules, standing: Standing
) -> Deal:
    """Raises Refusal, with the card, the move or the score that is wrong."""
    check_deck(deck)
    _check_standing(standing)
    deal = replace(Deal.start(deck, dealer=dealer, rules=rules), standing=standing)
    try:
        for moment in replay(deal, actions):
            deal = moment
    except IllegalAction as illegal:
        action, move = shown(str(illegal.action)), len(deal.actions) + 1
        raise Refusal("illegal_move", action=action, move=move, reason=illegal.reason) from illegal
    return deal


def _check_standing(standing: Standing) -> None:
    is_too_high = max(*standing.totals, standing.held) > MAX_POINTS
    if standing.target not in (None, *TARGETS) or standing.winner is not None or is_too_high:
        raise Refusal("impossible_score")
