"""A host and its guests, who speak only through the page's requests, with the post in between."""

import random

from belot.record import record_from_text
from tests.phones import phone_with
from tools.harness.phone import phone_playing


def ask_on(device, request_type, record=None, /, **fields):
    reply = device.send(request_type, record, **fields)
    assert "error" not in reply, reply
    return reply


def ask(request_type, record=None, /, **fields):
    return ask_on(phone_playing(record), request_type, record, **fields)


class Phone:
    """A guest. `stored` is what it kept before a reload, or `device` is all of that."""

    def __init__(self, room, stored=None, device=None):
        self.room, self.link = room, room.new_link()
        self.device = device or phone_with(room_guest=stored)
        self.frames, self.received = [], []
        self.lobby = self.problem = self.record = None
        room.phones[self.link] = self
        self._send(ask_on(self.device, "guest_arrive", random=room.random_bytes()))

    @property
    def stored(self):
        return self.device.stored["room-guest"]

    @property
    def archive(self):
        """The matches that have ended here."""
        return [text for key, text in self.device.stored.items() if key.startswith("pending:")]

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def choices(self):
        hand = self.frame["hand"]
        return [*hand["bids"], *(card["card"] for card in hand["cards"] if card["playable"])]

    def say(self, **changes):
        self._send(ask_on(self.device, "guest_say", guest=self.state, **changes))

    def move(self, action):
        self.say(move={"at": self.state["at"], "action": action})

    def hear(self, text):
        self.received.append(text)
        reply = ask_on(self.device, "guest_hear", guest=self.state, text=text, now=self.room.tick())
        data = reply["data"]
        self.state, self.problem = data["guest"], data["problem"]
        self.frames += reply["frames"]
        if data["lobby"]:
            self.lobby, self.record = data["lobby"], data["record"]
        if data["hasEnded"]:
            self.say()

    def _send(self, reply):
        self.state = reply["data"]["guest"]
        self.room.post.append(("up", self.link, reply["data"]["message"]))


class Room:
    """The host. Its own table is `own`."""

    def __init__(self, saved=None, stored=None, *, seed=0, own=None, device=None, resumes=True):
        self.device = device or phone_with(match=saved, room=stored)
        self.rng, self.now, self.pace = random.Random(seed), 0, 100
        self.phones, self.post, self.links_made = {}, [], 0
        setup = {"target": 301, "seats": [{"name": "", "bot": None}, *[{"bot": "beginner"}] * 3]}
        self._take(ask_on(self.device, "room_open", setup=setup, resumes=resumes))
        self.own = self.join(own)

    @property
    def match(self):
        return record_from_text(self.record)

    @property
    def stored(self):
        return self.device.stored.get("room")

    def join(self, stored=None, device=None):
        phone = Phone(self, stored, device)
        self.deliver()
        return phone

    def new_link(self):
        self.links_made += 1
        self.ask("room_link", link=self.links_made - 1, state="here")
        return self.links_made - 1

    def random_bytes(self):
        return list(self.rng.randbytes(64))

    def tick(self):
        self.now += self.pace
        return self.now

    def ask(self, request_type, **fields):
        chance = {"random": self.random_bytes(), "now": self.tick()}
        self._take(
            ask_on(
                self.device,
                request_type,
                self.record,
                room=self.hosting["room"],
                **chance,
                **fields,
            )
        )

    def do(self, request_type, **fields):
        self.ask(request_type, **fields)
        self.deliver()

    def hand_over(self, way, link, text):
        if way == "up":
            self.ask("room_hear", link=link, text=text)
        else:
            self.phones[link].hear(text)

    def deliver(self):
        while self.post:
            self.hand_over(*self.post.pop(0))

    def play(self, moves=10_000):
        """Until the match ends, or somebody who is not linked must act."""
        for _ in range(moves):
            linked = [self.phones[link] for link in self.hosting["links"]]
            on_turn = [each for each in linked if each.frames and each.frame["phase"] == "person"]
            if self.hosting["isStepDue"]:
                self.ask("room_step")
            elif on_turn:
                on_turn[0].move(on_turn[0].choices[-1])
            elif self.own.frame["phase"] in ("sheet", "redeal") and self.hosting["isPlaying"]:
                linked[-1].move("next_deal")
            else:
                return
            self.deliver()

    def _take(self, reply):
        self.hosting = reply["data"]
        self.record = reply["record"] if self.hosting["room"]["match"] else None
        self.post += [("down", link, text) for link, text in self.hosting["messages"]]


def started(guests=3, seed=0, **arrangement):
    room = Room(seed=seed)
    phones = [room.join() for _ in range(guests)]
    room.do("room_arrange", **arrangement)
    room.do("room_start")
    return room, phones


def finished_by_a_late_friend(room, name):
    """They take seat 1 after the first deal, and the match is played out. Returns their phone."""
    while len(room.match.match.deals) == 1:
        room.play(1)
    late = room.join()
    late.say(name=name)
    room.deliver()
    room.do("room_seat", seat=1, change="newcomer")
    room.play()
    return late
