"""A pad in storage, in the history and in backups."""

import json

import pytest

from belot.pad.keeping import MOST_WAITING
from belot.pad.pad import pad_from_text, pad_to_data
from tests.pad.pads import changed, entered, holding, new_pad, set_up, sheet_on
from tests.phones import (
    archived,
    notes_in,
    phone_with,
    refusal,
    set_aside,
)
from tools.builder import ROOT
from tools.harness.phone import Phone

STORED = (ROOT / "tests/fixtures/pad-v1.json").read_text("utf-8")
BEGUN = entered(new_pad(), {"capot": 0})
WON = entered(BEGUN, {"typed": "100"})


def test_version_1_opens_whole():
    sheet = sheet_on(phone_with(pad=STORED))
    scores = [[120, 62], [0, 0], [252, 0], [41, 121], [0, 81]]
    assert [line["scores"] for line in sheet["lines"]] == scores
    assert (sheet["held"], sheet["setup"]["dealer"]) == (81, 3)
    assert pad_to_data(pad_from_text(sheet["text"])) == json.loads(STORED)


@pytest.mark.parametrize(
    ("change", "code"), [({"version": 2}, "record_newer"), ({"rules": ["coinche"]}, "unknown_rule")]
)
def test_a_newer_releases_pad_says_so_and_stays_until_it_is_set_aside(change, code):
    newer = json.dumps(json.loads(STORED) | change)
    phone = phone_with(pad=newer)
    assert (refusal(phone.ask, "open_pad"), phone.stored) == (code, {"pad": newer})
    phone.ask("set_pad_aside")
    assert (sheet_on(phone), set_aside(phone)) == (None, [("pad", newer)])


@pytest.mark.parametrize(
    "damage",
    [
        {"target": 7},
        {"dealer": 4},
        {"deals": [{"taker": 0}]},
        {"deals": [json.loads(STORED)["deals"][0] | {"capot": 1}]},
    ],
)
def test_a_damaged_pad_is_set_aside(damage):
    damaged = json.dumps(json.loads(STORED) | damage)
    phone = phone_with(pad=damaged)
    assert (sheet_on(phone), set_aside(phone)) == (None, [("pad", damaged)])


def test_a_won_pad_travels_once_and_leaves_the_statistics_alone():
    phone = Phone()
    phone.restore(holding(WON).export())
    assert (archived(phone), sheet_on(phone)) == ({WON["key"]: WON["text"]}, None)
    assert phone.statistics() == Phone().statistics()
    assert phone.restore(holding(WON).export())["headline"] == "nothingNew"


def test_the_later_copy_of_a_pad_wins_in_hand_and_in_the_archive():
    for earlier, later in (
        (BEGUN, entered(BEGUN, "throw_in")),
        (WON, changed(WON, 1, {"typed": "110"})),
        (BEGUN, WON),
    ):
        for ours, theirs in ((earlier, later), (later, earlier)):
            phone = holding(ours)
            phone.restore(holding(theirs).export())
            assert sheet_on(phone) == later
            assert archived(phone) == archived(holding(later))


def test_an_import_never_loses_another_pad():
    other = entered(new_pad(seed=1), "throw_in")
    file, busy = holding(other).export(), holding(BEGUN)
    assert (notes_in(busy.restore(file)), busy.stored["pad"]) == (["padWaiting"], BEGUN["text"])
    busy.ask("take_up_pad", key=sheet_on(busy)["waiting"][0]["key"])
    assert busy.stored["pad"] == other["text"]
    assert [pad["key"] for pad in sheet_on(busy)["waiting"]] == [BEGUN["key"]]
    unfiled = phone_with(pad=WON["text"])
    assert notes_in(unfiled.restore(file)) == ["pad"]
    assert archived(unfiled) == {WON["key"]: WON["text"]}


def test_names_on_a_pad_with_no_deal_outlast_an_import_and_a_switch():
    file, named = holding(BEGUN).export(), new_pad(("Odile", "", "", ""), seed=1)
    phone = holding(named)
    assert (notes_in(phone.restore(file)), phone.stored["pad"]) == (["padWaiting"], named["text"])
    phone.ask("take_up_pad", key=BEGUN["key"])
    assert [pad["key"] for pad in sheet_on(phone)["waiting"]] == [named["key"]]
    for request in ("take_up_pad", "delete_pad"):
        phone.ask(request, key=named["key"])
    assert sheet_on(phone) == BEGUN


@pytest.mark.parametrize("names", [("", "", "", ""), ("Dara", "Ana", "", "")])
def test_a_pad_with_no_deal_and_no_names_of_its_own_makes_way(names):
    phone = holding(new_pad(names, seed=1))
    assert notes_in(phone.restore(holding(BEGUN).export())) == ["pad"]
    assert sheet_on(phone) == BEGUN


def test_one_pad_too_many_is_refused_and_the_others_stay():
    phone = holding(BEGUN)
    files = [
        holding(entered(new_pad(seed=n + 1), "throw_in")).export() for n in range(MOST_WAITING + 1)
    ]
    notes = [note for file in files for note in notes_in(phone.restore(file))]
    assert notes == ["padWaiting"] * MOST_WAITING + ["partFull"]
    assert len(sheet_on(phone)["waiting"]) == MOST_WAITING


def test_a_new_pad_asks_before_it_replaces_an_unfinished_one():
    phone = holding(BEGUN)
    assert (set_up(phone, seed=1, is_new=True), sheet_on(phone)) == ("abandons", BEGUN)
    assert set_up(phone, seed=1, is_new=True, is_meant=True) is None
    assert sheet_on(phone)["lines"] == []
    assert set_up(holding(WON), seed=1, is_new=True) is None


def test_a_released_backup_leaves_the_pad_alone():
    phone = holding(BEGUN)
    report = phone.restore((ROOT / "tests/fixtures/backup-v1.json").read_bytes())
    assert (report["headline"], phone.stored["pad"]) == ("imported", BEGUN["text"])
