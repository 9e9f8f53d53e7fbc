"""A day of the daily challenge, from its first card to a friend's phone."""

import json

from belot.daily.dates import shifted
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.phones import (
    phone_with,
)


def a_day_is_played_as_anywhere_and_sent(ask):
    player = DailyPlayer()
    assert " ".join(face["card"] for face in player.day()["next"]["hand"]) == "7S TH JH 9C QD"
    day = player.play_day()
    assert (day["date"], day["streak"]) == (NOWRUZ, 1)
    (friend,) = DailyPlayer().day(link=player.link(name="مهسا"))["friends"]
    assert (friend["name"], friend["lead"]) == ("مهسا", day["lead"])
    assert player.phone.ask("daily_calendar", date=NOWRUZ)["marks"] == {NOWRUZ: "onTime"}
    assert player.phone.ask("daily_month", dates=[NOWRUZ])["total"] == day["lead"]


def old_days_are_filed(ask):
    day = {"begun": 1, "zone": 0, "generation": 1, "onTime": False, "moves": [], "expert": []}
    days = {shifted(NOWRUZ, -back): day for back in range(60)}
    phone = phone_with(daily=json.dumps({"version": 1, "days": days}))
    phone.ask("file_days")
    assert "archive/daily/2026-01" in phone.stored
    assert json.loads(phone.export())["daily"]["days"] == days
