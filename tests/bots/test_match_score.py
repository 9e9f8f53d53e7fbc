"""The expert's eye on the match."""

import random
from dataclasses import replace

from belot import Deal
from belot.bots import make_bot
from belot.bots.stakes import CERTAIN, match_chance
from belot.standing import Standing
from tests.bots.positions import own_view
from tools.harness.positions import shuffled


def first_bids(totals, dealer=3):
    """The opening bid on 300 hands at this score, in a match to 501."""
    rng, expert = random.Random(0), make_bot("expert")
    deals = [Deal.start(shuffled(rng), dealer=dealer) for _ in range(300)]
    return [expert.choose(own_view(replace(d, standing=Standing(501, totals)))) for d in deals]


def passes(totals):
    return first_bids(totals).count("pass")


def test_it_takes_less_when_only_going_inside_could_lose_the_match():
    assert passes((490, 350)) > passes((0, 0)) + 15


def test_it_takes_less_when_a_made_contract_would_still_lose_the_match():
    assert passes((350, 490)) > passes((0, 0)) + 15


def test_it_reads_the_score_from_its_own_side():
    assert first_bids((380, 480), dealer=3) == first_bids((480, 380), dealer=0)
    assert first_bids((380, 480), dealer=3) != first_bids((480, 380), dealer=3)


def test_the_chance_of_winning_the_match():
    assert match_chance(Standing(501), (0, 0)) == CERTAIN // 2
    assert match_chance(Standing(501, (400, 490)), (120, 20)) == CERTAIN
    assert match_chance(Standing(501, (400, 490)), (110, 52)) == 0
    assert match_chance(Standing(501, (400, 490)), (126, 36)) == CERTAIN // 2
    early, late = (match_chance(Standing(501, (at, at)), (162, 0)) for at in (0, 300))
    assert CERTAIN // 2 < early < late < CERTAIN
