"""A deal with declarations, alone and round one phone, and one on the pad."""

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import hold_pauses_while, look_out_for
from tests.pad.pads import new_pad
from tests.test_declarations import DECLARING, HANDS
from tools.harness.playing import (
    DOUBLE_TAP_MS,
    DRUMMING_MS,
    PLAYABLE,
    SHEET,
    open_game,
    play_until,
    saved_record,
    take_turn,
)
from tools.harness.saves import FOUR_PEOPLE, save_at

pytestmark = pytest.mark.installed

SHOWN = '[data-moment="declared"]'


def expect_the_cinquante(place):
    expect(place.locator("[data-declared]")).to_have_count(1)
    expect(place.locator('[data-declared="cinquante"] .card.suit-C')).to_have_count(4)


def test_alone_they_are_marked_called_shown_recalled_and_scored(page, server):
    open_game(page, server.url, language="en", save=save_at(HANDS, rules=DECLARING))
    expect(page.locator("[data-hand] .card-declared")).to_have_count(4)
    expect_the_badge = look_out_for(page, '[data-seat="1"] .badges')
    hold_pauses_while(page, SHOWN)
    page.click(f'{PLAYABLE}[data-card="JH"]')
    expect_the_badge("^Tierce$")
    expect_the_cinquante(page.locator(SHOWN))
    page.wait_for_timeout(DRUMMING_MS)
    page.locator(".carpet").click(force=True)
    page.wait_for_selector(PLAYABLE)
    expect(page.locator(".race-mark")).to_contain_text("57")
    page.click('[data-action="house-rules"]')
    expect_the_cinquante(page.locator("dialog"))
    expect(page.locator("dialog")).to_contain_text("Tierce, which does not count")
    page.go_back()
    play_until(page, SHEET)
    totals = saved_record(page).match.totals
    assert sum(totals) in (212, 302)
    expect(page.locator("[data-scored]")).to_contain_text([str(total) for total in totals])


def test_on_one_phone_the_cover_hides_all_but_the_cards_that_count(page, server):
    save = save_at(HANDS, "JH 7H 8H", rules=DECLARING, players=FOUR_PEOPLE)
    open_game(page, server.url, language="en", save=save)
    expect(page.locator('[data-seat="0"] .badges')).to_contain_text("Fifty")
    take_turn(page)
    take_turn(page)
    page.wait_for_selector("[data-cover]")
    page.click('[data-action="house-rules"]')
    expect_the_cinquante(page.locator("dialog"))
    expect(page.locator(".card.suit-D")).to_have_count(0)


def test_the_pad_takes_one_teams_and_refuses_both(page, server):
    def tap(action):
        page.wait_for_timeout(DOUBLE_TAP_MS)
        page.tap(f'[data-action="{action}"]')

    open_game(page, server.url, language="en")
    pad = new_pad(rules=["declarations"])["text"]
    page.evaluate("(pad) => localStorage.setItem('belot:pad', pad)", pad)
    for action in ("friends", "score-pad", "add-deal"):
        tap(action)
    page.fill('[name="points-0"]', "62")
    for name, value in (("taker", 0), ("trump", "H")):
        page.click(f'[name="{name}"][value="{value}"]')
    page.tap('[data-declare="0-50"]')
    page.tap('[data-declare="1-20"]')
    expect(page.locator('[data-field="declarations"] [data-problem]')).to_be_in_viewport()
    page.tap('[data-undeclare="1"]')
    tap("save-deal")
    expect(page.locator("[data-total]")).to_have_text(["112", "100"])
    expect(page.locator("[data-deal]")).to_contain_text("Declarations")
