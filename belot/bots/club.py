"""The club player: counts the cards, remembers who is void, and gives and answers the call."""

from belot.bots.bits import SIDE_ACES, TRUMPS, lowest
from belot.bots.calls import answers, false_calls, sound_calls, true_calls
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
    return known.name(_with_the_call(known, habitual_card(known, sound), sound & ~TRUMPS))


def _with_the_call(known: Knowledge, usual: int, side_cards: int) -> int:
    if not side_cards >> usual & 1:
        return usual
    if leads := side_cards & answers(known):
        return lowest(leads)
    if not known.table.may_call_with(usual) or true_calls(known) >> usual & 1:
        return usual
    if calls := side_cards & sound_calls(known):
        return lowest(calls & SIDE_ACES or calls)
    honest = side_cards & ~false_calls(known)
    return usual if honest >> usual & 1 or not honest else habitual_card(known, honest)
