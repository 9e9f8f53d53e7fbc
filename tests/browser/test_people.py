"""Several people round one phone."""

import pytest
from playwright.sync_api import expect

from belot.cards import DECK
from tests.browser.playing import (
    CONTINUE,
    DOUBLE_TAP_MS,
    PLAYABLE,
    SETTLING_MS,
    SHEET,
    open_game,
    saved_record,
    take_turn,
)
from tests.saves import FOUR_PEOPLE, HANDS, save_at

pytestmark = pytest.mark.installed

RANK_WORDS = dict(zip("789TJQKA", "seven eight nine ten jack queen king ace".split(), strict=True))
SUIT_WORDS = dict(zip("SHDC", "spades hearts diamonds clubs".split(), strict=True))

# Notes every card that the document draws or names, at every change and so in every frame.
WATCH = """(words) => {
  window.seen = new Set();
  const look = () => {
    const text = document.documentElement.outerHTML;
    for (const [card, name] of Object.entries(words)) {
      const drawn = `suit-${card[1]} rank-${card[0]}`;
      const signs = [name, drawn, `"${card}"`, `${card}.svg`];
      if (signs.some((sign) => text.includes(sign))) seen.add(card);
    }
  };
  window.forget = () => { seen.clear(); look(); };
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(look).observe(document, everything);
  look();
}"""
WORDS = {card: f"{RANK_WORDS[card[0]]} of {SUIT_WORDS[card[1]]}" for card in DECK}


def secrets_seen(page):
    """The cards, not yet played or turned, that the page has held since the last call."""
    seen = set(page.evaluate("() => { const cards = [...seen]; forget(); return cards; }"))
    deal = saved_record(page).deal
    return seen - {*deal.actions, deal.bidding.turned}


def seat_people(page, names):
    page.click('[data-action="new-match"]')
    for seat, name in enumerate(names):
        page.select_option(f'[name="seat-{seat}"]', "person")
        page.fill(f'[name="name-{seat}"]', name)


def test_four_people_finish_a_deal_and_no_hand_leaks(page, server):
    open_game(page, server.url, language="en")
    seat_people(page, ["Ana", "Bijan", "Cyrus", "Dara"])
    page.evaluate(WATCH, WORDS)
    page.click('[data-action="start"]')
    covers = 0
    while page.wait_for_selector(CONTINUE) and not page.query_selector(SHEET):
        deal = saved_record(page).deal
        assert secrets_seen(page) == set()
        expect(page.locator("[data-cover]")).to_contain_text(FOUR_PEOPLE[deal.to_act].name)
        covers += 1
        take_turn(page)
        page.wait_for_selector("[data-hand]")
        assert secrets_seen(page) == set(deal.hand(deal.to_act)) - {deal.bidding.turned}
        page.click('[data-action="hint"]')
        page.wait_for_selector(".prompt.is-remark")
        page.locator(f"{PLAYABLE}, [data-bid]").last.click()
        page.wait_for_selector("[data-hand]", state="detached")
        page.evaluate("() => forget()")  # the hand and its hint were their owner's to see
    assert covers == 1 + 28  # the first seat takes, and the eighth trick plays itself
    assert saved_record(page).deal.to_act is None


def test_the_cover_returns_after_a_reload_the_background_and_back(page, server):
    open_game(page, server.url, save=save_at(HANDS, players=FOUR_PEOPLE), language="en")
    hide = """() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    }"""

    def leave_and_return():
        page.click('[data-action="guide"]')
        page.wait_for_selector('[data-screen="guide"]')
        page.go_back()

    for interrupt in (page.reload, lambda: page.evaluate(hide), leave_and_return):
        page.click(CONTINUE)
        expect(page.locator("[data-card]")).to_have_count(8)
        expect(page.locator("#live")).to_contain_text("belote")
        interrupt()
        page.wait_for_selector("[data-cover]")
        page.evaluate(WATCH, WORDS)
        assert secrets_seen(page) == set()
        assert "belote" not in page.text_content("body").lower()


def test_a_double_tap_neither_plays_under_the_cover_nor_lifts_the_next(page, server):
    open_game(page, server.url, save=save_at(HANDS, players=FOUR_PEOPLE), reducedMotion=True)
    # Both taps are made inside the page, so that a busy machine cannot stretch the gap.
    double_tap = """async ([first, second]) => {
      const tap = (control) => {
        const at = { bubbles: true, clientX: 180, clientY: 590, detail: 1 };
        control.dispatchEvent(new PointerEvent("pointerdown", { ...at, pointerType: "touch" }));
        control.dispatchEvent(new MouseEvent("click", at));
      };
      const arrived = new Promise((done) => new MutationObserver((_, watcher) => {
        if (document.querySelector(second)) done(watcher.disconnect());
      }).observe(document.body, { subtree: true, childList: true }));
      tap(document.querySelector(first));
      await arrived;
      tap(document.querySelector(second));
    }"""
    page.wait_for_timeout(SETTLING_MS)
    page.evaluate(double_tap, [CONTINUE, PLAYABLE])
    page.wait_for_timeout(DOUBLE_TAP_MS)
    assert saved_record(page).deal.trick.cards == ()
    page.evaluate(double_tap, [PLAYABLE, CONTINUE])
    page.wait_for_timeout(DOUBLE_TAP_MS)
    assert len(saved_record(page).deal.trick.cards) == 1
    expect(page.locator("[data-hand]")).to_have_count(0)


def test_bad_names_get_a_message_beside_the_field_and_odd_ones_stay_text(page, server):
    open_game(page, server.url, language="en")
    seat_people(page, ["علی", "x" * 17, " علي ", ""])
    page.click('[data-action="start"]')
    expect(page.locator("#problem-1")).to_contain_text("too long")
    expect(page.locator("#problem-2")).to_contain_text("Another player")
    expect(page.locator('[name="name-2"]')).to_be_focused()
    page.fill('[name="name-1"]', "  <img src=x>  ")
    page.fill('[name="name-2"]', "😀 Sara")
    page.click('[data-action="start"]')
    page.wait_for_selector("[data-cover]")
    assert set(page.locator(".seat-name").all_text_contents()) == {
        "علی",
        "<img src=x>",
        "😀 Sara",
        "Player 4",
    }
