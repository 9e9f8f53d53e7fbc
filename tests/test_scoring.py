# ruff: noqa: E501
import pytest

from belot import Deal, IllegalAction, Rules
from belot.bonuses import belote_bonus
from belot.scoring import points_to_make, score_points
from belot.standing import Standing
from tests import written_deals as deals
from tools.harness.positions import play, position, written_deal


def scored(tricks, *, dealer=3, **rules):
    deck, actions = written_deal(tricks, taker=0, dealer=dealer)
    return play(Deal.start(deck, dealer=dealer, rules=Rules(**rules)), actions).score()


# fmt: off
SCORES = {
    #                                  deal                        rules on                   outcome   takers, defenders
    "made by the least margin":       (deals.MADE_82_TO_80,        "",                        "made",   (82, 80)),
    "81 each is inside":              (deals.LEVEL_AT_81,          "",                        "inside", (0, 162)),
    "72 and belote beat 90":          (deals.SAVED_BY_BELOTE,      "",                        "made",   (92, 90)),
    "90 loses to 72 and belote":      (deals.BROKEN_BY_BELOTE,     "",                        "inside", (0, 182)),
    "inside loses the takers' belote": (deals.LEVEL_WITH_BELOTE,   "",                        "inside", (0, 162)),
    "capot":                          (deals.CAPOT,                "",                        "capot",  (252, 0)),
    "capot with belote":              (deals.CAPOT_WITH_BELOTE,    "",                        "capot",  (272, 0)),
    "belote outlives a capot":        (deals.CAPOT_AGAINST_BELOTE, "",                        "capot",  (252, 20)),
    "an empty trick stops a capot":   (deals.ONE_EMPTY_TRICK_LOST, "",                        "made",   (162, 0)),
    "defenders win every trick":      (deals.NO_TRICK_WON,         "",                        "inside", (0, 162)),
    "belote survives inside":         (deals.INSIDE_WITH_BELOTE,   "belote_survives",         "inside", (20, 162)),
    "defenders' capot":               (deals.NO_TRICK_WON,         "defenders_capot",         "inside", (0, 252)),
    "one trick stops it":             (deals.LEVEL_AT_81,          "defenders_capot",         "inside", (0, 162)),
    "85 rounds up, and 77 too":       (deals.MADE_85_TO_77,        "round_to_tens",           "made",   (90, 80)),
    "made though it rounds level":    (deals.MADE_82_TO_80,        "round_to_tens",           "made",   (80, 80)),
    "litige holds 81":                (deals.LEVEL_AT_81,          "litige",                  "litige", (0, 81)),
    "litige holds belote too":        (deals.LEVEL_WITH_BELOTE,    "litige",                  "litige", (0, 91)),
    "unless belote survives":         (deals.LEVEL_WITH_BELOTE,    "litige belote_survives",  "litige", (20, 91)),
}
# fmt: on


@pytest.mark.parametrize(("tricks", "rules", "outcome", "totals"), SCORES.values(), ids=SCORES)
def test_scores_for_either_team(tricks, rules, outcome, totals):
    on = dict.fromkeys(rules.split(), True)
    by_team_0, by_team_1 = scored(tricks, **on), scored(tricks, dealer=0, **on)
    assert (by_team_0.outcome, by_team_0.totals) == (outcome, totals)
    assert (by_team_1.outcome, by_team_1.totals) == (outcome, totals[::-1])


def test_the_sheet_itemises_what_follows_from_going_inside():
    score = scored(deals.INSIDE_WITH_BELOTE, round_to_tens=True)
    assert score.points == (70, 112)
    assert score.adjustments == (
        ("inside", (-50, 50)),
        ("belote_lost", (-20, 0)),
        ("rounding", (0, -2)),
    )


def test_belote_is_known_only_once_it_is_called():
    hands = {0: "KH QH AS 7S 8S 9S TS JS"}
    assert position(hands).view(1).belote is None
    assert position(hands, "KH").view(1).belote == 0


def test_the_king_and_queen_in_partners_hands_are_no_belote():
    assert position({0: "KH", 2: "QH"}, "KH").belote is None


@pytest.mark.parametrize(("belote_seat", "needed"), [(None, 82), (2, 72), (1, 92)])
def test_the_takers_mark_moves_with_belote(belote_seat, needed):
    assert points_to_make(0, belote_bonus(belote_seat)) == needed


def test_an_unfinished_deal_has_no_score():
    with pytest.raises(IllegalAction, match="deal_in_progress"):
        position({}).score()


def test_a_match_is_kept_from_counted_points_alone():
    rules, standing = Rules(litige=True, defenders_capot=True), Standing(301)
    counted = [
        ((71, 81), {"takers": 0, "last_trick": 0, "bonuses": (), "capot": None}),
        ((52, 100), {"takers": 1, "last_trick": 1, "bonuses": belote_bonus(0), "capot": None}),
        ((152, 0), {"takers": 1, "last_trick": 0, "bonuses": (), "capot": 0}),
    ]
    standings = []
    for cards, teams in counted:
        standing = standing.after(score_points(cards, **teams, rules=rules, held=standing.held))
        standings.append((standing.totals, standing.held, standing.winner))
    assert standings == [((0, 81), 81, None), ((72, 272), 0, None), ((324, 272), 0, 0)]
