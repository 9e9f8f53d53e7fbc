"""The hint that a person asks for at the table."""

from dataclasses import replace

from belot.bidding import PASS
from belot.cards import DECK, points, suit_of
from belot.coach import hints
from belot.coach.advice import Advice
from belot.documents import Fields
from belot.errors import IllegalAction
from belot.record import Record
from belot.seats import SEATS
from belot.session.flow import Next, next_step
from belot.session.messages import Json, Reply, required
from belot.view import View


def hint(record: Record | None, request: Fields) -> Reply:
    """Advice for "seat", a person whose turn it is. The record is marked as assisted."""
    current, seat = required(record), request.number("seat", range(len(SEATS)))
    if next_step(current, seat) is not Next.PERSON or current.deal.to_act != seat:
        raise IllegalAction("not_your_turn", "hint")
    view = current.deal.view(seat)
    return Reply(replace(current, assisted=True), data=advice_picture(view, hints.hint(view)))


def advice_picture(view: View, advice: Advice) -> Json:
    """The advice, and the values that its sentence may name."""
    action = advice.action
    card = action if action in DECK else None
    bid_suit = suit_of(view.bidding.turned) if action == PASS else action
    return {
        "action": action,
        "reason": advice.reason,
        "card": card,
        "kept": advice.kept,
        "suit": suit_of(card) if card else bid_suit,
        "points": points(card, view.trump) if card else None,
    }
