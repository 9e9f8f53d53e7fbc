"""The deals in which a bot played for somebody who was away, and which are no measure of them."""

from dataclasses import replace

from belot.record import Record
from belot.seats import SEATS

_STAND_INS = "standIns"  # in a room's origin: [deal, seat] pairs


def with_stand_in_at(record: Record, seat: int) -> Record:
    pairs = {*_pairs(record), (len(record.match.deals) - 1, seat)}
    return replace(record, origin={**record.origin, _STAND_INS: sorted(map(list, pairs))})


def had_stand_in(record: Record, number: int) -> bool:
    """Whether a bot played for this phone's own seat in that deal."""
    return (number, record.own_seat) in _pairs(record)


def stand_ins_of(record: Record) -> dict[str, object]:
    """The part of the origin that every phone may have."""
    pairs = _pairs(record)
    return {_STAND_INS: list(map(list, pairs))} if pairs else {}


def _pairs(record: Record) -> list[tuple[int, int]]:
    noted = record.origin.get(_STAND_INS)
    if not isinstance(noted, list):
        return []
    numbers = range(len(record.match.deals))
    return [(number, seat) for number in numbers for seat in SEATS if [number, seat] in noted]
