"""Whole evenings, in which people come and go. What each phone is shown is checked."""

import json
import random
from collections import defaultdict

import pytest

from belot.record import record_from_text
from belot.table.casting import SPELLINGS
from belot.table.sitters import had_substitutes, is_own_deal, own_part
from tests.phones import notes_in
from tests.progress.player import Judge
from tests.room.phones import Room, finished_by_a_late_friend, started
from tools.harness.matches import next_request
from tools.harness.phone import Phone as Device

NAMES = ("Ana", "Bijan", "علی", "علي", "Dara")


class Evening:
    def __init__(self, seed):
        self.rng, self.seed = random.Random(seed), seed
        self.devices = {name: Device() for name in NAMES}
        self.room, self.linked = Room(seed=seed), {}
        self.hands = defaultdict(set)  # by (name, match, deal): the seats whose hand was shown
        self.played = defaultdict(lambda: defaultdict(set))  # by name and match: the deals
        self.finished, self.faces, self.people = {}, {}, {}
        self.covered = set()  # the seats that the host has given to a bot

    def live(self, steps):
        doings = [self.play] * 5 + [self.join] * 4 + [self.decide] * 4 + [self.start] * 2
        doings += [self.leave, self.lock, self.restart_the_host]
        for _ in range(steps):
            self.rng.choice(doings)()
            self.room.deliver()
            self.check()

    def join(self, name=None):
        name = name or self.rng.choice(NAMES)
        phone = self.linked[name] = self.room.join(device=self.devices[name])
        self.covered.discard(phone.lobby["seat"])
        phone.say(name=name)

    def leave(self):
        if self.linked:
            name = self.rng.choice(sorted(self.linked))
            phone = self.linked.pop(name)
            phone.say(isLeaving=True)
            self.room.deliver()
            if phone.lobby["place"] == "seated" and self.room.record:
                assert self.room.own.lobby["presence"][phone.lobby["seat"]] == "left"

    def lock(self):
        if self.linked:
            phone = self.linked.pop(self.rng.choice(sorted(self.linked)))
            self.room.do("room_link", link=phone.link, state="closed")

    def restart_the_host(self):
        self.seed += 1000
        self.room.device.send("file_matches")
        self.room = Room(device=self.room.device, own=self.room.own.stored, seed=self.seed)
        self.linked, self.covered = {}, set()

    def decide(self):
        offers = [
            (seat, it) for seat, all_ in enumerate(self.room.hosting["changes"]) for it in all_
        ]
        if offers:
            seat, change = self.rng.choice(offers)
            self.room.do("room_seat", seat=seat, change=change)
            (self.covered.add if change == "stand_in" else self.covered.discard)(seat)

    def start(self):
        before = self.room.hosting["room"]["match"]
        self.room.do("room_start")
        if self.room.hosting["room"]["match"] not in (None, before):
            self.covered = set()
            seated = [phone for phone in self.linked.values() if phone.lobby["seat"] is not None]
            assert len(self.room.match.people) == 1 + len(seated) == 1 + min(3, len(self.linked))

    def play(self):
        room = self.room
        for _ in range(self.rng.choice([3, 20, 120])):
            if not room.hosting["isPlaying"]:
                return
            match, phones = room.match, {"host": room.own, **self.linked}
            on_turn = [name for name, phone in phones.items() if phone.frame["phase"] == "person"]
            if room.hosting["isStepDue"]:
                seat, presence = match.deal.to_act, room.own.lobby["presence"]
                is_free = match.players[seat].bot or len(match.deal.tricks) == 7
                assert is_free or seat in self.covered or presence[seat] == "next_deal"
                room.ask("room_step")
            elif on_turn:
                self.played[on_turn[0]][match.id].add(len(match.match.deals) - 1)
                phones[on_turn[0]].move(phones[on_turn[0]].choices[-1])
            elif match.deal.to_act is None:
                room.own.move("next_deal")
            else:
                return
            room.deliver()
            self.check()

    def check(self):
        if self.room.record is None:
            return
        match = self.room.match
        if match.is_over:
            self.finished[match.id] = match
        assert set(match.people) >= self.people.get(match.id, set()), "somebody became a bot"
        self.people[match.id] = set(match.people)
        for name, phone in self.linked.items():
            told = json.loads(phone.received[-1])["match"]
            if told["deal"] and told["deal"]["hand"]:
                assert set(told["deal"]["hand"]) == set(match.deal.hand(told["seat"]))
                seats = self.hands[name, match.id, len(match.match.deals)]
                seats.add(told["seat"])
                assert len(seats) == 1, "somebody saw two hands of one deal"
            assert (phone.frame["hand"] is None) == (phone.lobby["place"] != "seated")
            drawn = phone.frame["lineup"]["players"]
            assert [player["name"] for player in drawn] == [player.name for player in match.players]
            has_sat = name in self.played and match.id in self.played[name]
            assert not has_sat or phone.lobby["place"] != "waiting"
            if phone.lobby["seat"] is not None:
                face = drawn[phone.lobby["seat"]]["portrait"]
                assert self.faces.setdefault((name, match.id), face) == face

    def check_histories(self):
        """Once each phone has been back."""
        for name, device in self.devices.items():
            self.join(name)
            self.room.deliver()
            device.ask("file_matches")
            keys = device.archived_keys()
            lines = dict(zip(keys, device.ask("list_matches", keys=keys), strict=True))
            assert {key.split("-")[1] for key in keys} == self.finished.keys() & self.played[name]
            for key, line in lines.items():
                match = self.finished[key.split("-")[1]]
                deals = line["part"]["deals"] if line["part"] else range(len(match.match.deals))
                assert set(deals) == self.played[name][match.id]
                assert line["seating"]["players"][line["seating"]["alone"]]["name"].startswith(name)


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_evening(seed):
    evening = Evening(seed)
    evening.live(70)
    evening.check_histories()
    assert evening.played


def test_whoever_has_seen_another_hand_watches_until_the_next_deal():
    room, (first, second) = started(2)
    room.play(3)
    room.do("room_link", link=first.link, state="closed")
    room.join()
    room.do("room_seat", seat=2, change="newcomer")
    back = room.join(device=first.device)
    assert (back.lobby["place"], back.frame["hand"], back.record) == ("replaced", None, None)
    room.do("room_seat", seat=3, change="newcomer")
    assert (back.lobby["place"], back.frame["hand"]) == ("next_deal", None)
    assert second.lobby["presence"][3] == "next_deal"
    while len(room.match.match.deals) == 1:
        room.play(1)
    assert (back.lobby["place"], back.frame["hand"]["seat"]) == ("seated", 3)


def test_a_late_friend_is_judged_on_their_own_deals_and_starts_no_head_to_head():
    room, (early,) = started(1)
    late = finished_by_a_late_friend(room, "Dara")
    late.device.ask("file_matches")
    (key,) = late.device.archived_keys()
    assert json.loads(late.device.stored[f"archive/summary/{key}"])["hadSubstitutes"]
    judged = [note["number"] for note in json.loads(late.device.stored["judging"])["notes"]]
    assert judged[-1] == len(room.match.match.deals) - 1
    assert 0 not in judged
    assert record_from_text(early.archive[0]).players[1].name == "Dara"


@pytest.mark.parametrize("why", ["closed", "one_phone", "other_match"])
def test_guests_are_told_why_the_evening_ends(why):
    room, guests = started(2)
    last = room.device.ask("room_close", room.record, room=room.hosting["room"], why=why)
    for link, text in last:
        room.phones[link].hear(text)
    assert [guest.lobby["farewell"] for guest in guests] == [why, why]


def test_a_match_that_ended_on_one_phone_reaches_its_guest_another_evening():
    room, (guest,) = started(1)
    room.play(40)
    host = room.device
    reply = host.send("room_share_phone", room.record, room=room.hosting["room"], toBots=[2])
    while not record_from_text(reply["record"]).is_over:
        reply = host.send("look", reply["record"])
        request, fields = next_request(reply)
        reply = host.send(request, reply["record"], **fields)
    host.ask("close_match", reply["record"])
    back = Room(device=host, seed=1).join(device=guest.device)
    assert record_from_text(back.archive[0]).own_seat == 2


def test_the_table_sees_who_reads_and_who_wants_another():
    room, (guest, other) = started(2)
    guest.say(isReading=True)
    room.deliver()
    assert other.lobby["presence"][guest.lobby["seat"]] == "reading"
    room.play()
    guest.say(wantsAnother=True)
    room.deliver()
    assert room.own.lobby["wantAnother"] == [guest.lobby["seat"]]
    room.do("room_start")
    assert room.own.lobby["wantAnother"] == []


def test_the_second_evening_has_the_same_seats_faces_and_terms():
    room, guests = started(2, swap=[0, 1], target=1001, rules=["litige"])
    again = Room(device=room.device, own=room.own.stored, seed=1, resumes=False)
    assert again.record is None
    for guest in reversed(guests):
        again.join(device=guest.device)
    again.do("room_start", abandoning=room.match.id)
    assert again.match.players == room.match.players
    assert again.own.lobby["setup"] == room.own.lobby["setup"]


def test_only_somebody_who_is_awaited_and_has_no_link_is_cut_off():
    room, (wanderer, leaver, locked) = started()
    wanderer.say(isAtTheTable=False)
    leaver.say(isLeaving=True)
    room.do("room_link", link=locked.link, state="away")
    assert room.hosting["absent"] == [1, 2, 3]
    assert room.hosting["cutOff"] == [locked.lobby["seat"]]
    room.do("room_seat", seat=locked.lobby["seat"], change="stand_in")
    assert room.hosting["cutOff"] == []


def test_the_face_of_somebody_with_no_seat_is_taken_too():
    room, guests = started()
    watcher = room.join()
    faces = {phone.lobby["portrait"] for phone in (room.own, *guests, watcher)}
    assert len(faces) == 5
    assert set(room.own.lobby["takenFaces"]) == faces - {room.own.lobby["portrait"]}


def on_one_phone(room, to_bots=()):
    """Each reply, until the match is over."""
    host = room.device
    reply = host.send("room_share_phone", room.record, room=room.hosting["room"], toBots=to_bots)
    while not record_from_text(reply["record"]).is_over:
        reply = host.send("look", reply["record"])
        if reply["frames"][-1]["phase"] == "cover":
            reply = host.send("look", reply["record"], holder=reply["frames"][-1]["viewer"])
        yield reply
        request, fields = next_request(reply)
        reply = host.send(request, reply["record"], **fields)
    host.ask("close_match", reply["record"])


def test_whoever_waits_for_the_next_deal_gets_no_hand_on_one_phone_either():
    room, (first,) = started(1)
    room.do("room_link", link=first.link, state="closed")
    room.join()
    room.do("room_seat", seat=2, change="newcomer")
    room.join(device=first.device)
    room.do("room_seat", seat=3, change="newcomer")
    shown = defaultdict(set)
    for reply in on_one_phone(room):
        if hand := reply["frames"][-1]["hand"]:
            shown[len(record_from_text(reply["record"]).match.deals)].add(hand["seat"])
    assert (shown[1], shown[2]) == ({0, 2}, {0, 2, 3})


def test_a_host_who_plays_on_alone_is_judged_in_every_deal():
    room, _ = started(1)
    room.play(12)
    *_, last = on_one_phone(room, [2])
    judge = Judge(each_loses=0)
    judge.judge(last["record"])
    assert len(judge.notes) > 1
    assert all(note["verdicts"] for note in judge.notes[:-1])


def test_an_older_backup_does_not_undo_the_move_to_one_phone():
    room, _ = started(1)
    room.play(12)
    host, before = room.device, room.device.export()
    host.send("room_share_phone", room.record, room=room.hosting["room"], toBots=[2])
    assert notes_in(host.restore(before)) == ["liveKept"]


def test_deals_played_on_one_phone_are_a_guests_own_but_are_not_judged():
    room, (guest,) = started(1)
    room.play(12)
    list(on_one_phone(room))
    back = Room(device=room.device, seed=1).join(device=guest.device)
    match = record_from_text(back.archive[0])
    assert own_part(match) is None
    assert not any(is_own_deal(match, number) for number in range(len(match.match.deals)))


@pytest.mark.parametrize("language", [0, 1])
@pytest.mark.parametrize("is_named_first", [True, False])
def test_a_bot_makes_way_for_a_latecomer_who_has_its_name(language, is_named_first):
    room, _ = started(1)
    face = room.match.players[3].portrait
    name, late = SPELLINGS[face][language], room.join()
    late.say(name=name if is_named_first else "")
    room.deliver()
    room.do("room_seat", seat=1, change="newcomer")
    late.say(name=name)
    room.deliver()
    players = room.own.frame["lineup"]["players"]
    assert players[1]["name"] == name
    assert players[3]["portrait"] != face
    assert len({player["portrait"] for player in players}) == 4
    room.play()
    assert record_from_text(late.archive[0]).players[1].name == name


def test_resume_takes_a_new_tables_guests_to_the_saved_match():
    room, (guest, _) = started(2)
    room.play(12)
    again = Room(device=room.device, own=room.own.stored, seed=1, resumes=False)
    stranger, back = again.join(), again.join(device=guest.device)
    for _ in range(2):
        again.do("room_resume")
        assert again.match == room.match
        assert back.frame["hand"] == guest.frame["hand"]
        assert (stranger.lobby["place"], stranger.frame["hand"]) == ("waiting", None)
        assert again.hosting["absent"] == [1]


@pytest.mark.parametrize("to_bots", [[], [2]])
def test_a_match_that_a_bot_finished_for_somebody_is_in_no_head_to_head(to_bots):
    room, (guest, _) = started(2)
    room.play(12)
    list(on_one_phone(room, to_bots))
    back = Room(device=room.device, seed=1).join(device=guest.device)
    assert had_substitutes(record_from_text(back.archive[0])) == bool(to_bots)


@pytest.mark.parametrize(("to_bots", "owed"), [([], 1), ([2], 0)])
def test_a_guest_who_first_moves_on_the_shared_phone_is_owed_the_match(to_bots, owed):
    room, _ = started(1)
    room.device.ask("room_share_phone", room.record, room=room.hosting["room"], toBots=to_bots)
    assert len(json.loads(room.stored)["owed"]) == owed
