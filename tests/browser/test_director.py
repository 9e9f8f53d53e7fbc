"""The director on its own, as a table with no engine or record would use it."""

import pytest

from tools.harness.playing import open_game

pytestmark = pytest.mark.installed

PUSHES = """async () => {
  const { Director } = await import("./table/director.js");
  const frame = (name, type, phase) => ({ name, event: { type }, phase, viewer: 0 });
  const log = [];
  return new Promise((resolve, fail) => {
    const send = async ({ type }) => {
      log.push(`asks for ${type}`);
      setTimeout(() => director.push([frame("own turn", "turn", "person")]));
      return { frames: [frame("stale", "turn", "step")], data: null };
    };
    const director = new Director(send, {
      show: ({ name }) => log.push(name),
      rest: ({ phase }) => phase === "person" && resolve([...log, director.isAsking]),
      fail,
    });
    director.push([frame("won", "won", "wait"), frame("rest", "turn", "other")]);
    director.push([frame("card", "played", "wait"), frame("bot's turn", "turn", "step")]);
  });
}"""


def test_pushed_frames_wait_their_turn_and_overtake_a_step(page, server):
    open_game(page, server.url, speed="normal")
    expected = ["won", "rest", "card", "bot's turn", "asks for step", "own turn", False]
    assert page.evaluate(PUSHES) == expected
