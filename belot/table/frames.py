"""Frames for one seat: an event and the table after it. The last of a reply says what comes next.

They hold only what that seat may know, and speak to it as "you", whoever else is playing.
"""

from collections.abc import Sequence

from belot.record import Player, people_among, portraits_of
from belot.rules import rule_names
from belot.seats import TEAM_SEATS, team_of
from belot.table.casting import called
from belot.table.choices import is_claimed
from belot.table.common import Seating
from belot.table.ending import plays_itself
from belot.table.events import Moment, last_moments
from belot.table.flow import allowed, phase_for
from belot.table.highlights import highlight_of
from belot.table.offers import Seen
from belot.table.picture import hand_picture, public_picture
from belot.table.prompts import prompt_for
from belot.table.protocol import Frame, Lineup, Phase
from belot.table.reactions import moods_at
from belot.table.score_sheet import score_sheet
from belot.table.shortcuts import shortcut_for
from belot.table.speech import speech_at
from belot.table.tips import tips_for


def frames_for(game: Seen, seat: int) -> list[Frame]:
    """What `seat` is shown of the action, or the new deal, that the game has come to."""
    rest = frame_at_rest(game, seat)
    if not game.record.deal.actions:
        return [as_dealt(rest, game), rest]
    moments = last_moments(game.record.deal.view(seat))
    return [*(frame_of(game, moment, Phase.WAIT) for moment in moments), rest]


def frame_at_rest(game: Seen, seat: int, phase: Phase | None = None) -> Frame:
    """The table as it stands. A script that sets its own pace gives the `phase`."""
    moment = Moment({"type": "turn"}, game.record.deal.view(seat))
    frame = frame_of(game, moment, phase or phase_for(game, seat))
    # A deal counts once its last trick is swept.
    frame["table"]["totals"] = game.record.match.totals
    return frame


def as_dealt(rest: Frame, game: Seen) -> Frame:
    """The same table, with the cards just arriving."""
    may = allowed(game, Phase.WAIT)
    return {
        **rest,
        "event": {"type": "dealt"},
        "phase": Phase.WAIT,
        "prompt": None,
        "may": may,
        "shortcut": None,
        "tips": [],
    }


def frame_of(game: Seen, moment: Moment, phase: Phase) -> Frame:
    event, view = moment
    speech = speech_at(game.record, view) if game.offers.talk else None
    is_played_for = phase is Phase.STEP and not plays_itself(game.record.deal)
    shortcut = shortcut_for(game) if is_played_for else None
    return {
        "event": event,
        "phase": phase,
        "prompt": prompt_for(moment, phase),
        "highlight": highlight_of(game.record, moment),
        "may": allowed(game, phase),
        "lineup": lineup(game, [view.seat]),
        "viewer": view.seat,
        "table": public_picture(view),
        "hand": hand_picture(view, may_act=phase is Phase.PERSON),
        "sheet": score_sheet(game, [view.seat]) if phase is Phase.SHEET else None,
        "moods": moods_at(view, speech),
        "speech": speech,
        "shortcut": shortcut.kind if shortcut else None,
        "isClaimed": is_claimed(game.record),
        "tips": tips_for(view) if phase is Phase.PERSON and game.offers.gives_tips else [],
    }


def lineup(game: Seen, people_here: Sequence[int] = ()) -> Lineup:
    """Who is playing, and at what. `people_here` are by default the people at this phone."""
    return {
        **seating(game.record.players, people_here or game.record.people_here),
        "title": game.offers.title,
        "isMatch": game.record.is_match,
        "needsAids": game.offers.needs_aids,
        "counts": game.offers.counts,
        "rules": rule_names(game.record.match.rules),
        "assisted": game.record.assisted,
        "hadHelp": game.record.assisted and game.offers.title != "challenge",
        "inRoom": game.record.own_seat is not None,
    }


def seating(players: Sequence[Player], people_here: Sequence[int] = ()) -> Seating:
    people_here = people_here or people_among(players)
    return {
        "players": [
            {"name": player.name, "bot": player.bot, "portrait": portrait, "called": way}
            for player, portrait, way in zip(
                players, portraits_of(players), called(players), strict=True
            )
        ],
        "alone": people_here[0] if len(people_here) == 1 else None,
        "ourTeam": team_of(people_here[0]),
        "teams": TEAM_SEATS,
    }
