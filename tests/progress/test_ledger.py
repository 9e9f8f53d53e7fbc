import json
import random

import pytest

from belot.coach.kinds import KINDS
from belot.json_text import write_json
from belot.progress.choice import MOST_RECORD_CHARACTERS
from belot.progress.ledger import LEDGER, MOST_DEALS, MOST_SOLVED, MOST_TAKEN_BACK, CountedDeal
from belot.progress.losses import DEALS_FOR_A_TREND, losses_in
from belot.progress.puzzles import MOST_PUZZLES
from belot.record import MAX_RECORD_CHARACTERS
from tests.codes import worded
from tests.phones import (
    notes_in,
    phone_with,
    set_aside,
    with_parts,
)
from tests.progress.player import Judge, ledger_of, save_with
from tools.builder import ROOT
from tools.harness.phone import Phone
from tools.harness.records import finished

STORED = (ROOT / "tests/fixtures/ledger-v1.json").read_text("utf-8")
RIGHT, WRONG = "QS", "TS"


def holding(ledger):
    return Judge(each_loses=20, ledger=ledger)


def restored(ours, theirs):
    phone = phone_with(ledger=ours)
    notes = notes_in(phone.restore(with_parts(Phone().export(), ledger=json.loads(theirs))))
    return phone.stored["ledger"], notes


def losses_of(deals):
    return phone_with(ledger=ledger_of(deals)).ask("losses")


def test_a_puzzle_comes_back_until_it_is_right_twice_running():
    judge, today = holding(STORED), 100
    puzzle = judge.puzzle(today)
    for action, days in [(WRONG, 1), (RIGHT, 3), (WRONG, 1), (RIGHT, 3)]:
        outcome = judge.answer(puzzle, action, today)
        assert (outcome["isRight"], outcome["days"]) == (action == RIGHT, days)
        today += days
        assert judge.puzzle(today - 1)["id"] != puzzle["id"] == judge.puzzle(today)["id"]
    assert judge.answer(puzzle, RIGHT, today)["days"] is None
    assert judge.puzzle(today + 99)["id"] != puzzle["id"]


def test_a_deleted_match_leaves_the_statistics_and_the_others_stay():
    judge = Judge(each_loses=20, ledger=STORED, match=finished(1))
    judge.phone.ask("file_matches")
    judge.judge()
    assert len(judge.kept("deals")) > 1
    (key,) = judge.phone.archived_keys()
    for _ in range(2):
        judge.phone.ask("delete_match", key=key)
        assert list(judge.phone.stored) == ["ledger"]
        assert judge.kept("deals") == [[*deal, 1] for deal in json.loads(STORED)["deals"]]
        assert {puzzle["id"].split("-")[0] for puzzle in judge.kept("puzzles")} == {"1700000000000"}


def test_a_second_answer_on_the_same_day_changes_nothing():
    judge = holding(STORED)
    puzzle = judge.puzzle(1)
    first = judge.answer(puzzle, WRONG, 1)
    assert (first["made"], first["advice"]["card"], first["hasNext"]) == (WRONG, RIGHT, True)
    answered, kept = judge.table, judge.ledger
    assert not any(card["playable"] for card in answered["frames"][-1]["hand"]["cards"])
    assert "error" in judge.phone.send("act", answered["record"], seat=0, action=RIGHT)
    judge.answer(puzzle, RIGHT, 1)  # in another tab
    assert judge.ledger == kept


def test_a_puzzle_is_watched_up_to_its_choice_with_no_help_and_one_hand():
    judge = holding(STORED)
    judge.puzzle(0)
    reply = judge.phone.send("watch_puzzle", judge.table["record"])
    replies = [reply["frames"]]
    while replies[-1][-1]["phase"] == "step":
        reply = judge.phone.send("step", reply["record"])
        replies.append(reply["frames"])
    assert [frames[-1]["phase"] for frames in replies] == ["step"] * 33 + ["person"]
    assert replies[-1][-1] == judge.table["frames"][-1]
    shown = {(f["hand"]["seat"], f["may"]["hint"], f["shortcut"]) for r in replies for f in r}
    assert shown == {(0, None, None)}


def test_a_damaged_puzzle_is_passed_over():
    assert holding(STORED.replace("JD TS", "JD JD", 1)).puzzle(0)["lost"] == 19


def test_a_backup_joins_both_phones_and_the_further_on_puzzle_wins():
    tried, other = holding(STORED), holding(None)
    tried.answer(tried.puzzle(1), RIGHT, 1)
    other.judge(json.dumps(json.loads(save_with("pass " * 8)) | {"started": 5}))
    both, notes = restored(restored(other.ledger, STORED)[0], tried.ledger)
    assert notes == ["ledger"]
    assert [deal[0] for deal in json.loads(both)["deals"]] == [5, 1_700_000_000_000]
    assert [puzzle["tries"] for puzzle in json.loads(both)["puzzles"]] == [1, 0, 0, 0]
    assert restored(both, STORED) == (both, [])


def test_an_old_backup_brings_no_solved_puzzle_back():
    judge = holding(STORED)
    puzzle = judge.puzzle(1)
    for today in (1, 4):
        judge.answer(puzzle, RIGHT, today)
    assert restored(judge.ledger, STORED) == (judge.ledger, [])
    assert len(json.loads(restored(STORED, judge.ledger)[0])["puzzles"]) == 1


@pytest.mark.parametrize(
    ("change", "note"), [({"version": 3}, "partNewer"), ({"deals": [[1]]}, "partMended")]
)
def test_a_bad_ledger_in_a_backup_leaves_ours_alone(change, note):
    assert restored(STORED, json.dumps(json.loads(STORED) | change)) == (STORED, [note])


def test_a_newer_ledger_is_never_overwritten_and_a_damaged_one_starts_again():
    newer, damaged = holding('{"version":3}'), holding("{")
    for judge in (newer, damaged):
        assert judge.judge(save_with("pass " * 8))["deal"]["isJudged"]
    assert (newer.ledger, len(damaged.kept("deals"))) == ('{"version":3}', 1)
    assert set_aside(damaged.phone) == [("ledger", "{")]


def test_the_ledger_keeps_to_its_bounds():
    judge = holding(ledger_of([(0, 0)] * MOST_DEALS))
    judge.judge(finished(1, target=1001))
    assert (len(judge.kept("deals")), len(judge.kept("puzzles"))) == (MOST_DEALS, MOST_PUZZLES)
    assert judge.kept("deals")[0][0] > 0
    puzzle = judge.kept("puzzles")[0]
    fullest = {
        "deals": [[10**13, 999, 999, 9999, dict.fromkeys(KINDS, 999), 99]] * MOST_DEALS,
        "puzzles": [puzzle | {"choice": "x" * MOST_RECORD_CHARACTERS}] * MOST_PUZZLES,
        "solved": ["x" * 40] * MOST_SOLVED,
        "takenBack": [[f"{10**13}-999", 999]] * MOST_TAKEN_BACK,
    }
    assert len(write_json(fullest)) < LEDGER.most_characters < MAX_RECORD_CHARACTERS
    assert MOST_DEALS >= 2 * DEALS_FOR_A_TREND


def test_bids_and_cards_are_counted_apart_and_over_time():
    losses = losses_of([(90, 90)] + [(2, 20)] * 5 + [(4, 10)] * 5)
    assert losses["lately"] == {"bids": 10.9, "cards": 21.8}
    assert losses["runs"] == [{"bids": 2, "cards": 20}, {"bids": 4, "cards": 10}]
    assert losses["costliest"] == {"kind": "stingy", "points": 10.9}
    assert losses_of([]) is None
    assert worded("progress.kind.") == set(KINDS)


def test_there_is_no_trend_until_there_are_enough_deals():
    deals = [(0, 30)] * DEALS_FOR_A_TREND + [(0, 10)] * DEALS_FOR_A_TREND
    early = losses_of(deals[1:])
    assert (early["trend"], early["needed"]) == (None, len(deals))
    assert losses_of(deals)["trend"]["verdict"] == "better"
    assert losses_of(deals[::-1])["trend"]["verdict"] == "worse"


def test_chance_alone_seldom_makes_a_trend():
    rng = random.Random(0)

    def verdict():
        lost = [round(rng.expovariate(1 / 20)) for _ in range(2 * DEALS_FOR_A_TREND)]
        return losses_in([CountedDeal(0, 0, 0, cards, {}, 1) for cards in lost])["trend"]["verdict"]

    assert [verdict() for _ in range(200)].count("steady") >= 180
