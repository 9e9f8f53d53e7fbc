import json
import re

import pytest
from playwright.sync_api import expect

from tests.progress.player import BEFORE_THE_BLUNDER, pretended_notes, save_with
from tools.harness.playing import CONTINUE, open_game

pytestmark = pytest.mark.installed

LAST_DEAL = json.dumps(json.loads(save_with(BEFORE_THE_BLUNDER)) | {"totals": [0, 490]})
# Notes what the table was waiting for at each request of the judge's, and can hide the app.
WATCH = """{
  window.judged = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (/"(weigh_choice|keep_count)"/.test(message))
      judged.push(document.querySelector("[data-next]")?.dataset.next);
    post.call(this, message, ...rest);
  };
  window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""


def action(name):
    return f'[data-action="{name}"]'


def test_a_blunder_is_named_and_comes_back_as_a_puzzle(page, server):
    page.add_init_script(WATCH)
    open_game(page, server.url, save=LAST_DEAL, language="en", coach=True)
    notes = pretended_notes(LAST_DEAL, 0)
    page.evaluate("(notes) => localStorage.setItem('belot:judging', notes)", notes)
    page.wait_for_timeout(500)
    assert page.evaluate("judged") == [], "the worker is kept free for the player's tap"

    page.click('[data-card="TS"]')
    expect(page.locator(action("costly"))).to_have_text(re.compile(r"1 costly choice, −1\d\d"))
    assert "person" not in page.evaluate("judged")
    page.click(action("costly"))
    expect(page.locator(".review-note")).to_contain_text("ten of spades gives the deal away")

    page.evaluate("() => { hide(true); judged.length = 0; history.back(); }")
    page.wait_for_selector('[data-costly="pending"]')
    page.wait_for_timeout(500)
    assert page.evaluate("judged") == [], "nothing is judged while the app is hidden"
    page.evaluate("hide(false)")
    page.wait_for_selector(action("costly"))
    page.click(CONTINUE)
    expect(page.locator(action("turning-point"))).to_contain_text("Turning point: deal 1")
    expect(page.locator(action("costly"))).to_contain_text("Costliest choice")

    page.click(action("home"))
    page.click(action("history"))
    page.click('[value="statistics"]')
    expect(page.locator('[data-trend="early"]')).to_contain_text("you have 1.")
    page.click(action("back"))
    page.click(action("lessons"))
    page.wait_for_selector(action("puzzles"))
    page.click(action("puzzles"))
    page.wait_for_selector(action("watch"))
    page.click(action("watch"))
    page.wait_for_selector(".table.is-bidding")
    page.wait_for_selector(action("watch"))
    page.click('[data-card="QS"]')
    expect(page.locator("dialog")).to_contain_text("This puzzle comes back in 3 days")
    page.click(action("onward"))
    expect(page.locator(".puzzles")).to_contain_text("The next one comes in 3 days")

    page.click(action("back"))
    page.click(action("settings"))
    page.click('[name="coach"]')
    page.click(action("back"))
    page.click(action("lessons"))
    page.wait_for_selector("[data-lesson]")
    expect(page.locator(".puzzles")).to_have_count(0)
