"""How smooth the table is, with the page's CPU slowed four times.

    python3 build.py bench table

Plays deals by tapping, at normal speed with sound on. The peer is the same table at rest, under
the same slowing: frames that are late there are the machine's, not the game's.
"""

from statistics import median, quantiles

from playwright.sync_api import Page

from tests.browser.playing import PLAYABLE, SHEET, open_game, play_until, take_turn
from tests.browser.stage import served_game

DEALS = 3
SLOWING = 4
FRAME_MS = 1000 / 60
LATE_MS = 1.5 * FRAME_MS  # frames come on a fixed beat, so a longer gap has missed one
REST_MS = 10_000

# A tap is answered when the first frame after its change to the page has been drawn.
WATCH = """() => {
  window.gaps = [];
  window.answers = { lift: [], play: [] };
  let last, tappedAt = null;
  requestAnimationFrame(function beat(now) {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(beat);
  });
  addEventListener("click", ({ target }) => {
    const card = target.closest('[data-card][aria-disabled="false"]');
    if (card) tappedAt = [releasedAt, card];
  }, true);
  let releasedAt;
  addEventListener("pointerup", ({ timeStamp }) => { releasedAt = timeStamp; }, true);
  new MutationObserver(() => {
    if (!tappedAt) return;
    const [start, card] = tappedAt;
    const kind = card.isConnected ? "lift" : "play";
    tappedAt = null;
    requestAnimationFrame(() => setTimeout(() => answers[kind].push(performance.now() - start)));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def share_on_time(page: Page) -> tuple[float, int]:
    """Of the frames that were due since the last call, the share that came."""
    gaps: list[float] = page.evaluate("() => gaps.splice(0)")
    return sum(gap < LATE_MS for gap in gaps) / len(gaps), len(gaps)


def measure(page: Page, url: str) -> None:
    open_game(page, url, hurry=False, speed="normal")
    page.wait_for_selector('html[data-offline="ready"]')
    page.tap('[data-action="quick-play"]')
    play_until(page, PLAYABLE, by="tap")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
    page.evaluate(WATCH)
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
    print("| Tap | Taps | Median | Nine in ten within |\n| --- | --- | --- | --- |")
    for kind, times in page.evaluate("() => answers").items():
        slow = quantiles(times, n=10, method="inclusive")[-1]
        print(f"| {kind} | {len(times)} | {median(times):.0f} ms | {slow:.0f} ms |")


def main() -> None:
    with served_game() as (new_phone, url):
        measure(new_phone(), url)


if __name__ == "__main__":
    main()
