"""Frames: an event and the table after it. The last frame of a reply says what comes next."""

from collections.abc import Sequence
from dataclasses import replace

from belot.bidding import PASS
from belot.cards import belote_pair
from belot.record import Player, Record, people_among
from belot.rules import rule_names
from belot.scoring import LAST_TRICK_BONUS
from belot.seats import TEAM_SEATS, team_of
from belot.session.flow import Next, can_undo, last_person_to_act, next_step, offers_undo, open_hand
from belot.session.messages import Json
from belot.session.picture import belote_calls, hand_picture, public_picture
from belot.session.sheet import score_sheet
from belot.view import View


def frames_of_new_deal(record: Record) -> list[Json]:
    turn = turn_frame(record)
    return [{**turn, "event": {"type": "dealt"}, "next": Next.WAIT}, turn]


def frames_of_action(record: Record) -> list[Json]:
    """What to show for the action that `record` ends with. Among several people, no hand."""
    alone = len(record.people) == 1
    moments = _moments(record.deal.view(last_person_to_act(record)))
    frames = [_frame(record, event, view, Next.WAIT, shows_hand=alone) for event, view in moments]
    return [*frames, turn_frame(record)]


def turn_frame(record: Record, holder: int | None = None) -> Json:
    """The table at rest. It turns so that the person whose turn it is sits at the bottom."""
    upcoming, to_act = next_step(record, holder), record.deal.to_act
    persons_turn = upcoming in (Next.PERSON, Next.COVER)
    bottom = to_act if persons_turn and to_act is not None else last_person_to_act(record)
    shows_hand = open_hand(record, holder) == bottom
    view = record.deal.view(bottom)
    frame = _frame(record, {"type": "turn"}, view, upcoming, shows_hand=shows_hand)
    if upcoming is Next.SHEET:
        frame["sheet"] = score_sheet(record)
    return frame


def company(record: Record) -> Json:
    """Who is playing, and at what."""
    rules = rule_names(record.match.rules)
    return {
        **seating(record.players),
        "kind": record.kind,
        "rules": rules,
        "assisted": record.assisted,
    }


def seating(players: Sequence[Player]) -> Json:
    people = people_among(players)
    return {
        "players": [player._asdict() for player in players],
        "alone": people[0] if len(people) == 1 else None,
        "ourTeam": team_of(people[0]),
        "teams": TEAM_SEATS,
    }


def _frame(record: Record, event: Json, view: View, upcoming: Next, *, shows_hand: bool) -> Json:
    table = public_picture(view)
    if upcoming is Next.SHEET:
        table["totals"] = record.match.totals
    may_act = upcoming is Next.PERSON
    return {
        "event": event,
        "next": upcoming,
        "company": company(record),
        "bottom": view.seat,
        "table": table,
        "hand": hand_picture(view, may_act=may_act) if shows_hand else None,
        "canUndo": can_undo(record) if offers_undo(record) else None,
        "sheet": None,
    }


def _moments(view: View) -> list[tuple[Json, View]]:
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
    won = {"seat": view.trick.leader, "points": full.points(view.trump) + bonus}
    return [
        (_card_played(before_sweep), before_sweep),
        ({"type": "won", **won}, before_sweep),
        ({"type": "swept", **won}, view),
    ]


def _card_played(view: View) -> Json:
    seat, card = view.trick.plays()[-1]
    calls = belote_calls(view, seat) if view.trump and card in belote_pair(view.trump) else 0
    return {"type": "played", "seat": seat, "card": card, "calls": calls}
