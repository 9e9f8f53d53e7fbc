"""A host who turns the phone or wanders off. The guests are inside the page."""

import pytest

from tests.browser.walk import rooms
from tests.browser.walk.stops import call
from tests.browser.walk.walker import resize
from tests.room.phones import started
from tools.harness.playing import CONTINUE, open_game, saved_record

pytestmark = pytest.mark.installed
IS_IN_SIGHT = """(code) => {
  const { left, top, right, bottom } = code.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) =>
    [left + 12, right - 12].every((x) => code.contains(document.elementFromPoint(x, y))));
}"""
HAS_LEFT = """async () => {
  const { currentRoom } = await import("./room/current.js");
  await currentRoom()?.guest.say({});
  while (currentRoom()) await new Promise((go) => setTimeout(go, 20));
}"""

MOVES_ON = """async () => {
  const { host, guest } = (await import("./room/current.js")).currentRoom();
  const before = localStorage.getItem("belot:match");
  await host.changeSeat(host.hosting.changes.findIndex(({ length }) => length), "stand_in");
  while (localStorage.getItem("belot:match") === before) {
    const { phase, hand } = guest.feed.frame;
    if (phase === "person") {
      const action = hand.bids[0] ?? hand.cards.find(({ playable }) => playable).card;
      guest.feed.link.send({ type: "act", action });
    }
    await new Promise((go) => setTimeout(go, 50));
  }
}"""


def press(page, *actions):
    for action in actions:
        page.locator(f'[data-action="{action}"]').last.evaluate("(control) => control.click()")


def test_a_host_comes_back_to_the_table_until_a_solo_match_takes_its_place(page, server):
    ended, _ = started(1)
    ended.play()
    open_game(page, server.url, save=ended.record, language="en", reducedMotion=True)
    page.evaluate(rooms.NO_NETWORK)
    page.locator(CONTINUE).press("Enter")
    press(page, "rematch")  # It leads to a table across phones, not to one shared phone.
    for size in [(640, 280), (802, 293), (360, 640)]:
        resize(page, size)
        assert page.locator("[data-pair-code]").evaluate(IS_IN_SIGHT), size

    page.evaluate(rooms.as_host(["Ana", "Bijan"], start=True))
    page.wait_for_selector("[data-hand]")
    page.go_back()
    press(page, "resume")
    page.wait_for_selector('[data-screen="host-room"] [data-away=""] [data-hand]')

    page.go_back()
    press(page, "quick-play", "confirm")
    page.wait_for_selector('[data-screen="table"] [data-hand]')
    page.evaluate(HAS_LEFT)
    assert saved_record(page).people == [0]
    assert not page.query_selector('[data-notice="room"]')


def test_a_host_is_asked_once_though_the_room_plays_on_behind_the_question(page, server):
    open_game(page, server.url, language="en", reducedMotion=True)
    page.evaluate(rooms.NO_NETWORK)
    page.evaluate(call("shell/router.js", "go('host-room')"))
    page.evaluate(rooms.as_host(["Ana", "Bijan"], start=True, away=1))
    page.wait_for_selector("[data-hand]")
    page.go_back()
    press(page, "quick-play")
    page.wait_for_selector("dialog[open]")
    page.evaluate(MOVES_ON)
    press(page, "confirm")
    page.wait_for_selector('[data-screen="table"]', state="attached")
    page.wait_for_selector("[data-hand], dialog[open]")
    assert not page.query_selector("dialog[open]")
    page.evaluate(HAS_LEFT)
    assert saved_record(page).people == [0]
