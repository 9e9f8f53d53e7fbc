"""Entering, refusing and correcting deals."""

import json

import pytest

from belot.pad.pad import MAX_DEALS
from tests.pad.pads import change_on, changed, entered, holding, new_pad, set_up, sheet_on, verdict
from tests.phones import (
    refusal,
)
from tools.harness.phone import RefusedError

CAPOT = {"capot": 0}


@pytest.mark.parametrize("typed", ["92", "۹۲", "٩٢", " 092 ", "\u200f۹2"])
def test_digits_may_be_persian_or_arabic(typed):
    assert entered(new_pad(), {"typed": typed})["totals"] == [92, 70]


@pytest.mark.parametrize(
    ("form", "problems"),
    [
        ({"typed": "90", "taker": None, "trump": None}, {"taker": "no_taker", "trump": "no_trump"}),
        ({}, {"points": "no_points"}),
        ({"way": "pile"}, {"points": "no_points"}),
        ({"typed": "۱۶۳"}, {"points": "too_many"}),
        ({"typed": "1"}, {"points": "one_point"}),
        ({"typed": "161"}, {"points": "one_point"}),
        ({"typed": "162"}, {"points": "maybe_capot"}),
        ({"typed": "0"}, {"points": "maybe_capot"}),
        ({"typed": "150", "capot": 0}, {"points": "not_a_capot"}),
        ({"typed": "162", "capot": 1}, {"points": "not_a_capot"}),
        *[({"typed": text}, {"points": "not_a_number"}) for text in ("-5", "8.5", "²", "9" * 5000)],
    ],
)
def test_an_impossible_entry_names_its_field_and_cannot_be_saved(form, problems):
    assert verdict(new_pad(), 0, form)["problems"] == problems
    with pytest.raises(RefusedError):
        entered(new_pad(), form)


@pytest.mark.parametrize(
    "form",
    [
        {"typed": "70", "team": 1, "belote": 1},
        {"typed": "162", "emptyTrick": True},
        {"capot": 1},
        {"way": "pile", "pile": {"cards": ["JH", "AS"], "lastTrick": True}},
    ],
)
def test_a_deal_reopens_as_it_was_entered(form):
    sheet = entered(new_pad(), form)
    assert verdict(sheet) == verdict(new_pad(), 0, form)


def test_a_correction_rescores_the_deals_after_it():
    sheet = entered(new_pad(rules=["litige"]), {"typed": "81"}, {"typed": "100"})
    assert sheet["totals"] == [181, 143]
    assert changed(sheet, 0, {"typed": "80"})["totals"] == [100, 224]
    shorter = changed(sheet, 1, "remove")
    assert (shorter["totals"], shorter["held"], shorter["setup"]["dealer"]) == ([0, 81], 81, 1)


def test_deals_after_a_corrected_win_are_kept_and_count_again():
    sheet = entered(new_pad(), CAPOT, "throw_in", {"capot": 1})
    won = changed(sheet, 1, CAPOT)
    assert (won["winner"], won["totals"], won["notes"]) == (0, [504, 0], ["uncounted"])
    phone = holding(won)
    assert phone.archived_keys() == [won["key"]]
    assert (change_on(phone, 1, "throw_in")["lines"], phone.archived_keys()) == (sheet["lines"], [])


def test_new_rules_rescore_the_pad_and_the_named_dealer_is_next():
    sheet = entered(new_pad(), {"typed": "96"})
    phone = holding(sheet)
    set_up(phone, seed=1, rules=["round_to_tens"], dealer=3)
    again = sheet_on(phone)
    assert (again["key"], again["totals"], again["setup"]["dealer"]) == (sheet["key"], [100, 70], 3)


def test_a_won_or_full_pad_takes_no_more():
    nearly_full = json.loads(new_pad()["text"]) | {"deals": [None] * (MAX_DEALS - 1)}
    full = changed({"text": json.dumps(nearly_full)}, MAX_DEALS - 1, "throw_in")
    for sheet in (entered(new_pad(), CAPOT, CAPOT), full):
        assert not sheet["canAdd"]
        with pytest.raises(RefusedError):
            entered(sheet, "throw_in")


def test_a_form_that_was_opened_before_a_change_is_refused():
    sheet = new_pad()
    phone = holding(entered(sheet, CAPOT))
    stale = {"pad": sheet["pad"], "place": 0, "change": "throw_in"}
    assert refusal(phone.ask, "change_pad", **stale) == "pad_changed"
    assert sheet_on(phone)["totals"] == [252, 0]
