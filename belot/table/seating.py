"""The frames for a phone that all of a record's people play on.

Where several share it, the table turns to whoever must act, and a hand stays under its cover.
"""

from belot.table.ending import CHOSEN_TRICKS
from belot.table.flow import allowed, phase_for
from belot.table.frames import as_dealt, frame_at_rest, frames_for, lineup
from belot.table.highlights import retold
from belot.table.offers import Seen
from belot.table.prompts import turn_of
from belot.table.protocol import Frame, Phase
from belot.table.score_sheet import score_sheet


def frames_of_new_deal(game: Seen) -> list[Frame]:
    rest = turn_frame(game)
    return [as_dealt(rest, game), rest]


def frames_of_action(game: Seen) -> list[Frame]:
    frames = frames_for(game, _last_person_to_act(game))
    if len(game.record.people_here) == 1:
        return frames
    return [*(_for_all_eyes(frame, game) for frame in frames[:-1]), turn_frame(game)]


def turn_frame(game: Seen, holder: int | None = None) -> Frame:
    """The table at rest. `holder` has lifted the cover, which counts only on their own turn."""
    if len(game.record.people_here) == 1:
        return frame_at_rest(game, game.record.people_here[0])
    to_act = game.record.deal.to_act
    if to_act is None or phase_for(game, to_act) is not Phase.PERSON:
        frame = _for_all_eyes(frame_at_rest(game, _last_person_to_act(game)), game)
        sheet = frame["sheet"] and score_sheet(game)
        return {**frame, "prompt": turn_of(to_act) or frame["prompt"], "sheet": sheet}
    frame = frame_at_rest(game, to_act)
    covered: Frame = {
        **_for_all_eyes(frame, game),
        "phase": Phase.COVER,
        "prompt": turn_of(to_act),
        "may": allowed(game, Phase.COVER),
    }
    return {**frame, "lineup": lineup(game), "covered": covered} if holder == to_act else covered


def frames_for_onlooker(frames: list[Frame], game: Seen) -> list[Frame]:
    """For a phone in a room that has no seat: the open table, with no hand and nothing to do."""
    prompt = turn_of(game.record.deal.to_act)
    return [
        {
            **_for_all_eyes(frame, game),
            "lineup": {**lineup(game), "inRoom": True},
            "phase": Phase.OTHER if frame["phase"] is Phase.PERSON else frame["phase"],
            "prompt": frame["prompt"] if frame["phase"] in (Phase.WAIT, Phase.REDEAL) else prompt,
            "may": {**frame["may"], "review": False, "share": False},
            "sheet": frame["sheet"] and score_sheet(game),
        }
        for frame in frames
    ]


def _for_all_eyes(frame: Frame, game: Seen) -> Frame:
    highlight = retold(frame["highlight"], game.record)
    return {**frame, "lineup": lineup(game), "hand": None, "highlight": highlight, "tips": []}


def _last_person_to_act(game: Seen) -> int:
    """Who has the phone in hand: the last person to choose in this deal, or else the first."""
    deal, people = game.record.deal, game.record.people_here
    chosen_tricks = (*deal.tricks, deal.trick)[:CHOSEN_TRICKS]
    turns = deal.bidding.by_seat() + [play for trick in chosen_tricks for play in trick.plays()]
    return next((seat for seat, _ in reversed(turns) if seat in people), people[0])
