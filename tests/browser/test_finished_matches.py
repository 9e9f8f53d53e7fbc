"""No match is lost or misnamed, whichever way it is left."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_offline_saves import CONFIRM, FILL_STORAGE
from tools.builder import ROOT
from tools.harness.faults import (
    ENGINE_READY,
    QUICK_PLAY,
    RESUME,
    resume_a_deal,
    start_holding,
    stored,
)
from tools.harness.playing import CONTINUE, RESULT, open_game, saved_record, timed_taps
from tools.harness.records import finished
from tools.harness.saves import HANDS, cards_short, save_at

pytestmark = pytest.mark.installed

ENDING = '[data-action="ending"]'
ROWS = '[data-action="open-match"]'
HAND = "[data-hand] [data-card]"
MAY_BE_CLEARED = '[data-notice="not-persistent"]'
NOT_ARCHIVED = '[data-notice="common.notArchived"]'
FULL_ARCHIVE = """if (location.host && !sessionStorage.hasRoom)
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }"""
REFUSE_PERSISTENCE = """window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => { asked++; return false }"""


def press(page, *actions):
    for action in actions:
        page.click(f'[data-action="{action}"]')


def open_home(page, url, save):
    """With a save as the first release left it: no summary."""
    start_holding(page, {"match": save})
    page.goto(url)


def test_a_match_left_in_its_last_trick_is_archived_and_its_result_waits(page, server):
    page.add_init_script(REFUSE_PERSISTENCE)
    open_home(page, server.url, cards_short(finished(1), 3))
    expect(page.locator(MAY_BE_CLEARED)).to_be_visible()
    expect(page.locator(RESUME)).to_have_count(0)
    assert page.evaluate("() => { dispatchEvent(new Event('appinstalled')); return asked }") == 2

    page.reload()
    page.click(ENDING)
    page.click(CONTINUE)
    page.wait_for_selector(RESULT)
    press(page, "home")
    page.wait_for_selector(QUICK_PLAY)
    expect(page.locator(f"{ENDING}, {RESUME}, {MAY_BE_CLEARED}")).to_have_count(0)
    press(page, "history")
    expect(page.locator(ROWS)).to_have_count(1)


def test_a_match_closed_at_its_last_sheet_stays_deleted(page, server):
    open_home(page, server.url, finished(1))
    press(page, "history", "open-match", "delete-match", "confirm")
    page.wait_for_selector(".blank")
    page.reload()
    page.wait_for_selector(".blank")
    assert stored(page) is None


@pytest.mark.parametrize("is_all_full", [False, True])
def test_a_match_that_the_archive_refused_outlives_the_next(page, server, is_all_full):
    page.add_init_script(FULL_ARCHIVE)
    open_home(page, server.url, finished(1))
    page.wait_for_selector(NOT_ARCHIVED)
    if is_all_full:
        page.evaluate(FILL_STORAGE)
    page.click(QUICK_PLAY)
    page.wait_for_selector(HAND)
    assert stored(page, "match" if is_all_full else "pending:1") == finished(1)

    page.evaluate("() => { sessionStorage.hasRoom = 1 }")
    page.go_back()
    page.reload()
    press(page, "history")
    expect(page.locator(ROWS)).to_have_count(1)
    assert stored(page, "pending:1") is None


def test_forward_to_a_match_that_never_began_asks_before_replacing_one(page, server):
    open_game(page, server.url)
    page.evaluate("() => { Worker.prototype.postMessage = () => {} }")
    page.click(QUICK_PLAY)
    page.wait_for_selector('[data-screen="table"]')
    page.go_back()
    page.evaluate("(save) => localStorage.setItem('belot:match', save)", save_at(HANDS))
    page.reload()
    page.go_forward()
    press(page, "cancel")
    page.wait_for_selector(RESUME)
    assert saved_record(page).id == "test"
    page.go_forward()
    page.click(CONFIRM)
    page.wait_for_selector(HAND)
    assert saved_record(page).id != "test"


def test_two_tabs_keep_each_others_settings(page, server):
    other = page.context.new_page()
    other.add_init_script("delete Navigator.prototype.vibrate")
    for tab in (page, other):
        tab.goto(server.url)
        press(tab, "settings")
    page.click('[name="vibration"]')
    other.click('[name="fourColour"]')
    expect(other.locator('[name="vibration"]')).to_have_count(0)
    expect(page.locator("html.four-colour")).to_have_count(1)
    expect(page.locator('[name="fourColour"]')).to_be_checked()
    settings = json.loads(stored(page, "settings"))
    assert (settings["vibration"], settings["fourColour"]) == (False, True)


def test_a_save_set_aside_is_in_settings_after_a_reload(page, server):
    open_home(page, server.url, "{broken")
    page.wait_for_selector('[data-notice="save-damaged"]')
    page.reload()
    press(page, "settings")
    with page.expect_download() as copy:
        press(page, "copy-aside")
    assert copy.value.path().read_text() == "{broken"
    press(page, "delete-aside", "confirm")
    expect(page.locator("[data-aside]")).to_have_count(0)


def test_summary_version_1_is_read_only_for_its_own_record(page, server):
    page.goto(server.url)
    states = page.evaluate(
        """async (summary) => {
          const { savedState } = await import("./match/saved.js");
          localStorage.setItem("belot:summary", summary);
          return ["record", "recorb"].map((record) => {
            localStorage.setItem("belot:match", record);
            return savedState();
          });
        }""",
        (ROOT / "tests/fixtures/summary-v1.json").read_text(),
    )
    assert states == ["finished", "unknown"]


def test_only_a_deliberate_start_replaces_a_match_or_the_setup(page, server):
    resume_a_deal(page, server.url)
    page.go_back()
    press(page, "new-match")
    press(page, "seats")
    page.fill('[name="name-0"]', "Ana")
    page.press('[name="name-0"]', "Enter")
    expect(page.locator('[name="name-0"]')).not_to_be_focused()
    press(page, "start")
    page.wait_for_selector(CONFIRM)
    page.wait_for_function("() => !document.getAnimations().length")
    box = page.locator(CONFIRM).bounding_box()
    press(page, "cancel")
    expect(page.locator("dialog")).to_have_count(0)

    # Start lies under "Start new". Each tap carries its own time, so load cannot delay it.
    start = page.locator('[data-action="start"]')
    start.scroll_into_view_if_needed()
    under = start.bounding_box()
    spot = box["x"] + box["width"] / 2, max(box["y"], under["y"]) + 5
    tap = timed_taps(page, spot)
    for seconds in (0, 0.8, 1.6, 1.9):
        tap(seconds)
        page.wait_for_selector(CONFIRM)
        page.wait_for_timeout(400)
    reached = page.evaluate("(spot) => document.elementFromPoint(...spot).dataset.action", spot)
    assert reached == "confirm"
    assert saved_record(page).id == "test"
    assert "Ana" not in stored(page, "settings")
    page.click(CONFIRM)
    page.wait_for_selector(HAND)
    assert "Ana" in stored(page, "settings")


def test_pressing_back_or_home_twice_stays_in_the_game(page, server):
    twice = "(button) => [button.click(), button.click()]"
    page.goto(server.url + "#tgWebAppVersion=8.0")
    press(page, "settings")
    page.locator('[data-action="back"]').evaluate(twice)
    page.wait_for_selector(ENGINE_READY)
    page.click(QUICK_PLAY)
    press(page, "menu")
    page.locator('dialog [data-action="home"]').evaluate(twice)
    page.wait_for_selector(RESUME)
    assert page.url == server.url


def test_a_busy_phone_is_not_told_of_a_tab_that_does_not_exist(page, server):
    page.add_init_script("AbortSignal.timeout = () => (window.ranOut = AbortSignal.abort())")
    open_home(page, server.url, save_at(HANDS))
    page.click(RESUME)
    page.wait_for_selector(f"{HAND}, {CONFIRM}")
    assert page.evaluate("() => window.ranOut?.aborted")
    assert page.query_selector(CONFIRM) is None
