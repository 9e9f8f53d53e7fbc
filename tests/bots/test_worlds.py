import random
from collections import Counter
from itertools import islice

import pytest

from belot import Deal
from belot.bots import make_bot
from belot.bots.bits import cards_in
from belot.bots.knowledge import Knowledge
from belot.bots.worlds import likely_worlds, weighted_worlds
from belot.rules import STANDARD
from tests.bots.positions import LENIENT, card_choices, hand_masks, own_view
from tools.benchmarks.arena.duels import openings
from tools.harness.positions import play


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


def test_likely_worlds_place_more_cards_rightly_than_even_odds_do():
    rng, expert, right = random.Random(0), make_bot("expert"), Counter()
    for deal in openings("club", "tests", 60):
        while len(deal.tricks) < 3:
            deal = deal.apply(expert.choose(own_view(deal)))
        known, truth = Knowledge.of(own_view(deal)), hand_masks(deal)
        supplies = {
            "likely": likely_worlds(known, rng),
            "even": weighted_worlds(known, rng, [[1, 1, 1]] * known.unseen.bit_count()),
        }
        for name, worlds in supplies.items():
            for world in islice(worlds, 20):
                pairs = zip(world, truth, strict=True)
                right[name] += sum(
                    (guess & hand & known.unseen).bit_count() for guess, hand in pairs
                )
    assert right["likely"] > 1.05 * right["even"]
