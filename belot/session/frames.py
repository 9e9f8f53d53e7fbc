"""Frames: an event and the table after it. The last frame of a reply says what comes next."""

from collections.abc import Sequence
from dataclasses import replace

from belot.bidding import PASS
from belot.cards import belote_pair
from belot.record import Player, Record, people_among
from belot.rules import rule_names
from belot.scoring import LAST_TRICK_BONUS
from belot.seats import TEAM_SEATS, team_of
from belot.session.flow import can_undo, last_person_to_act, next_step, offers_undo, open_hand
from belot.session.picture import belote_calls, hand_picture, public_picture
from belot.session.protocol.common import Seating
from belot.session.protocol.table import Frame, Lineup, Phase, Played, TableEvent
from belot.session.sheet import score_sheet
from belot.view import View


def frames_of_new_deal(record: Record) -> list[Frame]:
    turn = turn_frame(record)
    return [{**turn, "event": {"type": "dealt"}, "phase": Phase.WAIT}, turn]


def frames_of_action(record: Record) -> list[Frame]:
    """What to show for the action that `record` ends with. Among several people, no hand."""
    alone = len(record.people) == 1
    moments = _moments(record.deal.view(last_person_to_act(record)))
    frames = [_frame(record, event, view, Phase.WAIT, shows_hand=alone) for event, view in moments]
    return [*frames, turn_frame(record)]


def turn_frame(record: Record, holder: int | None = None) -> Frame:
    """The table at rest. It turns so that the person whose turn it is sits at the bottom."""
    upcoming, to_act = next_step(record, holder), record.deal.to_act
    persons_turn = upcoming in (Phase.PERSON, Phase.COVER)
    bottom = to_act if persons_turn and to_act is not None else last_person_to_act(record)
    shows_hand = open_hand(record, holder) == bottom
    view = record.deal.view(bottom)
    frame = _frame(record, {"type": "turn"}, view, upcoming, shows_hand=shows_hand)
    if upcoming is Phase.SHEET:
        frame["sheet"] = score_sheet(record)
    return frame


def lineup(record: Record) -> Lineup:
    """Who is playing, and at what."""
    rules = rule_names(record.match.rules)
    return {
        **seating(record.players),
        "kind": record.kind,
        "rules": rules,
        "assisted": record.assisted,
    }


def seating(players: Sequence[Player]) -> Seating:
    people = people_among(players)
    return {
        "players": [{"name": name, "bot": bot} for name, bot in players],
        "alone": people[0] if len(people) == 1 else None,
        "ourTeam": team_of(people[0]),
        "teams": TEAM_SEATS,
    }


def _frame(
    record: Record, event: TableEvent, view: View, upcoming: Phase, *, shows_hand: bool
) -> Frame:
    table = public_picture(view)
    if upcoming is Phase.SHEET:
        table["totals"] = record.match.totals
    may_act = upcoming is Phase.PERSON
    return {
        "event": event,
        "phase": upcoming,
        "lineup": lineup(record),
        "viewer": view.seat,
        "table": table,
        "hand": hand_picture(view, may_act=may_act) if shows_hand else None,
        "canUndo": can_undo(record) if offers_undo(record) else None,
        "sheet": None,
    }


def _moments(view: View) -> list[tuple[TableEvent, View]]:
    """The events of the last action, each with the view to draw for it."""
    if not view.played():
        seat, bid = view.bidding.by_seat()[-1]
        if bid == PASS:
            return [({"type": "passed", "seat": seat}, view)]
        return [({"type": "took", "seat": seat, "suit": bid}, view)]
    if view.trick.cards:
        return [(_card_played(view), view)]
    full = view.tricks[-1]
    before_sweep = replace(view, tricks=view.tricks[:-1], trick=full, to_act=None)
    bonus = LAST_TRICK_BONUS if view.to_act is None else 0
    seat, points = view.trick.leader, full.points(view.trump) + bonus
    return [
        (_card_played(before_sweep), before_sweep),
        ({"type": "won", "seat": seat, "points": points}, before_sweep),
        ({"type": "swept", "seat": seat, "points": points}, view),
    ]


def _card_played(view: View) -> Played:
    seat, card = view.trick.plays()[-1]
    calls = belote_calls(view, seat) if view.trump and card in belote_pair(view.trump) else 0
    return {"type": "played", "seat": seat, "card": card, "calls": calls}
