"""One phone's remembered group, and the head-to-head between pairs."""

import json

import pytest

from belot.bots.levels import USUAL_LEVEL
from belot.record import Player, record_from_text, seats_of
from tests.phones import (
    chosen,
    phone_with,
)
from tools.builder import ROOT
from tools.harness.phone import Phone
from tools.harness.records import finished

ANA, BIJAN, ALI, DARA = FOUR = tuple(map(Player, ["Ana", "Bijan", "علی", "Dara"]))
BOT = Player(bot="beginner")


def setup_of(*players):
    return {"seats": seats_of(players), "target": 301, "rules": ["litige"]}


def group(**settings):
    seats = Phone().ask("group_options", **settings)["setup"]["seats"]
    return [seat["name"] or seat["bot"] for seat in seats]


def wins(phone, *players):
    phone.stored["archive/summary/0-damaged"] = "damaged"
    phone.statistics()
    score = phone.ask("head_to_head", seats=seats_of(players))
    return score and [team["wins"] for team in score["teams"]]


@pytest.mark.parametrize("kept", [None, 7, {"seats": [{"name": 3}]}])
def test_a_missing_or_damaged_group_is_an_empty_table(kept):
    assert group(group=kept, stored=setup_of(ANA, BOT, BOT, BOT)) == [USUAL_LEVEL] * 4


def test_friends_seated_in_released_settings_are_the_group_until_one_is_kept():
    stored = json.loads((ROOT / "tests/fixtures/settings-v1.json").read_text("utf-8"))["setup"]
    assert group(stored=stored) == ["نیلوفر", "expert", "Sara", "expert"]
    kept = setup_of(BOT, ANA, Player(" "), DARA)
    assert group(stored=stored, group=kept) == ["beginner", "Ana", "beginner", "Dara"]


@pytest.mark.parametrize("form", ["group_options", "pad_options"])
def test_a_first_group_has_the_players_own_target_and_rules(form):
    setup = Phone().ask(form, group=None, stored=setup_of(ANA, BOT, BOT, BOT))["setup"]
    assert (setup["target"], setup["rules"]) == (301, ["litige"])


def test_the_stored_group_opens_and_travels_in_a_backup():
    stored = json.loads((ROOT / "tests/fixtures/settings-v1-group.json").read_text("utf-8"))
    phone = Phone()
    phone.restore(phone_with(settings=chosen(**stored)).export())
    assert group(group=json.loads(phone.stored["settings"])["group"], stored=None) == [
        "Ana",
        "علی",
        "club",
        "Dara",
    ]


def test_pairs_are_known_in_any_seats_and_any_spelling():
    records = [finished(seed, players=FOUR) for seed in range(3)]
    won = [record_from_text(record).match.winner for record in records]
    phone = phone_with([*records, finished(9, players=(ANA, ALI, BIJAN, DARA)), finished(10)])
    assert wins(phone, *FOUR) == [won.count(0), won.count(1)]
    assert wins(phone, DARA, Player("علي"), BIJAN, Player("ANA")) == [won.count(1), won.count(0)]
    assert wins(phone, ANA, BIJAN, DARA, ALI) == [0, 0]


def test_any_bot_stands_for_another_and_nameless_people_are_not_counted():
    phone = phone_with([finished(1, players=(ANA, BIJAN, BOT, BOT))])
    assert sum(wins(phone, ANA, BIJAN, Player(bot="expert"), BOT)) == 1
    assert wins(phone, ANA, Player(), BOT, BOT) is None
    assert wins(phone, ANA, BOT, BOT, BOT) is None


@pytest.mark.parametrize(
    ("players", "called", "level"),
    [
        ((Player(), BOT, BOT, BOT), ["you", *["portrait"] * 3], "beginner"),
        ((ANA, Player(), BOT, Player(bot="club")), ["number"] * 2 + ["portrait"] * 2, None),
    ],
)
def test_the_engine_says_what_a_seat_goes_by_and_the_one_difficulty(players, called, level):
    verdict = Phone().ask("options", stored=setup_of(*players))["verdict"]
    assert (verdict["called"], verdict["level"]) == (called, level)
