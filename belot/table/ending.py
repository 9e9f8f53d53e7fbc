"""How a game ends: the eighth trick plays itself, and somebody has won."""

from collections.abc import Iterable
from dataclasses import replace

from belot.deal import Deal
from belot.record import Record
from belot.seats import team_of
from belot.trick import TRICKS_IN_A_DEAL

CHOSEN_TRICKS = TRICKS_IN_A_DEAL - 1  # In the last, everybody has one card.


def plays_itself(deal: Deal) -> bool:
    return len(deal.tricks) == CHOSEN_TRICKS


def played_out(record: Record) -> Record:
    """The record after its eighth trick, if that is all that is left of the deal."""
    while plays_itself(record.deal):
        record = replace(record, match=record.match.apply(record.deal.legal_actions()[0]))
    return record


def is_finished_match(record: Record) -> bool:
    """It is finished as soon as nobody has a choice left in it."""
    return record.is_match and played_out(record).is_over


def has_won(seats: Iterable[int], winners: int | None) -> bool:
    """Whether any of these seats is in the winning team."""
    return any(team_of(seat) == winners for seat in seats)
