"""Forced cards and "the rest are mine", as the page asks for them."""

import json

import pytest

from belot.record import record_from_text
from tests.phones import ask_engine
from tools.harness.phone import phone_playing
from tools.harness.saves import FOUR_PEOPLE, HANDS, save_at

ALL_WINNERS = {0: "JH 9H KH QH AH AS AD AC"}


def frame_of(save, **fields):
    """On a phone whose player wants forced cards played."""
    return eager_phone(save).send("look", save, **fields)["frames"][-1]


def eager_phone(save):
    phone = phone_playing(save)
    phone.stored["settings"] = '{"version":1,"playForced":true}'
    return phone


def claimed(save):
    reply = ask_engine("claim", save)
    while (frame := reply["frames"][-1])["phase"] != "sheet":
        assert (frame["phase"], frame["isClaimed"]) == ("step", True)
        reply = ask_engine("step", reply["record"])
    return reply["record"]


def test_a_forced_card_is_an_ordinary_action_that_undo_passes_over():
    save = save_at(HANDS, "7S KS 9S JS / AC 9C JC")
    assert (frame_of(save)["phase"], frame_of(save)["shortcut"]) == ("step", "forced")
    assert ask_engine("look", save)["frames"][-1]["phase"] == "person"
    reply = eager_phone(save).send("step", save)
    assert reply["record"] == ask_engine("act", save, seat=0, action="7C")["record"]
    assert record_from_text(ask_engine("undo", reply["record"])["record"]).deal.actions == ("H",)


def test_a_claim_leaves_an_ordinary_record_with_its_belote():
    save = save_at(ALL_WINNERS)
    assert frame_of(save)["may"]["claim"]
    record = record_from_text(claimed(save))
    assert [trick.winner("H") for trick in record.deal.tricks] == [0] * 8
    assert (record.deal.belote, record.assisted) == (0, False)


def test_the_cards_of_a_claim_are_not_the_players_choices():
    played = claimed(save_at(ALL_WINNERS))
    review = ask_engine("review", played, deal=0)["data"]
    assert review["judging"]["pending"] == [1]
    leads = [step["role"] for step in review["steps"][2::4]]
    assert leads == ["other"] * 7 + ["forced"]
    earlier = ask_engine("undo", played)
    assert record_from_text(earlier["record"]).deal.actions == ()
    assert not earlier["frames"][-1]["isClaimed"]


@pytest.mark.parametrize(
    "save",
    [
        save_at(HANDS),
        save_at(ALL_WINNERS, "JH"),
        save_at(ALL_WINNERS, players=FOUR_PEOPLE),
        save_at(HANDS, "7S KS 9S JS / AC 9C JC", players=FOUR_PEOPLE),
    ],
    ids=["a real choice", "a bot's turn", "a claim among people", "forced among people"],
)
def test_no_shortcut_is_offered_or_taken(save):
    frame = frame_of(save, holder=0)
    assert (frame["shortcut"], frame["may"]["claim"]) == (None, False)
    assert ask_engine("claim", save)["error"]["details"] == {"reason": "not_offered"}


def test_a_challenge_has_them_too():
    challenge = json.dumps(json.loads(save_at(ALL_WINNERS)) | {"kind": "challenge"})
    assert frame_of(challenge)["may"]["claim"]
