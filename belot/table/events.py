"""What has just happened at the table. It follows from the public part of a view alone."""

from dataclasses import replace
from typing import NamedTuple

from belot.bidding import PASS
from belot.cards import belote_pair
from belot.scoring import LAST_TRICK_BONUS
from belot.table.protocol import TableEvent, TrickWon
from belot.view import View


class Moment(NamedTuple):
    """An event, and the view to draw for it."""

    event: TableEvent
    view: View


def last_moments(view: View) -> list[Moment]:
    """The last action: a bid, a card, or a card and then its trick being won and swept away."""
    if not view.played():
        seat, bid = view.bidding.by_seat()[-1]
        if bid == PASS:
            return [Moment({"type": "passed", "seat": seat}, view)]
        return [Moment({"type": "took", "seat": seat, "suit": bid}, view)]
    if view.open_trick.cards:
        return [_card_played(view)]
    full = view.past_tricks[-1]
    before_sweep = replace(view, past_tricks=view.past_tricks[:-1], open_trick=full, to_act=None)
    bonus = LAST_TRICK_BONUS if view.to_act is None else 0
    winner, points = view.open_trick.leader, full.points(view.trump) + bonus
    swept = TrickWon(type="swept", seat=winner, points=points)
    if len(view.past_tricks) == 1 and view.declarations:
        swept["shows"] = True
        announced = tuple(declaration.concealed() for declaration in view.declarations)
        before_sweep = replace(before_sweep, declarations=announced)
    return [
        _card_played(before_sweep),
        Moment({"type": "won", "seat": winner, "points": points}, before_sweep),
        Moment(swept, view),
    ]


def belote_calls(view: View, seat: int) -> int:
    """0, 1 after "Belote", or 2 after "Rebelote"."""
    if seat != view.belote or view.trump is None:
        return 0
    return sum(card in belote_pair(view.trump) for card in view.played_by(seat))


def _card_played(view: View) -> Moment:
    seat, card = view.open_trick.plays()[-1]
    calls = belote_calls(view, seat) if view.trump and card in belote_pair(view.trump) else 0
    return Moment({"type": "played", "seat": seat, "card": card, "calls": calls}, view)
