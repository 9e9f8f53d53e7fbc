"""The coach's advice as the page words it."""

from belot.bidding import PASS
from belot.cards import DECK, points, suit_of
from belot.coach.advice import Advice
from belot.table.protocol import Hint
from belot.view import View


def advice_picture(view: View, advice: Advice) -> Hint:
    action = advice.action
    card = action if action in DECK else None
    bid_suit = suit_of(view.bidding.turned) if action == PASS else action
    return {
        "action": action,
        "reason": advice.reason,
        "card": card,
        "kept": advice.kept,
        "suit": suit_of(card) if card else advice.suit or bid_suit,
        "points": points(card, view.trump) if card else None,
        "tenths": None if advice.chance is None else round(10 * advice.chance),
    }
