"""Choices that every level must get right. Hearts are trump, and seat 0 led the trick."""

import pytest

from belot.bots import make_bot
from belot.bots.levels import LEVELS
from tests.bots.positions import bidding, own_view
from tools.harness.positions import facing, position

pytestmark = pytest.mark.parametrize("level", LEVELS)


def choices(level, deal):
    return {make_bot(level, seed=seed).choose(own_view(deal)) for seed in range(3)}


@pytest.mark.parametrize(
    ("trick", "hand", "best"),
    [
        pytest.param(
            "QD 8H 7D", "TD 8D 9C KC JS QS 7S 7H", "TD", id="a ten for the partner's ruff"
        ),
        pytest.param(
            "9C KC JC", "TC 7C 8D 9D JS QS 7S 7H", "TC", id="a ten for the partner's king"
        ),
        pytest.param("AC", "TC 8C JH 9H AD KD 7S 8S", "8C", id="no ten under their ace"),
        pytest.param("8D 7D 9H", "TD KD 9D AC KC JS QS 7S", "9D", id="the lowest under their ruff"),
        pytest.param("AD 8D KD", "JH 7H AC TC 8C KS 9S 8S", "7H", id="ruff low in last seat"),
    ],
)
def test_the_one_right_card(level, trick, hand, best):
    assert choices(level, facing(trick, hand)) == {best}


@pytest.mark.parametrize(
    ("trick", "hand", "wrong"),
    [
        pytest.param("AC", "AS TD 7D 8D KS 9S 8S QD", "AS TD", id="void with no trump"),
        pytest.param("8C AC 9C", "JH 7H KD 7D 8D QS 9S 8S", "JH 7H", id="the partner has won"),
        pytest.param("AC 7C", "9H 8H KD 7D 8D QS 9S 8S", "9H 8H", id="the partner's ace"),
        pytest.param("JH", "9H TH 7H KD 7D QS 9S 8S", "9H TH", id="under their jack"),
    ],
)
def test_cards_to_keep(level, trick, hand, wrong):
    assert not choices(level, facing(trick, hand)) & set(wrong.split())


def test_no_trump_lead_when_only_the_partner_has_any(level):
    hands = {
        0: "JH 9H AH 7H 7S 8S 7D 8D",
        1: "AS TS KS QS AD TD 7C 8C",
        2: "TH KH QH 8H 9S 9D 9C JC",
        3: "JS KD QD JD AC TC KC QC",
    }
    deal = position(hands, "JH 7C 8H JS")
    assert choices(level, deal) <= {"7S", "8S", "7D", "8D"}


def test_the_taker_draws_trumps(level):
    deal = position({0: "JH 9H AH 8H AS TS 7D 8C"})
    assert choices(level, deal) <= {"JH", "9H", "AH"}


@pytest.mark.parametrize(
    ("hand", "turned", "passes", "bid"),
    [
        ("JC 9C AC 7D 8S", "8C", 0, "C"),
        ("9D AD AS 7C 8C", "JD", 2, "D"),
        ("JS 9S KS AD 7C", "8H", 5, "S"),
        ("7S 9S 8D JD KC", "8H", 0, "pass"),
        ("AH 8S 8D QD 9C", "7H", 3, "pass"),
        ("7S 8S 8D QD 9H", "7C", 7, "pass"),
    ],
)
def test_bids(level, hand, turned, passes, bid):
    assert choices(level, bidding(hand, turned, passes)) == {bid}
