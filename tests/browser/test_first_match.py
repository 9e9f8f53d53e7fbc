"""What a new player meets at the table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import look_out_for
from tests.browser.walk.rooms import NO_NETWORK
from tests.keeping.samples import fixture
from tests.progress.player import BEFORE_THE_BLUNDER, pretended_notes, save_with
from tests.progress.test_report import WON
from tools.harness.playing import (
    PLAYABLE,
    SHEET,
    open_game,
    play_until,
    saved_record,
    take_turn,
)
from tools.harness.saves import FOUR_PEOPLE, HANDS, save_after, save_at

pytestmark = pytest.mark.installed

TIP = "[data-tip]"
KEEP = """(texts) => {
  for (const [key, text] of Object.entries(texts)) localStorage.setItem("belot:" + key, text);
}"""


def test_a_tip_comes_once_and_is_in_the_way_of_nothing(page, server):
    open_game(page, server.url, save=save_at(HANDS), language="en", tips=True)
    expect(page.locator(TIP)).to_have_attribute("data-tip", "order")
    expect(page.locator(TIP)).to_have_css("pointer-events", "none")
    expect(page.locator(".race-mark")).to_contain_text("Need 72")
    expect(page.locator('[data-bonus="0"]')).to_have_text("+20")
    page.reload()
    expect(page.locator(TIP)).to_have_attribute("data-tip", "belote")
    take_turn(page, by="tap")
    assert len(saved_record(page).deal.actions) > 1
    page.wait_for_selector(PLAYABLE)
    expect(page.locator('[data-tip="order"], [data-tip="belote"]')).to_have_count(0)


def test_eight_passes_are_a_word_and_a_new_deal(page, server):
    page.add_init_script("window.belotPace = 1000")
    open_game(page, server.url, save=save_after(None), language="en", hurry=False)
    expect(page.locator(".prompt")).to_have_text("Everyone passed. Dealing again…")
    expect(page.locator(SHEET)).to_have_count(0)
    page.add_init_script("window.belotPace = 0")
    page.reload()
    play_until(page, f"[data-bid], {PLAYABLE}")
    assert len(saved_record(page).match.deals) == 2


def test_the_first_sheets_praise_and_advise_with_no_cost(page, server):
    open_game(page, server.url, language="en", coach=True)
    page.evaluate(KEEP, {"match": WON, "judging": fixture("judging-v1-praise.json")})
    page.reload()
    page.click('[data-action="resume"]')
    expect(page.locator("[data-praise]")).to_have_text("A fine queen of spades in trick 7!")

    lost = save_with(f"{BEFORE_THE_BLUNDER} TS", finish=True)
    page.evaluate(KEEP, {"match": lost, "judging": pretended_notes(lost, 20)})
    page.reload()
    expect(page.locator('[data-action="costly"]')).to_contain_text("try")
    expect(page.locator(SHEET)).not_to_contain_text("−")


def test_eight_passes_deal_again_across_phones_too(page, server):
    passed_out = json.loads(save_after(None, players=FOUR_PEOPLE)) | {"origin": {"seat": 0}}
    open_game(page, server.url, hurry=False)
    page.evaluate(NO_NETWORK)
    page.evaluate(KEEP, {"match": json.dumps(passed_out)})
    page.evaluate("async () => (await import('./shell/router.js')).go('host-room')")
    expect_the_word = look_out_for(page, '[data-prompt="passed_out"]')
    page.click('[data-action="confirm"]')
    expect_the_word()
    if page.query_selector("dialog[open]"):
        page.go_back()
    page.wait_for_selector('[data-prompt="turn_of"], [data-bid]')
    assert len(saved_record(page).match.deals) == 2
