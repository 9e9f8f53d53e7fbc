"""Team 0 takes in the first deal of each match, and the teams then take turns."""

import pytest

from belot import IllegalAction, Rules
from belot.cards import DECK
from tests import written_deals as deals
from tools.harness.saves import match_of

PASSED = None
LITIGE = Rules(litige=True)


def test_the_next_seat_deals_after_eight_passes():
    assert match_of(PASSED).deal(DECK).current.to_act == 1


def test_the_first_team_at_the_target_wins():
    assert match_of(deals.CAPOT).winner is None
    match = match_of(deals.CAPOT, deals.MADE_82_TO_80)
    assert (match.totals, match.winner) == ((332, 82), 0)


@pytest.mark.parametrize(("target", "capots"), [(301, 2), (501, 2), (1001, 4)])
def test_each_target(target, capots):
    before = [deals.CAPOT, PASSED] * (capots - 1)
    assert match_of(*before, target=target).winner is None
    assert match_of(*before, deals.CAPOT, target=target).winner == 0


def test_when_both_pass_the_target_the_higher_total_wins():
    match = match_of(deals.CAPOT, deals.CAPOT, PASSED, deals.MADE_85_TO_77)
    assert (match.totals, match.winner) == ((329, 337), 1)


def test_level_past_the_target_another_deal_decides():
    level = [deals.MADE_82_TO_80] * 4
    assert (match_of(*level).totals, match_of(*level).winner) == ((324, 324), None)
    decided = match_of(*level, deals.MADE_82_TO_80)
    assert (decided.totals, decided.winner) == ((406, 404), 0)


def test_held_points_outlast_a_passed_deal():
    match = match_of(deals.LEVEL_AT_81, PASSED, deals.MADE_100_TO_62, rules=LITIGE)
    assert match.totals == (100 + 81, 81 + 62)
    assert match.current.score().totals == (181, 62)


def test_two_ties_add_up_and_go_to_defenders_who_win():
    ties = [deals.LEVEL_AT_81, PASSED, deals.LEVEL_AT_81, PASSED]
    match = match_of(*ties, deals.NO_TRICK_WON, rules=LITIGE, target=1001)
    assert match.totals == (0, 81 + 81 + 162 + 162)


def test_held_points_stay_unrounded_until_they_are_paid():
    rules = Rules(litige=True, round_to_tens=True)
    ties = [deals.LEVEL_AT_81] * 3
    match = match_of(*ties, deals.MADE_82_TO_80, rules=rules, target=1001)
    assert match.current.score().totals == (80, 330)  # 82 + 3 * 81 is 325


def test_held_points_lapse_when_the_match_ends():
    match = match_of(deals.CAPOT, deals.LEVEL_AT_81, rules=LITIGE)
    assert (match.totals, match.winner, match.standing.held) == ((333, 0), 0, 0)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: match_of().apply("pass"), "not_dealt"),
        (lambda: match_of().deal(DECK).deal(DECK), "deal_in_progress"),
        (lambda: match_of(PASSED).apply("pass"), "deal_over"),
        (lambda: match_of(deals.CAPOT, deals.MADE_82_TO_80).deal(DECK), "match_over"),
        (lambda: match_of(deals.CAPOT, deals.MADE_82_TO_80).apply("pass"), "match_over"),
    ],
)
def test_out_of_turn(attempt, reason):
    with pytest.raises(IllegalAction) as refused:
        attempt()
    assert refused.value.reason == reason
