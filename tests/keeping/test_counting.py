"""Every screen counts the same things."""

from belot.daily.dates import shifted
from tests.daily.player import NOWRUZ, DailyPlayer
from tests.keeping.samples import days_until, diary_of, fixture
from tests.progress.player import BEFORE_THE_BLUNDER, Judge, save_with
from tools.harness.records import finished

ON_THE_SHEET = save_with(f"{BEFORE_THE_BLUNDER} TS", finish=True)


def test_take_back_on_a_sheet_takes_the_line_out_of_statistics_and_puzzles_for_good():
    judge = Judge(each_loses=20, match=ON_THE_SHEET)
    judge.judge()
    phone, backup = judge.phone, judge.phone.export()
    assert phone.ask("losses")["deals"] == 1
    assert judge.puzzle(today=1)
    phone.ask("undo", ON_THE_SHEET)
    assert (phone.ask("losses"), judge.puzzle(today=1)) == (None, None)
    phone.restore(backup)
    assert (phone.ask("losses"), judge.puzzle(today=1)) == (None, None)


def test_deals_left_unjudged_at_closing_are_known_to_wait_and_need_no_next_match():
    judge = Judge(each_loses=20, match=finished(1))
    judge.phone.ask("close_match", finished(1))
    assert "match" not in judge.phone.stored
    waiting = judge.count()["waiting"]
    judge.judge()
    assert (judge.phone.ask("losses")["deals"], judge.count()["waiting"]) == (waiting, 0)


def test_points_lost_are_there_before_a_first_match_has_ended():
    judge = Judge(each_loses=20, match=ON_THE_SHEET)
    judge.judge()
    assert (judge.phone.statistics(), judge.phone.ask("losses")["deals"]) == (None, 1)


def test_a_streak_that_finishing_yesterday_would_save_is_shown_here_and_on_home():
    tomorrow = shifted(NOWRUZ, 1)
    player = DailyPlayer(progress=diary_of(days_until(shifted(NOWRUZ, -1), 5)))
    player.play_deal(actions=3)
    day, (run,) = player.set_clock(tomorrow).day(), player.phone.summaries["daily"]["runs"]
    assert (day["streak"], day["toFinish"]) == (5, NOWRUZ)
    assert (run["days"], run["through"]) == (5, tomorrow)
    assert player.set_clock(shifted(NOWRUZ, 2)).day()["streak"] == 0
    assert player.set_clock(tomorrow).play_day(NOWRUZ)["streak"] == 6


def test_a_friends_result_for_an_earlier_day_can_be_found_again():
    player = DailyPlayer(shifted(NOWRUZ, 3))
    player.day(link=fixture("link-v2-day.txt"))
    today = player.day()
    assert today["friendsOn"] == today["calendar"]["friends"] == [NOWRUZ]
    assert [friend["name"] for friend in player.day(date=NOWRUZ)["friends"]] == ["مهسا"]
