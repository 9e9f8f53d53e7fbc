"""Which language a phone shows before its player has chosen."""

import pytest
from playwright.sync_api import expect

from belot.rules import PRESETS
from tools.harness.playing import choose_language, open_game, saved_record


def language_at(page, address):
    page.goto(address)
    page.wait_for_selector('[data-action="quick-play"]')
    return page.get_attribute("html", "lang")


@pytest.mark.parametrize(
    ("locale", "zone", "query", "language"),
    [
        ("en-US", "Asia/Tehran", "", "fa"),
        ("ps-AF", "Asia/Kabul", "?lang=xx", "fa"),
        ("fa-IR", "Europe/Paris", "", "fa"),
        ("fr-CA", "Asia/Tehran", "", "fr"),
        ("de-DE", "Europe/Paris", "", "en"),
    ],
)
def test_a_first_visit_opens_in_a_likely_language(new_page, server, locale, zone, query, language):
    server.fault = lambda reply: reply.path.startswith("packs/") and setattr(reply, "held_at", 0)
    page = new_page(locale=locale, timezone_id=zone)
    assert language_at(page, server.url + query) == language


@pytest.mark.installed
def test_a_phone_keeps_its_language_and_a_choice_beats_a_link(page, server):
    assert language_at(page, server.url + "?lang=en") == "en"
    assert language_at(page, server.url) == "en"
    choose_language(page, "fa")
    page.wait_for_selector('html[lang="fa"]')
    assert language_at(page, server.url + "?lang=en") == "fa"


@pytest.mark.installed
def test_french_has_its_own_indices_and_its_presets_in_sight(page, server):
    open_game(page, server.url, language="fr")
    for screen in ("pad-setup", "new-match"):
        page.evaluate("async (name) => (await import('./shell/router.js')).go(name)", screen)
        page.wait_for_selector(f'[data-screen="{screen}"]')
        preset = page.get_by_label("À la française")
        expect(preset).to_be_in_viewport(ratio=1)
        preset.check()
        expect(page.locator('[data-action="house-rules"]')).to_contain_text("À la française")
    page.click('[data-action="start"]')
    expect(page.locator(".trump-order dt")).to_have_text("V 9 A 10 R D 8 7".split())
    assert saved_record(page).match.rules == PRESETS["french"]
