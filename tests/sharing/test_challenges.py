"""Challenges through the session, as the page plays them."""

from dataclasses import replace

import pytest

from belot import Deal, Rules, deal_to_text
from belot.bots.levels import GENERATION
from belot.record import Player, record_from_text, record_to_text
from tests import written_deals
from tests.phones import (
    ask_engine,
    data_of,
)
from tests.written_deals import EXAMPLE
from tools.harness.matches import next_request, replies, setup
from tools.harness.phone import Phone, phone_playing
from tools.harness.positions import play, written_deal
from tools.harness.records import NOW, against, finished
from tools.harness.saves import FOUR_PEOPLE, save_at


def opened(text, phone=None, now=NOW, **fields):
    """The invitation as its "data", with the record and the frames that Play then gives."""
    phone, request = phone or Phone(), {"text": text, "now": now, **fields}
    invitation = phone.ask("open_challenge", **request)
    return phone.send("play_challenge", **request) | {"data": invitation}


def played_out(reply, phone=None):
    phone = phone or phone_playing(reply["record"])
    while reply["frames"][-1]["phase"] != "sheet":
        request_type, fields = next_request(reply)
        reply = phone.send(request_type, reply["record"], **fields)
    return reply["record"]


def shared(record, deal=0, phone=None, now=NOW, **fields):
    return (phone or Phone()).ask("share_deal", record, deal=deal, now=now, **fields)


def result_of(record):
    return data_of(ask_engine("challenge_result", record))


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_a_friend_who_makes_the_same_moves_meets_the_same_bots(level):
    *_, last = replies(ask_engine, **setup(level, rules=["litige"], seed=4))
    sent = record_from_text(last["record"]).match.deals
    assert any(sent[-1].standing.totals)
    for number, deal in enumerate(sent):
        record = played_out(opened(shared(last["record"], number)["fragment"]))
        assert record_from_text(record).deal == deal
        assert (result_of(record)["verdict"], result_of(record)["lead"]) == ("level", 0)


def test_both_results_are_compared_from_the_senders_seat():
    sender = finished(7, players=against("beginner", seat=3, name="Sara"), assisted=True)
    record = played_out(opened(shared(sender)["fragment"]))
    theirs = record_from_text(sender).match.deals[0].score().totals
    mine = record_from_text(record).deal.score().totals
    lead = (mine[1] - mine[0]) - (theirs[1] - theirs[0])
    result = result_of(record)
    assert record_from_text(record).players == against("beginner", seat=3)
    assert (result["name"], result["theirs"]["lineup"]["assisted"]) == ("Sara", True)
    assert (result["mine"]["scores"], result["theirs"]["scores"]) == (list(mine), list(theirs))
    assert (result["verdict"], result["lead"]) == ("ahead" if lead > 0 else "behind", abs(lead))


@pytest.mark.parametrize("generation", [GENERATION - 1, GENERATION, GENERATION + 1])
def test_it_plays_and_says_so_when_the_bots_have_changed(generation):
    sender = replace(record_from_text(finished(7)), origin={"generation": generation})
    reply = opened(shared(record_to_text(sender))["fragment"])
    warnings = [] if generation == GENERATION else ["botsChanged"]
    assert reply["data"]["warnings"] == warnings
    assert result_of(played_out(reply))["warnings"] == warnings


def test_bots_stand_in_for_the_other_people():
    players = (FOUR_PEOPLE[0], Player(bot="beginner"), *FOUR_PEOPLE[2:])
    reply = opened(shared(finished(7, players=players), seat=2)["fragment"])
    assert (reply["data"]["name"], reply["data"]["warnings"]) == ("Cyrus", ["amongPeople"])
    assert record_from_text(reply["record"]).players == against("beginner", seat=2)


def test_a_name_that_is_too_long_stays_out_of_the_link():
    share = shared(finished(7), name="x" * 17)
    assert share["isNameTooLong"]
    assert opened(share["fragment"])["data"]["name"] == ""


def test_a_deal_in_play_cannot_be_shared_or_shown():
    for request_type in ("share_deal", "show_hands"):
        error = ask_engine(request_type, save_at({0: "JH"}), deal=0, now=NOW)["error"]
        assert error["details"] == {"reason": "deal_in_progress"}


def test_a_typed_deal_goes_on_from_where_it_stops():
    text = EXAMPLE + "bids: H play: JH"
    assert record_from_text(opened(text)["record"]).people == [1]
    record = played_out(opened(text, seat=2))
    assert record_from_text(record).people == [2]
    assert record_from_text(record).deal.actions[:2] == ("H", "JH")
    assert result_of(record)["theirs"] is None
    assert opened(shared(record)["fragment"])["data"]["theirs"]["lineup"]["assisted"]


def test_a_defenders_capot_has_the_score_sheets_headline():
    deck, actions = written_deal(written_deals.NO_TRICK_WON, taker=0, dealer=3)
    text = deal_to_text(play(Deal.start(deck, rules=Rules(defenders_capot=True)), actions))
    codes = [opened(text, seat=seat)["data"]["theirs"]["headline"]["code"] for seat in (0, 1)]
    assert codes == ["capot.theirs", "capot.ours"]


def test_an_invitation_says_what_may_be_done():
    def offer(text):
        data = opened(text)["data"]
        return data["task"], len(data["seats"]), data["mayPeek"], data["peekCosts"]

    sent = shared(finished(7))
    assert offer(sent["fragment"]) == ("link", 0, True, True)
    assert offer(sent["text"]) == ("text", 4, True, False)
    assert offer(EXAMPLE) == ("open", 4, False, False)
