"""What crosses between the phones: nothing hidden, and nothing that can do harm."""

import json
import random
from dataclasses import replace

import pytest

from belot.errors import IllegalAction
from belot.match import Match
from belot.record import record_from_text, record_to_text
from belot.replay import played
from belot.room.messages import FROM_A_GUEST, FROM_THE_HOST, PROTOCOL
from belot.room.sitting import with_renamed
from belot.table.frames import frames_for
from belot.table.game import game_of
from tests.room.phones import Phone, Room, started

ODD_VALUES = [None, True, -1, 3, 4, 2**40, 0.5, "", "AS", "pass", "<img src=x>", "\ud800", [], {}]


def received_for(record, room, guest):
    again = Room(record_to_text(record), room.stored)
    return again.join(guest.stored).received


def with_two_swapped(record, seat, rng):
    """Two cards that `seat` has not seen change places, if the same play is then still possible."""
    deal, view = record.deal, record.deal.view(seat)
    seen = {*view.hand, *view.played(), view.bidding.turned}
    one, other = rng.sample([card for card in deal.deck if card not in seen], 2)
    deck = [{one: other, other: one}.get(card, card) for card in deal.deck]
    before = replace(record.match, deals=record.match.deals[:-1])
    try:
        match: Match = played(before.deal(deck), deal.actions)
    except IllegalAction:
        return None
    twin = match.deals[-1]
    is_told_apart = (twin.belote, twin.declarations) != (deal.belote, deal.declarations)
    return None if is_told_apart else replace(record, match=match, seed=rng.getrandbits(32))


@pytest.mark.parametrize(("rules", "least"), [([], 20), (["declarations"], 5)])
def test_all_that_a_guest_receives_is_the_same_when_hidden_cards_are_swapped(rules, least):
    room, guests = started(rules=rules)
    rng, compared = random.Random(0), 0
    while len(room.match.match.deals) < 3 and room.hosting["isPlaying"]:
        record, guest = room.match, rng.choice(guests)
        if record.deal.to_act is not None and len(record.deal.tricks) < 7:
            swapped = with_two_swapped(record, guest.lobby["seat"], rng)
            if swapped and swapped.deal.hands != record.deal.hands:
                (fresh,) = received_for(record, room, guest)
                assert received_for(swapped, room, guest) == [fresh]
                # What it was sent in play is no more than that.
                in_play, anew = json.loads(guest.received[-1]), json.loads(fresh)
                of_the_link = dict.fromkeys(("number", "presence", "face"))
                assert in_play | of_the_link == anew | of_the_link
                compared += 1
        room.play(1)
    assert compared > least


@pytest.mark.parametrize("seed", range(2))
def test_a_guest_draws_the_frames_that_the_whole_record_gives(seed):
    room, guests = started(1 + seed, seed, rules=["litige", "declarations"] * (seed % 2))
    while room.hosting["isPlaying"]:
        shown = [len(guest.frames) for guest in guests]
        room.play(1)
        for guest, old in zip(guests, shown, strict=True):
            expected = frames_for(game_of(room.match), guest.lobby["seat"])
            assert guest.frames[old:] == json.loads(json.dumps(expected))


@pytest.mark.parametrize("seed", range(2))
def test_no_move_is_lost_or_made_twice_when_the_post_is_late_doubled_lost_and_damaged(seed):
    room, guests = started(seed=seed)
    rng, phones, chosen, old = random.Random(seed), [room.own, *guests], {}, []
    while len(room.match.match.deals) < 3 and room.hosting["isPlaying"]:
        phone = rng.choice(phones)
        at = phone.state["at"]
        place = (at["deals"] - 1, at["actions"])
        if phone.frame["phase"] == "person" and place not in chosen:
            chosen[place] = rng.choice(phone.choices)
            phone.move(chosen[place])
        elif phone.frame["phase"] in ("sheet", "redeal"):
            phone.move("next_deal")
        else:
            phone.say()
        room.ask("room_step")
        rng.shuffle(room.post)
        while len(room.post) > rng.randrange(4):
            way, link, text = message = room.post.pop()
            old.append(message)
            fate = rng.choice(["whole", "whole", "whole", "lost", "cut", "twice"])
            if fate != "lost":
                room.hand_over(
                    way, link, text[: rng.randrange(len(text))] if fate == "cut" else text
                )
            if fate == "twice":
                room.hand_over(*rng.choice(old))
    made = {
        (number, place): action
        for number, deal in enumerate(room.match.match.deals[:2])
        for place, action in enumerate(deal.actions[: len(deal.bidding.bids) + 28])
    }
    assert made == {place: action for place, action in chosen.items() if place[0] < 2}


def test_a_guest_moves_only_for_its_own_seat_and_turn():
    room, guests = started()
    standing = room.join()
    for _ in range(12):
        record, deal = room.record, room.match.deal
        for guest in (*guests, standing):
            if guest.lobby["seat"] != deal.to_act:
                for action in (deal.legal_actions()[0], "next_deal"):
                    guest.say(move={"at": room.own.state["at"], "action": action})
            else:
                guest.move(deal.hand((deal.to_act + 1) % 4)[0])
        room.deliver()
        assert room.record == record
        room.play(1)
    assert {frame["hand"] for frame in standing.frames} == {None}
    assert {frame["phase"] for frame in standing.frames} == {"wait", "other"}


def test_a_link_keeps_its_first_token_and_none_is_the_hosts():
    room, (first, second, _) = started()
    sent = len(first.received)
    first.state["said"]["token"] = second.state["said"]["token"]
    first.say(name="Thief")
    room.deliver()
    assert len(first.received) == sent
    assert second.link in room.hosting["links"]
    assert room.join(room.own.stored).lobby["seat"] is None


def spoiled(value, rng):
    """With one part, at any depth, made odd. A record inside a message counts as parts."""
    if isinstance(value, str) and value.startswith("{"):
        return json.dumps(spoiled(json.loads(value), rng))
    if not (isinstance(value, (dict, list)) and value) or rng.random() < 0.05:
        return rng.choice(ODD_VALUES)
    keys = list(value) if isinstance(value, dict) else list(range(len(value)))
    key, copy = rng.choice(keys + [key for key in keys if key == "match"] * 6), value.copy()
    copy[key] = spoiled(value[key], rng)
    return copy


def test_odd_news_is_refused_or_drawn_and_never_reaches_a_frame_but_as_a_name():
    room, (guest,) = started(1)
    rng, problems = random.Random(0), set()
    for _ in range(40):
        room.play(1)
        state, news = guest.state, json.loads(guest.received[-1])
        for _ in range(15):
            guest.state = {**state, "said": {**state["said"], "seen": 0}, "at": None}
            guest.hear(spoiled(json.dumps(news), rng))
            problems.add(guest.problem)
            assert "<img" not in json.dumps({**guest.frame, "lineup": None})
        guest.state = {**state, "said": {**state["said"], "seen": 0}, "at": None}
        guest.hear(json.dumps(news))
    assert problems == {None, "room_message", "room_release"}


def test_odd_messages_never_change_the_match_out_of_turn():
    room, guests = started()
    rng, record = random.Random(0), room.record
    guest = next(guest for guest in guests if guest.frame["phase"] == "other")
    for _ in range(300):
        guest = room.join(guest.stored)
        guest.move("pass")
        _, link, text = room.post.pop()
        room.hand_over("up", link, spoiled(text, rng))
        room.deliver()
    # Its own name is all that a guest may change out of turn.
    seat = guest.lobby["seat"]
    assert room.match == with_renamed(record_from_text(record), seat, room.match.players[seat].name)


def test_messages_past_the_limits_are_not_read():
    room = Room()
    guest = room.join()
    guest.say(name="Long")
    _, link, text = room.post.pop()
    room.hand_over("up", link, text.ljust(FROM_A_GUEST.characters + 1))
    assert room.post == []
    room.hand_over("up", link, text.ljust(FROM_A_GUEST.characters))
    news = room.post.pop()[2]
    guest.hear(news.ljust(FROM_THE_HOST.characters + 1))
    assert guest.problem == "room_message"
    guest.hear("[" * 50_000)
    assert guest.problem == "room_message"

    room.now, room.pace = 60_000, 0
    for count in range(50):
        guest.say(name=str(count + 1))
        room.deliver()
    assert guest.lobby["seating"]["players"][2]["name"] == str(FROM_A_GUEST.each_second)
    room.now += 1000
    for _ in range(FROM_THE_HOST.each_second):
        guest.hear("{")
    guest.say()
    room.deliver()
    assert guest.lobby["seating"]["players"][2]["name"] != "50"
    room.now += 1000
    guest.say()
    room.deliver()
    assert guest.lobby["seating"]["players"][2]["name"] == "50"


def test_releases_that_cannot_play_together_both_say_so():
    room = Room()
    guest = room.join()
    room.hand_over("up", guest.link, json.dumps({"protocol": PROTOCOL + 1}))
    assert room.hosting["metAnotherRelease"]
    assert guest.link not in room.hosting["links"]
    assert room.post[-1] == ("down", guest.link, f'{{"protocol":{PROTOCOL}}}')
    guest.hear(json.dumps({"protocol": PROTOCOL + 1}))
    assert guest.problem == "room_release"


def test_a_phone_on_the_first_protocol_and_one_on_this_each_learn_why():
    """Its messages are as af665ed wrote them. It names a mismatch on any other `protocol`."""
    room = Room()
    guest = Phone(room)
    (_, _, greeting), link = room.post.pop(), room.new_link()
    assert len(greeting) <= 1_000, "an old host would drop it unanswered"
    assert json.loads(greeting)["protocol"] != 1
    guest.hear('{"protocol":1}')
    assert (guest.problem, guest.lobby) == ("room_release", None)

    old_greeting = (
        '{"protocol":1,"number":1,"token":"00000000000000000000000000000000","name":"",'
        '"portrait":null,"isAtTheTable":true,"seen":0,"kept":null,"move":null}'
    )
    room.hand_over("up", link, old_greeting)
    assert room.hosting["metAnotherRelease"]
    (answer,) = [text for _, to, text in room.post if to == link]
    assert json.loads(answer)["protocol"] != 1
    assert link not in room.hosting["links"]


def test_a_guest_keeps_no_seed():
    room, (guest,) = started(1)
    room.play()
    assert record_from_text(guest.archive[0]).seed == 0 != room.match.seed
    assert not any(str(room.match.seed) in text for text in guest.received)
