"""A score pad, from its setup to a backup."""

import json

from belot.pad.keeping import MOST_WAITING
from tests.pad.pads import entered, holding, new_pad, sheet_on, verdict
from tests.phones import (
    notes_in,
    phone_with,
    refusal,
    set_aside,
    with_parts,
)
from tools.harness.phone import Phone


def a_pad_is_filled_in_and_backed_up(ask):
    options = ask("pad_options", stored=None)["data"]
    assert options["verdict"]["called"] == ["number"] * 4
    empty = new_pad()
    assert verdict(empty, 0, {"typed": "۱۶۳"})["problems"] == {"points": "too_many"}
    sheet = entered(empty, {"typed": "۹۲"}, "throw_in", {"capot": 0})
    assert sheet["totals"] == [344, 70]
    phone = Phone()
    phone.restore(holding(sheet).export())
    assert phone.archived_keys() == [sheet["key"]]
    phone.ask("take_up_pad", key=sheet["key"])
    assert sheet_on(phone) == sheet
    stale = {"pad": empty["pad"], "place": 0, "change": "throw_in"}
    assert refusal(phone.ask, "change_pad", **stale) == "pad_changed"
    phone.ask("delete_pad", key=sheet["key"])
    assert phone.archived_keys() == []


def a_newer_pad_makes_way(ask):
    phone = phone_with(pad='{"version":2}')
    phone.ask("set_pad_aside")
    assert set_aside(phone) == [("pad", '{"version":2}')]


def too_many_pads_wait(ask):
    pad = json.loads(entered(new_pad(), "throw_in")["text"])
    pads = [pad | {"started": started} for started in range(MOST_WAITING + 2)]
    file = with_parts(Phone().export(), pads={"version": 1, "pads": pads})
    won = entered(new_pad(seed=1), {"capot": 0}, {"capot": 0})
    phone = holding(won)
    assert notes_in(phone.restore(file)) == ["padWaiting", "partFull"]
    assert refusal(phone.ask, "take_up_pad", key=won["key"]) == "too_many_pads"
