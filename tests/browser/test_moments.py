"""Moments at the table, and the score sheet that follows them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import hold_pauses_while
from tests.written_deals import CAPOT, NO_TRICK_WON
from tools.harness.playing import SHEET, from_the_sheets_menu, middle, open_game, saved_record
from tools.harness.saves import HANDS, cards_short, save_after, save_at

pytestmark = pytest.mark.installed

MOMENT = "[data-moment]"
BEFORE_A_RUFF = save_at(HANDS, "AS 8S 9S TS / 7S KS QS JS / AC 9C JC 7C / 8C KC TC")
BEFORE_GOING_INSIDE = cards_short(save_after(NO_TRICK_WON), 13)
START_OVER = """(sheet) => {
  sheet.style.display = "none";
  sheet.getBoundingClientRect();
  sheet.style.display = "";
}"""
MOTIONS = "(sheet) => sheet.getAnimations({subtree: true}).length"


@pytest.mark.parametrize(
    ("save", "card", "code", "cards_in_sight"),
    [(BEFORE_A_RUFF, "7H", "ruff", 4), (BEFORE_GOING_INSIDE, "AD", "inside", 0)],
    ids=["ruff", "inside"],
)
def test_a_moment_covers_no_card_and_a_tap_skips_it(page, server, save, card, code, cards_in_sight):
    hold_pauses_while(page, MOMENT)
    open_game(page, server.url, save=save, hurry=False)
    page.click(f'[data-hand] [data-card="{card}"]')
    expect(page.locator(MOMENT)).to_have_attribute("data-moment", code)
    played = page.locator("[data-played]")
    expect(played).to_have_count(cards_in_sight)
    top = page.locator(MOMENT).bounding_box()["y"]
    assert all(box["y"] + box["height"] < top for box in (p.bounding_box() for p in played.all()))
    page.touchscreen.tap(*middle(page.locator(".carpet")))
    expect(page.locator(f'[data-moment="{code}"]')).to_have_count(0)


def test_a_capot_is_skipped_looked_at_again_and_left(page, server):
    open_game(page, server.url, save=save_after(CAPOT), language="en", reducedMotion=False)
    sheet = page.locator(SHEET)
    sheet.evaluate("(sheet) => sheet.style.setProperty('--motion', 1000)")
    sheet.evaluate(START_OVER)
    assert sheet.evaluate(MOTIONS) > 8
    page.touchscreen.tap(*middle(page.locator("#outcome")))
    assert sheet.evaluate(MOTIONS) == 0
    expect(page.locator("[data-scored]")).to_have_text(["+252", "0"])

    from_the_sheets_menu(page, "eighth-trick")
    expect(page.locator("dialog .place")).to_have_count(4)
    expect(page.locator("dialog .is-winning")).to_have_attribute(
        "aria-label", re.compile("ace of hearts", re.IGNORECASE)
    )
    page.go_back()
    from_the_sheets_menu(page, "home")
    page.click('[data-action="resume"]')
    expect(sheet).to_be_visible()
    assert len(saved_record(page).match.deals) == 1

    page.emulate_media(reduced_motion="reduce")
    sheet.evaluate(START_OVER)
    assert sheet.evaluate(MOTIONS) == 0
