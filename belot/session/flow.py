"""What a seat waits for, and what its player may do meanwhile."""

from collections.abc import Iterator

from belot.deal import Deal
from belot.record import MATCH, Record
from belot.replay import moments_of
from belot.session.protocol.table import Allowed, Phase
from belot.trick import TRICKS_IN_A_DEAL

DAILY = "daily"  # the id of a daily deal's record, and of its practice
_KINDS_WITH_HELP = (MATCH, "practice")  # the others' results are compared or scripted


def phase_for(record: Record, seat: int) -> Phase:
    deal = record.deal
    if deal.to_act is None:
        return Phase.SHEET
    if record.players[deal.to_act].bot or len(deal.tricks) == TRICKS_IN_A_DEAL - 1:
        return Phase.STEP
    return Phase.PERSON if deal.to_act == seat else Phase.OTHER


def allowed(record: Record, phase: Phase) -> Allowed:
    """What a frame offers. The requests refuse whatever it does not."""
    has_help = record.kind in _KINDS_WITH_HELP and record.own_seat is None
    was_played = phase is Phase.SHEET and record.deal.bidding.taker is not None
    may_look_back = was_played and can_be_revisited(record)
    return {
        "hint": phase is Phase.PERSON if has_help else None,
        "undo": _can_undo(record) if has_help and len(record.people) == 1 else None,
        "review": may_look_back,
        "share": may_look_back and can_be_shared(record),
    }


def can_be_revisited(record: Record) -> bool:
    """Whether its finished deals may be reviewed, shared or played again."""
    return record.kind != "lesson"


def can_be_shared(record: Record) -> bool:
    """A daily deal's link would show a friend the cards that they have yet to play."""
    return record.id != DAILY


def _can_undo(record: Record) -> bool:
    """Once the person has made a choice in this deal. A finished match is history, and stays."""
    if record.kind == MATCH and record.is_over:
        return False
    return next(choices_of(record.deal, record.people[0]), None) is not None


def choices_of(deal: Deal, seat: int) -> Iterator[int]:
    """The places, among the deal's actions, at which `seat` had more than one to choose from."""
    for place, moment in enumerate(moments_of(deal)[:-1]):
        if moment.to_act == seat and len(moment.legal_actions()) > 1:
            yield place
