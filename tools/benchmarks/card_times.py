"""Plays cards by touch on a slowed page, and times them from the finger's release."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Page

from tools.benchmarks.on_screen import Screen

SLOWING = 4
# No question is put to the page meanwhile, since it would take the page's time.
UNDISTURBED_MS = 450
DRAG_HEIGHTS = (20, 45, 70)

WATCH = """() => {
  window.touches = [];
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const card = target.closest("[data-card]")?.dataset.card;
    touches.push({ card, released: timeStamp, flights: [] });
  }, true);
  addEventListener("pointerup", () => { touches.at(-1).handled = performance.now(); });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const flight = animate.apply(this, how), touch = touches.at(-1);
    if (touch?.card && touch.card === this.dataset.motion) touch.flights.push(flight);
    return flight;
  };
  new MutationObserver(() => {
    const touch = touches.at(-1);
    if (touch && !touch.drawn && document.querySelector(`[data-played="${touch.card}"]`))
      touch.drawn = performance.now();
  }).observe(document.body, { subtree: true, childList: true });
}"""
LAST_TOUCH = """async (isPlay) => {
  const touch = touches.at(-1);
  for (let tries = 0; isPlay && !touch.drawn; tries++) {
    if (tries > 200) throw new Error("The card was not played");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  await Promise.all(touch.flights.map((flight) => flight.finished));
  const ends = touch.flights.map((f) => f.startTime + f.effect.getComputedTiming().endTime);
  return [touch.released, touch.handled, touch.drawn ?? 0, Math.max(0, ...ends)];
}"""


class Touch(NamedTuple):
    """By the page's clock."""

    released_at: float
    handled_at: float
    drawn_at: float
    flight_ends_at: float

    def until_it_moves(self, screen: Screen) -> float:
        return screen.change(self.handled_at) - self.released_at

    def until_redrawn(self, screen: Screen) -> float:
        return screen.change(self.drawn_at) - self.released_at

    def until_landed(self, screen: Screen) -> float:
        if not self.flight_ends_at:
            raise RuntimeError("The card did not fly")
        landed = screen.moment(self.flight_ends_at) - self.released_at
        return max(landed, self.until_it_moves(screen))


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    """Chromium slows a page by keeping a core busy, even at rest. So slow one page at a time."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def touch(page: Page, target: str, *, plays: bool = False, drags: bool = False) -> Touch:
    """The page must have run `WATCH`."""
    box = page.locator(target).last.bounding_box()
    assert box is not None
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    finger = page.context.new_cdp_session(page)
    with slowed(page):
        for height in (0, *DRAG_HEIGHTS) if drags else (0,):
            kind, point = "touchMove" if height else "touchStart", {"x": x, "y": y - height}
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
            page.wait_for_timeout(16 if drags else 70)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(UNDISTURBED_MS)
        return Touch(*page.evaluate(LAST_TOUCH, plays or drags))
