"""Who is a person, what the bots are called in any language, and a change of face."""

import pytest

from belot.cast import CAST
from belot.record import Player, portraits_of, record_from_text, seats_of
from belot.table.casting import SPELLINGS
from tests.codes import LANGUAGES, strings
from tests.phones import phone_with, refusal
from tools.harness.matches import DEFAULT_NAMES, chance
from tools.harness.phone import Phone, handle
from tools.harness.saves import HANDS, save_at

BOT = Player(bot="club")
TABLE = (Player("Ana"), BOT, Player("مریم"), BOT)


def verdict(players, **more):
    form = {"seats": seats_of(players), "rules": [], "defaultNames": DEFAULT_NAMES}
    return Phone().ask("check_setup", **form, **more)


@pytest.mark.parametrize("unseen", ["", " ", "\u200c", "\u200c \u200f", "\u2800", "\u064e"])
def test_a_name_that_cannot_be_seen_seats_a_bot(unseen):
    said = verdict([Player("Ana"), Player(unseen), BOT, BOT], unnamedLevel="expert")
    assert [seat["bot"] for seat in said["seats"]] == [None, "expert", "expert", "expert"]
    assert not said["isShared"]


def test_a_name_takes_a_bots_seat():
    said = verdict([Player("Ana"), Player("علی", "club"), BOT, BOT], unnamedLevel="club")
    assert (said["seats"][1]["bot"], said["isShared"]) == (None, True)


def test_the_engine_knows_each_languages_names_for_the_cast():
    assert {face: set(names) for face, names in SPELLINGS.items()} == {
        face: {strings(language)[f"common.cast.{face}"] for language in LANGUAGES} for face in CAST
    }


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["Shirin", "شیرین", "شيرين"])
def test_no_change_of_language_gives_a_bot_a_persons_name(language, name):
    lent = DEFAULT_NAMES | {
        "bots": {face: strings(language)[f"common.cast.{face}"] for face in CAST}
    }
    setup = {"seats": seats_of([Player(name), BOT, BOT, BOT]), "target": 501, "rules": []}
    reply = handle(None, {"type": "new_match", "defaultNames": lent, **setup, **chance(0)})
    assert "shirin" not in portraits_of(record_from_text(reply["record"]).players)


def test_a_chosen_bot_with_a_persons_name_in_another_language_is_asked_about():
    chosen = Player("", "club", "zal")
    assert verdict([Player("زال"), chosen, BOT, BOT])["nameProblems"][0] == "name_taken"


def test_a_new_face_changes_nothing_else_and_is_remembered_by_name():
    phone = phone_with(match=save_at(HANDS, players=TABLE))
    before = record_from_text(phone.stored["match"])
    group = {"seats": seats_of([Player("مريم"), Player("Ana", None, "rudabeh"), BOT, BOT])}
    kept = phone.ask("change_face", seat=2, portrait="rudabeh", group=group)
    after = record_from_text(phone.stored["match"])
    assert portraits_of(after.players) == ["simurgh", "rostam", "rudabeh", "bahram"]
    assert (after.id, after.match) == (before.id, before.match)
    assert [seat.get("portrait") for seat in kept["seats"]] == ["rudabeh", None, None, None]
    assert phone.ask("change_face", seat=0, portrait="zal", group=None) is None


def test_a_face_that_is_worn_is_not_offered_and_a_bot_keeps_its_own():
    phone = phone_with(match=save_at(HANDS, players=TABLE))
    assert set(CAST) - set(phone.ask("free_faces", seat=2)) == {"simurgh", "rostam", "bahram"}
    for seat, face in ((2, "rostam"), (2, "zahhak"), (1, "zal")):
        assert refusal(phone.ask, "change_face", seat=seat, portrait=face) == "bad_request"
