"""An evening with real cards, in Persian and by touch."""

import pytest
from playwright.sync_api import expect

from tools.harness.playing import DOUBLE_TAP_MS, DRUMMING_MS, open_game
from tools.harness.saves import HANDS, save_at

pytestmark = pytest.mark.installed


def test_a_pad_is_kept_corrected_won_and_found_in_the_history(page, server):
    def tap(*targets):
        for target in targets:
            if "[" not in target:
                page.wait_for_timeout(DRUMMING_MS + 100 if target == "confirm" else DOUBLE_TAP_MS)
            page.tap(target if "[" in target else f'[data-action="{target}"]')

    def expect_totals(*totals):
        expect(page.locator("[data-total]")).to_have_text(list(totals))

    open_game(page, server.url)
    save = save_at(HANDS)
    page.evaluate("(save) => localStorage.setItem('belot:match', save)", save)
    tap("friends", "score-pad")
    page.fill('[name="name-1"]', "بیژن")
    tap('[name="target"][value="301"]', "start", "add-deal", '[name="taker"][value="0"]')
    page.fill('[name="points-1"]', "۱۷۰")
    tap("save-deal")
    expect(page.locator('[data-field="points"] [data-problem="too_many"]')).to_be_visible()
    expect(page.locator('[data-field="trump"] [data-problem="no_trump"]')).to_be_visible()
    page.fill('[name="points-1"]', "۷۰")
    tap('[name="trump"][value="H"]', '[data-mark="belote-0"]')
    page.dblclick('[data-action="save-deal"]')
    expect_totals("۱۱۲", "۷۰")
    expect(page.locator("[data-dealer]")).to_contain_text("بیژن")

    tap("add-deal", '[name="taker"][value="1"]', '[name="trump"][value="S"]', '[value="pile"]')
    tap('button[data-card="JS"]', 'button[data-card="AH"]', '[name="last-trick"]', "card-order")
    page.wait_for_selector("dialog[open]")
    page.reload()
    expect(page.locator("[data-won]")).to_have_text(["۴۱", "۱۲۱"])
    tap("save-deal")
    expect_totals("۱۵۳", "۱۹۱")

    tap('[data-deal="0"]')
    page.wait_for_selector("[data-mark]")
    page.wait_for_timeout(DOUBLE_TAP_MS)  # Capot lies where the deal did.
    tap('[data-mark="capot-0"]', "save-deal")
    expect_totals("۳۱۳", "۱۲۱")
    expect(page.locator("[data-winner]")).to_have_attribute("data-winner", "0")
    tap("new-pad", "start", "add-deal", "throw-in")
    expect(page.locator("[data-deal]")).to_have_count(1)
    tap("[data-deal]", "remove-deal", "confirm")
    expect_totals("۰", "۰")
    expect(page.locator("[data-deal]")).to_have_count(0)

    tap("back")
    page.wait_for_selector('[data-screen="friends"]')
    tap("back", "history", "open-match")
    expect_totals("۳۱۳", "۱۲۱")
    assert page.evaluate("localStorage.getItem('belot:match')") == save


@pytest.mark.parametrize("language", ["fa", "fr"])
def test_the_pads_bar_is_one_row_on_the_narrowest_phone(page, server, language):
    page.set_viewport_size({"width": 320, "height": 568})
    open_game(page, server.url, language=language)
    for action in ("friends", "score-pad", "start"):
        page.locator(f'[data-action="{action}"]').press("Enter")
    add, order = (
        page.locator(f'[data-action="{action}"]').bounding_box()
        for action in ("add-deal", "card-order")
    )
    assert order["y"] < add["y"] + add["height"]


def test_back_and_stray_taps_lose_nothing_and_hide_nothing(page, server):
    def press(*targets):
        for target in targets:
            control = page.locator(target if "[" in target else f'[data-action="{target}"]')
            control.evaluate("(control) => control.click()")

    def expect_outcome(*scores):
        expect(page.locator("[data-outcome] [data-score]")).to_have_text(list(scores))

    open_game(page, server.url, language="en")
    press("friends", "score-pad")
    page.fill('[name="name-1"]', "Bijan")
    press('[name="dealer"][value="1"]', "back", "score-pad")
    expect(page.locator('[name="name-1"]')).to_have_value("Bijan")
    press("start")
    expect(page.locator("[data-dealer]")).to_contain_text("Bijan")

    press("add-deal", '[name="taker"][value="0"]', '[name="trump"][value="H"]')
    page.fill('[name="points-1"]', "70")
    press('[data-mark="belote-0"]', '[data-mark="capot-0"]')
    expect_outcome("272", "–")
    press('[data-mark="capot-0"]', '[value="pile"]', '[name="team"][value="0"]', '[value="typed"]')
    expect(page.locator('[name="points-1"]')).to_have_value("70")
    expect_outcome("112", "70")
    expect(page.locator(".pad-preview td [dir]")).to_have_text(
        ["92", "70", "+20", "–", "112", "70"]
    )
    for control in ("[data-outcome]", '[data-action="throw-in"]'):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)

    press("back", "add-deal")
    expect(page.locator("[data-left]")).to_contain_text("with belote for")
    press("clear-deal")
    expect(page.locator("[data-left]")).to_have_count(0)
    expect(page.locator('[data-mark="belote-0"]')).to_have_attribute("aria-pressed", "false")
