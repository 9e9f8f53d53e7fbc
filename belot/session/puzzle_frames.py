"""A puzzle at the table, as its player met it. No frame shows a hand but theirs."""

from dataclasses import replace

from belot.bots.levels import USUAL_LEVEL
from belot.progress.choice import position_of, read_deal
from belot.record import Player, Record, portraits_of, rewound
from belot.session.events import last_moments
from belot.session.frames import frame_at_rest, frame_of
from belot.session.protocol.table import Frame, Phase


def puzzle_frames(choice: str, shown: int | None) -> list[Frame]:
    """The choice itself, or the action that brings the table to `shown` on the way to it."""
    seat, asked_at = position_of(choice)[0].seat, len(read_deal(choice).deal.actions) - 1
    reached = asked_at if shown is None else max(0, min(shown, asked_at))
    record = _after(choice, reached)
    moments = last_moments(record.deal.view(seat)) if shown and reached else []
    frames = [frame_of(record, moment, Phase.WAIT) for moment in moments]
    frames.append(frame_at_rest(record, seat, Phase.PERSON if reached == asked_at else Phase.STEP))
    return [_unaided(frame) for frame in frames]


def _after(choice: str, actions: int) -> Record:
    record, seat = read_deal(choice), position_of(choice)[0].seat
    players = tuple(
        Player("", None if other == seat else record.players[other].bot or USUAL_LEVEL, portrait)
        for other, portrait in enumerate(portraits_of(record.players))
    )
    return replace(record, players=players, origin={}, match=rewound(record.match, actions))


def _unaided(frame: Frame) -> Frame:
    return {
        **frame,
        "may": {"hint": None, "undo": None, "review": False, "share": False},
        "shortcut": None,
        "speech": None,
    }
