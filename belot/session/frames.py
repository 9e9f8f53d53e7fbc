"""Frames for one seat: an event and the table after it. The last of a reply says what comes next.

They hold only what that seat may know, and speak to it as "you", whoever else is playing.
"""

from collections.abc import Sequence

from belot.record import Player, Record, people_among, portraits_of
from belot.rules import rule_names
from belot.seats import TEAM_SEATS, team_of
from belot.session.casting import called
from belot.session.events import Moment, last_moments
from belot.session.flow import allowed, phase_for
from belot.session.highlights import highlight_of
from belot.session.picture import hand_picture, public_picture
from belot.session.prompts import prompt_for
from belot.session.protocol.common import Seating
from belot.session.protocol.table import Frame, Lineup, Phase
from belot.session.reactions import moods_at
from belot.session.sheet import score_sheet
from belot.session.shortcuts import shortcut_for
from belot.session.speech import speech_at


def frames_for(record: Record, seat: int) -> list[Frame]:
    """What `seat` is shown of the action, or the new deal, that `record` ends with."""
    rest = frame_at_rest(record, seat)
    if not record.deal.actions:
        return [as_dealt(rest, record), rest]
    moments = last_moments(record.deal.view(seat))
    return [*(frame_of(record, moment, Phase.WAIT) for moment in moments), rest]


def frame_at_rest(record: Record, seat: int, phase: Phase | None = None) -> Frame:
    """The table as it stands. A script that sets its own pace gives the `phase`."""
    moment = Moment({"type": "turn"}, record.deal.view(seat))
    frame = frame_of(record, moment, phase or phase_for(record, seat))
    frame["table"]["totals"] = record.match.totals  # a deal counts once its last trick is swept
    return frame


def as_dealt(rest: Frame, record: Record) -> Frame:
    """The same table, with the cards just arriving."""
    may = allowed(record, Phase.WAIT)
    return {
        **rest,
        "event": {"type": "dealt"},
        "phase": Phase.WAIT,
        "prompt": None,
        "may": may,
        "shortcut": None,
    }


def frame_of(record: Record, moment: Moment, phase: Phase) -> Frame:
    event, view = moment
    speech = speech_at(record, view)
    shortcut = shortcut_for(record, view) if phase is Phase.PERSON else None
    return {
        "event": event,
        "phase": phase,
        "prompt": prompt_for(moment, phase),
        "highlight": highlight_of(record, moment),
        "may": allowed(record, phase),
        "lineup": lineup(record, [view.seat]),
        "viewer": view.seat,
        "table": public_picture(view),
        "hand": hand_picture(view, may_act=phase is Phase.PERSON),
        "sheet": score_sheet(record, [view.seat]) if phase is Phase.SHEET else None,
        "moods": moods_at(view, speech),
        "speech": speech,
        "shortcut": shortcut.kind if shortcut else None,
    }


def lineup(record: Record, readers: Sequence[int] = ()) -> Lineup:
    """Who is playing, and at what, as told to `readers`: by default, the people at this phone."""
    return {
        **seating(record.players, readers or record.readers),
        "kind": record.kind,
        "rules": rule_names(record.match.rules),
        "assisted": record.assisted,
        "inRoom": record.own_seat is not None,
    }


def seating(players: Sequence[Player], readers: Sequence[int] = ()) -> Seating:
    readers = readers or people_among(players)
    return {
        "players": [
            {"name": player.name, "bot": player.bot, "portrait": portrait, "called": way}
            for player, portrait, way in zip(
                players, portraits_of(players), called(players), strict=True
            )
        ],
        "alone": readers[0] if len(readers) == 1 else None,
        "ourTeam": team_of(readers[0]),
        "teams": TEAM_SEATS,
    }
