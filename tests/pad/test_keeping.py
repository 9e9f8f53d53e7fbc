"""A pad in storage, in the history and in backups."""

import json

import pytest

from tests.history.phone import Phone, Refused, notes_in
from tests.pad.pads import changed, entered, new_pad
from tools.builder import ROOT

STORED = (ROOT / "tests/fixtures/pad-v1.json").read_text("utf-8")
BEGUN = entered(new_pad(), {"capot": 0})
WON = entered(BEGUN, {"typed": "100"})


def phone_with(sheet):
    phone = Phone(pad=sheet["text"])
    if sheet["entry"]:
        phone.archive[sheet["key"]] = sheet["entry"]
    return phone


def test_version_1_opens_whole():
    sheet = Phone().ask("open_pad", pad=STORED)
    scores = [[120, 62], [0, 0], [252, 0], [41, 121], [0, 81]]
    assert [line["scores"] for line in sheet["lines"]] == scores
    assert (sheet["held"], sheet["setup"]["dealer"]) == (81, 3)
    assert json.loads(sheet["text"]) == json.loads(STORED)


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ({"version": 2}, "record_newer"),
        ({"rules": ["coinche"]}, "unknown_rule"),
        ({"target": 7}, "record_damaged"),
        ({"dealer": 4}, "record_damaged"),
        ({"deals": [{"taker": 0}]}, "record_damaged"),
        ({"deals": [json.loads(STORED)["deals"][0] | {"capot": 1}]}, "record_damaged"),
    ],
)
def test_a_pad_that_cannot_be_read_says_why(damage, code):
    with pytest.raises(Refused) as refused:
        Phone().ask("open_pad", pad=json.dumps(json.loads(STORED) | damage))
    assert refused.value.code == code


def test_a_won_pad_travels_once_and_leaves_the_statistics_alone():
    phone = Phone()
    phone.restore(phone_with(WON).export())
    assert (phone.archive, phone.pad) == ({WON["key"]: WON["entry"]}, None)
    assert phone.statistics() == Phone().statistics()
    assert phone.restore(phone_with(WON).export())["headline"] == "nothingNew"


def test_the_later_copy_of_a_pad_wins_in_hand_and_in_the_archive():
    for earlier, later in (
        (BEGUN, entered(BEGUN, "throw_in")),
        (WON, changed(WON, 1, {"typed": "110"})),
        (BEGUN, WON),
    ):
        for ours, theirs in ((earlier, later), (later, earlier)):
            phone = phone_with(ours)
            phone.restore(phone_with(theirs).export())
            archived = phone.archive.get(ours["key"], {}).get("record", "")
            assert phone.ask("open_pad", pad=phone.pad, archived=archived) == later


def test_an_import_never_loses_another_pad():
    file = phone_with(entered(new_pad(seed=1), "throw_in")).export()
    busy = phone_with(BEGUN)
    assert (notes_in(busy.restore(file)), busy.pad) == (["padBlocked"], BEGUN["text"])
    unfiled = Phone(pad=WON["text"])
    assert notes_in(unfiled.restore(file)) == ["pad"]
    assert unfiled.archive == {WON["key"]: WON["entry"]}


def test_a_released_backup_leaves_the_pad_alone():
    phone = phone_with(BEGUN)
    report = phone.restore((ROOT / "tests/fixtures/backup-v1.json").read_bytes())
    assert (report["headline"], phone.pad) == ("imported", BEGUN["text"])
