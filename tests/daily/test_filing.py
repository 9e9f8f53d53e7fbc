"""Old days move to the archive by month, and no screen can tell."""

import json

import pytest

from belot.daily.dates import shifted
from belot.daily.diary import DATES_KEPT, MONTHS, MOST_DATES_BEFORE_ARCHIVING
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.keeping.samples import days_until, diary_of, fixture
from tests.keeping.test_cuts import cut_at_each_write
from tests.phones import kept, set_aside

TODAY = shifted(NOWRUZ, 200)
# The longest run is all filed, and the latest reaches from the filed days into the others.
DAYS = days_until(shifted(NOWRUZ, 90), 120) | days_until(shifted(TODAY, -1), 70)
DAYS[shifted(NOWRUZ, 100)] = DAYS[NOWRUZ] | {"onTime": False}
DAYS[shifted(NOWRUZ, 101)] = DAYS[NOWRUZ] | {"moves": [""], "expert": [""]}
STORED = diary_of(DAYS, friends=json.loads(fixture("daily-v1.json"))["friends"])


def unfiled_and_filed():
    unfiled, filed = (DailyPlayer(TODAY, progress=STORED) for _ in range(2))
    filed.phone.ask("file_days")
    return unfiled, filed


def months_on(phone):
    return {key[len(MONTHS) :]: kept(phone, key) for key in phone.stored if key.startswith(MONTHS)}


def seen_by(player):
    """`friendsOn` names only recent dates. The calendar marks the others."""
    phone = player.phone
    calendars = [phone.ask("daily_calendar", date=shifted(TODAY, -n)) for n in range(0, 260, 20)]
    days = [player.day(date=date) | {"friendsOn": None} for date in (None, NOWRUZ)]
    return days, calendars, phone.export()


def test_each_old_day_is_in_its_month_and_only_the_latest_stay():
    _, filed = unfiled_and_filed()
    months, recent = months_on(filed.phone), kept(filed.phone, "daily")["days"]
    assert list(recent) == sorted(DAYS)[-DATES_KEPT:]
    assert all(date.startswith(month) for month in months for date in months[month]["days"])
    old = {date: day for month in months.values() for date, day in month["days"].items()}
    assert (old | recent, len(old) + len(recent)) == (DAYS, len(DAYS))


def test_streaks_the_calendar_old_results_and_the_backup_are_as_they_were():
    unfiled, filed = unfiled_and_filed()
    assert (filed.day()["streak"], filed.day()["longest"]) == (70, 120)
    assert len(filed.day(date=NOWRUZ)["friends"]) == 1
    assert seen_by(filed) == seen_by(unfiled)
    for player in (unfiled, filed):
        player.phone.ask("summarise", keys=["daily"])
    assert filed.phone.summaries == unfiled.phone.summaries


def test_filing_a_day_at_a_time_comes_to_the_same():
    player = DailyPlayer(TODAY)
    for date in sorted(DAYS):
        diary = kept(player.phone, "daily") or json.loads(STORED) | {"days": {}}
        diary["days"][date] = DAYS[date]
        player.phone.stored["daily"] = json.dumps(diary)
        player.phone.ask("file_days")
        assert len(kept(player.phone, "daily")["days"]) <= MOST_DATES_BEFORE_ARCHIVING
    assert seen_by(player) == seen_by(DailyPlayer(TODAY, progress=STORED))


@pytest.mark.parametrize("is_clock_put_back", [False, True])
def test_a_missed_day_among_the_filed_ones_can_be_played(is_clock_put_back):
    missed, players = shifted(NOWRUZ, 91), unfiled_and_filed()
    for player in players:
        player.set_clock(missed if is_clock_put_back else TODAY).play_day(missed)
    unfiled, filed = (player.set_clock(TODAY) for player in players)
    assert filed.day()["longest"] == 120 + is_clock_put_back
    assert seen_by(filed) == seen_by(unfiled)
    filed.phone.ask("file_days")
    assert seen_by(filed) == seen_by(unfiled)


def test_filing_that_is_cut_loses_no_day():
    expected, player = seen_by(DailyPlayer(TODAY, progress=STORED)), DailyPlayer(TODAY)
    for player.phone in cut_at_each_write({"daily": STORED}, lambda phone: phone.ask("file_days")):
        assert seen_by(player) == expected
        player.phone.ask("file_days")
        assert seen_by(player) == expected


def test_a_damaged_count_of_the_months_is_made_again():
    unfiled, filed = unfiled_and_filed()
    filed.phone.stored["daily"] = json.dumps(kept(filed.phone, "daily") | {"filed": 7})
    filed.phone.ask("file_days")
    assert seen_by(filed) == seen_by(unfiled)


def test_a_damaged_month_costs_no_other():
    _, filed = unfiled_and_filed()
    filed.phone.stored[f"{MONTHS}2026-04"] = "{"
    days = json.loads(filed.phone.export())["daily"]["days"]
    assert days == {date: day for date, day in DAYS.items() if not date.startswith("2026-04")}
    assert set_aside(filed.phone) == [(f"{MONTHS}2026-04", "{")]
