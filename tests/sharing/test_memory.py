"""What a phone concludes from the challenges that it has seen, played and sent."""

import json

import pytest

from belot.record import record_from_text
from belot.sharing.link import challenge_to_fragment, deck_letters
from tests.phones import (
    notes_in,
    phone_with,
)
from tests.sharing.test_challenges import opened, played_out, result_of, shared
from tests.sharing.test_link import CHALLENGE, FIXTURES, LINK
from tools.harness.phone import Phone
from tools.harness.records import NOW, finished
from tools.harness.saves import cards_short

STORED = (FIXTURES / "challenges-v1.json").read_text("utf-8")
RECEIVED = (FIXTURES / "challenges-v1-received.json").read_text("utf-8")


def memory_of(**entry):
    return json.dumps({"version": 1, "deals": [{"deck": deck_letters(CHALLENGE.deal), **entry}]})


def remembering(memory):
    return phone_with(challenges=memory)


def is_assisted(reply):
    return record_from_text(reply["record"]).assisted


def test_version_1_still_opens():
    assert opened(LINK, remembering(STORED))["data"]["isOwn"]
    deal_of_a_day = json.loads(STORED)["deals"][0]["attempt"]
    link = record_from_text(deal_of_a_day).origin["challenge"]
    assert is_assisted(opened(link, remembering(STORED)))
    assert result_of(deal_of_a_day)["theirs"] is None


@pytest.mark.parametrize("was_shown", [False, True])
def test_a_result_is_sent_as_assisted_only_after_the_cards_were_seen(was_shown):
    record = played_out(opened(LINK, remembering(memory_of(shown=was_shown))))
    theirs = opened(shared(record)["fragment"])["data"]["theirs"]
    assert theirs["lineup"]["assisted"] is was_shown
    assert not theirs["lineup"]["hadHelp"]


def test_a_second_try_is_assisted_once_the_first_showed_a_trick():
    start = opened(LINK)
    assert not is_assisted(opened(LINK, remembering(memory_of(attempt=start["record"]))))
    assert is_assisted(opened(LINK, remembering(memory_of(attempt=played_out(start)))))


def test_going_back_to_a_try_is_assisted_only_if_more_was_seen_meanwhile():
    whole = played_out(opened(LINK))
    half = cards_short(whole, 16)

    def resumed(record, **entry):
        return remembering(memory_of(**entry)).send("resume", record)

    assert not is_assisted(resumed(half, attempt=half))
    assert is_assisted(resumed(half, attempt=half, shown=True))
    assert resumed(half, attempt=whole)["record"] == whole
    assert is_assisted(resumed(half, attempt=played_out(opened(LINK, now=NOW + 1))))
    assert not is_assisted(resumed(whole, attempt=whole, shown=True))


def test_the_sender_sees_the_friends_comparison_from_the_other_side():
    played = played_out(opened(LINK))
    friends, reply = result_of(played), shared(played, name="Nima")["fragment"]
    senders = opened(reply, remembering(STORED))["data"]["comparison"]
    assert (senders["name"], senders["wasSent"]) == ("Nima", True)
    assert senders["mine"]["scores"] == list(CHALLENGE.deal.score().totals)
    assert senders["theirs"]["scores"] == friends["mine"]["scores"]
    assert senders["lead"] == friends["lead"]
    assert {senders["verdict"], friends["verdict"]} == {"ahead", "behind"}
    assert opened(reply)["data"]["comparison"] is None
    assert opened(LINK, remembering(STORED))["data"]["comparison"] is None


def test_a_friend_who_opens_the_link_again_sees_the_comparison():
    played = played_out(opened(LINK))
    again = opened(LINK, remembering(memory_of(attempt=played)))["data"]["comparison"]
    first = result_of(played)
    assert (again["verdict"], again["lead"]) == (first["verdict"], first["lead"])
    assert (again["mine"]["scores"], again["wasSent"]) == (first["mine"]["scores"], False)


def test_a_memory_that_cannot_be_read_never_stops_a_link():
    broken = ["", "[", "[]", '{"version":1,"deals":[3]}', STORED.replace('n": 1', 'n": 3', 1)]
    broken += [memory_of(attempt="{"), memory_of(sent={"1": 5})]
    for memory in broken:
        assert opened(LINK, Phone({"challenges": memory}))["data"] == opened(LINK)["data"]


def test_a_damaged_mark_of_having_seen_the_cards_counts_as_seen():
    assert is_assisted(opened(LINK, remembering(memory_of(shown="yes"))))


def listed(memory, most=10):
    return remembering(memory).ask("list_challenges", most=most)


def test_a_friends_challenge_is_listed_with_the_first_result():
    link, first = challenge_to_fragment(CHALLENGE), played_out(opened(LINK))
    (waiting,) = listed(memory_of(received={link: 5}))["challenges"]
    assert (waiting["name"], waiting["received"], waiting["verdict"]) == (CHALLENGE.name, 5, None)
    again = opened(LINK)["record"]
    memory = memory_of(received={link: 5}, results={"1": first}, attempt=again)
    (line,), result = listed(memory)["challenges"], result_of(first)
    assert (line["verdict"], line["lead"]) == (result["verdict"], result["lead"])
    assert opened(line["link"], remembering(memory))["data"]["comparison"]["lead"] == result["lead"]
    assert is_assisted(opened(LINK, remembering(memory)))


def test_a_challenge_tried_in_the_first_release_is_listed_and_an_own_one_is_not():
    (line,) = listed(memory_of(attempt=played_out(opened(LINK))))["challenges"]
    assert line["verdict"]
    assert listed(STORED)["challenges"] == []
    sender = remembering(STORED)
    opened(LINK, sender)
    assert sender.ask("list_challenges", most=10)["challenges"] == []


def test_challenges_join_by_backup_and_are_listed_latest_first():
    link = shared(finished(7), name="Sara")["fragment"]
    deck = deck_letters(record_from_text(finished(7)).match.deals[0])
    old = remembering(RECEIVED)
    new = remembering(memory_of(deck=deck, received={link: 9, "v1.cut": 8}))
    assert notes_in(new.restore(old.export())) == ["challenges"]
    lines = [
        (line["name"], line["verdict"]) for line in listed(new.stored["challenges"])["challenges"]
    ]
    assert lines == [(CHALLENGE.name, "behind"), ("Sara", None)]
    assert (
        listed(new.stored["challenges"], 1)["hasMore"],
        listed(new.stored["challenges"])["hasMore"],
    ) == (
        True,
        False,
    )
    assert new.restore(old.export())["headline"] == "nothingNew"
