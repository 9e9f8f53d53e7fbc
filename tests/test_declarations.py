"""Sequences and carrés. `--positions 1000000` scores more deals."""

import random
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

import pytest

from belot import Rules, deal_from_text, deal_to_text
from belot.bonuses import Bonus
from belot.declarations import declarations_in
from belot.rules import PRESETS
from belot.scoring import ANY_TRICK, EVERY_TRICK, points_to_make
from belot.standing import Standing
from tests import plain_scoring
from tools.harness.positions import ALL_RULES, lumpy, play, position, random_deals

DECLARING = Rules(declarations=True)
# Seat 0 has a cinquante and seat 1 a tierce, and the other two have nothing.
HANDS = {
    0: "JH 9H AH 7C 8C 9C TC AS",
    1: "7H QD KD AD 7S 9S JC KC",
    2: "8H KH 7D 9D TS KS QC 8S",
    3: "TH QH 8D TD JD JS QS AC",
}


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("9S TS JS 7H 8H AD KD TD", [("tierce", 20)]),
        ("KS TS AS 7H 7D 7C 7S 8H", []),
        ("7S 8S 9S TS JS QS KS AS", [("cent", 100)]),
        ("7S 8S 9S JS QS KS AS 7H", [("cinquante", 50), ("tierce", 20)]),
        ("JS JH JD JC QS KS TS 7H", [("carre", 200)]),
        ("9S 9H 9D 9C TS JS QS 8S", [("carre", 150), ("tierce", 20)]),
    ],
)
def test_what_a_hand_declares(hand, expected):
    assert [(it.kind, it.points) for it in declarations_in(hand.split(), 0)] == expected


def test_kinds_come_with_each_first_card_and_only_the_winners_cards_after_the_trick():
    def heard(played):
        return position(HANDS, played, rules=DECLARING).view(3).declarations

    assert heard("") == ()
    assert heard("JH") == ((0, "cinquante", ()),)
    assert heard("JH 7H 8H") == ((0, "cinquante", ()), (1, "tierce", ()))
    assert heard("JH 7H 8H TH") == ((0, "cinquante", ("7C", "8C", "9C", "TC")), (1, "tierce", ()))
    assert position(HANDS, "JH 7H 8H TH").view(3).declarations == ()


@pytest.mark.parametrize(
    ("team", "points", "needed"),
    [
        (0, 50, 57),
        (1, 50, 107),
        (0, 160, 2),
        (0, 170, ANY_TRICK),
        (1, 160, 162),
        (1, 170, EVERY_TRICK),
    ],
)
def test_the_takers_mark_moves_as_far_as_a_trick_or_a_capot(team, points, needed):
    assert points_to_make(2, (Bonus("declarations", team, points),)) == needed


def test_scores_agree_with_a_second_reading_under_every_set_of_rules(pytestconfig):
    rng, seen = random.Random(1), Counter()
    # Two rules bear on the play. Each deal is scored under all sixteen sets of the others.
    groups = {}
    for rules in ALL_RULES:
        groups.setdefault((rules.discard_under_trump, rules.declarations), []).append(rules)
    for group in islice(cycle(groups.values()), -(-pytestconfig.getoption("positions") // 16)):
        deal = None
        while deal is None or deal.bidding.taker is None:
            *_, deal = random_deals(rng, rules=group[0], shuffle=lumpy)
        count = plain_scoring.counted(deal.view(0).tricks, deal.bidding.trump)
        for rules in group:
            held = rng.choice([0, 81])
            score = replace(deal, rules=rules, standing=Standing(held=held)).score()
            expected = plain_scoring.scored(count, deal.bidding.taker % 2, rules, held)
            assert (score.outcome, score.totals, score.held) == expected, deal_to_text(deal)
            seen.update((score.outcome, row.code) for row in score.bonus_rows)
    assert len(ALL_RULES) == 64
    assert set(seen) >= {
        *((outcome, "declarations") for outcome in ("made", "inside", "capot")),
        *((outcome, "declarations_handed") for outcome in ("inside", "capot")),
    }


def test_a_tie_holds_the_takers_declarations_too():
    # Seat 0 takes, and has the deal's only declaration, a tierce. So 71 card points tie at 91.
    rng, rules = random.Random(0), Rules(declarations=True, litige=True)
    hands = HANDS | {0: "JH 7D AH 7C 8C 9C AS QC", 1: "7H QD KD 9H 7S 9S JC KC"}
    start = position(hands | {2: "8H KH AD 9D TS KS TC 8S"}, rules=rules)

    def played_at_random(deal):
        while deal.to_act is not None:
            deal = deal.apply(rng.choice(deal.legal_actions()))
        return deal.score()

    scores = (played_at_random(start) for _ in range(3000))
    tie = next(score for score in scores if score.outcome == "litige")
    assert (tie.totals, tie.held) == ((0, 91), 91)


def test_a_deals_text_names_the_rule_and_the_preset_can_be_typed():
    deal = play(position(HANDS, rules=DECLARING), "JH 7H 8H TH")
    text = deal_to_text(deal)
    assert deal_from_text(text) == deal
    typed = text.replace("declarations", "French with declarations")
    assert deal_from_text(typed).rules == PRESETS["french_declarations"]
