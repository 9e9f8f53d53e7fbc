"""What each bid leads to."""

import random
from dataclasses import replace

import pytest

from belot import Deal, Rules
from belot.bots import make_bot
from belot.bots.forecast import BAND_STARTS, ENDINGS, prospects
from belot.bots.hand_worth import natural_bids
from belot.bots.stakes import SWEEP, SWEPT
from belot.rules import STANDARD
from belot.scoring import DEAL_POINTS
from belot.standing import Standing
from tests.bots.positions import bidding, own_view
from tools.harness.positions import shuffled


def turns(total):
    rng = random.Random(0)
    for _ in range(total):
        deal = Deal.start(shuffled(rng), dealer=rng.randrange(4))
        for _ in range(rng.randrange(8)):
            deal = deal.apply("pass")
        yield own_view(deal)


def test_every_legal_bid_has_a_prospect_and_only_a_take_has_a_chance():
    for view in turns(50):
        found = prospects(view)
        assert tuple(found) == view.legal
        assert found.pop("pass").chance is None
        assert all(0 < chance < 1 and -182 < margin < 272 for margin, chance in found.values())


def test_the_expert_makes_the_natural_bid_with_the_best_margin():
    for view in turns(100):
        found = prospects(view)
        best = max(found[bid].margin for bid in natural_bids(view))
        assert found[make_bot("expert").choose(view)].margin > best - 1


def test_a_take_with_two_small_trumps_is_a_grave_mistake():
    found = prospects(own_view(bidding("7C 8H TH QH TS", "8D")))
    assert found["D"].chance < 0.4
    assert found["D"].margin < found["pass"].margin - 30


def test_the_best_trumps_and_an_ace_are_nearly_sure():
    found = prospects(own_view(bidding("JC 9C AC AD 8S", "TC")))
    assert found["C"].chance > 0.95
    assert found["C"].margin > found["pass"].margin + 30


@pytest.mark.parametrize("standing", [Standing(None), Standing(501)])
def test_a_thin_take_waits_for_a_better_suit_in_the_second_round(standing):
    view = own_view(replace(bidding("7D AS KS JS KH", "9D", 2), standing=standing))
    assert "D" in natural_bids(view)
    assert make_bot("expert").choose(view) == "pass"
    assert prospects(view)["pass"].margin > prospects(view)["D"].margin + 10


def test_held_points_go_to_the_likely_winner():
    deal = bidding("JC 9C AC AD 8S", "TC")
    held = replace(deal, rules=Rules(litige=True), standing=Standing(501, (0, 81), held=81))
    assert prospects(own_view(held))["C"].margin > prospects(own_view(deal))["C"].margin + 70


def test_a_view_with_no_bid_to_make_is_refused():
    deal = bidding("JC 9C AC AD 8S", "TC")
    for view in (deal.view(1), own_view(deal.apply("C"))):
        with pytest.raises(ValueError, match="no bid to make"):
            prospects(view)


@pytest.mark.parametrize("rules", [STANDARD, Rules(litige=True)])
def test_an_ending_stands_for_every_score_in_its_band(rules):
    def scorers(ending):
        return [total > 20 for total in ending.result(rules, 0).totals]

    for at, ending in enumerate(ENDINGS):
        start, end = (*BAND_STARTS, SWEEP + 1)[at % len(BAND_STARTS) :][:2]
        assert start <= ending.takers_play_score < end
        totals, made = ending.result(STANDARD, 0)
        assert made == (totals[ending.takers] > 20)
        for score in {SWEPT, *range(DEAL_POINTS + 1), SWEEP} & {*range(start, end)}:
            alike = ending._replace(takers_play_score=score)
            assert alike.result(STANDARD, 0).made == made
            assert scorers(alike)[ending.takers] == scorers(ending)[ending.takers]
