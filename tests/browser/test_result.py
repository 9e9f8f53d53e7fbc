import pytest
from playwright.sync_api import expect

from belot.record import Player
from tests.written_deals import CAPOT, MADE_100_TO_62
from tools.harness.playing import RESULT, open_game
from tools.harness.saves import save_after

pytestmark = pytest.mark.installed


def test_people_who_lose_to_bots_get_no_trophy(page, server):
    bot = Player(bot="beginner")
    players = (bot, Player("Ana"), bot, Player("Bijan"))
    save = save_after(CAPOT, MADE_100_TO_62, players=players)
    open_game(page, server.url, language="en")
    page.evaluate("(save) => localStorage.setItem('belot:match', save)", save)
    page.reload()
    page.wait_for_selector('[data-action="quick-play"].primary')
    page.click('[data-action="history"]')
    page.wait_for_selector('[data-action="open-match"]')
    expect(page.locator(".icon-trophy")).to_have_count(0)
    page.click('[data-action="open-match"]')
    page.click('[data-action="chart"]')
    expect(page.locator(f"{RESULT} h1")).to_contain_text("won this time")
    expect(page.locator('.scene [data-mood="calm"]')).to_have_count(2)
    expect(page.locator(".scene-sun, .confetti")).to_have_count(0)
