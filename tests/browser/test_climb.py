"""What follows the ladder, and the screens that show a player's skill."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_history import press
from tests.keeping.samples import fixture
from tests.ladder.climbs import at_stage, progress_of
from tests.progress.player import ledger_of
from tools.harness.playing import CONTINUE, SHEET, open_game, play_until

pytestmark = pytest.mark.installed

TILE = '[data-action="ladder"]'
KEEP = """(texts) => {
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(`belot:${key}`, text);
  dispatchEvent(new Event("belot:stored"));
}"""
# The ledger's summary, as a release without ranks left it.
AS_A_LIST = """() => {
  const home = JSON.parse(localStorage.getItem("belot:home"));
  home.ledger.summary = [];
  home.version = 1;
  localStorage.setItem("belot:home", JSON.stringify(home));
}"""


def test_the_tile_leads_to_the_duel_whose_last_deal_earns_the_title(page, server):
    open_game(page, server.url, language="en")
    page.evaluate(KEEP, {"ladder": progress_of([7]), "masters": fixture("masters-v1.json")})
    expect(page.locator(TILE)).to_contain_text("Deal 12 of 12")
    press(page, "ladder", "start")
    expect(page.locator(".top-bar")).to_contain_text("Deal 12 of 12")
    play_until(page, SHEET)
    page.click(CONTINUE)
    expect(page.locator('[data-duel="won"] h2')).to_have_text("Hero of heroes")
    page.click(".masters-marks button")
    page.wait_for_selector('[data-daily-deal="0"]')
    page.go_back()
    expect(page.locator(".home-honour")).to_have_text("Hero of heroes")
    expect(page.locator(TILE)).to_contain_text("Best: ")


def test_home_counts_down_to_a_rank_and_a_record_opens_its_deal(page, server):
    open_game(page, server.url, language="en", coach=True)
    page.evaluate(KEEP, {"ledger": ledger_of([(0, 0)] * 29)})
    expect(page.locator(".home-rank")).to_have_text("Rank in 1 deal")
    expect(page.locator(".home-invitation")).to_have_count(1)
    page.evaluate(KEEP, {"ledger": ledger_of([(0, 0)] * 30)})
    expect(page.locator('[data-rank="7"]')).to_have_text("Rank: Grandmaster")
    expect(page.locator(".home-invitation")).to_have_count(0)
    page.evaluate(AS_A_LIST)
    page.evaluate(KEEP, {"pending:1": at_stage(1)})
    page.wait_for_selector('[data-rank="7"]')

    press(page, "history")
    page.check('[value="statistics"]')
    expect(page.locator(".rank-mark")).to_have_count(4)
    page.click('[data-record="capots"]')
    expect(page.locator("dialog[open] .dealt-hand")).to_have_count(4)
