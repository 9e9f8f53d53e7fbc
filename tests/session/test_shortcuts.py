"""Forced cards and "the rest are mine", as the page asks for them."""

import json

import pytest

from belot.record import record_from_text
from tests.phones import ask_engine
from tools.harness.saves import FOUR_PEOPLE, HANDS, save_at

ALL_WINNERS = {0: "JH 9H KH QH AH AS AD AC"}


def offer(save, **fields):
    return ask_engine("look", save, **fields)["frames"][-1]["shortcut"]


def played_out(save):
    reply = ask_engine("look", save)
    while (frame := reply["frames"][-1])["phase"] != "sheet":
        reply = ask_engine("step", reply["record"], shortcut=frame["phase"] == "person")
    return reply["record"]


def test_a_forced_card_is_an_ordinary_action_that_undo_passes_over():
    save = save_at(HANDS, "7S KS 9S JS / AC 9C JC")
    assert offer(save) == "forced"
    reply = ask_engine("step", save, shortcut=True)
    assert reply == ask_engine("act", save, seat=0, action="7C")
    assert record_from_text(ask_engine("undo", reply["record"])["record"]).deal.actions == ("H",)


def test_a_claim_leaves_an_ordinary_record_with_its_belote():
    save = save_at(ALL_WINNERS)
    assert offer(save) == "claim"
    record = record_from_text(played_out(save))
    assert [trick.winner("H") for trick in record.deal.tricks] == [0] * 8
    assert (record.deal.belote_seat, record.assisted) == (0, False)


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
    assert offer(save, holder=0) is None
    assert ask_engine("step", save, shortcut=True)["error"]["details"] == {"reason": "not_offered"}


def test_a_challenge_has_them_too():
    challenge = json.dumps(json.loads(save_at(ALL_WINNERS)) | {"kind": "challenge"})
    assert offer(challenge) == "claim"
