"""Bots and the coach use what was announced and shown."""

import random
from dataclasses import replace
from itertools import islice

from belot import Deal
from belot.bonuses import Bonus
from belot.bots.bits import card_names, cards_in, mask_of
from belot.bots.forecast import prospects
from belot.bots.knowledge import Knowledge
from belot.bots.worlds import likely_worlds
from belot.coach.appraisal import appraised
from belot.coach.holdings import holdings
from belot.declarations import as_shown, declarations_in
from belot.rules import STANDARD
from tests.test_declarations import DECLARING, HANDS
from tools.harness.positions import lumpy, opening, position, random_deals, shuffled


def test_every_sampled_world_would_have_been_announced_in_the_same_way():
    rng, kinds = random.Random(0), set()
    for number in range(30):
        deals = random_deals(rng, rules=DECLARING, shuffle=lumpy if number % 3 == 0 else shuffled)
        for deal in [deal for deal in deals if deal.bidding.trump][1:24:3]:
            view = deal.view(deal.to_act)
            known, names = Knowledge.of(view), card_names(view.trump)
            first = view.tricks[0] if view.tricks else view.trick
            for hands in islice(likely_worlds(known, rng), 2):
                dealt = [[names[c] for c in cards_in(h)] for h in known.table.as_dealt(hands)]
                made = [it for seat, _ in first for it in declarations_in(dealt[seat], seat)]
                heard = as_shown(made, view.trump) if view.tricks else [*map(concealed, made)]
                assert tuple(heard) == view.declarations, deal
                assert all(not hands[seat] & ~known.may_hold[seat] for seat in known.opponents)
            kinds.update(kind for _, kind, cards in view.declarations if not cards)
    assert len(kinds) == 4


def concealed(declaration):
    return declaration.concealed()


def test_shown_cards_are_placed_and_their_points_counted():
    view = position(HANDS, "JH 7H 8H TH 9H", rules=DECLARING).view(1)
    known, clubs = Knowledge.of(view), mask_of(["7C", "8C", "9C", "TC"], "H")
    assert [cards & clubs for cards in known.may_hold] == [clubs, 0, 0, 0]
    assert known.bonuses == (Bonus("declarations", 0, 50),)
    taker = next(hand for hand in holdings(view)["hands"] if hand["seat"] == 0)
    assert [len(group["cards"]) for group in taker["holds"] if group["why"] == "declared"] == [4]


def test_a_card_is_worth_more_by_declarations_that_will_be_scored():
    views = [position(HANDS, "JH 7H 8H TH", rules=rules).view(0) for rules in (DECLARING, STANDARD)]
    declaring, plain = (max(appraised(view, Knowledge.of(view)).values()).margin for view in views)
    assert 40 < declaring - plain < 75


def test_a_take_with_four_jacks_is_all_but_certain():
    deck, _ = opening({0: "7H JS JD JC JH 8S 7D 7C"})
    view = Deal.start(deck, rules=DECLARING).view(0)
    declaring, plain = prospects(view)["H"], prospects(replace(view, rules=STANDARD))["H"]
    assert plain.chance < 0.8 < 0.95 < declaring.chance
    assert declaring.margin > plain.margin + 180
