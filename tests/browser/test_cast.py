"""Portraits and table talk, on the screen."""

import pytest
from playwright.sync_api import expect

from tools.harness.playing import open_game

pytestmark = pytest.mark.installed


def face_at(page, seat):
    return page.locator(f'[name="face-{seat}"] .portrait, [data-seat="{seat}"] .portrait')


def test_a_picked_portrait_leaves_its_bot_and_stays_for_the_next_match(page, server):
    open_game(page, server.url, language="en")
    page.click('[data-action="new-match"]')
    for seat, portrait in ((3, "zal"), (2, "rostam"), (0, "zal")):
        page.click(f'[name="face-{seat}"]')
        page.click(f'[data-pick="{portrait}"]')
        expect(face_at(page, seat)).to_have_attribute("data-portrait", portrait)
    page.click('[name="face-0"]')
    expect(page.locator('[data-pick][aria-pressed="true"]')).to_have_text("Zal")
    page.go_back()
    expect(page.locator('[name="name-1"]')).to_have_attribute("placeholder", "Manijeh")

    def expect_the_cast():
        for seat, portrait in enumerate(["zal", "manijeh", "rostam", "bahram"]):
            expect(face_at(page, seat)).to_have_attribute("data-portrait", portrait)

    page.click('[data-action="start"]')
    expect(page.locator('[data-seat="2"] .seat-name')).to_have_text("Rostam")
    expect_the_cast()
    page.go_back()
    page.click('[data-action="new-match"]')
    page.wait_for_selector(".setup")
    expect_the_cast()
