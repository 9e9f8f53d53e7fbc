"""Which finished deal, and whose seat, a request is about."""

from belot.deal import Deal
from belot.errors import IllegalAction, Refusal
from belot.record import Record
from belot.routing import BAD_REQUEST
from belot.table.game import game_of


def finished_deal(record: Record, number: int) -> Deal:
    """The deal that `number` counts to. One still in play is refused: it has hidden cards."""
    if not game_of(record).offers.review:
        raise IllegalAction("not_offered", "show")
    if number not in range(len(record.match.deals)):
        raise Refusal(BAD_REQUEST, field="deal")
    deal = record.match.deals[number]
    if deal.to_act is not None:
        raise IllegalAction("deal_in_progress", "show")
    return deal


def chosen_person(record: Record, seat: int | None) -> int:
    """`seat`, which must be a person's, or without one that of the first at this phone."""
    if seat is not None and seat not in record.people:
        raise Refusal(BAD_REQUEST, field="seat")
    return record.people_here[0] if seat is None else seat
