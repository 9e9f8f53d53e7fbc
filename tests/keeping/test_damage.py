"""Damage costs only itself, and no limit wipes."""

import json

import pytest

from belot import session
from belot.daily.dates import shifted
from belot.sharing.known_decks import CHALLENGES
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.keeping.samples import days_until, diary_of, fixture
from tests.phones import kept, phone_with, set_aside, with_parts
from tests.progress.player import Judge, long_ledger, save_with
from tests.sharing.test_challenges import opened, shared
from tests.sharing.test_link import LINK
from tools.harness.phone import Phone
from tools.harness.records import finished

THREE_YEARS = days_until(shifted(NOWRUZ, -1), 1095)


def test_one_negative_number_costs_the_ledger_one_deal():
    ledger = json.loads(long_ledger()) | {
        "puzzles": json.loads(fixture("ledger-v1.json"))["puzzles"]
    }
    ledger["deals"][7][2] = -1
    judge = Judge(each_loses=0, ledger=json.dumps(ledger))
    assert judge.phone.ask("losses")["deals"] == 499
    judge.judge(save_with("pass " * 8))
    assert judge.kept("deals")[:-1] == ledger["deals"][:7] + ledger["deals"][8:]
    assert judge.kept("puzzles") == ledger["puzzles"]
    assert set_aside(judge.phone) == [("ledger", json.dumps(ledger))]


def test_a_name_of_the_wrong_type_costs_no_day():
    damaged = diary_of(THREE_YEARS, name=7)
    player = DailyPlayer(progress=damaged)
    assert player.day()["streak"] == 1095
    assert kept(player.phone, "daily")["days"] == THREE_YEARS
    assert set_aside(player.phone) == [("daily", damaged)]


def test_days_that_lack_a_comma_are_set_aside_whole_and_the_player_is_told():
    damaged = diary_of(THREE_YEARS).replace(",", "", 1)
    player = DailyPlayer(progress=damaged)
    player.play_deal(actions=1)
    assert set_aside(player.phone) == [("daily", damaged)]


def test_days_past_the_first_releases_size_limit_all_open():
    stored = diary_of(days_until(NOWRUZ, 1095)) + " " * 5_000_000
    player = DailyPlayer(progress=stored)
    assert (player.day()["streak"], player.phone.set_aside) == (1095, [])


def test_challenges_past_their_size_limit_lose_only_the_oldest():
    each = CHALLENGES.most_characters // 10
    deals = [{"deck": f"deck{n}", "seen": n, "attempt": "x" * each} for n in range(12)]
    phone = phone_with(challenges=json.dumps({"version": 2, "deals": deals}))
    opened(LINK, phone)
    assert [deal["seen"] for deal in kept(phone, "challenges")["deals"][1:]] == [*range(11, 2, -1)]
    assert len(phone.ask("list_challenges", most=5)["challenges"]) == 1


def test_one_bad_challenge_costs_no_other():
    phone = Phone()
    for text in (LINK, shared(finished(7), name="Sara")["fragment"]):
        opened(text, phone)
    listed, stored = phone.ask("list_challenges", most=5), kept(phone, "challenges")
    phone.stored["challenges"] = damaged = json.dumps(stored | {"deals": [3, *stored["deals"]]})
    assert phone.ask("list_challenges", most=5) == listed
    assert (len(listed["challenges"]), set_aside(phone)) == (2, [("challenges", damaged)])


def strictly(message):
    """The engine's reply, which must be JSON that a browser can parse."""
    reply = session.answer(message)
    json.loads(reply, parse_constant=pytest.fail)
    return reply


def test_1e999_in_an_unknown_field_leaves_every_reply_and_the_backup_valid():
    ledger = fixture("ledger-v1.json").replace('"tries":', '"later":1e999,"tries":')
    match = save_with("pass").replace('"origin":{', '"origin":{"later":1e999')
    assert "1e999" in ledger
    assert "1e999" in match
    phone = Phone({"ledger": ledger, "match": match}, strictly)
    assert phone.send("start_puzzle", today=1)["frames"][-1]["puzzle"]["lost"]
    json.loads(phone.send("step", match)["record"], parse_constant=pytest.fail)
    file = phone.export()
    assert len(json.loads(file, parse_constant=pytest.fail)["ledger"]["puzzles"]) == 2
    other = Phone(answer=strictly)
    assert other.restore(with_parts(file, later=0).replace(b'"later": 0', b'"later": 1e999'))[
        "isWhole"
    ]
