"""The frames for a phone that all of a record's people play on.

Where several share it, the table turns to whoever must act, and a hand stays under its cover.
"""

from belot.record import Record
from belot.session.flow import allowed, phase_for
from belot.session.frames import as_dealt, frame_at_rest, frames_for, lineup
from belot.session.highlights import retold
from belot.session.prompts import turn_of
from belot.session.protocol.table import Frame, Phase
from belot.session.sheet import score_sheet
from belot.trick import TRICKS_IN_A_DEAL


def frames_of_new_deal(record: Record) -> list[Frame]:
    rest = turn_frame(record)
    return [as_dealt(rest, record), rest]


def frames_of_action(record: Record) -> list[Frame]:
    frames = frames_for(record, _last_person_to_act(record))
    if len(record.readers) == 1:
        return frames
    return [*(_for_all_eyes(frame, record) for frame in frames[:-1]), turn_frame(record)]


def turn_frame(record: Record, holder: int | None = None) -> Frame:
    """The table at rest. `holder` has lifted the cover, which counts only on their own turn."""
    if len(record.readers) == 1:
        return frame_at_rest(record, record.readers[0])
    to_act = record.deal.to_act
    if to_act is None or phase_for(record, to_act) is not Phase.PERSON:
        frame = _for_all_eyes(frame_at_rest(record, _last_person_to_act(record)), record)
        sheet = score_sheet(record) if to_act is None else None
        return {**frame, "prompt": turn_of(to_act), "sheet": sheet}
    frame = frame_at_rest(record, to_act)
    if holder == to_act:
        return {**frame, "lineup": lineup(record)}
    return {
        **_for_all_eyes(frame, record),
        "phase": Phase.COVER,
        "prompt": turn_of(to_act),
        "may": allowed(record, Phase.COVER),
    }


def _for_all_eyes(frame: Frame, record: Record) -> Frame:
    highlight = retold(frame["highlight"], record)
    return {**frame, "lineup": lineup(record), "hand": None, "highlight": highlight}


def _last_person_to_act(record: Record) -> int:
    """Who has the phone in hand: the last person to choose in this deal, or else the first."""
    deal, people = record.deal, record.readers
    chosen_tricks = (*deal.tricks, deal.trick)[: TRICKS_IN_A_DEAL - 1]
    turns = deal.bidding.by_seat() + [play for trick in chosen_tricks for play in trick.plays()]
    return next((seat for seat, _ in reversed(turns) if seat in people), people[0])
