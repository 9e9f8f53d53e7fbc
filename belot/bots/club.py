"""The club player: counts the cards, remembers who is void, and gives and answers the call."""

from belot.bots.bits import SIDE_ACES, lowest
from belot.bots.calls import alternatives
from belot.bots.habits import habitual_card
from belot.bots.hand_worth import bid_by_worth
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.view import View

ENOUGH = {1: 78, 2: 63}  # By round of bidding.


def bid(view: View) -> str:
    return bid_by_worth(view, ENOUGH[view.bidding.round])


def play(view: View, _seed: int) -> str:
    known = Knowledge.of(view)
    sound = sound_cards(known)
    usual = habitual_card(known, sound)
    answers, calls, honest = alternatives(known, usual, sound)
    if answers or calls:
        return known.name(lowest(answers or calls & SIDE_ACES or calls))
    return known.name(habitual_card(known, honest) if honest else usual)
