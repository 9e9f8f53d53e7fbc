"""How soon a card that is tapped in a room is seen, on its own phone and on the others.

    python3 build.py bench room [landing] [others] [--pairs N]

The phones share this machine, in a network namespace, and bots fill the other seats. `landing` is
on a guest's phone, slowed four times, beside an earlier release. `others` is beside solo play.
"""

import argparse
import sys
import time
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from tools.benchmarks.beside import EARLIER, both_builds, compare, new_phone, parsed
from tools.benchmarks.card_times import WATCH as WATCH_TOUCHES
from tools.benchmarks.card_times import Touch, touch
from tools.benchmarks.on_screen import traced
from tools.benchmarks.page_cost import AT_REST
from tools.builder import chromium
from tools.harness import network
from tools.harness.host import Host
from tools.harness.pairing import open_pairing, pair
from tools.harness.playing import CONTINUE, PLAYABLE, SHEET, open_game, tap_until_spent

PARTS = ("landing", "others")
PATIENCE_SECONDS = 120
DEALS = 2
TAKE = '[data-bid]:not([data-bid="pass"])'
# Long enough for the last card's motion to end on every phone, as when a person thinks.
THINKING_MS = 700

WATCH = """() => {
  window.tapped = {};
  window.drawn = {};
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const card = target.closest("[data-card]")?.dataset.card;
    if (card) tapped[card] = timeStamp;
  }, true);
  new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll("[data-played]"))
      drawn[dataset.played] ??= performance.now();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-played"] });
}"""
COLLECT = """() => {
  const times = [tapped, drawn];
  [tapped, drawn] = [{}, {}];
  return times;
}"""


def play_a_deal(phones: list[Page]) -> None:
    while not all(phone.query_selector(SHEET) for phone in phones):
        for phone in phones:
            if control := phone.query_selector(TAKE) or phone.query_selector(PLAYABLE):
                phone.wait_for_timeout(THINKING_MS)
                tap_until_spent(phone, control)
        phones[0].wait_for_timeout(200)


def delays(phones: list[Page], slowing: int) -> list[float]:
    """From each tap to each other phone, or to the same one if it plays alone."""
    for phone in phones:
        session = phone.context.new_cdp_session(phone)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
        phone.evaluate(WATCH)
    found = []
    for _ in range(DEALS):
        with traced(*phones) as screens:
            play_a_deal(phones)
        times = {screens[phone]: phone.evaluate(COLLECT) for phone in phones}
        for player, (tapped, _) in times.items():
            for watcher, (_, drawn) in times.items():
                if watcher != player or len(phones) == 1:
                    later = watcher.origin - player.origin
                    found += [later + watcher.change(drawn[c]) - at for c, at in tapped.items()]
        for phone in phones:
            phone.wait_for_timeout(THINKING_MS)
            tap_until_spent(phone, phone.wait_for_selector(CONTINUE))
    for phone in phones:
        phone.context.close()
    return found


def ready_phone(browser: Browser, host: Host) -> Page:
    phone = new_phone(browser, permissions=["camera"])
    open_game(phone, host.url, hurry=False, speed="normal", oneTap=True, coach=True)
    phone.wait_for_selector(AT_REST)
    return phone


def room_of(people: int, browser: Browser, site: Host) -> list[Page]:
    host, *guests = phones = [ready_phone(browser, site) for _ in range(people)]
    open_pairing(host, "host")
    for guest in guests:
        open_pairing(guest, "join")
        pair(host, guest)
    host.click('[data-action="start"]')
    return phones


def report_others(browser: Browser, site: Host, people: int, slowing: int) -> None:
    alone = ready_phone(browser, site)
    alone.tap('[data-action="quick-play"]')
    for name, times in (
        ("playing alone", delays([alone], slowing)),
        ("on the other phones", delays(room_of(people, browser, site), slowing)),
    ):
        slow = quantiles(times, n=10, method="inclusive")[-1]
        print(
            f"A card shows {name}: {median(times):.0f} ms; 9 in 10 of {len(times)}, {slow:.0f} ms"
        )


def until_the_guests_must_play(rooms: list[list[Page]]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not all(guest.query_selector(PLAYABLE) for _, guest in rooms):
        if time.monotonic() > deadline:
            raise RuntimeError("A room has stopped")
        for host, guest in rooms:
            for phone, cards in ((host, PLAYABLE), (guest, TAKE)):
                if control := phone.query_selector(f"{TAKE}, {CONTINUE}, {cards}"):
                    control.press("Enter")
        rooms[0][0].wait_for_timeout(200)
    rooms[0][0].wait_for_timeout(THINKING_MS)


def report_landing(browser: Browser, ours: Host, earlier: Host, pairs: int) -> None:
    rooms = [room_of(2, browser, site) for site in (ours, earlier)]
    guests = [guest for _, guest in rooms]
    touches: dict[Page, list[Touch]] = {guest: [] for guest in guests}
    for guest in guests:
        guest.evaluate(WATCH_TOUCHES)
    with traced(*guests) as screens:
        for turn in range(1 + pairs):
            until_the_guests_must_play(rooms)
            # The second meets a machine on which the first room's bots are playing.
            for guest in guests[:: 1 if turn % 2 else -1]:
                touches[guest].append(touch(guest, PLAYABLE, plays=True))
    now, then = ([each.until_landed(screens[g]) for each in touches[g][1:]] for g in guests)
    compare("In a room, a guest's card has landed", now, EARLIER, then)
    for phone in (*rooms[0], *rooms[1]):
        phone.context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=3, choices=(2, 3), help="for `others`")
    parser.add_argument("--slowing", type=int, default=1, help="of each page's CPU, for `others`")
    parts, options = parsed(parser, PARTS, pairs=6)
    if not network.is_inside():
        if reason := network.why_unavailable():
            sys.exit(f"This benchmark makes peer connections, and {reason}")
        command = (sys.executable, "-m", "tools.benchmarks.room", *sys.argv[1:])
        sys.exit(network.run_inside(*command).returncode)
    with both_builds() as (playwright, ours, earlier):
        launch = chromium.launch_options(playwright)
        launch["args"] = [*launch["args"], "--use-fake-device-for-media-stream"]
        with playwright.chromium.launch(**launch) as browser:
            if "landing" in parts:
                report_landing(browser, ours, earlier, options.pairs)
            if "others" in parts:
                report_others(browser, ours, options.phones, options.slowing)


if __name__ == "__main__":
    main()
