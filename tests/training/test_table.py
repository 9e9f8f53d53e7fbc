"""The trainer's C copy of the rules and features, against the engine and the bots."""

import ctypes
import random
import shutil

import pytest

from belot import Deal
from belot.bots import make_bot, stakes
from belot.bots.bits import card_names, card_numbers, cards_in
from belot.bots.features import arranged, place_of, planes_of, suit_order
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.bots.solver import Solver
from tests.bots.positions import hand_masks, own_view
from tools.benchmarks.arena.duels import card_lead
from tools.harness.positions import play, shuffled
from tools.training import native

pytestmark = pytest.mark.skipif(not shutil.which(native.COMPILER), reason="needs a C compiler")


def started(deal, habit_seats=0, club_seats=0, mannered=False):
    bidding = deal.bidding
    turned = card_numbers(bidding.trump)[bidding.turned]
    players = habit_seats, club_seats, mannered
    setup = native.Setup(
        tuple(hand_masks(deal)), bidding.taker, bidding.round - 1, turned, *players
    )
    game = ctypes.create_string_buffer(native.library().game_size())
    native.library().start_games(game, 1, ctypes.byref(setup), ctypes.byref(ctypes.c_uint64(1)))
    return game


def result_of(game):
    result = native.Result()
    native.library().score_games(game, 1, ctypes.byref(result))
    return result


def card_of(decision):
    return 8 * decision.order[decision.choice >> 3] + (decision.choice & 7)


def random_contract(rng):
    deal = play(Deal.start(shuffled(rng)), "pass " * rng.randrange(8))
    return deal.apply(rng.choice(deal.legal_actions()[1:]))


def after_forced_cards(deal):
    while len(deal.legal_actions()) == 1:
        deal = deal.apply(deal.legal_actions()[0])
    return deal


def test_random_deals_are_seen_played_and_scored_alike():
    rng, library, decision, outcomes = random.Random(0), native.library(), native.Decision(), set()
    for _ in range(400):
        deal = random_contract(rng)
        game = started(deal)
        while library.next_decisions(game, 1, ctypes.byref(decision)):
            known = Knowledge.of(own_view(deal))
            order = suit_order(known)
            assert decision.seat == deal.to_act
            assert decision.legal == arranged(known.legal, order)
            assert list(decision.policy) == planes_of(known, order)
            logits = (ctypes.c_float * 32)(*(rng.random() for _ in range(32)))
            library.decide(game, 1, ctypes.byref(decision), logits, False)
            deal = after_forced_cards(deal.apply(card_names(deal.bidding.trump)[card_of(decision)]))
        result = result_of(game)
        assert tuple(result.scores) == deal.score().totals
        assert result.card_points[0] - result.card_points[1] == card_lead(deal)
        outcomes.add(deal.score().outcome)
    assert outcomes == {"made", "inside", "capot"}


def test_club_seats_and_manners_are_those_of_the_bots():
    rng, library, decision = random.Random(2), native.library(), native.Decision()
    club = make_bot("club")

    def until_seat_0_chooses(deal):
        while deal.to_act is not None and (deal.to_act or len(deal.legal_actions()) == 1):
            deal = deal.apply(club.choose(own_view(deal)))
        return deal

    for _ in range(300):
        deal = random_contract(rng)
        game = started(deal, club_seats=0b1110, mannered=True)
        deal = until_seat_0_chooses(deal)
        while library.next_decisions(game, 1, ctypes.byref(decision)):
            known = Knowledge.of(own_view(deal))
            order = suit_order(known)
            assert list(decision.policy) == planes_of(known, order)
            assert decision.legal == arranged(sound_cards(known), order)
            logits = (ctypes.c_float * 32)(*(rng.random() for _ in range(32)))
            library.decide(game, 1, ctypes.byref(decision), logits, False)
            deal = until_seat_0_chooses(deal.apply(known.name(card_of(decision))))
        assert tuple(result_of(game).scores) == deal.score().totals


def test_habit_seats_play_every_card_themselves():
    rng = random.Random(1)
    for _ in range(200):
        game = started(random_contract(rng), habit_seats=0b1111)
        assert native.library().next_decisions(game, 1, ctypes.byref(native.Decision())) == 0
        assert sum(result_of(game).card_points) in (162, 252)


def test_a_paused_deal_goes_on_from_given_cards_and_its_ending_solves_as_the_bots_solve_it():
    rng, library, decision, solved = random.Random(3), native.library(), native.Decision(), 0
    for _ in range(150):
        opening = deal = random_contract(rng)
        for _ in range(rng.randrange(16, 28)):
            deal = deal.apply(rng.choice(deal.legal_actions()))
        known, game = Knowledge.of(own_view(deal)), started(opening)
        played = [card_numbers(known.table.trump)[name] for name in own_view(deal).played()]
        library.resume_games(game, 1, (ctypes.c_int32 * 32)(*played, -1), 32)
        assert library.paused_decisions(game, 1, ctypes.byref(decision)) == 1
        solver, sign = Solver(known.table, hand_masks(deal)), -1 if known.seat % 2 else 1
        for card in cards_in(known.legal):
            choice, lead = ctypes.c_int32(place_of(card, suit_order(known))), ctypes.c_int32()
            library.solve_endings(decision.ending, 1, ctypes.byref(choice), ctypes.byref(lead))
            play_score = solver.play_score_after(card)
            assert decision.lead + lead.value == sign * stakes.card_lead(play_score)
            solved += 1
    assert solved > 200
