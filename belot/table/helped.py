"""Which deals of a match had a hint or an undo, and so say little about their player."""

from dataclasses import replace

from belot.record import Record

_HELPED = "helped"  # in a match's origin


def with_help(record: Record) -> Record:
    """The record, marked as assisted in its current deal."""
    if not record.is_match:
        return replace(record, assisted=True)
    *earlier, current = range(len(record.match.deals))
    helped = [*(number for number in earlier if was_helped(record, number)), current]
    return replace(record, assisted=True, origin={**record.origin, _HELPED: helped})


def with_help_from(record: Record, other: Record) -> Record:
    """A match, marked as assisted also in each deal in which another copy of it was."""
    if not other.assisted:
        return record
    helped = {
        number
        for copy in (record, other)
        for number in range(len(copy.match.deals))
        if was_helped(copy, number)
    }
    return replace(record, assisted=True, origin={**record.origin, _HELPED: sorted(helped)})


def was_helped(record: Record, number: int) -> bool:
    """An assisted record that names no deal may have been helped in any."""
    helped = record.origin.get(_HELPED)
    return number in helped if isinstance(helped, list) else record.assisted
