import json

import pytest
from playwright.sync_api import expect

from belot import Rules
from tests.breadth import cases
from tools.builder import ROOT
from tools.harness.faults import each, packs_of
from tools.harness.playing import axe_violations, choose_language, open_game
from tools.harness.saves import save_at

OVERFLOWS = "() => document.documentElement.scrollWidth > document.documentElement.clientWidth"
FRENCH_AND_MORE = ["discard_under_trump", "belote_survives", "litige", "round_to_tens"]


def open_guide(page, rules):
    page.evaluate(
        "async (rules) => (await import('./shell/router.js')).go('guide', {rules})", rules
    )
    page.wait_for_selector("[data-chapter=about]")


def scores(page, example):
    return page.locator(f'[data-example="scores.{example}"] [data-row=score] td')


@pytest.fixture
def without_engine(new_page, server, site):
    """Home, with the download of the engine held back."""
    server.fault = each(packs_of(site, "python"), held_at=0)
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(server.url)
    return page


@pytest.mark.parametrize(("language", "points"), cases([("fa", "۲۰ ۱۴ ۱۱")], [("en", "20 14 11")]))
def test_the_whole_guide_opens_before_the_engine(without_engine, language, points):
    page = without_engine
    if language == "en":
        choose_language(page, "en")
        page.wait_for_selector('html[lang="en"] [data-action="language"]:has-text("English")')
    page.click('[data-action="lessons"]')
    page.click('[data-action="guide"]')
    order = page.locator('[data-example="cards.trump"] li > b')
    expect(order).to_have_count(8)
    assert " ".join(text.split()[0] for text in order.all_text_contents()[:3]) == points
    assert page.get_attribute("html", "data-engine") is None
    expect(page.locator(".guide-note")).to_have_count(0)
    assert axe_violations(page) == []

    open_guide(page, FRENCH_AND_MORE)
    page.wait_for_selector(".guide-note")
    assert "undefined" not in page.text_content("main")
    assert axe_violations(page) == []
    assert not page.evaluate(OVERFLOWS)
    page.evaluate("() => { document.documentElement.style.fontSize = '200%' }")
    assert not page.evaluate(OVERFLOWS)


@pytest.mark.installed
def test_it_follows_the_rules_of_the_match(page, server):
    open_game(page, server.url, language="en")
    open_guide(page, FRENCH_AND_MORE)
    notes = json.loads((ROOT / "web/locales/en/rules.json").read_bytes())
    for rule in FRENCH_AND_MORE:
        expect(page.locator(".guide-note").first).to_contain_text(notes[f"rules.{rule}.note"])
    undertrump = page.locator('[data-example="duties.undertrump"]')
    expect(undertrump).to_contain_text("In the standard game: You must still play a trump")
    expect(undertrump.locator("[data-rule=discard_under_trump]")).to_be_visible()
    expect(undertrump.locator(".is-allowed")).to_have_count(4)
    expect(scores(page, "inside")).to_have_text(["20", "160"])
    expect(scores(page, "level")).to_have_text(["0", "80"])
    expect(page.locator("[data-chapter=scores] [data-rule=round_to_tens]")).to_have_count(1)
    expect(page.locator("[data-rule=defenders_capot]")).to_have_count(0)


@pytest.mark.installed
def test_from_the_table_with_no_network(page, server):
    open_game(page, server.url, language="en", save=save_at({}, rules=Rules(litige=True)))
    page.wait_for_selector('html[data-offline="ready"]')
    server.stop()
    page.reload()
    page.click('[data-action="guide"]')
    expect(page.locator('[data-example="scores.level"] [data-rule=litige]')).to_be_visible()
    page.click("[data-jump=about]")
    expect(page.locator("[data-chapter=about] h2")).to_be_focused()
    expect(page.locator("[data-credit]")).to_contain_text("Nima Nazari")
    expect(page.locator("[data-credit] a")).to_have_attribute("href", "https://mobilebazi.ir")
    page.click("[data-licence=Vazirmatn]")
    expect(page.locator("dialog")).to_contain_text("SIL Open Font License")
    assert axe_violations(page) == []
    page.click('[data-action="close"]')

    page.click("[data-lesson=draw]")
    page.wait_for_selector("[data-say=start]")
    page.go_back()
    expect(page.locator("[data-chapter=tactics] h2")).to_be_in_viewport()
