"""A claim of the remaining tricks, against every lie of the cards and every way to play them."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from belot import Deal, Rules
from belot.cards import in_deck_order
from belot.claim import winning_lead
from tests.breadth import amount
from tools.harness.positions import (
    ALL_RULES,
    position,
    random_deals,
    shuffled,
    with_hidden_cards_swapped,
)


def leads(rng, rules, cards_left):
    """Positions at which a seat is about to lead with so many cards, without end."""
    while True:
        for deal in random_deals(rng, rules=rules):
            if deal.bidding.trump and not deal.trick.cards and len(deal.tricks) == 8 - cards_left:
                yield deal


def claimed(rng, rules, cards_left):
    deals = leads(rng, rules, cards_left)
    return next(deal for deal in deals if winning_lead(deal.view(deal.to_act)))


def dealt_as(deal, shares):
    others = iter(shares)
    hands = [
        hand if seat == deal.to_act else in_deck_order(next(others))
        for seat, hand in enumerate(deal.hands)
    ]
    return replace(deal, hands=tuple(hands))


def unseen_by_the_leader(deal):
    return [card for seat in range(4) if seat != deal.to_act for card in deal.hand(seat)]


def every_lie(deal):
    """Even those that earlier play rules out."""
    unseen = set(unseen_by_the_leader(deal))
    for first in combinations(sorted(unseen), len(unseen) // 3):
        for second in combinations(sorted(unseen - set(first)), len(first)):
            yield dealt_as(deal, (first, second, unseen - {*first, *second}))


def takes_the_rest(deal, seat, lead=winning_lead, proved=None):
    """Tries every legal card of the other three, the partner too."""
    proved = set() if proved is None else proved
    if not deal.trick.cards and deal.trick.leader != seat:
        return False
    if deal.to_act is None or (deal.hands, deal.trick) in proved:
        return True
    cards = [lead(deal.view(seat))] if deal.to_act == seat else deal.legal_actions()
    if not all(card and takes_the_rest(deal.apply(card), seat, lead, proved) for card in cards):
        return False
    proved.add((deal.hands, deal.trick))
    return True


@pytest.mark.parametrize("seed", range(len(ALL_RULES)))
def test_two_cards_win_in_every_lie_under_every_set_of_rules(seed):
    deal, proved = claimed(random.Random(seed), ALL_RULES[seed], 2), set()
    assert all(takes_the_rest(lie, deal.to_act, proved=proved) for lie in every_lie(deal))


# Only this rule changes which cards may be played.
@pytest.mark.parametrize("discards", [False, True])
def test_three_cards_win_in_every_lie(discards):
    rng, proved = random.Random(discards), set()
    deal = claimed(rng, Rules(discard_under_trump=discards), 3)
    assert all(takes_the_rest(lie, deal.to_act, proved=proved) for lie in every_lie(deal))


@pytest.mark.parametrize("seed", range(0, len(ALL_RULES), amount(3, 1)))
def test_longer_claims_win_with_any_suit_stacked_in_one_hand(seed):
    deal = claimed(random.Random(seed), ALL_RULES[seed], size := 3 + seed % 2)
    for suit in "SHDC":
        unseen = sorted(unseen_by_the_leader(deal), key=lambda card: card[1] != suit)
        shares = [unseen[place * size : (place + 1) * size] for place in range(3)]
        turn = (seed + ord(suit)) % 3
        assert takes_the_rest(dealt_as(deal, shares[turn:] + shares[:turn]), deal.to_act)


def test_with_two_cards_no_sure_claim_is_missed():
    rng, offers = random.Random(1), set()
    for _, deal in zip(range(150), leads(rng, Rules(), 2), strict=False):
        seat = deal.to_act
        is_sure = any(
            all(
                takes_the_rest(lie, seat, lambda view, end=end: view.hand[end])
                for lie in every_lie(deal)
            )
            for end in (0, -1)
        )
        assert is_sure == bool(winning_lead(deal.view(seat))), deal
        offers.add(is_sure)
    assert offers == {True, False}


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("JH 9H AH TH AS TS AD AC", "JH"),
        ("JH 9H AH TH 7H AS AD AC", "JH"),
        ("JH 9H AH 8H 7H AS AD AC", "JH"),
        ("JH 9H TH 8H 7H AS AD AC", None),  # the ace may be guarded twice
        ("JH 9H AH AS TS AD TD AC", None),  # five trumps may lie together
        ("JH 9H AH TH AS KS AD AC", None),  # the ten of spades is out
    ],
)
def test_a_whole_hand(hand, lead):
    assert winning_lead(position({0: hand}).view(0)) == lead


def test_only_the_leader_may_claim():
    deal = position({0: "7S", 1: "JH 9H AH TH AS TS AD AC"}, taker=1)
    assert winning_lead(deal.view(1)) is None
    assert winning_lead(deal.apply("7S").view(1)) is None
    assert winning_lead(Deal.start(shuffled(random.Random(0))).view(0)) is None


def test_the_offer_is_the_same_when_hidden_cards_are_swapped():
    rng, swaps = random.Random(2), 0
    for rules in ALL_RULES[::7]:
        for deal in (claimed(rng, rules, 3), next(leads(rng, rules, 3))):
            seat = deal.to_act
            twin = with_hidden_cards_swapped(deal, seat, rng)
            swaps += twin.hands != deal.hands
            assert winning_lead(twin.view(seat)) == winning_lead(deal.view(seat))
    assert swaps > 10


def test_a_claim_counts_on_where_the_shown_cards_are():
    """The ace draws a king and a queen that two hands have shown, and then the seven is good."""
    hands = {
        0: "JH 9H AH TH AS TS AD 7D",
        1: "KH KS KD KC 7S 8C TD 7C",
        2: "7H 8H 8S JS 9D 8D AC TC",
        3: "QH QS QD QC 9S JD 9C JC",
    }
    played = "JH KH 7H QH / 9H TD 8H JD / AH 7C 9D 9C / TH 8C 8D JC / AS 7S 8S 9S / TS KS JS QS"
    declared = position(hands, played, rules=Rules(declarations=True))
    assert winning_lead(position(hands, played).view(0)) is None
    assert takes_the_rest(declared, 0)
