import json

import pytest

from belot.progress.notes import MOST_NOTES
from belot.record import Player, record_from_text
from belot.replay import moments_of
from belot.room.telling import public_record
from belot.table.helped import was_helped
from tests.phones import (
    ask_engine,
)
from tests.progress.player import (
    BEFORE_THE_BLUNDER,
    STRONG,
    Judge,
    pretended,
    pretended_notes,
    save_with,
)
from tests.written_deals import CAPOT, MADE_100_TO_62
from tools.builder import ROOT
from tools.harness.records import finished
from tools.harness.saves import FOUR_PEOPLE, cards_short, save_after

MID_DEAL = save_with(BEFORE_THE_BLUNDER)
BLUNDERED = save_with(f"{BEFORE_THE_BLUNDER} TS", finish=True)


def fixture(name):
    return (ROOT / "tests/fixtures" / name).read_text("utf-8")


def changed(save, **fields):
    return json.dumps(json.loads(save) | fields)


def judged_until_the_blunder():
    return Judge(judging=pretended_notes(MID_DEAL, 0))


def test_the_sheet_gives_the_reviews_figure_and_opens_it_there():
    judge = judged_until_the_blunder()
    costly = judge.judge(BLUNDERED)["deal"]["costly"]
    assert len(judge.weighed) == 1
    place = costly["place"]
    judging = place["judged"] | {"rounds": 199}
    found = ask_engine("judge", BLUNDERED, deal=place["deal"], judging=judging)["data"]["latest"]
    assert (found["step"], found["made"]) == (place["step"], "TS")
    assert (costly["count"], costly["points"]) == (1, found["points"])
    assert [deal[2:4] for deal in judge.kept("deals")] == [[0, found["points"]]]


def test_a_pass_that_threw_the_deal_in_can_be_reviewed():
    save = save_with("pass " * 8, deck=STRONG)
    place = Judge().judge(save)["deal"]["costly"]["place"]
    steps = ask_engine("review", save, deal=place["deal"], seat=place["seat"])["data"]["steps"]
    assert steps[place["step"]]["role"] == "choice"


def test_nothing_is_told_or_kept_before_the_deal_is_over():
    judge = Judge(each_loses=20)
    assert judge.judge(MID_DEAL)["deal"] == {"isJudged": False, "costly": None, "praised": None}
    assert judge.weighed
    assert judge.ledger is None


def test_a_deal_counts_once_even_if_it_is_judged_again():
    judge = Judge(each_loses=20)
    judge.judge(BLUNDERED)
    first = judge.ledger
    del judge.phone.stored["judging"]
    judge.judge(BLUNDERED)
    assert judge.ledger == first


def test_an_undone_mistake_is_forgotten_and_its_deal_is_not_counted():
    judge, blunder = judged_until_the_blunder(), save_with(f"{BEFORE_THE_BLUNDER} TS")
    judge.judge(blunder)
    origin = json.loads(ask_engine("undo", blunder)["record"])["origin"]
    mended = save_with(f"{BEFORE_THE_BLUNDER} QS", finish=True)
    report = judge.judge(changed(mended, assisted=True, origin=origin))
    assert report["deal"] == {"isJudged": True, "costly": None, "praised": None}
    assert len(judge.weighed) == 2
    assert judge.kept("deals") == judge.kept("puzzles") == []


def test_a_verdict_that_an_undo_overtook_is_dropped():
    judge = judged_until_the_blunder()
    choice = judge.count(save_with(f"{BEFORE_THE_BLUNDER} TS"))["choice"]
    other = save_with(f"{BEFORE_THE_BLUNDER} QS")
    wanted = judge.count(other)["choice"]
    late = {"choice": choice, "verdict": pretended(choice, 50)}
    assert judge.count(other, late)["choice"] == wanted != choice


def test_a_hint_leaves_out_only_its_own_deal():
    whole = save_after(MADE_100_TO_62, MADE_100_TO_62)
    last = moments_of(record_from_text(whole).deal)
    at_turn = next(n for n in range(8, 20) if last[-1 - n].to_act == 0)
    hinted = json.loads(ask_engine("hint", cards_short(whole, at_turn), seat=0)["record"])
    judge = Judge(each_loses=20)
    judge.judge(changed(whole, assisted=True, origin=hinted["origin"]))
    assert [deal[1] for deal in judge.kept("deals")] == [0]
    assert {puzzle["id"].split("-")[1] for puzzle in judge.kept("puzzles")} == {"0", "1"}


def test_an_assisted_record_that_names_no_deal_is_helped_throughout():
    assert was_helped(record_from_text(fixture("record-v1.json")), 0)
    named = record_from_text(fixture("record-v1-helped.json"))
    assert (was_helped(named, 0), was_helped(named, 1)) == (True, False)


def test_people_who_share_a_phone_are_judged_but_nothing_is_kept():
    judge = Judge(each_loses=20)
    report = judge.judge(save_after(MADE_100_TO_62, players=FOUR_PEOPLE))
    assert report["isShared"]
    assert {pretended(choice, 0)["seat"] for choice in judge.weighed} == {0, 1, 2, 3}
    assert judge.kept("deals") == judge.kept("puzzles") == []


def test_in_a_room_each_phone_counts_its_own_seat_and_only_finished_deals():
    hosts = cards_short(save_after(MADE_100_TO_62, CAPOT, players=FOUR_PEOPLE), 9)
    judge = Judge(each_loses=20)
    judge.judge(changed(public_record(record_from_text(hosts)), origin={"seat": 2}))
    assert {pretended(choice, 0)["seat"] for choice in judge.weighed} == {2}
    assert len(judge.kept("deals")) == 1
    assert judge.puzzle(0)
    frame = judge.table["frames"][-1]
    assert (frame["viewer"], frame["lineup"]["alone"], frame["phase"]) == (2, 2, "person")


def test_a_rematch_does_not_lose_the_last_deal():
    judge = Judge(each_loses=1)
    judge.count(save_after(CAPOT, MADE_100_TO_62))
    rematch = changed(MID_DEAL, started=2_000_000_000_000)
    judge.judge(rematch)
    assert len(judge.kept("deals")) == 2
    judge.count(rematch)
    assert len(judge.notes) == 1


def test_the_notes_are_bounded():
    judge = Judge()
    judge.count(save_after(*[None] * (MOST_NOTES + 2)))
    assert len(judge.notes) == MOST_NOTES


def test_notes_version_1_go_on_where_they_stopped():
    judge = Judge(each_loses=0, judging=fixture("judging-v1.json"))
    judge.judge(BLUNDERED)
    assert len(judge.weighed) == 6


@pytest.mark.parametrize("damage", [("{", ""), ("QS 7C", "QS QS"), ('"pending":[', '"pending":["')])
def test_damaged_notes_are_made_again(damage):
    judge = Judge(each_loses=0, judging=fixture("judging-v1.json").replace(*damage))
    assert judge.judge(BLUNDERED)["deal"]["isJudged"]
    assert len(judge.weighed) == 7


@pytest.mark.parametrize("seed", range(8))
def test_the_winners_are_ahead_from_the_turning_point_on(seed):
    text = finished(seed, target=501, players=(Player(), *[Player(bot="club")] * 3))
    point, ending = (
        Judge().count(text)["report"]["turningPoint"],
        ask_engine("ending", text)["data"],
    )
    winners = ending["result"]["team"]
    played = [deal for deal in enumerate(ending["deals"], 1) if deal[1]["takers"] is not None]
    ahead = {n: deal["totals"][winners] > deal["totals"][1 - winners] for n, deal in played}
    gains = {n: deal["scores"][winners] - deal["scores"][1 - winners] for n, deal in played}
    assert all(is_ahead for number, is_ahead in ahead.items() if number >= point["number"])
    assert point["scores"][0] - point["scores"][1] == gains[point["number"]] > 0
    assert point["ledThroughout"] == all(ahead.values())
    if point["ledThroughout"]:
        assert gains[point["number"]] == max(gains.values())
    else:
        assert not ahead[max(number for number in ahead if number < point["number"])]
