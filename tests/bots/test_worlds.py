import random
from collections import Counter
from itertools import islice

import pytest

from belot import Deal
from belot.bots.bits import cards_in
from belot.bots.knowledge import Knowledge
from belot.bots.worlds import likely_worlds, weighted_worlds
from belot.rules import STANDARD
from tests.bots.positions import LENIENT, card_choices, hand_masks, own_view
from tests.positions import play


def replayed(deal, known, world):
    """The same actions, from a deck that deals the world's hands."""
    order = [(deal.bidding.dealer + turn) % 4 for turn in (1, 2, 3, 4)]
    hands = [
        [known.name(card) for card in cards_in(world[seat] | known.table.played[seat])]
        for seat in order
    ]
    hands[order.index(deal.bidding.taker)].remove(deal.bidding.turned)
    deck = [card for hand in hands for card in hand[:5]]
    deck += [deal.bidding.turned, *(card for hand in hands for card in hand[5:])]
    start = Deal.start(deck, dealer=deal.bidding.dealer, rules=deal.rules)
    return play(start, " ".join(deal.actions))


@pytest.mark.parametrize("rules", [STANDARD, LENIENT])
def test_every_world_would_have_given_the_same_view(rules):
    rng = random.Random(0)
    for deal in card_choices(12, rules=rules):
        known = Knowledge.of(own_view(deal))
        for world in islice(likely_worlds(known, rng), 2):
            assert own_view(replayed(deal, known, world)) == own_view(deal)


def test_even_odds_draw_every_world_about_equally():
    deal = next(deal for deal in card_choices(1, seed=4) if len(deal.tricks) == 6)
    known = Knowledge.of(own_view(deal))
    worlds = weighted_worlds(known, random.Random(0), [[1, 1, 1]] * 6)
    counts = Counter(tuple(world) for world in islice(worlds, 20_000))
    assert tuple(hand_masks(deal)) in counts and len(counts) > 1
    assert max(counts.values()) < 1.6 * min(counts.values())


def test_the_taker_is_expected_to_hold_the_jack():
    for deal in card_choices(20):
        known, taker, jack = Knowledge.of(own_view(deal)), deal.bidding.taker, 1 << 7
        if not deal.actions[-1][1:] and known.may_hold[taker] & jack:
            worlds = islice(likely_worlds(known, random.Random(0)), 300)
            assert sum(bool(world[taker] & jack) for world in worlds) > 110
