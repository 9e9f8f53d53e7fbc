"""A played card does not wait for the engine, and a waiting table makes no work."""

import pytest
from playwright.sync_api import expect

from tools.harness.playing import PLAYABLE, SETTLING_MS, middle, open_game, settle
from tools.harness.saves import HANDS, save_at

pytestmark = pytest.mark.installed

IN_HAND = '[data-hand] [data-card="KH"]'
# Holds a move. As a room's host may, the engine can then answer with the same position.
HOLD_THE_MOVE = """() => {
  const postMessage = (window.post ??= Worker.prototype.postMessage);
  const isTaken = new Promise((resolve) => { window.answer = resolve; });
  Worker.prototype.postMessage = async function (text) {
    const ignored = JSON.stringify({ ...JSON.parse(text), request: { type: "look" } });
    postMessage.call(this, (await isTaken) ? text : ignored);
  };
}"""
KEEP_THE_SPEAKER = """window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.states = [];
    this.addEventListener("statechange", () => states.push(this.state));
  }
};"""


def box(page, selector):
    settle(page)
    return page.locator(selector).bounding_box()


@pytest.mark.parametrize("is_still", [False, True])
def test_a_card_goes_to_its_place_at_once_and_returns_if_it_is_not_taken(page, server, is_still):
    open_game(page, server.url, save=save_at(HANDS), reducedMotion=is_still)
    page.wait_for_selector(PLAYABLE)
    face = f"{IN_HAND} .card"
    at_home, awaited = box(page, face), box(page, ".is-awaited")

    page.evaluate(HOLD_THE_MOVE)
    page.wait_for_timeout(SETTLING_MS)
    x, y = middle(page.locator(IN_HAND))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y - 70, steps=2)
    page.mouse.up()
    assert box(page, face) == pytest.approx(awaited, abs=2)
    page.evaluate("() => answer(false)")
    page.wait_for_function(f"() => !document.querySelector('{IN_HAND} > *').getAnimations().length")
    assert box(page, face) == pytest.approx(at_home, abs=2)

    page.evaluate(HOLD_THE_MOVE)
    page.locator(IN_HAND).press("Enter")
    assert box(page, face) == pytest.approx(awaited, abs=2)
    page.evaluate("() => answer(true)")
    expect(page.locator(IN_HAND)).to_have_count(0)


@pytest.mark.parametrize(("agent", "switches"), [("Chrome/130", 1), ("Firefox/128", 0)])
def test_vibration_is_offered_only_where_it_works(page, server, agent, switches):
    page.add_init_script(
        f"Object.defineProperty(navigator, 'userAgent', {{ value: 'Android {agent}' }})"
    )
    open_game(page, server.url)
    page.click('[data-action="settings"]')
    page.wait_for_selector('[data-screen="settings"] h1')
    expect(page.locator('[name="vibration"]')).to_have_count(switches)


def test_the_speaker_sleeps_in_silence_and_wakes_for_the_next_sound(page, server):
    page.add_init_script(KEEP_THE_SPEAKER)
    open_game(page, server.url, save=save_at(HANDS), sound=True)
    page.locator(IN_HAND).press("Enter")
    page.wait_for_selector(PLAYABLE)
    page.wait_for_function("() => /running.*suspended$/.test(window.states)")
    page.evaluate("() => { states.length = 0; }")
    page.locator(PLAYABLE).first.press("Enter")
    page.wait_for_function("() => states.includes('running')")
