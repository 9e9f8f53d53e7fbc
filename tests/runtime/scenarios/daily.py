"""A day of the daily challenge, from its first card to a friend's phone."""

from tests.daily.player import NOWRUZ, DailyPlayer


def a_day_is_played_as_anywhere_and_sent(ask):
    player = DailyPlayer(ask=ask)
    assert " ".join(face["card"] for face in player.day()["next"]["hand"]) == "7S TH JH 9C QD"
    day = player.play_day()
    assert (day["date"], day["streak"]) == (NOWRUZ, 1)
    (friend,) = DailyPlayer(ask=ask).day(link=player.link(name="مهسا"))["friends"]
    assert (friend["name"], friend["lead"]) == ("مهسا", day["lead"])
