import json
import random
from collections import Counter

import pytest

from belot import Deal
from belot.cards import DECK
from belot.history import luck
from belot.history.statistics import statistics_from
from belot.record import Player, record_from_text
from tests.phones import (
    phone_with,
    set_aside,
)
from tools.builder import ROOT
from tools.harness.phone import Phone
from tools.harness.records import against, finished
from tools.harness.saves import FOUR_PEOPLE, save_at

ENTRY = json.loads((ROOT / "tests/fixtures/archive-entry-v1.json").read_bytes())


def with_summaries(*summaries):
    return Phone({f"archive/summary/{place}": text for place, text in enumerate(summaries)})


def test_an_entry_of_version_1_still_reads_and_keeps_its_key():
    assert phone_with([ENTRY["record"]]).archived_keys() == [ENTRY["key"]]
    phone = with_summaries(ENTRY["summary"])
    (row,) = phone.ask("list_matches", keys=phone.archived_keys())
    assert (row["totals"], row["winner"], row["level"]) == ([20, 310], 1, "club")
    assert (row["seating"]["alone"], row["seating"]["ourTeam"]) == (1, 1)
    assert phone.statistics()["luck"]["ranks"][0]["seats"]["partner"] == 2


@pytest.mark.parametrize(
    ("people", "verdict", "has_trophy"),
    [
        ([1], "won", True),
        ([0], "lost", False),
        ([0, 1], "teamWon", True),
        ([0, 2], "teamWon", False),
    ],
)
def test_a_trophy_needs_a_person_among_the_winners(people, verdict, has_trophy):
    seats = [{"name": "", "bot": None if seat in people else "club"} for seat in range(4)]
    record = json.dumps(json.loads(ENTRY["record"]) | {"seats": seats})
    phone = phone_with([record])
    (row,) = phone.ask("list_matches", keys=phone.archived_keys())
    assert (row["winner"], row["verdict"], row["hasTrophy"]) == (1, verdict, has_trophy)
    opened = phone.ask("past_match", key=phone.archived_keys()[0])
    assert opened["match"] == row
    assert [sum(deal["scores"][team] for deal in opened["deals"]) for team in (0, 1)] == [20, 310]


def test_only_a_finished_match_is_archived():
    phone = phone_with([save_at({0: "JH"})])
    assert (phone.archived_keys(), set_aside(phone)) == ([], [("pending:1", save_at({0: "JH"}))])


def test_keys_sort_by_time():
    phone = phone_with(finished(seed) for seed in (100_000, 2, 30))
    assert [key.split("-")[1] for key in phone.archived_keys()] == [
        "match2",
        "match30",
        "match100000",
    ]


def test_an_unreadable_summary_hides_no_other():
    newer = ENTRY["summary"].replace('"version":1', '"version":2')
    phone = with_summaries("", "{}", newer, ENTRY["summary"])
    rows = phone.ask("list_matches", keys=phone.archived_keys())
    assert [bool(row) for row in rows] == [0, 0, 0, 1]
    assert phone.statistics()["luck"]["deals"] == 2


def test_the_figures_agree_with_a_count_from_the_deals():
    levels = ["beginner", "expert", "expert"]
    texts = [finished(n, players=against(levels[n % 3], seat=n % 4)) for n in range(24)]
    expected = Counter()
    for record in map(record_from_text, texts):
        (seat,) = record.people
        expected[record.players[seat - 1].bot] += record.match.winner == seat % 2
        for deal in record.match.deals:
            dealt = Deal.start(deal.deck, dealer=deal.bidding.dealer)
            expected.update(["deals", *(card[0] for card in dealt.hand(seat))])
            expected.update(card[0] + "partner" for card in dealt.hand((seat + 2) % 4))
            if deal.bidding.taker is not None:
                takers = ["you", "opponents", "partner", "opponents"][deal.bidding.taker - seat]
                expected[takers] += 1
                expected[takers, "made"] += deal.score().outcome != "inside"

    figures = phone_with([*texts, finished(99, players=FOUR_PEOPLE)]).statistics()
    assert [(row["level"], row["count"], row["of"]) for row in figures["levels"]] == [
        ("beginner", expected["beginner"], 8),
        ("expert", expected["expert"], 16),
    ]
    assert (figures["wins"]["of"], figures["together"]) == (24, 1)
    assert [(row["count"], row["of"]) for row in figures["contracts"]] == [
        (expected[takers, "made"], expected[takers]) for takers in ("you", "partner", "opponents")
    ]
    assert figures["luck"]["deals"] == expected["deals"]
    assert [(row["count"], row["seats"]["partner"]) for row in figures["luck"]["ranks"]] == [
        (expected[rank], expected[rank + "partner"]) for rank in "J9A"
    ]


def test_opponents_of_two_levels_are_mixed_and_assisted_wins_are_marked():
    players = (Player(), Player(bot="club"), Player(bot="club"), Player(bot="expert"))
    (row,) = phone_with(finished(n, players=players, assisted=True) for n in range(6)).statistics()[
        "levels"
    ]
    assert (row["level"], row["of"]) == ("mixed", 6)
    assert 0 < row["assisted"] == row["count"] < 6


def test_there_are_no_figures_without_a_match_alone():
    assert phone_with([finished(1, players=FOUR_PEOPLE)]).statistics() is None


def test_a_rigged_deck_would_show():
    low, high = luck.fair_range(100)
    figures = statistics_from(
        Counter({"deals": 100, "J.you": low - 1, "9.you": low, "A.you": high + 1})
    )
    assert [rank["verdict"] for rank in figures["luck"]["ranks"]] == ["few", "usual", "many"]
    assert figures["luck"]["verdict"] == "unusual"
    for rank in figures["luck"]["ranks"]:
        gauge = rank["gauge"]
        places = {mark["who"]: mark["at"] for mark in gauge["marks"]}
        assert all(0 < place < 100 for place in places.values())
        is_inside = 0 <= places["you"] - gauge["chanceStart"] <= gauge["chanceWidth"]
        assert is_inside == (rank["verdict"] == "usual")


def test_the_range_of_one_deal():
    # Three or more jacks in five cards: 1540 hands in 201,376, or 0.76%. All four: 0.01%.
    assert luck.fair_range(1) == (0, 3)


@pytest.mark.parametrize("deals", [61, 75, 100, 200, 400])
def test_the_approximation_is_within_a_card_of_the_exact_range(deals, monkeypatch):
    low, high = luck.fair_range(deals)
    monkeypatch.setattr(luck, "MOST_DEALS_COUNTED_EXACTLY", deals)
    assert luck.fair_range(deals) == pytest.approx((low, high), abs=1)


@pytest.mark.parametrize("deals", [20, 80])
def test_about_one_fair_player_in_a_hundred_falls_outside(deals):
    rng, (low, high) = random.Random(deals), luck.fair_range(deals)
    jacks = (
        sum(card[0] == "J" for _ in range(deals) for card in rng.sample(DECK, 5))
        for _ in range(3000)
    )
    assert 8 <= sum(not low <= count <= high for count in jacks) <= 40
