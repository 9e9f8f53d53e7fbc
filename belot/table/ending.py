"""A match is finished as soon as nobody has a choice left in it."""

from dataclasses import replace

from belot.record import MATCH, Record
from belot.trick import TRICKS_IN_A_DEAL


def played_out(record: Record) -> Record:
    """The record after its eighth trick, if that is all that is left of the deal."""
    while record.deal.to_act is not None and len(record.deal.tricks) == TRICKS_IN_A_DEAL - 1:
        record = replace(record, match=record.match.apply(record.deal.legal_actions()[0]))
    return record


def is_finished_match(record: Record) -> bool:
    return record.kind == MATCH and played_out(record).is_over
