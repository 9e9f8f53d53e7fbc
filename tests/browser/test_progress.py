import json
import re

import pytest
from playwright.sync_api import expect

from belot.newcomer.experience import FIRST_MATCHES
from tests.browser.fleeting import look_out_for
from tests.progress.player import BEFORE_THE_BLUNDER, pretended_notes, save_with
from tools.builder import ROOT
from tools.harness.faults import hand, stored
from tools.harness.playing import CONTINUE, DRUMMING_MS, PLAYABLE, middle, open_game
from tools.harness.records import finished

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
# With these in the history, the coach names costs. It is not to judge them.
ARCHIVE = """async (records) => {
  const notes = localStorage.getItem("belot:judging");
  records.forEach((record, at) => localStorage.setItem(`belot:pending:${at + 1}`, record));
  await (await import("./engine/ask.js")).ask({ type: "file_matches" });
  localStorage.setItem("belot:judging", notes);
}"""


def action(name):
    return f'[data-action="{name}"]'


def test_a_blunder_is_named_and_comes_back_as_a_puzzle(page, server):
    page.add_init_script(WATCH)
    open_game(page, server.url, save=LAST_DEAL, language="en", coach=True)
    notes = pretended_notes(LAST_DEAL, 0)
    page.evaluate("(notes) => localStorage.setItem('belot:judging', notes)", notes)
    page.evaluate(ARCHIVE, [finished(seed) for seed in range(FIRST_MATCHES)])
    page.wait_for_timeout(500)
    assert page.evaluate("judged") == [], "the worker is kept free for the player's tap"

    page.click('[data-card="TS"]')
    expect(page.locator(action("costly"))).to_have_text(re.compile(r"1 costly choice, −1\d\d"))
    waited_for = page.evaluate("judged")
    assert waited_for, "the judge's requests were not seen"
    assert "person" not in waited_for
    page.click(action("costly"))
    expect(page.locator(".review-note")).to_contain_text("ten of spades gives the deal away")

    page.evaluate("() => { hide(true); judged.length = 0; history.back(); }")
    page.wait_for_selector('[data-costly="pending"]')
    page.wait_for_timeout(500)
    assert page.evaluate("judged") == [], "nothing is judged while the app is hidden"
    page.evaluate("hide(false)")
    page.wait_for_selector(action("costly"))
    assert page.evaluate("judged")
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
    page.evaluate("() => { belotPace = 1 }")
    expect_the_bidding = look_out_for(page, ".table.is-bidding")
    page.click(action("watch"))
    expect_the_bidding()
    page.evaluate("() => { belotPace = 0 }")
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


def test_a_puzzle_keeps_its_question_and_takes_one_answer(page, server):
    open_game(page, server.url, language="en")
    ledger = (ROOT / "tests/fixtures/ledger-v1.json").read_text()
    page.evaluate("(text) => localStorage.setItem('belot:ledger', text)", ledger)
    page.evaluate("async () => (await import('./progress/puzzle-entry.js')).startPuzzle()")
    page.wait_for_selector(PLAYABLE)
    prompt = page.locator(".prompt")
    question = prompt.inner_text()
    assert re.search(r"\d", question), "it names the points that were lost"
    page.wait_for_timeout(DRUMMING_MS)
    page.touchscreen.tap(*middle(page.locator(".carpet")))
    page.wait_for_timeout(DRUMMING_MS)
    assert prompt.inner_text() == question

    page.locator(PLAYABLE).first.press("Enter")
    verdict = page.get_attribute(".puzzle-answer", "data-right")
    answered, cards = stored(page, "ledger"), hand(page)
    assert answered != ledger
    page.go_back()
    expect(page.locator(f"dialog, {PLAYABLE}")).to_have_count(0)
    for card in page.locator("[data-hand] [data-card]").all():
        card.dispatch_event("click")
    page.click(action("answer"))
    expect(page.locator(".puzzle-answer")).to_have_attribute("data-right", verdict)
    assert (stored(page, "ledger"), hand(page)) == (answered, cards)
