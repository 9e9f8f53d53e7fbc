"""Hearts are trump throughout. A trick is written in the order of play."""

import pytest

from belot import IllegalAction, Rules
from belot.trick import Trick
from tools.harness.positions import facing

ANY_CARD = None
# fmt: off
DUTIES = {
    #                                     trick       hand                       legal
    "following a plain suit, one may duck": ("KS",    "AS 7S JH 9H AD 8D KC 7C", "AS 7S"),
    "trump led: go higher":              ("AH",       "JH 9H 7H AS 7S AD 8D 7C", "JH 9H"),
    "trump led: higher over the partner": ("AH 7H",   "9H KH 8H AS 7S AD 8D 7C", "9H"),
    "trump led: low when none is higher": ("JH",      "9H 7H AS 8S 7S AD 8D 7C", "9H 7H"),
    "void: must trump an opponent":      ("KS",       "QH 7H AD KD 8D AC 9C 7C", "QH 7H"),
    "void: must overtrump":              ("JS 8H",    "9H 7H AD KD 8D AC 9C 7C", "9H"),
    "void: must undertrump an opponent": ("JS 9H",    "8H 7H AD KD 8D AC 9C 7C", "8H 7H"),
    "partner winning: any card":         ("AS 7S",    "JH 7H AD KD 8D AC 9C 7C", ANY_CARD),
    "partner winning by a trump":        ("AS 9H 7S", "JH 7H AD KD 8D AC 9C 7C", ANY_CARD),
    "partner led but is beaten":         ("KS AS",    "7H TD AD KD 8D AC 9C 7C", "7H"),
    "a trumped suit is still followed":  ("KS 8H",    "AH 7H 8S AD 8D AC 9C 7C", "8S"),
    "no trump and void: any card":       ("AS",       "QD TD AD KD 8D AC 9C 7C", ANY_CARD),
}
DUTIES_WHEN_DISCARDING_IS_ALLOWED = {
    "may discard under a higher trump":  ("JS 9H",    "8H 7H AD KD 8D AC 9C 7C", ANY_CARD),
    "must still overtrump":              ("JS 8H",    "9H 7H AD KD 8D AC 9C 7C", "9H"),
    "must still follow a trump lead":    ("JH",       "8H 7H AD KD 8D AC 9C 7C", "8H 7H"),
}
# fmt: on


@pytest.mark.parametrize(("trick", "hand", "legal"), DUTIES.values(), ids=DUTIES)
def test_duties(trick, hand, legal):
    assert set(facing(trick, hand).legal_actions()) == set((legal or hand).split())


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    DUTIES_WHEN_DISCARDING_IS_ALLOWED.values(),
    ids=DUTIES_WHEN_DISCARDING_IS_ALLOWED,
)
def test_duties_with_discard_under_trump(trick, hand, legal):
    deal = facing(trick, hand, rules=Rules(discard_under_trump=True))
    assert set(deal.legal_actions()) == set((legal or hand).split())


@pytest.mark.parametrize(
    ("trick", "hand", "card", "reason"),
    [
        ("KS", "AS 7S JH 9H AD 8D KC 7C", "JH", "must_follow"),
        ("KS", "QH 7H AD KD 8D AC 9C 7C", "8D", "must_trump"),
        ("JS 8H", "9H 7H AD KD 8D AC 9C 7C", "7H", "must_overtrump"),
        ("AH", "JH 9H 7H AS 7S AD 8D 7C", "7H", "must_overtrump"),
        ("JS 9H", "8H 7H AD KD 8D AC 9C 7C", "8D", "must_undertrump"),
    ],
)
def test_a_refused_card_names_the_duty(trick, hand, card, reason):
    with pytest.raises(IllegalAction, match=reason) as refused:
        facing(trick, hand).apply(card)
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        pytest.param("AS 7H 8S 9S", 1, id="the lowest trump beats the suit led"),
        pytest.param("JC AD 7C 8C", 0, id="a discard never wins"),
        pytest.param("9S KS TS JS", 2, id="plain suit: the ten beats the king and the nine"),
        pytest.param("AH 9H TH KH", 1, id="trumps: the nine beats the ace"),
        pytest.param("AH 9H TH JH", 3, id="trumps: the jack beats all"),
    ],
)
def test_winners(cards, winner):
    assert Trick(0, tuple(cards.split())).winner("H") == winner


def test_the_winner_leads_the_next_trick():
    assert facing("9S KS TS", "JS 7H AD KD 8D AC 9C 7C").apply("JS").to_act == 2
