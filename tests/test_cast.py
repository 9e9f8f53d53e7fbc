"""Who looks like whom, in new games and in those stored before there were portraits."""

import itertools
import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belot.cast import CAST
from belot.history.entry import entry_for, read_summary
from belot.match_setup import checked_setup, mended_setup
from belot.record import Player, portraits_of, record_from_text, record_to_text
from tests.codes import LANGUAGES, strings, worded
from tools.builder import ROOT
from tools.harness.phone import handle
from tools.harness.records import finished

STORED = (ROOT / "tests/fixtures/record-v1-portraits.json").read_text("utf-8")
NAMES_BY_SEAT_IN_THE_FIRST_RELEASE = {
    "en": ["Tahmineh", "Rostam", "Shirin", "Bahram"],
    "fa": ["تهمینه", "رستم", "شیرین", "بهرام"],
}
PLAYERS = st.builds(
    Player, st.just(""), st.sampled_from([None, "club"]), st.sampled_from([None, *CAST])
)


@given(st.lists(PLAYERS, min_size=4, max_size=4))
def test_no_two_look_alike_and_the_first_to_choose_a_portrait_has_it(players):
    portraits, chosen = portraits_of(players), [player.portrait for player in players]
    assert len(set(portraits) & set(CAST)) == 4
    assert all(portraits[chosen.index(wish)] == wish for wish in filter(None, chosen))


@pytest.mark.parametrize("language", NAMES_BY_SEAT_IN_THE_FIRST_RELEASE)
def test_bots_stored_without_portraits_keep_their_names(language):
    words, before = strings(language), NAMES_BY_SEAT_IN_THE_FIRST_RELEASE[language]
    for levels in itertools.product([None, "club"], repeat=4):
        portraits = portraits_of([Player(bot=level) for level in levels])
        for level, portrait, name in zip(levels, portraits, before, strict=True):
            assert level is None or words[f"common.cast.{portrait}"] == name


def test_a_record_keeps_its_portraits_and_shows_them():
    assert json.loads(record_to_text(record_from_text(STORED))) == json.loads(STORED)
    players = handle(STORED, {"type": "look"})["frames"][0]["lineup"]["players"]
    assert [player["portrait"] for player in players] == ["rostam", "white-div", "sohrab", "zal"]


def test_a_summary_and_a_practice_deal_keep_them():
    players = (Player(portrait="zal"), *(Player("", "club", face) for face in CAST[-3:]))
    text = finished(1, players=players)
    assert read_summary(entry_for(record_from_text(text))["summary"]).players == players
    practice = handle(text, {"type": "practise", "deal": 0, "seat": 0, "kept": 0})["record"]
    assert record_from_text(practice).players == players


@pytest.mark.parametrize("unknown", ["zahhak", "../x", "", 7, [], {}, None])
def test_an_unknown_portrait_costs_only_itself(unknown):
    data = json.loads(STORED)
    data["seats"][1]["portrait"] = unknown
    players = record_from_text(json.dumps(data)).players
    assert portraits_of(players) == ["rostam", "manijeh", "sohrab", "zal"]
    assert mended_setup(data)["seats"][1] == {"name": "", "bot": "club"}


def test_a_setup_keeps_them():
    setup = {name: json.loads(STORED)[name] for name in ("seats", "target", "rules")}
    assert checked_setup(setup, "bad") == setup


def test_each_character_has_a_name_of_its_own_and_three_different_faces():
    assert worded("common.cast.") == set(CAST)
    for language in LANGUAGES:
        assert len({strings(language)[f"common.cast.{portrait}"] for portrait in CAST}) == 12
    for portrait in CAST:
        moods = ElementTree.parse(ROOT / f"web/ui/portraits/{portrait}.svg").findall("{*}svg")
        assert [mood.get("id") for mood in moods] == ["calm", "pleased", "dismayed"]
        assert len({ElementTree.tostring(mood[0]) for mood in moods}) == 3
