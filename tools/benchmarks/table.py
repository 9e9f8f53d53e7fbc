"""How quick and how quiet the table is, beside a bare button and an earlier release.

    python3 build.py bench table [taps] [rest] [frames] [--pairs N]

`taps` and `frames` slow the page's CPU four times. All play at normal speed, with sound and the
coach. `rest` needs Linux.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable

from playwright.sync_api import Browser, Page

from tools.benchmarks.beside import EARLIER, SAVE, both_builds, compare, new_phone, parsed
from tools.benchmarks.card_times import WATCH, Touch, slowed, touch
from tools.benchmarks.on_screen import Screen, traced
from tools.benchmarks.page_cost import AT_REST, exact_cpu_seconds
from tools.builder import chromium
from tools.harness.host import Host
from tools.harness.playing import PLAYABLE, SHEET, open_game, play_until, take_turn

PARTS = ("taps", "rest", "frames")
DEALS = 3
FRAME_MS = 1000 / 60
LATE_MS = 1.5 * FRAME_MS  # frames come on a fixed beat, so a longer gap has missed one
# The coach, the compiler and the collector all have work left after a trick.
CALMING_MS = 12_000
REST_MS = 15_000
# Early on the browser collects its garbage, even on an empty page.
RESTS_MS = {"from 12 to 30 s": 18_000, "in the next minute": 60_000}
AFTER_TAKING_BACK_MS = 500

COUNT_FRAMES = """() => {
  window.gaps = [];
  let last;
  requestAnimationFrame(function beat(now) {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(beat);
  });
}"""
# The least that a page can do about a tap.
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<style>button { width: 64px; height: 92px } .on { opacity: 0.5 }</style>
<button onpointerup="this.classList.toggle('on')"></button>"""


def at_the_table(browser: Browser, host: Host) -> Page:
    page = new_phone(browser)
    open_game(page, host.url, save=SAVE, hurry=False, speed="normal", coach=True)
    page.wait_for_selector(AT_REST)
    page.wait_for_selector(PLAYABLE)
    return page


def take_back(page: Page) -> None:
    page.click('[data-action="undo"]')
    page.wait_for_selector("[data-played]", state="detached")
    page.wait_for_selector(PLAYABLE)
    page.wait_for_timeout(AFTER_TAKING_BACK_MS)


def report_taps(bare: Page, ours: Page, earlier: Page, pairs: int) -> None:
    """One card is played again and again, and taken back."""
    bare.set_content(BARE_PAGE)
    for page in (bare, ours, earlier):
        page.evaluate(WATCH)
    bare.wait_for_timeout(AFTER_TAKING_BACK_MS)
    touches: dict[tuple[Page, str], list[Touch]] = defaultdict(list)
    with traced(bare, ours, earlier) as screens:
        for _ in range(1 + pairs):
            touches[bare, "tap"].append(touch(bare, "button"))
            for page in (ours, earlier):
                touches[page, "lift"].append(touch(page, PLAYABLE))
                touches[page, "tap"].append(touch(page, PLAYABLE, plays=True))
                take_back(page)
                touches[page, "drag"].append(touch(page, PLAYABLE, drags=True))
                take_back(page)

    def times(page: Page, how: str, until: Callable[[Touch, Screen], float]) -> list[float]:
        # The first round only warms up.
        return [until(each, screens[page]) for each in touches[page, how][1:]]

    button = times(bare, "tap", Touch.until_it_moves)
    for measure, how in (("A card lifts", "lift"), ("A tapped card starts to move", "tap")):
        compare(measure, times(ours, how, Touch.until_it_moves), "a bare button", button)
    for measure, how, until in (
        ("A tapped card has landed", "tap", Touch.until_landed),
        ("A dragged card has landed", "drag", Touch.until_landed),
        ("The table is redrawn", "tap", Touch.until_redrawn),
    ):
        compare(measure, times(ours, how, until), EARLIER, times(earlier, how, until))


def report_rest(pages: dict[str, Page]) -> None:
    """Each page has a browser to itself, and all of that browser's processes count."""
    waiting = next(iter(pages.values()))
    waiting.wait_for_timeout(CALMING_MS)
    print("A core's share while the table waits for the player:")
    for when, length in RESTS_MS.items():
        before = {name: exact_cpu_seconds(page) for name, page in pages.items()}
        start = time.perf_counter()
        waiting.wait_for_timeout(length)
        for name, page in pages.items():
            threads = exact_cpu_seconds(page).items()
            spent = sum(now - before[name].get(thread, 0) for thread, now in threads)
            print(f"  {name}, {when}: {spent / (time.perf_counter() - start):.2%}")


def after_a_trick(page: Page) -> Page:
    take_turn(page)
    page.wait_for_selector(PLAYABLE)
    return page


def report_frames(page: Page) -> None:
    """The peer is the table at rest: what is late there is the machine's doing."""

    def on_time(when: str) -> None:
        gaps: list[float] = page.evaluate("() => gaps.splice(0)")
        share = sum(gap < LATE_MS for gap in gaps) / len(gaps)
        print(f"Frames on time {when}: {share:.1%} of {len(gaps)}")

    page.evaluate(COUNT_FRAMES)
    page.wait_for_timeout(REST_MS)
    on_time("at rest")
    for deal in range(DEALS):
        if deal:
            take_turn(page, by="tap")
        play_until(page, SHEET, by="tap")
    on_time("in play")


def main() -> None:
    parts, options = parsed(argparse.ArgumentParser(description=__doc__), PARTS, pairs=7)
    with both_builds() as (playwright, ours, earlier):

        def browser() -> Browser:
            return playwright.chromium.launch(**chromium.launch_options(playwright))

        if "taps" in parts:
            with browser() as shared:
                now, then = (at_the_table(shared, host) for host in (ours, earlier))
                report_taps(new_phone(shared), now, then, options.pairs)
        if "rest" in parts:
            with browser() as first, browser() as second, browser() as third:
                pages = {"an empty page": new_phone(first)}
                pages[EARLIER] = after_a_trick(at_the_table(second, earlier))
                pages["this build"] = after_a_trick(at_the_table(third, ours))
                report_rest(pages)
        if "frames" in parts:
            with browser() as only, slowed(page := at_the_table(only, ours)):
                report_frames(page)


if __name__ == "__main__":
    main()
