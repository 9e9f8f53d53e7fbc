import json
import re

import pytest
from playwright.sync_api import expect

from belot.daily.dates import shifted
from tests.browser.test_history import choose_file, press
from tests.daily.player import NOWRUZ, DailyPlayer, time_at
from tests.daily.test_days import STORED, TOMORROW
from tools.harness.playing import CONTINUE, PLAYABLE, SHEET, open_game, play_until, take_turn

pytestmark = pytest.mark.installed

# Playwright's own clock would stay with the shared phone.
MOVABLE_CLOCK = """{
  const Real = Date;
  const now = () => Number(sessionStorage.getItem("now")) || Real.now();
  window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [now()])); }
    static now = now;
  };
}"""
DEAL_IN_PLAY = "() => localStorage.getItem('belot:daily-deal')"
HOME_STREAK = "async () => (await import('./daily/today.js')).dailyState(6).streak"


def set_clock(page, date, hour):
    page.evaluate("(now) => sessionStorage.setItem('now', now)", time_at(date, hour))


def go(page, screen, **params):
    going = "async (place) => (await import('./shell/router.js')).go(...place)"
    page.evaluate(going, [screen, params])


def near_the_end_of_a_fourth_day():
    player = DailyPlayer(TOMORROW, progress=STORED)
    player.play_deal()
    player.play_deal()
    player.play_deal(actions=19)
    return {f"belot:{key}": text for key, text in player.phone.stored.items()}


def test_a_streak_is_kept_past_midnight_carried_by_backup_and_broken(page, server, tmp_path):
    zone = {"timezoneId": "Asia/Tehran"}
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", zone)
    page.add_init_script(MOVABLE_CLOCK)
    page.add_init_script("navigator.share = async (data) => { window.shared = data }")
    open_game(page, server.url)
    page.evaluate("(kept) => { Object.assign(localStorage, kept) }", near_the_end_of_a_fourth_day())
    set_clock(page, TOMORROW, 23.9)
    streak = page.locator("[data-streak]")

    go(page, "daily")
    expect(streak).to_have_attribute("data-streak", "3")
    expect(page.locator(".calendar h2")).to_have_text("فروردین ۱۴۰۵")
    expect(page.locator('[aria-current="date"]')).to_have_text("۲")
    press(page, "start")
    take_turn(page)
    page.wait_for_selector(PLAYABLE)
    saved = page.evaluate(DEAL_IN_PLAY)
    set_clock(page, shifted(NOWRUZ, 2), 0.1)
    page.reload()
    page.wait_for_selector(PLAYABLE)
    assert page.evaluate(DEAL_IN_PLAY) == saved
    other = saved.replace('"assisted":false', '"assisted":true')
    page.evaluate("(other) => localStorage.setItem('belot:daily-deal', other)", other)
    take_turn(page)
    page.wait_for_selector('[data-screen="daily"]')
    assert page.evaluate(DEAL_IN_PLAY) == other
    page.evaluate("(saved) => localStorage.setItem('belot:daily-deal', saved)", saved)
    press(page, "start")
    page.wait_for_selector(PLAYABLE)
    assert page.evaluate(DEAL_IN_PLAY) == saved
    play_until(page, SHEET)
    page.click(CONTINUE)
    expect(page.locator("[data-daily-deal]")).to_have_count(3)
    expect(streak).to_have_attribute("data-streak", "4")
    press(page, "share", "send")
    page.wait_for_function("() => window.shared")
    heading, _, link = page.evaluate("() => shared.text").splitlines()
    assert re.fullmatch("\u202bبلوت، ۲ فروردین [🟩🟨🟥]{3}\u202c", heading)
    assert link.startswith(f"{server.url}#v2.day.")

    go(page, "backup")
    with page.expect_download() as download:
        press(page, "export")
    download.value.save_as(file := tmp_path / "backup.json")
    assert TOMORROW in json.loads(file.read_text())["daily"]["days"]
    page.evaluate("() => localStorage.clear()")
    assert page.evaluate(HOME_STREAK) == 0
    choose_file(page, file.read_bytes())
    page.wait_for_selector('[data-note="daily"]')
    assert page.evaluate(HOME_STREAK) == 4

    other = DailyPlayer().set_clock(NOWRUZ, hour=8)
    other.play_day()
    page.goto(other.link(name="Sara").replace("https://example.org/", server.url))
    expect(page.locator("[data-friend] .daily-leads")).to_have_count(2)
    press(page, "today")
    page.wait_for_selector(f'[data-day="{shifted(NOWRUZ, 2)}"] [data-streak="4"]')
    set_clock(page, shifted(NOWRUZ, 3), 1.5)
    page.wait_for_selector(f'[data-day="{shifted(NOWRUZ, 3)}"]')
    expect(streak).to_have_count(0)
    assert page.evaluate(HOME_STREAK) == 0
    expect(page.locator('[data-date][data-mark="onTime"]')).to_have_count(2)
