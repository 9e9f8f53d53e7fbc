import random

from belot import Rules
from belot.coach import hint
from belot.coach.card_reasons import explained_card
from belot.coach.outlook import Outlook
from belot.coach.review import Judge
from tools.harness.positions import facing, play, position, random_deals, with_hidden_cards_swapped


def late_choices(seed, deals):
    """Positions in the last four tricks, which are quick to judge."""
    rng = random.Random(seed)
    positions = (deal for _ in range(deals) for deal in random_deals(rng))
    late = [deal for deal in positions if len(deal.tricks) >= 4 and deal.to_act is not None]
    assert late, "every deal was passed out"
    return late


def mistake(deal, card):
    return Judge(deal.view(deal.to_act)).mistake(card)


def test_a_ten_thrown_under_the_opponents_ace_is_a_mistake():
    deal = facing("JH 7H 8H", "AS TS 7D 8D 9D 7C 8C 9C")
    found = mistake(deal, "AS")
    assert found.better.action[0] in "789"
    assert found.better.reason == "lose_cheaply"
    assert 8 <= found.points <= 30


def test_cards_that_are_as_good_as_each_other_are_not_flagged():
    deal = facing("AS", "7S 8S 9S 7H 7D 8D 7C 8C")
    assert [mistake(deal, card) for card in deal.legal_actions()] == [None, None, None]


def test_neither_a_forced_card_nor_the_hinted_one_is_flagged():
    deals = late_choices(1, 4)
    assert {len(deal.legal_actions()) == 1 for deal in deals} == {True, False}
    for deal in deals:
        assert mistake(deal, hint(deal.view(deal.to_act)).action) is None


def test_a_verdict_owes_nothing_to_hindsight():
    rng, verdicts = random.Random(2), []
    for deal in late_choices(2, 4):
        twin = with_hidden_cards_swapped(deal, deal.to_act, rng)
        card = rng.choice(deal.legal_actions())
        verdicts.append(mistake(deal, card))
        assert mistake(twin, card) == verdicts[-1]
    assert any(verdicts)


def test_a_judge_that_has_seen_other_cards_gives_the_same_verdicts():
    """The benchmark relies on this, to share the work among a position's cards."""
    for deal in late_choices(3, 1):
        judge = Judge(deal.view(deal.to_act))
        for card in deal.legal_actions():
            assert judge.mistake(card) == mistake(deal, card)


def test_the_defenders_capot_counts_only_under_its_house_rule():
    def worths(rules):
        deal = position({0: "JH 9H AH TH KH QH 8H 7H"}, taker=1, rules=rules)
        while len(deal.tricks) < 6:
            deal = play(deal, deal.legal_actions()[0])
        outlook = Outlook(deal.view(0))
        return {outlook.points(card, 0) for card in outlook.cards}

    assert worths(Rules()) == {162}
    assert worths(Rules(defenders_capot=True)) == {252}


def test_a_discard_is_weighed_where_the_house_rule_allows_it():
    trick, hand = "AS JH", "9H 7D 8D 9D 7C 8C 9C QC"
    assert mistake(facing(trick, hand), "9H") is None
    lenient = facing(trick, hand, rules=Rules(discard_under_trump=True))
    assert mistake(lenient, "9H").better.action[1] != "H"


def test_a_reason_is_given_only_if_it_tells_the_two_cards_apart():
    reasons = []
    for deal in late_choices(3, 6):
        for card in deal.legal_actions():
            if found := mistake(deal, card):
                reasons.append(found.better.reason)
                own = explained_card(deal.view(deal.to_act), card).reason
                assert found.better.reason == "judgement" or found.better.reason != own
    assert len(set(reasons)) > 2
