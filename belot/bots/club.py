"""The club player: counts the cards and remembers who is void."""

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
    return known.name(habitual_card(known, sound_cards(known)))
