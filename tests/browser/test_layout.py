"""The table at every size, and every screen under axe."""

import pytest
from playwright.sync_api import expect

from belot import Rules
from belot.cards import DECK
from belot.record import Player
from tests import written_deals as deals
from tests.browser.sizes import SIZES
from tests.browser.unseen import lay_out_unseen
from tools.harness.playing import (
    CONTINUE,
    RESULT,
    axe_violations,
    middle,
    open_game,
    settle,
    take_turn,
)
from tools.harness.positions import play
from tools.harness.saves import FOUR_PEOPLE, HANDS, match_of, save_after, save_at, save_of

pytestmark = pytest.mark.installed

# The least width of a played card, and of a card in the hand.
CARD_WIDTHS = {
    (390, 844): (72, 76),
    (360, 640): (56, 60),
    (640, 280): (44, 48),
    (802, 293): (44, 48),
}
LONG_NAMES = (
    Player("W" * 16),
    Player("محمدرضا‌پورحسینی"),
    Player("😀" * 16),
    Player("<b>Mixed نام</b>"),
)
SHOW_A_NOTICE = "() => dispatchEvent(new Event('belot:unsaved'))"
FRENCH = Rules(litige=True)

FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) =>
    part.offsetWidth > 1 && getComputedStyle(part).visibility === "visible");
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.dataset.card ?? element.dataset.action
    ?? (element.className || element.parentElement.className);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("scrolls");
  const labels = `.seat-name, .badge, .seat .portrait, .prompt span, .race-plate, .pile p,
    .trump-order, .gone, .cover-lift, .cover-news, .notice`;
  for (const part of all(`.table :is(.card-index, button, .team-score, .gone p, ${labels})`)) {
    const { left, top, right, bottom } = box(part);
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      faults.push(`off screen: ${name(part)}`);
  }
  const parts = all(`[data-played], .turned, .hand, .dock button, .top-bar > *, ${labels}`);
  for (const [place, one] of parts.entries())
    for (const other of parts.slice(place + 1))
      if (meet(box(one), box(other))) faults.push(`${name(one)} meets ${name(other)}`);
  for (const button of all(".table button:enabled")) {
    const { x, y, width, height } = box(button);
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`cannot be hit: ${name(button)}`);
    if (height < 47.5 || width < (button.dataset.card ? 28 : 47.5))
      faults.push(`small: ${name(button)}`);
  }
  for (const card of all("[data-card]"))
    if (box(card.querySelector(".card-index")).right > box(card).right + 0.5)
      faults.push(`index hidden: ${name(card)}`);
  for (const text of all(".table *"))
    if ([...text.childNodes].some((node) => node.nodeType === 3 && node.data.trim())
        && parseFloat(getComputedStyle(text).fontSize) < 13) faults.push(`tiny: ${name(text)}`);
  return faults;
}"""


def second_round():
    deck = match_of(deals.CAPOT).current.deck
    return save_of(play(match_of(rules=FRENCH).deal(deck), "pass " * 7), LONG_NAMES)


# Each team has won a trick, and seat 0 is last to play to the third.
FOLLOWING = save_at(HANDS, "AS 8S 9S TS / 7C AC 9C JC / KD 9D TD", rules=FRENCH)
POSITIONS = {
    "second round": second_round(),
    "taker with belote": save_at(HANDS, "KH JH 9H", players=LONG_NAMES, rules=FRENCH),
    "every badge on one seat": save_at(
        {3: "KH QH 7S 8S 9S AD KD QD", 0: "7H 8H AS", 1: "9H TH KS", 2: "JH AH QS"},
        "7H 9H JH KH / QS 7S AS",
        taker=3,
        players=LONG_NAMES,
        rules=FRENCH,
    ),
    "alone": save_at(HANDS),
    "piles": FOLLOWING,
}


def lay_out(page, width, height):
    """The table makes room for a notice one frame after the notice has taken its new size."""
    lay_out_unseen(page, width, height)
    page.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"
    )


def switch_to(page, save):
    page.go_back()
    page.wait_for_selector('[data-action="resume"]')
    page.evaluate("(save) => localStorage.setItem('belot:match', save)", save)
    page.click('[data-action="resume"]')
    page.wait_for_selector("[data-next]")


@pytest.mark.parametrize("language", ["fa", "en"])
def test_the_table_fits_every_size(page, server, language):
    open_game(
        page,
        server.url,
        save=POSITIONS["alone"],
        language=language,
        goneCards=language == "en",
        reducedMotion=True,
    )
    faults = {}
    for position, save in POSITIONS.items():
        switch_to(page, save)
        for stage in ("covered", "open"):
            for width, height in SIZES:
                lay_out(page, width, height)
                settle(page)
                faults[position, stage, width, height] = page.evaluate(FAULTS)
            if not page.query_selector(CONTINUE):
                break
            take_turn(page)
    assert not any(faults.values()), str({place: found for place, found in faults.items() if found})


def test_cards_grow_with_the_screen_and_a_notice_covers_nothing(page, server):
    open_game(page, server.url, save=FOLLOWING, goneCards=True, reducedMotion=True)
    narrowest = "(cards) => Math.min(...cards.map((card) => card.offsetWidth))"
    for (width, height), least in CARD_WIDTHS.items():
        lay_out(page, width, height)
        played = page.eval_on_selector_all("[data-played] .card", narrowest)
        held = page.eval_on_selector_all("[data-card] .card", narrowest)
        assert least[0] <= played < width and least[1] <= held < width, (width, played, held)
        expect(page.locator(".trump-order")).to_be_in_viewport(ratio=1)
        expect(page.locator(".gone")).to_be_in_viewport(ratio=1)
    page.evaluate(SHOW_A_NOTICE)
    for width, height in CARD_WIDTHS:
        lay_out(page, width, height)
        assert page.evaluate(FAULTS) == [], (width, height)


@pytest.mark.parametrize("language", ["fa", "en"])
def test_the_bids_a_hint_and_the_cover_fit_under_a_notice(page, server, language):
    first_to_bid = save_of(match_of().deal(DECK))
    open_game(page, server.url, save=first_to_bid, language=language, reducedMotion=True)
    faults = {}

    def look(stage):
        page.evaluate(SHOW_A_NOTICE)
        for width, height in [*SIZES, (360, 680), (390, 560), (390, 790)]:
            lay_out(page, width, height)
            expect(page.locator(".notice")).to_be_visible()
            faults[stage, width, height] = page.evaluate(FAULTS)

    page.click('[data-action="hint"]')
    page.wait_for_selector(".is-advised")
    look("hint")
    switch_to(page, POSITIONS["every badge on one seat"])
    look("cover")
    switch_to(page, POSITIONS["second round"])
    take_turn(page)
    look("bids")
    assert not any(faults.values()), str({place: found for place, found in faults.items() if found})


@pytest.mark.parametrize("language", ["fa", "en"])
def test_a_notice_leaves_the_way_out_of_the_score_sheet_free(page, server, language):
    open_game(page, server.url, save=save_after(deals.CAPOT), language=language, reducedMotion=True)
    page.evaluate(SHOW_A_NOTICE)
    way_out = page.locator('.score-sheet [data-action="more"]')
    for size in SIZES:
        lay_out(page, *size)
        on_top = page.evaluate_handle("(at) => document.elementFromPoint(...at)", middle(way_out))
        assert way_out.evaluate("(button, found) => button.contains(found)", on_top), size


def test_axe_finds_nothing_in_english(page, server):
    open_game(page, server.url, language="en", reducedMotion=True)
    found = {}

    def check(name, selector):
        page.wait_for_selector(selector)
        found[name] = axe_violations(page)

    def visit(action, selector):
        page.click(f'[data-action="{action}"]')
        check(action, selector)
        page.go_back()

    check("home", ".home")
    visit("settings", ".switch")
    page.click('[data-action="new-match"]')
    check("new match", ".setup")
    visit("house-rules", "dialog")
    page.click('[data-action="start"]')
    page.wait_for_selector("[data-next]")
    switch_to(page, POSITIONS["second round"])
    check("cover", "[data-cover]")
    take_turn(page)
    check("bidding", "[data-bid]")
    switch_to(page, save_at(HANDS, "AS 8S 9S TS / 7D", players=FOUR_PEOPLE, rules=FRENCH))
    take_turn(page)
    check("play", ".is-dim")
    visit("menu", "dialog")
    visit("last-trick", "dialog")
    switch_to(page, save_after(deals.CAPOT, deals.BROKEN_BY_BELOTE))
    check("score sheet", ".score-sheet")
    take_turn(page)
    check("result", RESULT)
    assert not any(found.values()), str({name: rules for name, rules in found.items() if rules})


def test_text_at_twice_the_size_needs_no_sideways_scrolling(page, server):
    open_game(page, server.url, language="en")
    page.evaluate("() => document.documentElement.style.setProperty('font-size', '200%')")
    width = "() => document.documentElement.scrollWidth"
    assert page.evaluate(width) == 360
    for screen, selector in (("settings", ".switch"), ("new-match", ".setup")):
        page.click(f'[data-action="{screen}"]')
        page.wait_for_selector(selector)
        assert page.evaluate(width) == 360, screen
        page.go_back()


def test_take_and_pass_have_equal_weight(page, server):
    open_game(page, server.url, save=save_of(match_of().deal(DECK)), reducedMotion=True)
    expect(page.locator("[data-bid]")).to_have_count(2)
    look = """(bid) => {
      const { backgroundColor, color, font } = getComputedStyle(bid);
      return [bid.offsetWidth, bid.offsetHeight, backgroundColor, color, font];
    }"""
    passing, taking = (bid.evaluate(look) for bid in page.locator("[data-bid]").all())
    assert passing == taking
