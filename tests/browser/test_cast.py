"""Portraits and table talk, on the screen."""

from itertools import product

import pytest
from playwright.sync_api import expect

from belot import Match
from belot.cards import DECK
from tests.browser.sizes import SIZES
from tests.browser.test_layout import SHOW_A_NOTICE, lay_out, switch_to
from tests.codes import LANGUAGES, strings
from tools.harness.playing import open_game
from tools.harness.saves import HANDS, save_at, save_of

pytestmark = pytest.mark.installed

GREETED = save_of(Match.start(target=501).deal(DECK))
# Tries each line in each seat's bubble, and lists what it would cover.
COVERED = """(lines) => {
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const kept = [...document.querySelectorAll(
    ".trick .place, .turned, [data-card], .portrait, .seat-name, .top-bar")];
  return [...document.querySelectorAll(".speech-place")].map((place) => {
    const bubble = Object.assign(document.createElement("p"), { className: "speech" });
    place.replaceChildren(bubble);
    const found = lines.flatMap((line) => {
      bubble.textContent = line;
      const spills = bubble.scrollWidth > bubble.clientWidth ? ["its own edge"] : [];
      const under = kept.filter((part) => meet(box(bubble), box(part)));
      return [...spills, ...under.map((part) => part.className)].map((part) => [line, part]);
    });
    return found.slice(0, 2);
  });
}"""


def face_at(page, seat):
    return page.locator(f'[name="face-{seat}"] .portrait, [data-seat="{seat}"] .portrait')


def test_a_picked_portrait_leaves_its_bot_and_stays_for_the_next_match(page, server):
    open_game(page, server.url, language="en")
    page.click('[data-action="new-match"]')
    page.click('[data-action="seats"]')
    for seat, portrait in ((3, "zal"), (2, "rostam"), (0, "zal")):
        page.click(f'[name="face-{seat}"]')
        page.click(f'[data-pick="{portrait}"]')
        expect(face_at(page, seat)).to_have_attribute("data-portrait", portrait)
    page.click('[name="face-0"]')
    expect(page.locator('[data-pick][aria-pressed="true"]')).to_have_text("Zal")
    page.go_back()
    expect(page.locator('[name="name-1"]')).to_have_attribute("placeholder", "Manijeh")

    def expect_the_cast():
        for seat, portrait in enumerate(["zal", "manijeh", "rostam", "bahram"]):
            expect(face_at(page, seat)).to_have_attribute("data-portrait", portrait)

    page.click('[data-action="start"]')
    expect(page.locator('[data-seat="2"] .seat-name')).to_have_text("Rostam")
    expect_the_cast()
    page.go_back()
    page.click('[data-action="new-match"]')
    page.wait_for_selector(".setup")
    expect_the_cast()


def test_a_line_is_not_said_again_after_resume_and_the_switch_silences_the_bots(page, server):
    def deal():
        page.click('[data-action="quick-play"]')
        page.click('[data-action="confirm"]')
        page.wait_for_selector('[data-next="wait"]')

    open_game(page, server.url, save=GREETED, language="en")
    page.wait_for_selector("[data-bid]")
    expect(page.locator(".speech")).to_have_count(0)
    page.evaluate("() => { belotPace = 1000 }")
    page.go_back()
    deal()
    expect(page.locator('[data-speech^="greets."]')).to_have_count(1)
    page.go_back()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Table talk").uncheck()
    page.go_back()
    deal()
    expect(page.locator(".speech")).to_have_count(0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_covers_a_card_a_face_or_a_name(page, server, language):
    lines = strings(language, ["cast"])
    greetings = [line for key, line in lines.items() if key.startswith("cast.greets")]
    last_to_play = save_at(HANDS, "AS 8S 9S TS / 7C AC 9C JC / KD 9D TD")
    open_game(page, server.url, save=GREETED, language=language, reducedMotion=True, speech=False)
    faults = {}
    positions = ((GREETED, greetings), (last_to_play, list(lines.values())))
    for under_a_notice, (save, said) in product((False, True), positions):
        switch_to(page, save)
        if under_a_notice:
            page.evaluate(SHOW_A_NOTICE)
        for width, height in SIZES:
            lay_out(page, width, height)
            by_seat = page.evaluate(COVERED, said)
            assert len(by_seat) == 3
            if any(by_seat):
                faults[under_a_notice, len(said), width, height] = by_seat
    assert not faults, "\n".join(map(str, faults.items()))
