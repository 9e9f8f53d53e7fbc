"""Forced cards, "the rest are mine", and taps that are not choices."""

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import BOTS_WAIT_FOR_A_FINGER
from tests.written_deals import MADE_82_TO_80
from tools.harness.playing import (
    CONTINUE,
    PLAYABLE,
    REST_MS,
    SETTLING_MS,
    SHEET,
    from_the_sheets_menu,
    middle,
    open_game,
    saved_record,
    settle,
    timed_taps,
)
from tools.harness.saves import HANDS, save_after, save_at

pytestmark = pytest.mark.installed

CLAIM = '[data-action="claim"]'
ONLY_THE_SEVEN_OF_CLUBS = save_at(HANDS, "7S KS 9S JS / AC 9C JC")


def test_a_forced_card_plays_itself_only_with_the_setting(page, server):
    open_game(page, server.url, save=ONLY_THE_SEVEN_OF_CLUBS)
    expect(page.locator(PLAYABLE)).to_have_count(1)
    page.click('[data-action="menu"]')
    page.click('dialog [data-action="settings"]')
    page.check('[name="playForced"]')
    page.go_back()
    page.wait_for_selector(f'{PLAYABLE}:not([data-card="7C"])')
    assert "7C" in saved_record(page).deal.actions
    page.click('[data-action="undo"]')
    expect(page.locator(PLAYABLE)).to_have_count(8)


def test_a_claim_plays_the_deal_out_and_undo_passes_over_its_cards(page, server):
    open_game(page, server.url, save=save_at({0: "JH 9H AH TH AS TS AD AC"}))
    page.click(CLAIM)
    page.wait_for_selector(SHEET)
    deal = saved_record(page).deal
    assert [trick.winner("H") for trick in deal.tricks] == [0] * 8
    from_the_sheets_menu(page, "undo-last")
    page.wait_for_selector("[data-bid]")
    assert saved_record(page).deal.actions == ()


def test_tapping_the_carpet_puts_a_lifted_card_back(page, server):
    open_game(page, server.url, save=save_at(HANDS))
    page.wait_for_timeout(SETTLING_MS)
    page.locator(PLAYABLE).last.tap()
    expect(page.locator('[data-card][aria-pressed="true"]')).to_have_count(1)
    page.touchscreen.tap(*middle(page.locator(".carpet")))
    expect(page.locator('[data-card][aria-pressed="true"]')).to_have_count(0)
    assert saved_record(page).deal.actions == ("H",)


def test_a_finger_that_was_hurrying_the_bots_does_not_deal(page, server):
    open_game(page, server.url, save=save_after(MADE_82_TO_80), hurry=False)
    settle(page)
    spot = middle(page.locator(CONTINUE))
    from_the_sheets_menu(page, "undo-last")
    page.wait_for_selector(PLAYABLE)
    page.evaluate(f"() => {{ {BOTS_WAIT_FOR_A_FINGER} }}")
    page.locator(PLAYABLE).first.click()
    page.wait_for_selector('[data-next="step"]')
    tap = timed_taps(page, spot)
    tap(0)
    page.wait_for_selector(CONTINUE)
    for seconds in (0.7, 1.4, 2.1, 2.8, 3.5, 4.2):
        tap(seconds)
    assert len(saved_record(page).match.deals) == 1
    page.wait_for_timeout(REST_MS)
    page.touchscreen.tap(*spot)
    page.wait_for_selector(SHEET, state="detached")
