"""Stands in for web/daily, storing what the engine gives. It runs in the shipped runtime too."""

import json

from belot.daily.dates import end_of, shifted
from tests.history.phone import ask_engine, data_of
from tools.harness.matches import next_request

TEHRAN = 210
HOUR = 3_600_000
NOWRUZ = "2026-03-21"


def time_at(date, hour=12, zone=TEHRAN):
    return end_of(shifted(date, -1), zone) + int(hour * HOUR)


class DailyPlayer:
    """Passes, and plays the first legal card."""

    def __init__(self, date=NOWRUZ, *, progress=None, ask=ask_engine):
        self._ask = ask
        self.progress, self.deal, self.summary = progress, None, None
        self.set_clock(date)

    def set_clock(self, date, hour=12, zone=TEHRAN):
        self.now, self.zone = time_at(date, hour, zone), zone
        return self

    def stored(self):
        return self.progress and json.dumps({**json.loads(self.progress), "deal": self.deal})

    def ask(self, request_type, **fields):
        situation = {"progress": self.stored(), "now": self.now, "zone": self.zone}
        reply = self._ask(request_type, **situation, **fields)
        if save := data_of(reply)["save"]:
            self.progress, self.summary = save["progress"], json.loads(save["summary"])
        return reply

    def day(self, **wanted):
        return self.ask("daily_day", **wanted)["data"]

    def play_deal(self, date=None, actions=40):
        day = self.day(date=date)
        reply = self.ask("open_daily", date=day["date"], number=day["next"]["number"])
        for _ in range(actions):
            if reply["frames"][-1]["phase"] == "sheet":
                break
            request_type, fields = next_request(reply)
            reply = self._ask(request_type, reply["record"], **fields)
        self.deal = reply["record"]
        return reply

    def play_day(self, date=None):
        while self.day(date=date)["next"]:
            self.play_deal(date)
        return self.day(date=date)

    def link(self, date=NOWRUZ, **fields):
        return (
            "https://example.org/#" + self.ask("share_day", date=date, **fields)["data"]["fragment"]
        )
