"""What af665ed stored, from fixtures that its own code wrote."""

import json

from belot.daily.dates import shifted
from belot.record import record_from_text
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.keeping.samples import fixture
from tools.harness.phone import Phone


def test_a_long_daily_history_keeps_its_streak_and_its_old_friends():
    player = DailyPlayer(progress=fixture("daily-v1-long.json"))
    assert (player.day()["streak"], player.day()["longest"]) == (60, 60)
    friends = player.day(date=shifted(NOWRUZ, -100))["friends"]
    assert {friend["name"] for friend in friends} == {"Sara", "نیما"}


def test_the_daily_deal_in_play_goes_on():
    saved = record_from_text(fixture("record-v1-daily.json"))
    day = {"begun": saved.started, "zone": 210, "generation": 6, "onTime": True}
    days = {NOWRUZ: day | {"moves": [""], "expert": [""]}}
    player = DailyPlayer(progress=json.dumps({"version": 1, "days": days}))
    player.phone.stored["daily-deal"] = fixture("record-v1-daily.json")
    reply = player.phone.send("open_daily", date=NOWRUZ, number=0, now=saved.started, zone=210)
    assert record_from_text(reply["record"]).deal == saved.deal


def test_a_won_pad_in_the_archive_is_listed_and_exported():
    entry = json.loads(fixture("archive-entry-v1-pad.json"))
    phone = Phone({f"archive/{part}/{entry['key']}": entry[part] for part in ("record", "summary")})
    (row,) = phone.ask("list_matches", keys=phone.archived_keys())
    assert (row["isPad"], row["totals"], row["winner"]) == (True, [372, 62], 0)
    assert json.loads(phone.export())["matches"] == [json.loads(entry["record"])]
