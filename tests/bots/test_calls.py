import pytest

from belot.bots import make_bot
from belot.bots.calls import answers
from belot.bots.knowledge import Knowledge
from belot.bots.table import Table
from belot.coach import hint
from belot.coach.judging import finding_within
from belot.coach.verdict import MOST_ROUNDS, verdict
from tests.phones import ask_engine
from tools.harness.positions import play, position
from tools.harness.records import against
from tools.harness.saves import save_at

LEVELS = ["club", "expert"]
# Seat 0 wins the first spade, and seat 2 has none. Hearts are trump.
LEADER = "AS KS 7S JD 8D QC 8C JC"
CALLER = "AD KD QD 7D AC TC 9C 7C"
OTHERS = {1: "8S 9S JH 9H AH TD 9D KC", 3: "TS JS QS TH KH QH 8H 7H"}


def choice(level, deal):
    return make_bot(level).choose(deal.view(deal.to_act))


def table(caller):
    """Seat 2 can follow neither spades nor trumps."""
    return position({0: LEADER, 2: caller, **OTHERS}, "AS 8S", taker=1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("call", "suit"), [("7D", "D"), ("7C", "C"), ("9C", "C"), ("AC", "C")])
def test_a_call_is_answered_before_the_readers_own_cards(level, call, suit):
    deal = play(table(CALLER), f"{call} JS")
    assert choice(level, deal)[1] == suit


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_with_a_true_call_gives_one(level):
    assert choice(level, table(CALLER)) in ("7D", "7C", "9C", "AC")


def test_a_court_card_calls_for_nothing_and_an_answer_is_owed_once():
    assert hint(play(table(CALLER), "QD JS").view(0)).reason != "answer_call"
    answered = play(table(CALLER), "7D JS / JD 9D QD 7H / TS")
    assert hint(play(table(CALLER), "7D JS").view(0)).reason == "answer_call"
    assert Table(answered.view(0)).calls == [0] * 4


def test_a_call_that_the_reader_knows_to_be_false_is_not_answered():
    hands = {0: "AS KS 7S AD 8D QC 8C JC", 2: "JD KD QD 7D AC TC 9C 7C", **OTHERS}
    deal = position(hands, "AS 8S 7D JS", taker=1)
    assert answers(Knowledge.of(deal.view(0))) == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_false_call_is_avoided(level):
    hands = {0: "AS KS 7S AD KD QD AC TC", 2: "7D 8D JD 7C 8C 9C JC QC", **OTHERS}
    assert choice(level, position(hands, "AS 8S", taker=1))[0] in "JQ"


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_the_coach_speaks_of_calls_only_beside_a_partner_who_knows_them(level):
    players, played = against(level), "AS 8S 7D JS"
    save = save_at({0: LEADER, 2: CALLER, **OTHERS}, played, players=players, taker=1)
    hinted = ask_engine("hint", save, seat=0)["data"]
    deal = play(table(CALLER), f"7D JS / {hinted['action']}")
    steps = (len(deal.actions) - 2, len(deal.actions))
    call, answer = (finding_within(deal, players, step, MOST_ROUNDS) for step in steps)
    said = [hinted["reason"], call["advice"]["reason"], answer["advice"]["reason"], answer["grade"]]
    assert hinted["suit"] == "D"
    assert [word.endswith("call") for word in said] == [level == "club"] * len(said)


def test_the_review_marks_no_sound_call_and_no_answer():
    calls = [(table(CALLER), card) for card in ("7D", "7C", "9C", "AC")]
    leads = [(play(table(CALLER), "7D JS"), card) for card in ("JD", "8D")]
    for deal, card in (*calls, *leads):
        found = verdict(deal.view(deal.to_act), card)
        assert (found.lost, found.is_mistake) == (0, False)
        assert found.advice.reason == ("answer_call" if deal.to_act == 0 else "give_call")
