"""What a phone concludes from the challenges that it has seen, played and sent."""

import json

import pytest

from belot.record import record_from_text
from tests.history.phone import ask_engine
from tests.sharing.test_challenges import opened, played_out, result_of, shared
from tests.sharing.test_link import CHALLENGE, FIXTURES, LINK
from tools.harness.saves import cards_short

STORED = (FIXTURES / "challenges-v1.json").read_text("utf-8")


def memory_of(**entry):
    return json.dumps({"version": 1, "deals": [{"deck": opened(LINK)["data"]["deck"], **entry}]})


def is_assisted(reply):
    return record_from_text(reply["record"]).assisted


def test_version_1_still_opens():
    assert opened(LINK, memory=STORED)["data"]["isOwn"]
    assert is_assisted(opened(memory=STORED))


@pytest.mark.parametrize("was_shown", [False, True])
def test_a_result_is_sent_as_assisted_only_after_the_cards_were_seen(was_shown):
    record = played_out(opened(LINK, memory=memory_of(shown=was_shown)))
    theirs = opened(shared(record)["fragment"])["data"]["theirs"]
    assert theirs["lineup"]["assisted"] is was_shown


def test_a_second_try_is_assisted_once_the_first_showed_a_trick():
    start = opened(LINK)
    assert not is_assisted(opened(LINK, memory=memory_of(attempt=start["record"])))
    assert is_assisted(opened(LINK, memory=memory_of(attempt=played_out(start))))


def test_going_back_to_a_try_is_assisted_only_if_more_was_seen_meanwhile():
    whole = played_out(opened(LINK))
    half = cards_short(whole, 16)

    def resumed(record, **entry):
        return ask_engine("resume_challenge", record, memory=memory_of(**entry))

    assert not is_assisted(resumed(half, attempt=half))
    assert is_assisted(resumed(half, attempt=half, shown=True))
    assert is_assisted(resumed(half, attempt=whole))
    assert not is_assisted(resumed(whole, attempt=whole, shown=True))


def test_the_sender_sees_the_friends_comparison_from_the_other_side():
    played = played_out(opened(LINK))
    friends, reply = result_of(played), shared(played, name="Nima")["fragment"]
    senders = opened(reply, memory=STORED)["data"]["comparison"]
    assert (senders["name"], senders["wasSent"]) == ("Nima", True)
    assert senders["mine"]["scores"] == list(CHALLENGE.deal.score().totals)
    assert senders["theirs"]["scores"] == friends["mine"]["scores"]
    assert senders["lead"] == friends["lead"]
    assert {senders["verdict"], friends["verdict"]} == {"ahead", "behind"}
    assert opened(reply)["data"]["comparison"] is None
    assert opened(LINK, memory=STORED)["data"]["comparison"] is None


def test_a_friend_who_opens_the_link_again_sees_the_comparison():
    played = played_out(opened(LINK))
    again = opened(LINK, memory=memory_of(attempt=played))["data"]["comparison"]
    first = result_of(played)
    assert (again["verdict"], again["lead"]) == (first["verdict"], first["lead"])
    assert (again["mine"]["scores"], again["wasSent"]) == (first["mine"]["scores"], False)


def test_a_memory_that_cannot_be_read_never_stops_a_link():
    broken = ["", "[", "[]", '{"version":1,"deals":[3]}', STORED.replace('n": 1', 'n": 2', 1)]
    broken += [memory_of(attempt="{"), memory_of(sent={"1": 5}), memory_of(shown="yes")]
    for memory in broken:
        assert opened(LINK, memory=memory) == opened(LINK)
