"""Reads which finished deal, and whose seat, a request is about."""

from belot.deal import Deal
from belot.documents import Fields
from belot.errors import IllegalAction
from belot.record import Record


def finished_deal(record: Record, request: Fields) -> Deal:
    """The deal that "deal" counts to. One still in play is refused: it would show hidden cards."""
    deal = record.match.deals[request.number("deal", range(len(record.match.deals)))]
    if deal.to_act is not None:
        raise IllegalAction("deal_in_progress", request.get("type", str))
    return deal


def chosen_person(record: Record, request: Fields) -> int:
    """The person's "seat" that the request names, or else the first."""
    seat = request.optional("seat", int)
    if seat is not None and seat not in record.people:
        raise request.refusal("seat")
    return record.people[0] if seat is None else seat
