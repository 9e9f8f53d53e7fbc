import pytest

from belot import Deal, IllegalAction
from tools.harness.positions import play

# Five cards to each seat, the turned jack of clubs, then the rest.
DECK = """
    AS KS QS JS TS   AH KH QH JH TH   AD KD QD JD TD   AC KC QC TC 9C
    JC
    9S 8S 7S 9H 8H 7H 9D 8D 7D 8C 7C""".split()


def after(bids, dealer=3):
    return play(Deal.start(DECK, dealer=dealer), bids)


def hands(deal):
    return [set(deal.hand(seat)) for seat in range(4)]


def test_five_cards_go_to_each_seat_starting_after_the_dealer():
    deal = after("", dealer=1)
    assert deal.to_act == 2
    assert hands(deal) == [set(DECK[start : start + 5]) for start in (10, 15, 0, 5)]


def test_the_first_round_offers_only_the_turned_suit():
    assert after("").to_act == 0
    assert after("").legal_actions() == ("pass", "C")


def test_the_second_round_offers_the_other_three():
    deal = after("pass " * 4)
    assert (deal.to_act, deal.legal_actions()) == (0, ("pass", "S", "H", "D"))


def test_the_dealer_may_pass_too():
    deal = after("pass " * 7)
    assert (deal.to_act, deal.legal_actions()) == (3, ("pass", "S", "H", "D"))


def test_eight_passes_score_nothing():
    deal = after("pass " * 8)
    assert (deal.to_act, deal.legal_actions()) == (None, ())
    assert (deal.score().outcome, deal.score().totals) == ("passed", (0, 0))


def test_a_second_round_taker_gets_the_turned_card_but_not_the_lead():
    deal = after("pass pass pass pass  pass H")
    assert deal.to_act == 0
    assert hands(deal) == [
        set("AS KS QS JS TS 9S 8S 7S".split()),
        set("AH KH QH JH TH JC 9H 8H".split()),
        set("AD KD QD JD TD 7H 9D 8D".split()),
        set("AC KC QC TC 9C 7D 8C 7C".split()),
    ]


@pytest.mark.parametrize(
    ("bids", "action", "reason"),
    [
        ("", "H", "only_turned_suit"),
        ("pass " * 4, "C", "turned_suit_refused"),
        ("", "AS", "still_bidding"),
        ("C", "pass", "bidding_over"),
        ("C", "AH", "not_in_hand"),
        ("pass " * 8, "pass", "deal_over"),
        ("", "double", "unknown_action"),
        ("C", None, "unknown_action"),
        ("C", ["AS"], "unknown_action"),
    ],
)
def test_an_illegal_action_names_its_reason_and_changes_nothing(bids, action, reason):
    deal = after(bids)
    with pytest.raises(IllegalAction) as refused:
        deal.apply(action)
    assert refused.value.reason == reason
    assert deal == after(bids)
