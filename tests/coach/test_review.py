import json
import random
from dataclasses import replace

import pytest

from belot import Deal, Rules
from belot.bots.knowledge import Knowledge
from belot.cards import points
from belot.coach import hint, values
from belot.coach.kinds import KINDS
from belot.coach.layouts import every_layout
from belot.coach.measure import Measure
from belot.coach.outlook import Outlook
from belot.coach.playouts import gap_correction, margin_correction
from belot.coach.verdict import (
    MOST_ROUNDS,
    Choice,
    Study,
    judged,
    studied,
    verdict,
    verdict_by_value,
    verdict_within,
)
from belot.coach.work import finished
from belot.standing import Standing
from tests.coach.reason_checks import is_true_of_mistake
from tools.builder import ROOT
from tools.harness.positions import facing, play, position, random_deals, with_hidden_cards_swapped


def late_choices(seed, deals, tricks=5):
    """Choices near the end of random deals, which are quick to judge."""
    rng = random.Random(seed)
    positions = (deal for _ in range(deals) for deal in random_deals(rng))
    return [d for d in positions if len(d.tricks) >= tricks and len(d.legal_actions()) > 1]


def view_of(deal):
    return deal.view(deal.to_act)


def margin(deal, seat):
    """By the rules alone, with all hands open and everybody perfect."""
    if deal.to_act is None:
        totals = deal.score().totals
        return totals[seat % 2] - totals[1 - seat % 2]
    pick = max if deal.to_act % 2 == seat % 2 else min
    return pick(margin(deal.apply(card), seat) for card in deal.legal_actions())


@pytest.fixture(scope="module")
def verdicts():
    """Of every legal card."""
    studies = [(deal, finished(studied(view_of(deal)))) for deal in late_choices(1, 16)]
    return [
        (deal, card, finished(judged(study, card)))
        for deal, study in studies
        for card in deal.legal_actions()
    ]


def test_where_the_unseen_cards_are_placed_a_value_is_the_score_itself():
    checked = 0
    for deal in late_choices(2, 80, tricks=6):
        view = view_of(deal)
        if len(list(every_layout(Knowledge.of(view)))) == 1:
            checked += 1
            assert values(view) == {
                card: margin(deal.apply(card), view.seat) for card in view.legal
            }
    assert checked >= 5


def test_values_and_verdicts_owe_nothing_to_hindsight():
    rng = random.Random(2)
    for deal in late_choices(2, 3):
        twin, card = with_hidden_cards_swapped(deal, deal.to_act, rng), deal.legal_actions()[0]
        assert values(view_of(twin)) == values(view_of(deal))
        assert verdict(view_of(twin), card) == verdict(view_of(deal), card)


def test_there_are_no_values_out_of_turn_and_no_verdict_on_an_illegal_card():
    deal = position({0: "JH 9H AH TH KH QH 8H 7H"})
    with pytest.raises(ValueError, match="no value for seat 2"):
        values(deal.view(2))
    with pytest.raises(ValueError, match="'AS' is not one of the legal choices"):
        verdict(deal.view(0), "AS")


def test_the_defenders_capot_counts_only_under_its_house_rule():
    def worths(rules):
        deal = position({0: "JH 9H AH TH KH QH 8H 7H", 1: "AS"}, taker=1, rules=rules)
        while len(deal.tricks) < 6:
            deal = play(deal, deal.legal_actions()[0])
        return set(values(deal.view(0)).values())

    assert worths(Rules()) == {162 + 20}
    assert worths(Rules(defenders_capot=True)) == {252 + 20}


def test_a_hopeless_take_and_a_pass_with_every_trump_are_marked():
    def bidding(five, turned):
        cards = five.split()
        rest = [card for card in position({}).deck if card not in (*cards, turned)]
        return Deal.start([*cards, *rest[:15], turned, *rest[15:]], dealer=3).view(0)

    rash = verdict(bidding("7D 8D 7C 8C 7H", "7S"), "S")
    assert (rash.kind, rash.advice.action) == ("rash_take", "pass")
    assert rash.advice.chance < 0.4
    timid = verdict(bidding("JS 9S AS TS AH", "KS"), "pass")
    assert (timid.kind, timid.advice.reason) == ("timid_pass", "take_jack_and_nine")


def test_an_ace_thrown_under_the_opponents_trump_is_a_gift():
    deal = facing("JH 7H 8H", "AS TS 7D 8D 9D 7C 8C 9C")
    found = verdict(view_of(deal), "AS")
    assert (found.kind, found.advice.action[0] in "789") == ("gift", True)
    assert (found.advice.reason, found.advice.kept) == ("better_not_given", "AS")


def test_cards_that_are_alike_cost_nothing_and_the_lowest_is_advised():
    found = verdict(view_of(facing("AS", "9S 7S 8S 7H 7D 8D 7C 8C")), "9S")
    assert (found.lost, found.better, set(found.costs.values())) == (0, ("7S", "8S", "9S"), {0})


def test_of_equal_cards_the_cheapest_is_advised(verdicts):
    for deal, _, found in verdicts:
        equal = [points(card, deal.bidding.trump) for card, cost in found.costs.items() if not cost]
        assert found.gives_away or points(found.better[0], deal.bidding.trump) == min(equal)


def test_a_card_that_gives_the_deal_away_is_marked_so_and_no_other_is():
    rng, gifts = random.Random(5), 0
    for deal in late_choices(5, 400, tricks=6):
        seat, (first, second) = deal.to_act, deal.legal_actions()
        for card, other in ((first, second), (second, first)):
            if margin(deal.apply(card), seat) < 0 < margin(deal.apply(other), seat):
                found = verdict(view_of(deal), card)
                gifts += found.gives_away == "everywhere"
                twins = (with_hidden_cards_swapped(deal, seat, rng) for _ in range(12))
                decides = [
                    margin(t.apply(card), seat) < 0 < margin(t.apply(other), seat) for t in twins
                ]
                if found.gives_away:
                    assert (found.is_mistake, found.better, all(decides)) == (True, (other,), True)
                elif len(list(every_layout(Knowledge.of(view_of(deal))))) == 1:
                    pytest.fail(f"{card} gives {deal} away")
    assert gifts >= 2


def test_nearly_every_mistake_has_a_reason_with_words_and_a_kind(verdicts):
    words = json.loads((ROOT / "web/locales/en/hints.json").read_bytes())
    mistakes = [(deal, card, found) for deal, card, found in verdicts if found.is_mistake]
    for deal, card, found in mistakes:
        advice = found.advice
        assert found.kind in KINDS
        assert is_true_of_mistake(advice, deal, card), (advice, card, deal)
        assert ("{kept}" in words[f"hints.{advice.reason}"]) == (advice.kept is not None)
        if advice.reason in ("better_not_given", "better_saves", "better_brought_home"):
            assert points(advice.kept or advice.action, deal.bidding.trump) >= 10
    assert sum(found.advice.reason == "judgement" for *_, found in mistakes) < len(mistakes) / 25


def test_a_hinted_choice_is_never_marked_even_when_the_match_is_at_stake():
    rng, excuses = random.Random(3), set()
    for deal in (deal for _ in range(20) for deal in random_deals(rng)):
        if deal.to_act is not None and (not deal.bidding.trump or len(deal.tricks) >= 6):
            view = view_of(replace(deal, standing=Standing(501, (490, 380))))
            found = verdict(view, hint(view).action)
            assert (found.lost, found.is_mistake) == (0, False)
            excuses.add(found.excuse)
    assert "match" in excuses


def test_a_card_that_beats_the_hint_is_a_right_answer():
    deal = next(deal for deal in late_choices(4, 40, tricks=3) if len(deal.legal_actions()) > 3)
    best, between, hinted, worse, *rest = deal.legal_actions()
    values = {best: 0, between: -5, hinted: -8} | dict.fromkeys([worse, *rest], -20)
    study = Study(view_of(deal), Measure(values, {}), hinted, outlook=None)
    assert verdict_by_value(study, worse).better == (best, between, hinted)


def test_a_verdict_in_rounds_is_the_same_verdict():
    deal = late_choices(4, 1, tricks=3)[0]
    view, card = view_of(deal), deal.legal_actions()[0]
    needed = next(n for n in range(1, MOST_ROUNDS + 1) if verdict_within(Choice(view, card), n))
    assert needed > 1
    assert verdict_within(Choice(view, card), needed) == verdict(view, card)
    assert verdict_within(Choice(view, card), needed - 1) is None


def test_the_hint_trumps_its_partners_ten_where_that_most_often_puts_the_takers_inside():
    deck = (
        "7S 7D AC JS KD TH 9D KS QS TD 9C 7H KH AD 7C QC "
        "JD 9H AS KC QH 8H JC TS 8C QD 8D TC JH AH 8S 9S"
    )
    tricks = "JS QS TC 9S / AC 8C 7C QC / 8H TH 7H AH / JD 7D 9D AD / KH 9H QH KS / TD 8D"
    view = play(Deal.start(deck.split(), dealer=0), f"pass pass pass pass S {tricks}").view(0)
    worth = values(view)
    assert hint(view).action == max(worth, key=worth.get) == "AS"


def test_playouts_correct_an_appraisal_that_is_far_off_and_leave_a_true_one():
    # Every trick is seat 0's, whichever trump it leads.
    outlook = Outlook(position({0: "JH 9H AH TH KH QH 8H 7H"}).view(0))
    jack, nine = outlook.number("JH"), outlook.number("9H")
    assert finished(gap_correction(outlook, nine, jack, 0)) == 0
    assert finished(gap_correction(outlook, nine, jack, -50)) == pytest.approx(50, abs=1)
    assert finished(margin_correction(outlook, jack, 162)) == pytest.approx(272 - 162, abs=5)
