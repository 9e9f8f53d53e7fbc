"""Every screen waits and fails in one way."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_daily import go
from tools.harness.faults import RETRY
from tools.harness.playing import open_game

pytestmark = pytest.mark.installed

FAILURE = "[data-failure]"
HOLD_REQUESTS = """() => {
  const { postMessage } = Worker.prototype, held = [];
  Worker.prototype.postMessage = function (...message) {
    held.push(() => postMessage.apply(this, message));
  };
  window.letGo = () => {
    Worker.prototype.postMessage = postMessage;
    for (const send of held) send();
  };
}"""
LOSE_THE_GUIDES_FACTS = """() => {
  const { fetch } = window;
  window.fetch = (url) => (/generated/.test(url) ? Promise.reject(new TypeError()) : fetch(url));
  window.mend = () => { window.fetch = fetch; };
}"""


def test_a_screen_says_that_it_is_loading_and_offers_retry_only_where_that_helps(page, server):
    open_game(page, server.url, language="en")
    page.evaluate(HOLD_REQUESTS)
    go(page, "daily")
    expect(page.locator('[data-screen="daily"] [data-status]')).to_have_attribute(
        "data-status", "loading"
    )
    page.evaluate("() => letGo()")
    page.wait_for_selector("[data-day]")

    go(page, "challenge", link=f"{server.url}#v2.abc")
    page.wait_for_selector(FAILURE)
    expect(page.locator(RETRY)).to_have_count(0)

    page.evaluate(LOSE_THE_GUIDES_FACTS)
    go(page, "guide")
    page.wait_for_selector(f'[data-screen="guide"] {FAILURE}')
    page.evaluate("() => mend()")
    page.locator(RETRY).press("Enter")
    page.wait_for_selector("[data-chapter]")
