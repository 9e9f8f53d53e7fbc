"""The reasons that a player would expect to hear."""

import random
from collections import Counter

import pytest

from belot import Deal
from belot.bots.bits import card_numbers
from belot.bots.forecast import prospects
from belot.bots.knowledge import Knowledge
from belot.coach import hint
from belot.coach.advice import Advice
from belot.coach.bid_reasons import explained_bid
from belot.coach.card_reasons import explained_card
from belot.coach.contrasts import blunder, contrast
from belot.coach.hindsight import as_it_happened
from belot.coach.judging import finding_within
from belot.coach.verdict import MOST_ROUNDS, verdict
from tests.coach.reason_checks import is_true, is_true_of_mistake
from tests.codes import strings
from tools.harness.positions import facing, play, position, random_deals, shuffled
from tools.harness.saves import ALONE


def bidding(five, turned, bids="pass"):
    """The seat that speaks after `bids` holds these five cards."""
    deck = list(position({}).deck)
    opening = play(Deal.start(deck), bids)
    places = [deck.index(card) for card in (*opening.hand(opening.to_act), opening.bidding.turned)]
    for place, card in zip(places, (*five.split(), turned), strict=True):
        other = deck.index(card)
        deck[place], deck[other] = card, deck[place]
    deal = play(Deal.start(deck), bids)
    return deal.view(deal.to_act)


def test_a_ten_dropped_under_the_opponents_ace_in_last_seat_has_its_reason():
    deal = facing("7S 8S AS", "TS 9S 7H 8H 7D 8D 7C 8C")
    assert verdict(deal.view(3), "TS").advice == Advice("9S", "better_not_given", "TS")


def test_trumping_the_partners_ace_has_its_reason():
    deal = facing("AD 7D", "JH 7H 8S TS QS QC 7C 8C")
    advice = verdict(deal.view(2), "JH").advice
    assert (advice.reason, advice.kept) == ("better_not_over_partner", "AD")


def test_a_visible_contrast_between_any_two_cards_is_true():
    rng, seen = random.Random(1), Counter()
    for deal in (deal for _ in range(20) for deal in random_deals(rng)):
        if deal.to_act is None or not deal.bidding.trump:
            continue
        known, numbers = Knowledge.of(deal.view(deal.to_act)), card_numbers(deal.bidding.trump)
        legal = deal.legal_actions()
        for better, played in ((one, other) for one in legal for other in legal if one != other):
            for told in (blunder, contrast):
                if advice := told(known, numbers[better], numbers[played]):
                    assert is_true_of_mistake(advice, deal, played), (advice, played, deal)
                    assert "{kept}" in strings("en")[f"hints.{advice.reason}"] or not advice.kept
                    seen[advice.reason] += 1
    assert len(seen) == 5


@pytest.mark.parametrize("card", ["KS", "QS"])
def test_points_given_to_a_trick_that_the_partner_may_win_are_not_called_a_loss(card):
    deal = facing("TS", "KS QS 7S 8H 7D 8D 7C 8C")
    advice = explained_card(deal.view(1), card)
    assert advice.reason == "partner_may_win"
    assert is_true(advice, deal)


def test_a_king_played_to_keep_a_ten_feeds_a_partner_who_is_still_to_play():
    deal = facing("9H", "AH TH KH 7H 7D 8D 7C 8C")
    assert explained_card(deal.view(1), "KH").reason == "partner_may_win"


def test_a_pass_that_names_a_better_suit_has_the_chance_of_the_turned_one():
    view = bidding("9S JS TH 9D QD", "7C")
    assert hint(view) == Advice("pass", "pass_better_suit", None, "S", prospects(view)["C"].chance)
    assert "turned suit" in strings("en")["hints.chance.turned"]


def test_a_pass_with_a_high_chance_says_why():
    advice = hint(bidding("TS QS AS JH JD", "7S"))
    assert (advice.reason, round(10 * advice.chance)) == ("pass_scores_as_well", 8)


def test_what_a_pass_is_said_to_score_is_what_the_forecast_gives():
    rng, seen = random.Random(4), set()
    for _ in range(400):
        deal = play(Deal.start(shuffled(rng)), "pass " * rng.randrange(8))
        view = deal.view(deal.to_act)
        margins = {bid: prospect.margin for bid, prospect in prospects(view).items()}
        lead, advice = margins.pop("pass") - max(margins.values()), explained_bid(view, "pass")
        seen.add(advice.reason)
        if advice.reason == "pass_scores_more":
            assert lead > 0
        elif advice.reason == "pass_scores_as_well":
            assert -5 < lead <= 0
        elif advice.chance >= 0.55 and hint(view).action == "pass":
            assert advice.reason in ("pass_better_suit", "pass_would_mislead")
    assert {"pass_scores_more", "pass_scores_as_well"} <= seen


def ten_led_before_trumps(second_hand):
    hands = {0: "JH 9H AH KH QH AS TS AD", 1: second_hand}
    deal = position(hands, "TS")
    while deal.to_act is not None:
        deal = deal.apply(deal.legal_actions()[0])
    return position(hands), deal


def test_a_lost_capot_is_told_as_the_card_that_was_trumped():
    before, whole = ten_led_before_trumps("7H 8H 7D 8D 9D 7C 8C 9C")
    advice = verdict(before.view(0), "TS").advice
    assert advice.reason == "better_capot_draw"
    assert is_true_of_mistake(advice, before, "TS")
    told = finding_within(whole, ALONE, len(before.actions) + 1, MOST_ROUNDS)["advice"]
    assert (told["reason"], told["kept"]) == ("better_capot_draw_seen", "TS")


def test_a_card_is_not_said_to_have_been_trumped_when_it_was_not():
    feared = Advice("JH", "better_capot_draw", "TS")
    deal = position({0: "JH 9H AH TH KH QH 8H TS", 1: "AS 7H"}, "TS AS")
    while deal.to_act is not None:
        deal = deal.apply(deal.legal_actions()[0])
    assert as_it_happened(feared, deal, 0) == feared
