"""Coming back to what the phone has kept, by touch and in a hurry."""

import json

import pytest
from playwright.sync_api import expect

from belot.record import record_from_text
from belot.sharing.challenge import Challenge
from belot.sharing.link import challenge_from_link, challenge_to_fragment
from tests.browser.test_daily import go
from tests.browser.test_history import LESSONS, import_file
from tests.daily.player import NOWRUZ
from tests.daily.test_days import LINK, STORED
from tests.ladder.climbs import progress_of
from tests.pad.pads import entered, new_pad
from tests.phones import phone_with
from tests.progress.player import BEFORE_THE_BLUNDER, Judge, save_with
from tools.harness.faults import RESUME, hand, start_holding, stored
from tools.harness.playing import (
    DOUBLE_TAP_MS,
    DRUMMING_MS,
    PLAYABLE,
    middle,
    open_game,
    play_until,
    take_turn,
    timed_taps,
)
from tools.harness.records import finished
from tools.harness.saves import HANDS, save_at

pytestmark = pytest.mark.installed

CAPOT = {"capot": 0}
TOTALS = "[data-total]"
# All within one task, so that every letter is asked about before the first is answered.
TYPE_AT_ONCE = """(field, name) => {
  field.value = "";
  for (const letter of name) {
    field.value += letter;
    field.dispatchEvent(new Event("input"));
  }
}"""


def control(page, action):
    return page.locator(action if "[" in action else f'[data-action="{action}"]').first


def tap(page, *actions):
    for action in actions:
        control(page, action).wait_for()
        page.wait_for_timeout(DRUMMING_MS + 100 if action == "confirm" else DOUBLE_TAP_MS)
        control(page, action).tap()


def double_tap(page, action):
    control(page, action).evaluate("(target) => target.scrollIntoView({ block: 'center' })")
    page.wait_for_timeout(DOUBLE_TAP_MS)
    tap_at = timed_taps(page, middle(control(page, action)))
    tap_at(0)
    tap_at(0.09)


def open_with(page, url, kept, **settings):
    start_holding(page, kept)
    open_game(page, url, language="en", **settings)


def test_statistics_finish_the_deals_that_wait_before_any_match_has_ended(page, server):
    judge = Judge()
    judge.count(save_with(BEFORE_THE_BLUNDER, finish=True))
    open_with(page, server.url, judge.phone.stored, coach=True)
    tap(page, "history")
    page.evaluate("async () => { (await import('./engine/idle.js')).idleFor(0) }")
    tap(page, '[value="statistics"]')
    losses = page.locator('[data-figures="losses"]')
    expect(losses).to_contain_text("The coach is still checking 1 deal…")
    expect(losses).not_to_contain_text("Play a deal")
    page.evaluate("async () => { (await import('./engine/idle.js')).idleFor(Infinity) }")
    expect(losses.locator('[data-trend="early"]')).to_contain_text("you have 1.")
    expect(losses).not_to_contain_text("still checking")


def test_a_friends_result_for_another_day_is_found_again(page, server):
    open_game(page, f"{server.url}#{LINK.rpartition('#')[2]}", language="en")
    tap(page, "today")
    double_tap(page, "friends-day")
    expect(page.locator(f'[data-day="{NOWRUZ}"]')).to_be_visible()
    expect(page.locator("[data-friend]")).to_have_count(1)
    dotted = page.locator("[data-date][data-friends]")
    expect(dotted).to_have_attribute("aria-label", "March 21, 2026, A friend's result")


def test_an_interrupted_challenge_goes_on_unassisted(page, server):
    fragment = challenge_to_fragment(Challenge(record_from_text(finished(5)).deal, 0, name="Sara"))
    open_game(page, f"{server.url}#{fragment}", language="en")
    tap(page, "accept")
    play_until(page, PLAYABLE, by="tap")
    take_turn(page, by="tap")
    page.wait_for_selector(PLAYABLE)
    cards = hand(page)
    page.close()

    page = page.context.new_page()
    page.goto(server.url)
    tap(page, "friends", "challenges", "open-challenge")
    expect(control(page, "accept")).to_have_text("Go on from where you stopped")
    expect(page.locator('[data-warning="knowsTheCards"]')).to_have_count(0)
    double_tap(page, "accept")
    page.wait_for_selector(PLAYABLE)
    assert hand(page) == cards
    assert not record_from_text(stored(page, "challenge-deal")).assisted


def test_a_name_typed_faster_than_the_engine_answers_is_remembered_by_both_shares(page, server):
    def open_the_deal():
        go(page, "share", record=finished(5), deal=0)
        return page.locator('[data-screen="share"] [name="name"]')

    open_with(page, server.url, {"daily": STORED})
    open_the_deal().evaluate(TYPE_AT_ONCE, "Shirin")
    go(page, "daily", date=NOWRUZ)
    tap(page, "share")
    field = page.locator('dialog [name="name"]')
    expect(field).to_have_value("Shirin")
    field.evaluate(TYPE_AT_ONCE, "Farhad")
    tap(page, "close")
    page.wait_for_function("() => localStorage.getItem('belot:sender').includes('Farhad')")
    page.reload()
    expect(open_the_deal()).to_have_value("Farhad")
    assert challenge_from_link(page.input_value('[name="link"]')).name == "Farhad"


def test_a_won_pad_leaves_the_history_only_after_a_question(page, server):
    open_with(page, server.url, {"pad": entered(new_pad(), CAPOT, CAPOT)["text"]})
    tap(page, "history", "open-match", "pad-setup", '[name="target"][value="1001"]')
    double_tap(page, "start")
    expect(page.locator("dialog")).to_contain_text("leaves History")
    tap(page, "cancel", "back")
    expect(page.locator("[data-winner]")).to_be_visible()
    tap(page, "pad-setup", '[name="target"][value="1001"]', "start", "confirm")
    expect(control(page, "add-deal")).to_be_visible()
    tap(page, "back")
    expect(page.get_by_text("No matches yet")).to_be_visible()


def test_an_import_offers_a_parted_match_and_keeps_both_pads(page, server):
    ours, theirs = save_at(HANDS, "KH"), save_at(HANDS, "7H")
    our_pad = entered(new_pad(), {"typed": "100"})["text"]
    other_pad = entered(new_pad(seed=1), CAPOT)["text"]
    open_with(page, server.url, {"match": ours, "pad": our_pad})
    tap(page, "settings", "backup")
    outcome = import_file(page, phone_with(match=theirs, pad=other_pad).export())
    expect(outcome).to_contain_text("Yours was kept")
    expect(outcome.locator('[data-note="padWaiting"]')).to_be_visible()
    assert stored(page) == ours
    control(page, "use-live").evaluate("(button) => [button.click(), button.click()]")
    expect(outcome).to_contain_text("Your unfinished match is waiting on Home")
    assert stored(page) == theirs

    go(page, "score-pad")
    expect(page.locator(TOTALS)).to_have_text(["100", "62"])
    expect(control(page, "other-pad")).to_contain_text("252 to 0")
    double_tap(page, "other-pad")
    expect(control(page, "other-pad")).to_contain_text("100 to 62")
    expect(page.locator(TOTALS)).to_have_text(["252", "0"])


def test_damage_is_announced_and_its_copy_is_in_settings(page, server):
    damaged = '{"version":1,"won":[1,"x"],"unaided":[]}'
    open_with(page, server.url, {"ladder": damaged})
    expect(page.locator('[data-notice="save-damaged"]')).to_contain_text("in Settings")
    expect(page.locator(".home-honour")).to_have_text("Stage 1 hero")
    tap(page, "dismiss", "settings")
    with page.expect_download() as copy:
        tap(page, "copy-aside")
    assert copy.value.path().read_text() == damaged


def test_an_export_without_the_archive_has_all_the_rest_and_says_so(page, server):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'UnknownError') }")
    open_with(page, server.url, {"pending:1": finished(1), "daily": STORED, "lessons": LESSONS})
    go(page, "backup")
    with page.expect_download() as download:
        tap(page, "export")
    outcome = page.locator('[data-job="export"] .backup-outcome')
    expect(outcome).to_contain_text("Matches in this backup: 1.")
    expect(outcome).to_contain_text("This file has no History")
    expect(outcome).not_to_contain_text("could not be read")
    file = json.loads(download.value.path().read_text("utf-8"))
    assert file["matches"] == [json.loads(finished(1))]
    assert file["lessons"] == json.loads(LESSONS)
    assert file["daily"]["days"].keys() == json.loads(STORED)["days"].keys()


def test_home_the_guide_the_lessons_and_settings_need_no_python(page, server):
    lessons = '{"version":1,"done":["follow"]}'
    kept = {"match": save_at(HANDS), "ladder": progress_of([1]), "lessons": lessons}
    open_with(page, server.url, kept)
    page.wait_for_selector(f"{RESUME} small")
    page.wait_for_selector(".home-honour")
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.reload()
    expect(page.locator(RESUME)).to_contain_text("Us 0, them 0")
    expect(page.locator(".home-honour")).to_have_text("Stage 1 hero")
    tap(page, "lessons")
    expect(page.locator("[data-done]")).to_have_count(1)
    tap(page, "back", "settings", '[name="fourColour"]')
    assert json.loads(stored(page, "settings"))["fourColour"] is True
    tap(page, "about")
    expect(page.locator("[data-chapter]").first).to_be_visible()
    assert page.get_attribute("html", "data-engine") != "ready"
