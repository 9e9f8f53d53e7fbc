"""The expert: a network trained by self-play."""

from belot.bots import club
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.bots.policy import card_logits, favourite
from belot.view import View


def bid(view: View) -> str:
    return club.bid(view)


def play(view: View, _seed: int) -> str:
    known = Knowledge.of(view)
    return known.name(favourite(card_logits(known), sound_cards(known)))
