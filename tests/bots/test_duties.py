"""The bots' quick copies of the duties, against the engine under every field of `Rules`.

The fields are found by reflection, so a new house rule is tested here without being named.
"""

from dataclasses import fields, replace

import pytest

from belot import Rules
from belot.bots.bits import card_numbers, mask_of
from belot.bots.knowledge import Knowledge
from belot.bots.solver import Solver
from belot.bots.stakes import card_lead
from belot.bots.table import Table
from belot.clues import possible_holders
from belot.replay import moments_of
from belot.rules import STANDARD
from tests.bots.positions import card_choices, hand_masks, minimax, own_view

NAMES = [field.name for field in fields(Rules)]
EACH_RULE = {name: Rules(**{name: True}) for name in NAMES}
RULE_SETS = {"none": STANDARD, **EACH_RULE, "all": Rules(**dict.fromkeys(NAMES, True))}
ENDING = 12  # cards left, which is few enough to try everything


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_table_allows_what_the_engine_does_and_never_rules_out_the_truth(name):
    for deal in card_choices(100, rules=RULE_SETS[name]):
        known = Knowledge.of(own_view(deal))
        legal = mask_of(deal.legal_actions(), deal.bidding.trump)
        assert known.legal == legal, f"duties_under, in bots/table.py, is wrong for {deal}"
        for seat, hand in enumerate(hand_masks(deal)):
            assert seat == known.seat or not hand & ~known.may_hold[seat]


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_table_rules_out_just_what_the_clues_do(name):
    for deal in card_choices(20, rules=RULE_SETS[name]):
        view = own_view(deal)
        holders = possible_holders(view, view.trump)
        assert Knowledge.of(view).may_hold == [
            mask_of([card for card in holders if seat in holders[card]], view.trump)
            for seat in range(4)
        ]


def endings_changed_by(rules):
    """Endings a few cards before these rules allow other cards than the standard ones do."""
    for deal in card_choices(300, rules=rules):
        is_ending = sum(map(len, deal.hands)) < ENDING
        if is_ending and deal.legal_actions() != replace(deal, rules=STANDARD).legal_actions():
            yield moments_of(deal)[len(deal.bidding.bids) + 32 - ENDING]


def test_some_endings_turn_on_a_duty():
    assert len(set(endings_changed_by(RULE_SETS["all"]))) >= 5


@pytest.mark.parametrize("name", [*EACH_RULE, "all"])
def test_the_solver_agrees_with_the_engine_wherever_a_rule_changes_a_duty(name):
    for deal in set(endings_changed_by(RULE_SETS[name])):
        solver, numbers = (
            Solver(Table(own_view(deal)), hand_masks(deal)),
            card_numbers(deal.bidding.trump),
        )
        for card in deal.legal_actions():
            found = card_lead(solver.play_score_after(numbers[card]))
            assert found == minimax(deal.apply(card)), f"bots/solver.py is wrong for {deal}"
