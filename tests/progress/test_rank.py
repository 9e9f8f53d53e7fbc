import json
import random
from itertools import pairwise

import pytest

from belot.progress.rank import (
    DEALS_FOR_A_RANK,
    RANKS,
    RECENT_DEALS,
    loss_to_rise,
    nearest_rank,
    rank_after,
    ranks_over,
)
from belot.progress.scale import LOST_BY, MEASURE
from tests.codes import worded
from tests.keeping.samples import fixture
from tests.phones import kept, phone_with
from tests.progress.player import BEFORE_THE_BLUNDER, Judge, ledger_of, save_with
from tools.harness.phone import Phone

SCALE = {"random": 40, "beginner": 20, "club": 12, "expert": 0}


@pytest.fixture
def fixed_scale(monkeypatch):
    for player, lost in SCALE.items():
        monkeypatch.setitem(LOST_BY, player, lost)


def test_the_known_players_have_rising_ranks_and_every_rank_a_name():
    assert [nearest_rank(lost, LOST_BY) for lost in LOST_BY.values()] == [1, 3, 4, 7]
    assert nearest_rank(10_000, LOST_BY) == 1
    assert worded("common.grade.") == set(map(str, RANKS))


@pytest.mark.usefixtures("fixed_scale")
def test_home_and_statistics_count_down_to_the_same_rank():
    deals = [(0, SCALE["club"])] * DEALS_FOR_A_RANK
    for played, rank, left in ((deals[1:], None, 1), (deals, 4, 0)):
        phone = phone_with(ledger=ledger_of(played))
        phone.ask("summarise", keys=["ledger"])
        for shown in (phone.summaries["ledger"], phone.ask("rank")):
            assert (shown["rank"], shown["dealsLeft"]) == (rank, left)
    assert Phone().ask("rank")["dealsLeft"] == DEALS_FOR_A_RANK


@pytest.mark.usefixtures("fixed_scale")
def test_the_scale_has_the_player_among_the_bots_with_the_figure_of_the_losses():
    phone = phone_with(ledger=ledger_of([(0, 99)] * 50 + [(1, 1)] * RECENT_DEALS))
    scale = phone.ask("rank")["scale"]
    assert [mark["who"] for mark in scale] == ["expert", "you", "club", "beginner"]
    assert scale[1]["lost"] == sum(phone.ask("losses")["lately"].values()) == 2


def test_the_players_figure_is_the_sum_of_its_rounded_parts():
    phone = phone_with(ledger=ledger_of([(10, 10), (0, 0), (0, 0)] * 10))
    own = next(mark["lost"] for mark in phone.ask("rank")["scale"] if mark["who"] == "you")
    assert (phone.ask("losses")["lately"], own) == ({"bids": 3.3, "cards": 3.3}, 6.6)


def test_a_player_on_the_line_between_two_ranks_does_not_flicker():
    rng = random.Random(0)
    lost = [round(rng.expovariate(1 / 16)) for _ in range(5_000)]
    means = (sum(lost[end - RECENT_DEALS : end]) / RECENT_DEALS for end in range(100, 5_000))
    plain = [nearest_rank(mean, SCALE) for mean in means]
    plain_changes, changes = (
        sum(one != other for one, other in pairwise(ranks))
        for ranks in (plain, ranks_over(lost, SCALE))
    )
    assert 0 < changes < min(len(lost) / 100, plain_changes / 5)


@pytest.mark.parametrize("rank", RANKS[:-1])
def test_the_next_rank_comes_at_the_loss_that_is_promised(rank):
    start = next(lost for lost in range(60, -1, -1) if nearest_rank(lost, SCALE) == rank)
    promised, settled = loss_to_rise(rank, SCALE), [start] * RECENT_DEALS
    assert rank_after(settled + [promised + 0.01] * RECENT_DEALS, SCALE) == rank
    assert rank_after(settled + [promised - 0.01] * RECENT_DEALS, SCALE) == rank + 1
    assert loss_to_rise(RANKS[-1], SCALE) is None


def test_deals_of_version_1_are_kept_apart_from_the_rank_and_the_trend():
    rows = [[number, 0, 0, 90, {}] for number in range(200)]
    old = json.dumps(json.loads(fixture("ledger-v1.json")) | {"deals": rows})
    judge = Judge(each_loses=0, ledger=old)
    judge.judge(save_with("pass " * 8))
    assert judge.kept("deals")[:-1] == [[*row, 1] for row in rows]
    for phone in (judge.phone, phone_with(ledger=old)):
        phone.restore(judge.phone.export())
        now, earlier = phone.ask("losses"), phone.ask("losses", isEarlier=True)
        assert (now["deals"], now["lately"]["cards"], now["trend"]) == (1, 0, None)
        assert (earlier["deals"], earlier["lately"]["cards"]) == (200, 90)
        assert phone.ask("rank")["dealsLeft"] == DEALS_FOR_A_RANK - 1
        assert (len(kept(phone, "ledger")["puzzles"]), phone.set_aside) == (2, [])


@pytest.mark.parametrize(("verdicts_kept", "measure"), [(0, MEASURE), (1, 1)])
def test_a_deal_that_was_partly_judged_before_the_update_goes_with_the_earlier(
    verdicts_kept, measure
):
    before = Judge(each_loses=5)
    before.judge(save_with(f"{BEFORE_THE_BLUNDER} TS", finish=True))
    (note,) = before.notes
    verdicts = [{k: v for k, v in each.items() if k != "measure"} for each in note["verdicts"]]
    pending = [each["place"] for each in verdicts[verdicts_kept:]]
    note |= {"isCounted": False, "verdicts": verdicts[:verdicts_kept], "pending": pending}
    after = Judge(each_loses=5, judging=json.dumps({"version": 1, "notes": [note]}))
    after.judge()
    assert [deal[-1] for deal in after.kept("deals")] == [measure]
