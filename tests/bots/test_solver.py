import pytest

from belot.bots.bits import card_numbers
from belot.bots.solver import Solver
from belot.bots.stakes import card_lead, totals_of
from belot.bots.table import Table
from belot.rules import STANDARD
from belot.seats import team_of
from tests.bots.positions import LENIENT, card_choices, hand_masks, minimax, own_view
from tools.harness.positions import ALL_RULES, play


@pytest.mark.parametrize("rules", [STANDARD, LENIENT])
def test_the_solver_agrees_with_trying_everything(rules):
    late = [deal for deal in card_choices(15, rules=rules) if sum(map(len, deal.hands)) <= 13]
    assert late
    for deal in late:
        solver = Solver(Table(own_view(deal)), hand_masks(deal))
        for card in deal.legal_actions():
            play_score = solver.play_score_after(card_numbers(deal.bidding.trump)[card])
            assert card_lead(play_score) == minimax(deal.apply(card))


@pytest.mark.parametrize("rules", [STANDARD, LENIENT])
def test_five_tricks_are_worth_the_best_of_what_one_card_later_is_worth(rules):
    """Too deep to try everything, so each depth is held to the next, down to the test above."""

    def play_scores(deal):
        solver = Solver(Table(own_view(deal)), hand_masks(deal))
        numbers = card_numbers(deal.bidding.trump)
        return {card: solver.play_score_after(numbers[card]) for card in deal.legal_actions()}

    deep = [deal for deal in card_choices(15, rules=rules) if 13 < sum(map(len, deal.hands)) <= 20]
    assert deep
    for deal in deep:
        for card, play_score in play_scores(deal).items():
            later = deal.apply(card)
            assert play_score == (min if team_of(later.to_act) else max)(
                play_scores(later).values()
            )


def test_a_play_score_is_scored_as_the_engine_scores_the_deal():
    outcomes = set()
    for seed, rules in enumerate(ALL_RULES):
        for deal in card_choices(6, rules=rules, seed=seed):
            if sum(map(len, deal.hands)) == 1:
                (card,) = deal.legal_actions()
                over, solver = play(deal, card), Solver(Table(own_view(deal)), hand_masks(deal))
                totals = totals_of(
                    solver.play_score_after(card_numbers(deal.bidding.trump)[card]),
                    taker=over.bidding.taker,
                    bonuses=over.view(0).bonuses,
                    rules=rules,
                    held=0,
                )
                assert totals == over.score().totals
                outcomes.add(over.score().outcome)
    assert outcomes == {"made", "inside", "capot", "litige"}
