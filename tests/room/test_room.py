import json

import pytest

from belot.progress.notes import brought_up_to
from belot.record import record_from_text
from belot.table.ending import is_finished_match
from tests.phones import (
    archived,
    phone_with,
)
from tests.room.phones import Room, ask, started
from tools.builder import ROOT


def fixture_text(name):
    return (ROOT / "tests/fixtures" / name).read_text("utf-8")


def names(phone):
    return [player["name"] for player in phone.lobby["seating"]["players"]]


def test_guests_are_seated_named_apart_and_moved_by_the_host():
    room = Room()
    assert not room.hosting["canStart"]
    guests = [room.join() for _ in range(4)]
    assert [guest.lobby["seat"] for guest in guests] == [2, 1, 3, None]
    for guest, name in zip(guests, ["<b>Ali</b>", "<b>ali</b>\u202e", "x" * 900], strict=False):
        guest.say(name=name)
    room.do("room_arrange", swap=[0, 1], target=1001, rules=["litige"])
    assert names(guests[3]) == ["<b>ali</b> 2", "", "<b>Ali</b>", ""]
    assert guests[0].lobby["host"] == room.own.lobby["seat"] == 1
    room.do("room_link", link=guests[0].link, state="closed")
    assert guests[3].lobby["seat"] == 2
    room.do("room_start")
    assert (room.match.own_seat, room.match.match.standing.target) == (1, 1001)
    assert guests[3].frame["lineup"]["rules"] == ["litige"]


@pytest.mark.parametrize("guests", [1, 3])
def test_a_match_goes_into_each_history_from_its_own_seat_and_a_rematch_follows(guests):
    room, phones = started(guests)
    room.play()
    winner = room.match.match.winner
    records = {0: room.record} | {phone.lobby["seat"]: phone.archive[0] for phone in phones}
    histories = {seat: phone_with([text]) for seat, text in records.items()}
    (key,) = {key for history in histories.values() for key in history.archived_keys()}
    for seat, history in histories.items():
        (line,), record = history.ask("list_matches", keys=[key]), archived(history)[key]
        is_won = seat % 2 == winner
        assert (line["verdict"], line["seating"]["alone"]) == ("won" if is_won else "lost", seat)
        assert ask("ending", record)["data"]["result"]["isGoodNews"] == is_won
        assert ask("review", record, deal=0)["data"]["seat"] == seat
    first = room.match.id
    room.do("room_start")
    assert room.match.id != first
    for phone in phones:
        assert len(phone.archive) == 1
        assert phone.frames[-2]["event"] == {"type": "dealt"}
        assert {(frame["may"]["hint"], frame["may"]["undo"]) for frame in phone.frames} == {
            (None, None)
        }


def test_a_second_tap_on_start_keeps_the_match():
    room, _ = started()
    record = room.record
    room.do("room_start")
    assert room.record == record


def test_a_guest_who_reloads_has_the_same_seat_and_cards():
    room, (guest, *_) = started()
    room.play(7)
    again = room.join(guest.stored)
    assert again.frame == guest.frame
    assert guest.link not in room.hosting["links"]


def test_a_host_who_reloads_has_the_match_and_sees_only_its_own_hand():
    room, guests = started()
    room.play(8)
    assert room.match.deal.trick.cards
    assert room.match.deal.to_act != 0
    assert ask("look", room.record, holder=room.match.deal.to_act)["frames"] == [room.own.frame]
    again = Room(room.record, room.stored, own=room.own.stored)
    assert again.own.lobby["presence"] == ["here", "away", "away", "away"]
    assert again.own.frame == room.own.frame
    for guest in reversed(guests):
        assert again.join(guest.stored).frame == guest.frame
    assert not again.hosting["awaitsGuests"]


@pytest.mark.parametrize("request_type", ["hint", "undo"])
def test_the_hosts_save_gives_no_help(request_type):
    room, _ = started()
    room.play(7)
    reply = room.device.send(request_type, room.record, seat=room.match.deal.to_act)
    assert reply["error"]["code"] == "illegal_action"


@pytest.mark.parametrize("stored", [None, "{", '{"version": 2}'])
def test_the_record_alone_finds_each_guests_seat(stored):
    room, (guest,) = started(1)
    room.play(7)
    assert Room(room.record, stored, seed=1).join(guest.stored).frame == guest.frame


def test_a_guest_on_a_new_phone_is_given_their_seat_by_hand():
    room, (guest,) = started(1)
    room.play(7)
    again = Room(room.record, room.stored, seed=1)
    back = again.join()
    assert (back.lobby["seat"], back.frame["hand"], back.record) == (None, None, None)
    assert again.hosting["changes"][2] == ["stand_in", "newcomer"]
    again.do("room_seat", seat=2, change="newcomer")
    assert back.frame["hand"] == guest.frame["hand"]


def test_a_bot_stands_in_until_the_guest_is_back():
    room, (guest,) = started(1)
    room.do("room_seat", seat=2, change="stand_in")
    assert room.own.lobby["presence"][2] == "here"
    room.do("room_link", link=guest.link, state="closed")
    room.play()
    assert room.match.deal.to_act == 2
    for change, presence in [("stand_in", "stand_in"), ("wait", "away"), ("stand_in", "stand_in")]:
        room.do("room_seat", seat=2, change=change)
        assert room.own.lobby["presence"][2] == presence
        assert room.hosting["isStepDue"] == (presence == "stand_in")
    room.play(8)
    back = room.join(guest.stored)
    assert room.own.lobby["presence"][2] == "here"
    assert {card["card"] for card in back.frame["hand"]["cards"]} == set(room.match.deal.hand(2))
    room.do("room_link", link=back.link, state="closed")
    assert room.own.lobby["presence"][2] == "away"


def test_a_guest_who_missed_the_end_gets_it_on_coming_back():
    room, (guest,) = started(1)
    room.play(12)
    room.do("room_link", link=guest.link, state="closed")
    room.do("room_seat", seat=2, change="stand_in")
    room.play()
    ended = room.match
    room.do("room_start")
    assert room.record is None, "a rematch deals to nobody who has gone"
    again = Room(device=room.device, seed=1)
    assert record_from_text(again.join(guest.stored).archive[0]).match == ended.match
    assert json.loads(again.stored)["owed"] == []


def test_a_host_who_reloads_in_the_last_trick_still_gives_out_the_ending():
    room, (guest,) = started(1)
    while not is_finished_match(room.match):
        room.play(1)
    assert not guest.archive
    again = Room(room.record, room.stored, seed=1)
    assert again.record is None
    assert record_from_text(again.join(guest.stored).archive[0]).is_over


@pytest.mark.parametrize(("to_bots", "people"), [([], [0, 1, 2, 3]), ([0, 2], [0, 1, 3])])
def test_on_one_phone_only_the_seats_that_the_host_names_go_to_bots(to_bots, people):
    room, (guest, *_) = started()
    room.play(7)
    room.do("room_link", link=guest.link, state="closed")
    room.do("room_seat", seat=2, change="stand_in")
    shared = ask("room_share_phone", room.record, room=room.hosting["room"], toBots=to_bots)[
        "record"
    ]
    assert record_from_text(shared).match == room.match.match
    assert record_from_text(shared).people_here == people
    assert ask("look", shared)["frames"][0]["hand"] is None


def test_a_solo_match_is_not_touched_by_opening_a_room():
    solo = ask("quick_play", random=list(range(64)), now=1)["record"]
    room = Room(solo)
    assert (room.device.stored["match"], room.hosting["isPlaying"]) == (solo, False)


def test_what_the_first_release_stored_finds_its_seats():
    room = Room(fixture_text("record-v1-room.json"), fixture_text("room-v1.json"))
    guest = room.join(fixture_text("room-guest-v1.json"))
    assert (guest.lobby["seat"], names(guest)[2], len(guest.archive)) == (2, "نیلوفر", 1)


def test_a_new_table_does_not_lose_the_seats_of_the_first_releases_match():
    room = Room(fixture_text("record-v1-room.json"), fixture_text("room-v1.json"), resumes=False)
    guest = room.join(fixture_text("room-guest-v1.json"))
    room.do("room_resume")
    assert (guest.lobby["seat"], guest.frame["hand"]["seat"]) == (2, 2)


def test_a_long_name_twice_is_still_told_apart():
    room = Room()
    guests = [room.join() for _ in range(2)]
    for guest in guests:
        guest.say(name="Mohammad Reza Z")
    room.do("room_arrange")
    assert names(guests[0])[1:3] == ["Mohammad Reza 2", "Mohammad Reza Z"]


def test_a_newcomer_plays_under_their_own_name():
    room, (gone,) = started(1)
    room.do("room_link", link=gone.link, state="closed")
    come = room.join()
    come.say(name="Dara")
    room.deliver()
    room.do("room_seat", seat=2, change="newcomer")
    assert names(room.own)[2] == come.frame["lineup"]["players"][2]["name"] == "Dara"
    assert room.match.players[2].name == "Dara"


def test_whoever_waited_through_a_match_is_seated_in_the_rematch():
    room, _ = started(1)
    late = room.join()
    room.play()
    assert late.lobby["seat"] is None
    room.do("room_start")
    assert (late.frame["viewer"], room.match.people) == (1, [0, 1, 2])


def test_no_bot_stands_in_for_anybody_in_the_lobby():
    room, (guest,) = started(1)
    room.do("room_link", link=guest.link, state="away")
    room.do("room_seat", seat=2, change="stand_in")
    room.do("room_arrange")
    assert room.own.lobby["presence"][2] == "away"


def test_what_a_stand_in_played_is_not_held_against_its_person():
    room, (away, other) = started(guests=2)
    seat = away.lobby["seat"]
    room.do("room_link", link=away.link, state="closed")
    room.do("room_seat", seat=seat, change="stand_in")
    while len(room.match.match.deals) == 1:
        room.play(moves=1)
    back = room.join(away.stored)
    room.play()

    def judged(phone):
        return [note["number"] for note in brought_up_to([], record_from_text(phone.record))]

    assert judged(other)[:2] == [0, 1]
    assert judged(back) == judged(other)[1:]
