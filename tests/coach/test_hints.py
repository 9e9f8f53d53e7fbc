import json
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from belot import Deal
from belot.bots import make_bot
from belot.bots.forecast import prospects
from belot.coach import hint
from belot.coach.advice import Advice
from belot.coach.bid_reasons import explained_bid
from belot.coach.card_reasons import explained_card
from belot.standing import Standing
from tests.coach.reason_checks import PLAYS, SPECIFIC_REASONS, is_true
from tools.builder import ROOT
from tools.harness.positions import (
    ALL_RULES,
    facing,
    play,
    position,
    shuffled,
    with_hidden_cards_swapped,
)


def choices(seed, total):
    """Unforced positions under any rules, from club play with one random action in four."""
    rng, club = random.Random(seed), make_bot("club")
    found = []
    while len(found) < total:
        deal = Deal.start(shuffled(rng), dealer=rng.randrange(4), rules=rng.choice(ALL_RULES))
        while deal.to_act is not None:
            legal = deal.legal_actions()
            found += [deal] * (len(legal) > 1)
            slips = rng.random() < 0.25
            deal = deal.apply(rng.choice(legal) if slips else club.choose(deal.view(deal.to_act)))
    return found[:total]


@pytest.fixture(scope="module")
def hinted():
    return [(deal, hint(deal.view(deal.to_act))) for deal in choices(1, 800)]


def test_a_hint_is_legal_and_its_reason_is_true(hinted):
    for deal, advice in hinted:
        assert advice.action in deal.legal_actions()
        assert is_true(advice, deal), (advice, deal.hands, deal)


def test_a_hint_does_not_change_when_hidden_cards_are_swapped(hinted):
    """A hint is given only a view, so equal views prove it. A few are asked again all the same."""
    rng, moved = random.Random(2), 0
    for place, (deal, advice) in enumerate(hinted):
        twin = with_hidden_cards_swapped(deal, deal.to_act, rng)
        moved += twin.hands != deal.hands
        assert repr(twin.view(twin.to_act)) == repr(deal.view(deal.to_act))
        if place % 20 == 0:
            assert hint(twin.view(twin.to_act)) == advice
        assert is_true(advice, twin), (advice, twin.hands, twin)
    assert moved > 0.9 * len(hinted)


def test_a_hint_is_the_experts_choice(hinted):
    expert = make_bot("expert")
    for deal, advice in hinted[:60]:
        assert advice.action == expert.choose(deal.view(deal.to_act))


@pytest.mark.parametrize("bidding", [True, False])
def test_four_in_five_choices_get_a_specific_reason(hinted, bidding):
    reasons = [advice.reason for deal, advice in hinted if (not deal.bidding.trump) == bidding]
    assert sum(reason in SPECIFIC_REASONS for reason in reasons) >= 0.8 * len(reasons) > 0


def test_a_hinted_take_has_its_chance_and_nearly_always_a_reason(hinted):
    takes = [(deal, advice) for deal, advice in hinted if len(advice.action) == 1]
    for deal, advice in takes:
        assert advice.chance == prospects(deal.view(deal.to_act))[advice.action].chance
    assert sum(advice.reason == "judgement" for _, advice in takes) < len(takes) / 20


def test_a_hint_names_the_match_only_where_the_score_changes_it(hinted):
    reasons = set()
    for deal, usual in hinted[:700]:
        if deal.bidding.trump and len(deal.tricks) < 5:
            continue
        advice = hint(replace(deal, standing=Standing(501, (490, 380))).view(deal.to_act))
        assert advice.reason.startswith("match_") == (advice.action != usual.action)
        reasons.add(advice.reason)
    assert reasons & {"match_take", "match_pass"}


def test_the_reason_for_any_legal_action_is_true():
    """The review explains cards that the expert might not choose."""
    seen = Counter()
    for deal in choices(3, 3000):
        explained = explained_card if deal.bidding.trump else explained_bid
        for action in deal.legal_actions():
            advice = explained(deal.view(deal.to_act), action)
            assert is_true(advice, deal), (advice, deal.hands, deal)
            seen[advice.reason] += 1
    assert set(seen) == SPECIFIC_REASONS | {"judgement"}


def test_the_checks_reject_a_false_reason():
    deal = facing("7S AS", "TS 8S 7H 8H 7D 8D 7C 8C")
    assert is_true(Advice("8S", "lose_cheaply"), deal)
    assert not is_true(Advice("TS", "lose_cheaply"), deal)
    assert not is_true(Advice("TS", "feed_partner"), deal)


def test_the_ten_goes_on_the_partners_trick():
    deal = facing("7S AS 8S", "TD 7D 7C 8C 9C JC QC KC")
    assert hint(deal.view(3)) == Advice("TD", "feed_partner")


def test_a_forced_card_is_called_so():
    deal = facing("7S", "TS JH 7H 8H 7D 8D 7C 8C")
    assert hint(deal.view(1)) == Advice("TS", "forced")


def test_there_is_no_hint_out_of_turn():
    deal = position({})
    with pytest.raises(ValueError, match="no hint for seat 2: it is seat 0's turn"):
        hint(deal.view(2))
    with pytest.raises(ValueError, match="the deal is over"):
        hint(play(Deal.start(deal.deck), "pass " * 8).view(0))
    with pytest.raises(ValueError, match=r"deal\.view\(seat\), not Deal"):
        hint(deal)


def test_every_reason_has_words_that_name_only_what_it_knows(hinted):
    words = json.loads((ROOT / "web/locales/en/hints.json").read_bytes())
    worded = {key.split(".")[1] for key in words if not re.match(r"hints\.(better|match)_", key)}
    assert worded == {*SPECIFIC_REASONS, "forced", "judgement", "chance", "often"}
    review = json.loads((ROOT / "web/locales/en/review.json").read_bytes())
    assert {f"review.partner.{code}" for code in (*PLAYS, "judgement")} <= set(review)
    for _, advice in hinted:
        named = re.findall(r"\{(\w+)\}", words[f"hints.{advice.reason}"])
        assert ("kept" in named) == (advice.kept is not None)
