"""How smooth the table is, with the page's CPU slowed four times.

    python3 build.py bench table

Plays deals by tapping, at normal speed with sound on. The peers, under the same slowing, are
the table at rest and a page with one button: what is late there is the machine's doing.
"""

from statistics import median, quantiles

from playwright.sync_api import Page

from tools.harness.playing import PLAYABLE, SHEET, open_game, play_until, take_turn
from tools.harness.stage import served_game

DEALS = 3
SLOWING = 4
FRAME_MS = 1000 / 60
LATE_MS = 1.5 * FRAME_MS  # frames come on a fixed beat, so a longer gap has missed one
REST_MS = 10_000
BARE_TAPS = 30

# Times run from the finger's release. "lifted" and "played" end when the card's first movement is
# on screen, by the browser's Event Timing, which rounds to 8 ms and reports nothing under 16.
WATCH = """() => {
  window.gaps = [];
  window.answers = { lifted: [], played: [], "on the table": [] };
  let last, releasedAt;
  requestAnimationFrame(function beat(now) {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(beat);
  });
  addEventListener("pointerup", ({ timeStamp }) => { releasedAt = timeStamp; }, true);
  const taps = new Map();
  new PerformanceObserver((entries) => {
    for (const { startTime, duration } of entries.getEntriesByName("pointerup"))
      taps.get(startTime)?.(duration);
  }).observe({ type: "event", durationThreshold: 16 });
  let leaving = null;
  new MutationObserver((changes) => {
    for (const { target, attributeName } of changes) {
      const how = attributeName && target.dataset.rising;
      if (!how) continue;
      const place = answers[how].push(16) - 1;
      taps.set(releasedAt, (duration) => { answers[how][place] = duration; });
      if (how === "played") leaving = [target, releasedAt];
    }
    if (leaving && !leaving[0].isConnected) {
      const start = leaving[1];
      leaving = null;
      const note = () => answers["on the table"].push(performance.now() - start);
      requestAnimationFrame(() => setTimeout(note));
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-rising"] });
}"""


# The least that a page can do about a tap.
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<style>button { width: 64px; height: 92px } [data-rising] { opacity: 0.5 }</style>
<button onpointerup="this.dataset.rising ? delete this.dataset.rising
  : (this.dataset.rising = 'lifted')"></button>"""


def slow_and_watch(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
    page.evaluate(WATCH)


def bare_taps(page: Page) -> list[float]:
    page.set_content(BARE_PAGE)
    slow_and_watch(page)
    for _ in range(BARE_TAPS):
        page.touchscreen.tap(40, 50)
        page.wait_for_timeout(350)
    times: list[float] = page.evaluate("() => answers.lifted")
    page.close()
    return times


def share_on_time(page: Page) -> tuple[float, int]:
    """Of the frames since the last call, the share that came on time, and their number."""
    gaps: list[float] = page.evaluate("() => gaps.splice(0)")
    return sum(gap < LATE_MS for gap in gaps) / len(gaps), len(gaps)


def measure(page: Page, url: str, bare: list[float]) -> None:
    open_game(page, url, hurry=False, speed="normal", coach=True)
    page.wait_for_selector('html[data-offline="ready"]')
    page.tap('[data-action="quick-play"]')
    play_until(page, PLAYABLE, by="tap")
    slow_and_watch(page)
    page.wait_for_timeout(REST_MS)
    at_rest = share_on_time(page)
    for deal in range(DEALS):
        if deal:
            take_turn(page, by="tap")
        play_until(page, SHEET, by="tap")
    in_play = share_on_time(page)

    print("| Table | Frames | On time |\n| --- | --- | --- |")
    for name, (share, frames) in (("At rest", at_rest), ("In play", in_play)):
        print(f"| {name} | {frames} | {share:.1%} |")
    print(f"\nTwo frames are {2 * FRAME_MS:.0f} ms.\n")
    print("| Card | Taps | Median | Nine in ten within |\n| --- | --- | --- | --- |")
    for kind, times in (page.evaluate("() => answers") | {"a bare button": bare}).items():
        slow = quantiles(times, n=10, method="inclusive")[-1]
        print(f"| {kind} | {len(times)} | {median(times):.0f} ms | {slow:.0f} ms |")


def main() -> None:
    with served_game() as (new_phone, url):
        bare = bare_taps(new_phone())
        measure(new_phone(), url, bare)


if __name__ == "__main__":
    main()
