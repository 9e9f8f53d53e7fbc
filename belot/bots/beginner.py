"""The beginner: follows the first tips to the letter, and remembers only the last trick."""

from belot.bots.bits import SIDE_ACES, TRUMPS, highest, mask_of
from belot.bots.habits import habitual_card, may_draw_trumps
from belot.bots.hand_worth import STRONG_HAND, bid_by_worth
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.view import View

# By round: it waits for a strong hand, then settles for a fair one rather than see a redeal.
_ENOUGH = {1: STRONG_HAND, 2: 61}


def bid(view: View) -> str:
    return bid_by_worth(view, _ENOUGH[view.bidding.round])


def play(view: View, _seed: int) -> str:
    known = Knowledge.of(view)
    last_trick = mask_of(view.past_tricks[-1].cards if view.past_tricks else (), known.table.trump)
    hazy = known.remembered(known.table.trick | last_trick)
    cards = sound_cards(known)
    if not known.table.in_trick:
        if cards & TRUMPS and may_draw_trumps(hazy):
            return known.name(highest(cards & TRUMPS))
        cards = cards & SIDE_ACES or cards
    return known.name(habitual_card(hazy, cards))
