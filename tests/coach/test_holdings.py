"""Who holds what: each claim against the real hands, and each reason against the real play."""

import random
from collections import Counter
from functools import cache
from itertools import permutations
from typing import get_args

from belot import Rules
from belot.cards import RANKS, belote_pair, of_suit, strength
from belot.coach.holdings import holdings
from belot.coach.protocol import HeldBecause, LackBecause
from belot.trick import Trick, legal_cards, played_by
from tests.breadth import amount
from tests.codes import worded
from tools.harness.positions import position, random_deals
from tools.harness.saves import HANDS


@cache
def moments():
    """Each position of some random deals, with one seat and what it can prove there."""
    rng, found = random.Random(26), []
    for number in range(amount(60, 1000)):
        rules = Rules(discard_under_trump=number % 2 == 1, declarations=number % 3 == 2)
        for deal in random_deals(rng, rules=rules):
            seat = rng.randrange(4)
            if known := holdings(deal.view(seat)):
                found.append((deal, seat, known))
    return found


def cards_of(*groups):
    return {face["card"] for group in groups for face in group["cards"]}


def ruled_out(lack, cards, trump):
    if lack["why"] in ("no_belote", "run_ends"):
        return {lack["card"]} & set(cards)
    floor = strength(lack["card"], trump) if lack["card"] else -1
    return {card for card in of_suit(cards, lack["suit"]) if strength(card, trump) > floor}


def hidden_from(deal, seat):
    return [card for other in range(4) if other != seat for card in deal.hand(other)]


def test_every_claim_is_true_of_the_real_hands():
    for deal, seat, known in moments():
        counts = {row["suit"]: row["count"] for row in known["unseen"] if row["count"]}
        assert counts == Counter(card[1] for card in hidden_from(deal, seat))
        assert {hand["seat"] for hand in known["hands"]} == {
            other for other in range(4) if other != seat and deal.hand(other)
        }
        for hand in known["hands"]:
            real = deal.hand(hand["seat"])
            assert hand["cardsLeft"] == len(real)
            assert cards_of(*hand["holds"]) <= set(real)
            assert not any(ruled_out(lack, real, deal.bidding.trump) for lack in hand["lacks"])


def test_every_reason_is_true_of_the_real_play_and_has_words():
    held, lacked = set(), set()
    for deal, seat, known in moments():
        for hand in known["hands"]:
            others = [other for other in known["hands"] if other is not hand]
            for group in hand["holds"]:
                held.add(group["why"])
                assert holds_for_that_reason(deal, hand, group, others), (deal, seat, group)
            for lack in hand["lacks"]:
                lacked.add(lack["why"])
                assert ruled_out(lack, hidden_from(deal, seat), deal.bidding.trump)
                assert lacks_for_that_reason(deal, hand["seat"], lack), (deal, seat, lack)
    assert held == set(get_args(HeldBecause)) == worded("review.known.held.")
    assert lacked == set(get_args(LackBecause)) == worded("review.known.lacked.")


def holds_for_that_reason(deal, hand, group, others):
    seat, cards, trump = hand["seat"], cards_of(group), deal.bidding.trump

    def is_shown_without(other, card):
        is_full = len(cards_of(*other["holds"])) == other["cardsLeft"]
        return is_full or any(ruled_out(lack, [card], trump) for lack in other["lacks"])

    called = set(belote_pair(trump)) & set(played_by((*deal.tricks, deal.trick), seat))
    shown = {card for by, _, run in deal.view(seat).declarations if by == seat for card in run}
    return {
        "declared": cards <= shown,
        "turned": cards == {deal.bidding.turned} and seat == deal.bidding.taker,
        "belote": deal.belote == seat and cards | called == set(belote_pair(trump)),
        "nobody_else": all(is_shown_without(other, card) for other in others for card in cards),
        "fills": cards_of(*hand["holds"]) == set(deal.hand(seat)),
    }[group["why"]]


def lacks_for_that_reason(deal, seat, lack):
    if lack["why"] == "elsewhere":
        return lack["trick"] is None and not of_suit(deal.hand(seat), lack["suit"])
    if lack["why"] == "run_ends":
        rank, suit = lack["card"]
        beside = {
            other + suit for other in RANKS if abs(RANKS.index(other) - RANKS.index(rank)) == 1
        }
        return any(by == seat and beside & set(run) for by, _, run in deal.view(seat).declarations)
    trump, trick = deal.bidding.trump, (*deal.tricks, deal.trick)[lack["trick"] - 1]
    card = dict(trick.plays())[seat]
    if lack["why"] == "no_belote":
        return {card, lack["card"]} == set(belote_pair(trump)) and deal.belote != seat
    before = Trick(trick.leader, trick.cards[: trick.cards.index(card)])
    had_to_trump = trick.suit_led == trump or (before.winner(trump) - seat) % 2 == 1
    best = before.best_card(trump)
    return {
        "not_followed": lack["suit"] == trick.suit_led != card[1],
        "not_trumped": had_to_trump and lack["suit"] == trump not in (card[1], trick.suit_led),
        "not_beaten": had_to_trump
        and lack["card"] == best
        and strength(card, trump) < strength(best, trump),
    }[lack["why"]]


def test_nothing_that_can_be_proved_is_left_out():
    """Near the end, every way of dealing the hidden cards can be tried against the duties."""
    plain = [moment for moment in moments() if not moment[0].rules.declarations]
    late = [moment for moment in plain if 3 < len(hidden_from(*moment[:2])) < 7]
    assert len(late) > 100
    for deal, seat, known in late:
        layouts = list(layouts_that_fit(deal, seat))
        for hand in known["hands"]:
            possible = [layout[hand["seat"]] for layout in layouts]
            assert cards_of(*hand["holds"]) == frozenset.intersection(*possible)
            if len(set(possible)) > 1:
                out = {card[1] for card in hidden_from(deal, seat)}
                never = out - {card[1] for cards in possible for card in cards}
                assert {lack["suit"] for lack in hand["lacks"] if not lack["card"]} == never


def layouts_that_fit(deal, seat):
    others = [other for other in range(4) if other != seat]
    places = [other for other in others for _ in deal.hand(other)]
    for holders in set(permutations(places)):
        dealt = list(zip(holders, hidden_from(deal, seat), strict=True))
        layout = {other: frozenset(card for at, card in dealt if at == other) for other in others}
        if all(could_have_played(deal, other, layout[other]) for other in others):
            yield layout


def could_have_played(deal, seat, cards_left):
    trump, tricks = deal.bidding.trump, (*deal.tricks, deal.trick)
    played, pair = played_by(tricks, seat), set(belote_pair(trump))
    hand = {*cards_left, *played}
    if seat == deal.bidding.taker and deal.bidding.turned not in hand:
        return False
    if (pair <= hand and bool(pair & set(played))) != (seat == deal.belote):
        return False
    for trick, card in zip(tricks, played, strict=False):
        before = Trick(trick.leader, trick.cards[: trick.cards.index(card)])
        if card not in legal_cards(tuple(hand), before, trump, deal.rules):
            return False
        hand.remove(card)
    return True


def test_a_call_of_belote_shows_the_other_half():
    caller = holdings(position(HANDS, "KH").view(3))["hands"][0]
    assert [(group["why"], cards_of(group)) for group in caller["holds"]] == [("belote", {"QH"})]
