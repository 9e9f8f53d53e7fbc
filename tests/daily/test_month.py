import json

from belot.daily import month
from belot.daily.dates import shifted
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.keeping.samples import days_until, diary_of, fixture
from tests.phones import kept

DATES = [shifted(NOWRUZ, days) for days in range(-5, 26)]


def counted(phone, dates=DATES):
    while not (found := phone.ask("daily_month", dates=dates))["isCounted"]:
        assert found["total"] is None
    return found


def test_the_month_agrees_with_its_days_and_is_scored_only_once(monkeypatch):
    player = DailyPlayer(shifted(NOWRUZ, 9), progress=fixture("daily-v1.json"))
    days = {date: player.day(date=date)["lead"] for date in DATES}
    leads = {date: lead for date, lead in days.items() if lead}
    found = counted(player.phone)
    assert (found["leads"], found["days"]) == (leads, len(leads))
    assert found["total"]["points"] == sum(lead["points"] for lead in leads.values())
    assert kept(player.phone, "daily-leads") == json.loads(fixture("daily-leads-v1.json"))
    monkeypatch.delattr(month, "scored")
    assert counted(player.phone, [NOWRUZ])["total"] == leads[NOWRUZ]
    assert counted(player.phone, [shifted(NOWRUZ, 40)])["total"] is None


def test_a_day_whose_plays_have_changed_is_scored_again():
    day = days_until(NOWRUZ, 1)[NOWRUZ]
    swapped = day | {"moves": day["expert"], "expert": day["moves"]}
    phone = DailyPlayer(progress=diary_of({NOWRUZ: day})).phone
    before = counted(phone)
    phone.stored["daily"] = diary_of({NOWRUZ: swapped})
    after = counted(phone)
    assert after["total"]["points"] == -before["total"]["points"] != 0
    assert {before["daysAhead"], after["daysAhead"]} == {0, 1}


def test_days_that_the_rules_refuse_are_left_out_and_left_alone():
    stored = diary_of(days_until(NOWRUZ, 5))
    phone = DailyPlayer(progress=stored).phone
    assert (list(counted(phone)["leads"]), phone.stored["daily"]) == ([NOWRUZ], stored)
