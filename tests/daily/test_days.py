"""The daily challenge through the session, as the page plays it."""

import json
from functools import cache

import pytest

from belot.bots import make_bot
from belot.daily.attempt import experts_play, moves_of
from belot.daily.dates import shifted
from belot.daily.deals import daily_deal
from belot.record import record_from_text
from belot.replay import moments_of
from belot.sharing.challenge import margin
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.phones import (
    ask_engine,
    data_of,
    notes_in,
    phone_with,
    refusal,
    set_aside,
)
from tests.sharing.test_link import FIXTURES
from tools.harness.phone import Phone, RefusedError

STORED = (FIXTURES / "daily-v1.json").read_text("utf-8")
LINK = (FIXTURES / "link-v2-day.txt").read_text("utf-8").strip()
LEADS = [82, -120, 28]  # of its last day
YESTERDAY, TOMORROW = shifted(NOWRUZ, -1), shifted(NOWRUZ, 1)


@cache
def played_today():
    player = DailyPlayer()
    player.play_day()
    return player.progress


def test_the_day_is_the_players_own_date():
    player = DailyPlayer()
    assert player.set_clock(NOWRUZ, hour=1.5).day()["date"] == NOWRUZ
    assert player.set_clock(NOWRUZ, hour=23.9, zone=-480).day()["date"] == NOWRUZ
    assert player.progress is None


def test_the_first_attempt_goes_on_where_it_was_left_and_has_no_help():
    player = DailyPlayer()
    left = player.play_deal(actions=14)["record"]
    assert player.day()["next"]["isBegun"]
    resumed = player.play_deal(actions=0)
    assert resumed["record"] == left
    assert (resumed["frames"][-1]["may"]["hint"], resumed["frames"][-1]["may"]["undo"]) == (
        None,
        None,
    )


def test_a_finished_deal_cannot_be_played_again_except_as_practice():
    player = DailyPlayer(progress=played_today())
    first = player.day()["deals"][0]
    assert player.ask("open_daily", date=NOWRUZ, number=0)["frames"][-1]["phase"] == "sheet"
    practice = ask_engine("practise", first["record"], deal=0, seat=0, kept=0)
    assert practice["frames"][-1]["lineup"]["title"] == "practice"
    other_tab = json.loads(first["record"])
    other_tab["deals"][0]["actions"] = "pass"
    for player.phone.stored["daily-deal"] in (practice["record"], json.dumps(other_tab)):
        assert player.day()["deals"][0] == first
    assert player.progress == played_today()


def test_a_single_deal_is_never_shared_as_that_would_show_its_cards():
    player = DailyPlayer(progress=played_today())
    sheet = player.ask("open_daily", date=NOWRUZ, number=0)
    may, record = sheet["frames"][-1]["may"], sheet["record"]
    assert (may["review"], may["share"]) == (True, False)
    assert not ask_engine("review", record, deal=0)["data"]["mayShare"]
    practice = ask_engine("practise", record, deal=0, seat=0, kept=30)["record"]
    for played in (record, practice):
        with pytest.raises(RefusedError) as refused:
            data_of(ask_engine("share_deal", played, deal=0, now=player.now))
        assert refused.value.details["reason"] == "not_offered"


def test_no_deal_is_opened_early_and_no_day_sent_unfinished():
    player = DailyPlayer()
    assert refusal(lambda: player.ask("open_daily", date=NOWRUZ, number=1)) == "not_offered"
    assert refusal(lambda: player.ask("open_daily", date=TOMORROW, number=0)) == "not_offered"
    assert refusal(player.link) == "deal_in_progress"
    assert refusal(lambda: player.day(date="2026-02-30")) == "bad_request"


def test_each_deal_is_scored_against_the_expert_from_where_the_two_part():
    day = DailyPlayer(progress=played_today()).day()
    for result in day["deals"]:
        deal, seed = daily_deal(NOWRUZ, result["number"])
        while (seat := deal.to_act) is not None:
            bot = make_bot("club" if seat else "expert", seed=seed)
            deal = deal.apply(bot.choose(deal.view(seat)))
        mine, parted = record_from_text(result["record"]).deal, result["parting"]
        assert result["lead"]["points"] == margin(mine, 0) - margin(deal, 0)
        place = parted["step"] - 1
        assert moments_of(mine)[place].to_act == moments_of(deal)[place].to_act == 0
        assert (parted["mine"], parted["experts"]) == (mine.actions[place], deal.actions[place])
        assert parted["mine"] != parted["experts"]
    assert day["lead"]["points"] == sum(result["lead"]["points"] for result in day["deals"])


def test_one_who_plays_as_the_expert_is_level():
    daily = daily_deal(NOWRUZ, 0)
    experts = experts_play(daily, daily.deal)
    assert experts_play(daily, experts) == experts
    stored = json.loads(played_today())
    stored["days"][NOWRUZ] |= {"moves": [moves_of(experts)], "expert": [""]}
    (result,) = DailyPlayer(progress=json.dumps(stored)).day()["deals"]
    assert (result["lead"]["verdict"], result["parting"], result["isSamePlay"]) == (
        "level",
        None,
        True,
    )


@pytest.mark.parametrize(("days_later", "mark"), [(1, "onTime"), (2, "late")])
def test_a_day_begun_on_time_may_be_ended_on_the_next(days_later, mark):
    player = DailyPlayer().set_clock(NOWRUZ, hour=23.9)
    player.play_deal(actions=3)
    player.set_clock(shifted(NOWRUZ, days_later))
    assert player.day()["toFinish"] == (NOWRUZ if mark == "onTime" else None)
    day = player.play_day(NOWRUZ)
    assert (day["calendar"]["marks"], day["streak"]) == ({NOWRUZ: mark}, int(mark == "onTime"))


def test_a_past_day_is_outside_the_streak():
    day = DailyPlayer(progress=played_today()).play_day(YESTERDAY)
    assert (day["standing"], day["streak"], day["calendar"]["marks"][YESTERDAY]) == (
        "outside",
        1,
        "late",
    )


def test_a_changed_clock_loses_nothing():
    player = DailyPlayer(progress=STORED)
    before = player.day()
    for wrong in ("1970-01-02", "2031-05-05"):
        assert player.set_clock(wrong).day()["streak"] == 0
        assert player.day(date=NOWRUZ)["deals"] == before["deals"]
    player.play_deal(actions=2)
    after = player.set_clock(NOWRUZ).day()
    assert (after["streak"], after["deals"]) == (3, before["deals"])
    assert player.set_clock(YESTERDAY, zone=-480).day()["streak"] == 3


@pytest.mark.parametrize(("zone", "streak"), [(660, 2), (-480, 1)], ids=["flew", "stayed"])
def test_a_date_that_a_flight_skipped_breaks_no_streak(zone, streak):
    player = DailyPlayer().set_clock(NOWRUZ, hour=20, zone=-480)
    player.play_day()
    player.set_clock(shifted(NOWRUZ, 2), hour=9, zone=zone)
    assert player.day()["streak"] == streak - 1
    assert player.play_day()["streak"] == streak


def test_version_1_still_opens_with_the_scores_that_it_had():
    player = DailyPlayer(progress=STORED)
    day = player.day()
    assert [deal["lead"]["points"] for deal in day["deals"]] == LEADS
    assert (day["streak"], len(day["friends"]), len(day["calendar"]["marks"])) == (3, 1, 5)
    assert (player.progress, player.phone.set_aside) == (STORED, [])
    player.phone.ask("summarise", keys=["daily"])
    summary = (FIXTURES / "daily-summary-v1.json").read_text().replace('"from"', '"since"')
    assert player.phone.summaries["daily"] | {"version": 1} == json.loads(summary)


def test_damage_spoils_only_its_own_day_and_a_newer_version_is_left_alone():
    for damage in ({"moves": 3}, {"zone": "x"}, {"moves": ["Saaaa"], "expert": [""]}):
        stored = json.loads(STORED)
        stored["days"][NOWRUZ] |= damage
        player = DailyPlayer(progress=json.dumps(stored))
        day = player.day()
        assert (day["deals"], day["next"]["number"], day["streak"]) == ([], 0, 2)
        assert day["calendar"]["marks"].keys() >= stored["days"].keys() - {NOWRUZ}
        ((key, copy),) = set_aside(player.phone)
        assert (key, json.loads(copy)["days"][NOWRUZ]) == ("daily", stored["days"][NOWRUZ])
    assert DailyPlayer(progress="{}").day()["calendar"]["marks"] == {}
    assert refusal(DailyPlayer(progress='{"version":3}').day) == "record_newer"


def test_a_friends_result_waits_for_the_player_and_then_stands_beside_theirs():
    player = DailyPlayer(YESTERDAY)
    early = player.day(link=f"Belot 🟩\n{LINK[:50]}\n{LINK[50:]}).")
    assert (early["date"], early["standing"], early["next"]) == (NOWRUZ, "ahead", None)
    assert [(friend["name"], friend["leads"]) for friend in early["friends"]] == [("مهسا", [])]
    day = player.set_clock(NOWRUZ).play_day()
    (friend,) = player.day(link=LINK)["friends"]
    assert day["friends"] == [friend]
    theirs = DailyPlayer(progress=STORED).day()["deals"]
    pairs = zip(theirs, day["deals"], strict=True)
    leads = [their["mine"] - own["experts"] for their, own in pairs]
    assert [lead["points"] for lead in friend["leads"]] == leads
    assert friend["verdict"] == ("ahead" if day["lead"]["points"] > sum(leads) else "behind")


def test_an_own_link_adds_no_friend_and_the_name_is_remembered():
    player = DailyPlayer(progress=played_today())
    link = player.link(name="Sara")
    assert (player.day(link=link)["friends"], player.link()) == ([], link)
    assert player.ask("share_day", date=NOWRUZ, name="x" * 17)["data"]["isNameTooLong"]


def test_a_cut_or_changed_link_is_refused():
    player = DailyPlayer()
    assert refusal(lambda: player.day(link=LINK[:-3])) == "link_cut"
    assert refusal(lambda: player.day(link=LINK.replace("03-21", "03-20"))) == "link_damaged"


def test_two_phones_join_their_days_and_each_keeps_its_own_result_with_the_other_beside_it():
    later = DailyPlayer().set_clock(NOWRUZ, hour=22)
    own_lead = later.play_day()["lead"]
    later.set_clock(TOMORROW).play_day()
    left = later.set_clock(shifted(NOWRUZ, 2)).play_deal(actions=9)["record"]
    one, other = phone_with(daily=STORED), later.phone
    files = one.export(), other.export()
    assert notes_in(one.restore(files[1])) == notes_in(other.restore(files[0])) == ["daily"]
    ones, others = (json.loads(phone.export())["daily"]["days"] for phone in (one, other))
    first, second = ones.pop(NOWRUZ), others.pop(NOWRUZ)
    assert ones == others
    assert (first.pop("others"), second.pop("others")) == ([second], [first])
    assert later.day(date=NOWRUZ)["lead"] == own_lead
    assert one.restore(files[1])["headline"] == "nothingNew"
    joined = DailyPlayer(shifted(NOWRUZ, 2), progress=one.stored["daily"])
    assert joined.day()["streak"] == 4
    assert joined.play_deal(actions=0)["record"] == left
    assert [deal["lead"]["points"] for deal in joined.day(date=NOWRUZ)["deals"]] == LEADS


def test_years_of_days_fit_in_a_backup():
    stored = json.loads(STORED)
    stored["days"] = {shifted(NOWRUZ, -back): stored["days"][NOWRUZ] for back in range(1000)}
    new = Phone()
    new.restore(phone_with(daily=json.dumps(stored)).export())
    assert json.loads(new.export())["daily"]["days"] == stored["days"]
