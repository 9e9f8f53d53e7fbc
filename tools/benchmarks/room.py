"""How soon a card that is tapped on one phone is drawn on the others, beside solo play.

    python3 build.py bench room

The phones share this machine, in a network namespace, and bots fill the other seats. Times run
from the finger's release to the frame after the card is drawn on the table.
"""

import argparse
import sys
from statistics import median, quantiles

from playwright.sync_api import Page

from tools.harness import network
from tools.harness.pairing import open_pairing, pair
from tools.harness.playing import CONTINUE, PLAYABLE, SHEET, open_game, tap_until_spent
from tools.harness.stage import served_game

DEALS = 2
TAKE = '[data-bid]:not([data-bid="pass"])'
# Long enough for the last card's motion to end on every phone, as when a person thinks.
THINKING_MS = 700

WATCH = """() => {
  window.tapped = {};
  window.drawn = {};
  const clock = (time) => performance.timeOrigin + time;
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const card = target.closest("[data-card]")?.dataset.card;
    if (card) tapped[card] = clock(timeStamp);
  }, true);
  new MutationObserver(() => {
    for (const { dataset: { played } } of document.querySelectorAll("[data-played]")) {
      if (played in drawn) continue;
      drawn[played] = null;
      requestAnimationFrame(() => setTimeout(() => { drawn[played] = clock(performance.now()); }));
    }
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
        play_a_deal(phones)
        times = [phone.evaluate(COLLECT) for phone in phones]
        for player, (tapped, _) in enumerate(times):
            for watcher, (_, drawn) in enumerate(times):
                if watcher != player or len(phones) == 1:
                    found += [drawn[card] - at for card, at in tapped.items()]
        for phone in phones:
            phone.wait_for_timeout(THINKING_MS)
            tap_until_spent(phone, phone.wait_for_selector(CONTINUE))
    for phone in phones:
        phone.context.close()
    return found


def measure(people: int, slowing: int) -> dict[str, list[float]]:
    with served_game("--use-fake-device-for-media-stream") as (new_phone, url):

        def ready_phone() -> Page:
            phone: Page = new_phone(permissions=["camera"])
            open_game(phone, url, hurry=False, speed="normal", oneTap=True, coach=True)
            phone.wait_for_selector('html[data-offline="ready"]')
            return phone

        alone = ready_phone()
        alone.tap('[data-action="quick-play"]')
        solo = delays([alone], slowing)

        host, *guests = phones = [ready_phone() for _ in range(people)]
        open_pairing(host, "host")
        for guest in guests:
            open_pairing(guest, "join")
            pair(host, guest)
        host.click('[data-action="start"]')
        return {"The same phone, alone": solo, "The other phones": delays(phones, slowing)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=3, choices=(2, 3), help="in the room")
    parser.add_argument("--slowing", type=int, default=1, help="of each page's CPU")
    options = parser.parse_args()
    if not network.is_inside():
        if reason := network.why_unavailable():
            sys.exit(f"This benchmark makes peer connections, and {reason}")
        command = (sys.executable, "-m", "tools.benchmarks.room", *sys.argv[1:])
        sys.exit(network.run_inside(*command).returncode)
    print("| Drawn on | Cards | Median | Nine in ten within |\n| --- | --- | --- | --- |")
    for name, times in measure(options.phones, options.slowing).items():
        slow = quantiles(times, n=10, method="inclusive")[-1]
        print(f"| {name} | {len(times)} | {median(times):.0f} ms | {slow:.0f} ms |")


if __name__ == "__main__":
    main()
