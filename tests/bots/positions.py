"""Positions for the bots' tests, from seeded random play."""

import random

from belot import Deal, Rules
from belot.bots.bits import mask_of
from belot.cards import DECK
from belot.rules import STANDARD
from belot.seats import team_of
from tools.benchmarks.arena.duels import card_lead
from tools.harness.positions import play, random_deals

LENIENT = Rules(discard_under_trump=True)


def card_choices(deals, *, rules=STANDARD, seed=0):
    """Every position in which a card is to be played."""
    rng, found = random.Random(seed), 0
    for _ in range(deals):
        for deal in random_deals(rng, rules=rules):
            if deal.bidding.trump and deal.to_act is not None:
                found += 1
                yield deal
    assert found, "every deal was passed out"


def bidding(hand, turned, passes=0):
    """A deal in which the seat to bid holds `hand`."""
    others = [card for card in DECK if card not in (*hand.split(), turned)]
    before = 5 * (passes % 4)
    deck = [*others[:before], *hand.split(), *others[before:15], turned, *others[15:]]
    return play(Deal.start(deck), "pass " * passes)


def own_view(deal):
    return deal.view(deal.to_act)


def hand_masks(deal):
    return [mask_of(hand, deal.bidding.trump) for hand in deal.hands]


def minimax(deal):
    """Team 0's lead with perfect play, by trying everything in the engine."""
    if deal.to_act is None:
        return card_lead(deal)
    best = min if team_of(deal.to_act) else max
    return best(minimax(deal.apply(card)) for card in deal.legal_actions())
