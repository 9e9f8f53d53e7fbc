"""The requests that come before play."""

import pytest

from belot.errors import Refusal
from belot.record import Player, record_from_text
from belot.rules import PRESETS, rule_names
from tools.harness.matches import DEFAULT_NAMES, chance, setup
from tools.harness.phone import handle


def seats(names=("",) * 4, people=(0,)):
    return [
        {"name": name, "bot": None if seat in people else "expert"}
        for seat, name in enumerate(names)
    ]


def started(kind, **fields):
    request = {"type": kind, "defaultNames": DEFAULT_NAMES, **chance(0), **fields}
    return record_from_text(handle(None, request)["record"])


def verdict(seated, rules=()):
    form = {"seats": seated, "rules": list(rules), "defaultNames": DEFAULT_NAMES}
    return handle(None, {"type": "check_setup", **form})["data"]


def shown(record):
    return [player.name or player.portrait for player in record.players]


@pytest.mark.parametrize(
    ("typed", "seated"),
    [
        (["Ana", "", "", ""], ["Ana", "rostam", "shirin", "bahram"]),
        (["SHIRIN", "", "", ""], ["SHIRIN", "rostam", "tahmineh", "bahram"]),
        (["Shirin", "Tahmineh", "", ""], ["Shirin", "Tahmineh", "manijeh", "bahram"]),
        (["", "", "", "Rostam"], ["simurgh", "tahmineh", "shirin", "Rostam"]),
        (["", "You", "", ""], ["simurgh", "rostam", "shirin", "bahram"]),
    ],
)
def test_a_bot_never_shares_a_name(typed, seated):
    record = started("new_match", seats=seats(typed), target=501, rules=[])
    assert shown(record) == seated
    assert verdict(seats(typed))["portraits"] == [player.portrait for player in record.players]


def test_a_chosen_bot_is_asked_about_in_the_form_and_makes_way_where_nobody_can_be_asked():
    seated = seats(["Zal", "", "", ""])
    seated[1]["portrait"] = "zal"
    assert verdict(seated)["portraits"][1] == "zal"
    assert verdict(seated)["nameProblems"] == ["name_taken", None, None, None]
    record = started("quick_play", stored={"seats": seated, "target": 301, "rules": []})
    assert shown(record) == ["Zal", "tahmineh", "shirin", "bahram"]


def test_quick_play_seats_bots_round_the_first_person_and_names_them_apart():
    stored = {"seats": seats(["", "Shirin", "Ana", ""], (1, 2)), "target": 301, "rules": ["litige"]}
    stored["seats"][1]["portrait"] = "bahram"
    record = started("quick_play", stored=stored)
    assert record.players == (
        Player("", "expert", "tahmineh"),
        Player("Shirin", None, "bahram"),
        Player("", "expert", "rostam"),
        Player("", "expert", "manijeh"),
    )
    assert (record.match.standing.target, rule_names(record.match.rules)) == (301, ["litige"])


@pytest.mark.parametrize("fields", [{}, {"stored": "?"}, {"stored": {"seats": [7]}}])
def test_quick_play_starts_from_no_setup_or_a_damaged_one(fields):
    players = started("quick_play", **fields).players
    assert [(player.name, player.bot) for player in players] == [("", None), *[("", "club")] * 3]


def test_a_rule_of_another_release_stops_quick_play_and_is_dropped_in_new_match():
    stored = {"seats": seats(), "target": 301, "rules": ["sequences", "litige"]}
    with pytest.raises(Refusal):
        started("quick_play", stored=stored)
    offered = handle(None, {"type": "options", "stored": stored})["data"]
    assert offered["setup"] == stored | {"rules": ["litige"]}
    assert offered["verdict"]["preset"] == "custom"


@pytest.mark.parametrize(
    ("field", "bad"),
    [("target", 7), ("rules", ["x"]), ("seats", seats(people=())), ("random", [1]), ("now", -1)],
)
def test_a_new_match_is_never_mended(field, bad):
    with pytest.raises(Refusal) as refusal:
        started("new_match", **setup() | {field: bad})
    assert refusal.value.details == {"field": field}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_known_by_its_rules_in_any_order(preset):
    assert verdict(seats(), rule_names(PRESETS[preset])[::-1])["preset"] == preset


def test_a_form_starts_only_with_a_person_and_names_that_differ():
    assert verdict(seats())["canStart"]
    nobody = verdict(seats(people=()))
    assert (nobody["hasPerson"], nobody["canStart"]) == (False, False)
    names = ["", "Player 1", "", ""]
    assert verdict(seats(names))["canStart"]
    clash = verdict(seats(names, people=(0, 1)))
    assert (clash["nameProblems"], clash["canStart"]) == ([None, "name_taken", None, None], False)
