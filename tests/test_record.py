import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belot import Rules
from belot.errors import Refusal
from belot.record import Player, record_from_text, record_to_text

FIXTURE = (Path(__file__).parent / "fixtures/record-v1.json").read_text(encoding="utf-8")
STORED = json.loads(FIXTURE)
FIRST_DEAL = STORED["deals"][0]
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        record_from_text(text)
    return refused.value.code, refused.value.details


def test_version_1_opens_whole():
    record = record_from_text(FIXTURE)
    assert record.players[:2] == (Player("علی\u200cرضا"), Player("", "club"))
    assert record.match.rules == Rules(litige=True)
    assert (record.match.totals, record.match.standing.held) == ((100, 143), 81)
    assert (len(record.match.deals), record.deal.to_act, record.assisted) == (4, 1, True)
    assert json.loads(record_to_text(record)) == STORED


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"version": "1"}, "version"),
        ({"kind": "tournament"}, "kind"),
        ({"target": 500}, "target"),
        ({"target": None}, "target"),
        ({"dealer": 4}, "dealer"),
        ({"seed": True}, "seed"),
        ({"seats": STORED["seats"][:3]}, "seats"),
        ({"seats": [{"name": "", "bot": "club"}] * 4}, "seats"),
        ({"deals": []}, "deals"),
        ({"deals": [FIRST_DEAL | {"deck": "AS AS"}]}, "deck"),
        ({"deals": [FIRST_DEAL | {"actions": "AS"}]}, "actions"),
    ],
)
def test_damage_is_named(change, field):
    assert refusal_of(json.dumps(STORED | change)) == ("record_damaged", {"field": field})


@pytest.mark.parametrize(
    ("text", "field"),
    [
        (FIXTURE[:200], "syntax"),
        ("", "syntax"),
        ("[]", "shape"),
        ("[" * 50_000, "depth"),
        ("[" * 50_000 + "]" * 50_000, "depth"),
        (" " * 300_000, "size"),
    ],
    ids=["cut", "empty", "a list", "open nesting", "closed nesting", "too large"],
)
def test_text_that_is_no_record(text, field):
    assert refusal_of(text) == ("record_damaged", {"field": field})


def test_a_newer_version_is_told_from_damage():
    assert refusal_of('{"version": 2}') == ("record_newer", {"version": 2})


def test_an_unknown_rule_is_refused_by_name():
    text = json.dumps(STORED | {"rules": ["sequences"]})
    assert refusal_of(text) == ("unknown_rule", {"rule": "sequences"})


@given(st.sampled_from(sorted(STORED)), JSON_VALUES)
def test_any_value_in_any_field_opens_or_is_refused(field, value):
    try:
        record = record_from_text(json.dumps(STORED | {field: value}))
    except Refusal as refusal:
        assert refusal.code in ("record_damaged", "record_newer", "unknown_rule")
    else:
        assert record_from_text(record_to_text(record)) == record
