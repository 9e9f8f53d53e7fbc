"""Declarations on the pad: what cannot be, and what an earlier pad's form keeps."""

import json

import pytest

from belot.errors import Refusal
from belot.pad.pad import pad_from_text
from tests.keeping.samples import fixture
from tests.pad.pads import entered, holding, new_pad, set_up, sheet_on, verdict

RULES = ["declarations"]


@pytest.mark.parametrize(
    ("declared", "belote", "problem"),
    [
        ([[20], [50]], None, "both_declare"),
        ([[], [20] * 5], None, "too_many_declarations"),
        ([[200, 200], []], None, "cards_twice"),
        ([[200, 150, 50], []], None, "cards_twice"),
        ([[150, 100, 100, 50], []], None, "cards_twice"),
        ([[100] * 4, []], 1, "belote_cards"),
        ([[100] * 4, []], 0, None),
        ([[], [200, 150, 20, 20]], 0, None),
    ],
)
def test_what_cannot_be_is_refused_beside_its_field(declared, belote, problem):
    form = {"typed": "90", "declarations": declared, "belote": belote}
    found = verdict(new_pad(rules=RULES), form=form)
    assert found["problems"].get("declarations") == problem
    assert (found["score"] is None) == (problem is not None)


def test_they_are_kept_while_the_rule_is_off():
    sheet = entered(new_pad(rules=RULES), {"typed": "62", "declarations": [[50], []]})
    phone = holding(sheet)
    totals = [sheet["totals"]]
    for rules in ([], RULES):
        set_up(phone, rules=rules, dealer=1)
        totals.append(sheet_on(phone)["totals"])
    assert totals == [[112, 100], [0, 162], [112, 100]]
    assert verdict(sheet)["draft"]["declarations"] == [[50], []]


def test_a_deal_with_none_is_stored_as_it_always_was():
    sheet = entered(new_pad(rules=RULES), {"typed": "90", "declarations": [[], []]})
    assert "declarations" not in json.loads(sheet["text"])["deals"][0]


def test_a_stored_pad_opens_unless_its_declarations_cannot_be():
    text = fixture("pad-v1-declarations.json")
    assert pad_from_text(text).standing.totals == (112, 282)
    with pytest.raises(Refusal, match="deals"):
        pad_from_text(text.replace("[50]", "[200,200]"))
