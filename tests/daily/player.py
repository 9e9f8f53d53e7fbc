"""A player of the daily challenge, with a phone and a clock. It runs in the shipped runtime too."""

from belot.daily.dates import end_of, shifted
from tests.phones import data_of, phone_with
from tools.harness.matches import next_request

TEHRAN = 210
HOUR = 3_600_000
NOWRUZ = "2026-03-21"


def time_at(date, hour=12, zone=TEHRAN):
    return end_of(shifted(date, -1), zone) + int(hour * HOUR)


class DailyPlayer:
    """Passes, and plays the first legal card."""

    def __init__(self, date=NOWRUZ, *, progress=None):
        self.phone = phone_with(daily=progress)
        self.set_clock(date)

    @property
    def progress(self):
        return self.phone.stored.get("daily")

    def set_clock(self, date, hour=12, zone=TEHRAN):
        self.now, self.zone = time_at(date, hour, zone), zone
        return self

    def ask(self, request_type, **fields):
        reply = self.phone.send(request_type, now=self.now, zone=self.zone, **fields)
        data_of(reply)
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
            reply = self.phone.send(request_type, reply["record"], **fields)
        return reply

    def play_day(self, date=None):
        while self.day(date=date)["next"]:
            self.play_deal(date)
        return self.day(date=date)

    def link(self, date=NOWRUZ, **fields):
        return (
            "https://example.org/#" + self.ask("share_day", date=date, **fields)["data"]["fragment"]
        )
