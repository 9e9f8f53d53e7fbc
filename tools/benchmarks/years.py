"""What a tap costs in Chromium after three years of play, and after thirty.

    python3 build.py bench years [--beside SITE] [--rounds N]

A year is 1,000 matches, and a daily challenge on each day with three friends' results. SITE is
a folder that `build.py --out` wrote in a checkout of af665ed, the release before the store.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from belot.daily.dates import date_at, shifted
from tools.benchmarks import years_of_play
from tools.benchmarks.page_cost import AT_REST, Cost, cost_of, median_cost
from tools.harness.host import Host
from tools.harness.phone import Phone
from tools.harness.playing import HURRY, PLAYABLE
from tools.harness.stage import served_game

YEARS = (3, 30)
MATCHES_A_YEAR = 1000
FEW_FRIENDS, MANY_FRIENDS = 3, 20
MOST_EARLIER_CHARACTERS = 4_000_000  # of daily challenges, in af665ed
MOVES_TIMED = 5
REPEATED_BELOW_SECONDS = 0.5
PATIENCE_MS = 300_000
QUIET_MS = 200
DAILY = '[data-action="share"]'
CONTROL = f'[data-bid]:not([data-bid="pass"]), {PLAYABLE}'

# These use only what both releases have.
KEEP_ONLY_MATCHES_AND = """async (json) => {
  const { createStore, promisifyRequest } = await import("./vendor/idb-keyval.js");
  localStorage.clear();
  await createStore("belot:archive", "matches")("readwrite", (archive) => {
    archive.delete(IDBKeyRange.bound(["daily"], ["daily", []]));
    for (const [key, text] of Object.entries(JSON.parse(json))) {
      if (key.startsWith("archive/")) archive.put(text, key.split("/").slice(1));
      else localStorage.setItem(`belot:${key}`, text);
    }
    return promisifyRequest(archive.transaction);
  });
}"""
STORE_MATCHES = """async ([entries, count]) => {
  const { createStore, promisifyRequest } = await import("./vendor/idb-keyval.js");
  await createStore("belot:archive", "matches")("readwrite", (archive) => {
    for (let number = 0; number < count; number++) {
      const { key, record, summary } = entries[number % entries.length];
      const [started, id] = [1e12 + number * 1e7, String(number).padStart(24, "0")];
      const name = [String(started).padStart(16, "0"), id, key.slice(-8)].join("-");
      archive.put(JSON.stringify({ ...JSON.parse(record), started, id }), ["record", name]);
      archive.put(JSON.stringify({ ...JSON.parse(summary), started }), ["summary", name]);
    }
    return promisifyRequest(archive.transaction);
  });
}"""
HELPERS = """
window.secondsUntil = async (isDone, act) => {
  const start = performance.now();
  await act();
  while (!isDone()) {
    if (performance.now() - start > 120_000) throw new Error(document.body.innerText);
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  return (performance.now() - start) / 1000;
}"""
OPEN = """async ([screen, params, shown]) => {
  const { go } = await import("./shell/router.js");
  return secondsUntil(() => document.querySelector(shown), () => go(screen, params));
}"""
TYPE = """([name, inLink]) => {
  const [field, message] = ["name", "message"].map((name) =>
    document.querySelector(`dialog [name=${name}]`));
  return secondsUntil(() => message.value.endsWith(inLink), () => {
    for (let letters = 1; letters <= name.length; letters++) {
      field.value = name.slice(0, letters);
      field.dispatchEvent(new Event("input"));
    }
  });
}"""
MOVE = """(selector) => {
  const control = document.querySelector(selector);
  return secondsUntil(() => !control.isConnected, () => control.click());
}"""
CHARACTERS = "() => Object.entries(localStorage).flat().join('').length"

Rows = Iterator[tuple[str, str]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="SITE")
    parser.add_argument("--rounds", type=int, default=3, help="timings of each repeated tap")
    options = parser.parse_args()
    table: dict[str, dict[str, str]] = {}
    with served_game() as (new_page, url):
        earlier = options.beside and Host(options.beside)
        for years in YEARS:
            for release, address in {"af665ed": earlier and earlier.url, "now": url}.items():
                if address:
                    page = new_page(timezone_id="UTC")
                    phone = WornPhone(page, address, years, options.rounds, address == url)
                    column = table[f"{years} years, {release}"] = {}
                    for row, cell in phone.measures():
                        print(f"{years} years, {release}. {row}: {cell}", file=sys.stderr)
                        column[row] = cell
                    page.context.close()
    print("Milliseconds by the page's clock (and of the whole browser's processor time).\n")
    print("| |", " | ".join(table), "|\n" + "| --- " * (len(table) + 1) + "|")
    for row in [*table.values()][-1]:
        print("|", " | ".join([row, *(cells.get(row, "no room") for cells in table.values())]), "|")


class WornPhone:
    """One that has been played on for years."""

    def __init__(self, page: Page, url: str, years: int, rounds: int, has_store: bool) -> None:
        self.page, self.years, self.rounds, self.has_store = page, years, rounds, has_store
        self.today = date_at(int(1000 * time.time()), 0)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(HURRY + HELPERS)
        page.goto(url)
        page.wait_for_selector(AT_REST)

    def measures(self) -> Rows:
        entries = years_of_play.distinct_entries()
        self.page.evaluate(STORE_MATCHES, [entries, self.years * MATCHES_A_YEAR])
        if self._keep(FEW_FRIENDS):
            yield from self._daily()
        yield from self._challenge()
        yield from self._history()
        if self._keep(MANY_FRIENDS):
            yield "Daily with twenty friends, the first time", _cell(self._open("daily", DAILY))
            yield "Daily with twenty friends, again", self._open_often("daily", DAILY)
            yield "Characters in `localStorage` then", f"{self.page.evaluate(CHARACTERS):,}"

    def _keep(self, friends_a_day: int) -> bool:
        """Starts the game afresh on these days. False if this release has no room for them."""
        daily = years_of_play.daily_text(self.years, friends_a_day, self.today)
        days = {}
        if len(daily) <= MOST_EARLIER_CHARACTERS:
            days = {"daily": daily}
        elif self.has_store:  # It would have archived them as they came.
            phone = Phone({"daily": daily})
            phone.ask("file_days")
            days = phone.stored
        self._open("home", '[data-action="daily"]')
        others = {"settings": years_of_play.SETTINGS, "challenges": years_of_play.challenges_text()}
        self.page.evaluate(KEEP_ONLY_MATCHES_AND, json.dumps(others | days))
        self.page.reload()
        self.page.wait_for_selector(AT_REST)
        return bool(days)

    def _daily(self) -> Rows:
        yield "Daily, the first time", _cell(self._open("daily", DAILY))
        yield "Daily, again", self._open_often("daily", DAILY)
        self.page.press(DAILY, "Enter")  # A click this soon may be taken for a double tap.
        self.page.wait_for_selector("dialog [name=name]")
        names = (f"{number:02}Sara" for number in range(self.rounds))
        typings = [self._timed(TYPE, [name, name.encode().hex()]) for name in names]
        yield "Six letters of the Share name", _cell(median_cost(typings))
        table = "table" if self.has_store else "daily-table"  # as af665ed names it
        self._open(table, "[data-next]", game="daily", date=shifted(self.today, -1), number=0)
        yield "A move in a daily deal", self._moves()

    def _challenge(self) -> Rows:
        accept, link = '[data-action="accept"]', years_of_play.new_challenge()
        yield "Opening a challenge", _cell(self._open("challenge", accept, link=link))
        self.page.press(accept, "Enter")
        yield "A move in a challenge", self._moves()

    def _history(self) -> Rows:
        yield "Head-to-head, the first time", _cell(self._open("one-phone", ".head-to-head"))
        yield "Head-to-head, again", self._open_often("one-phone", ".head-to-head")
        yield "History", self._open_often("history", '[data-action="open-match"]')
        counted = "body:not(:has(progress)) [data-figures=wins]"
        yield "Records, the first time", _cell(self._open("history", counted, tab="statistics"))
        yield "Statistics", self._open_often("history", "[data-figures=wins]", tab="statistics")

    def _moves(self) -> str:
        costs = []
        for _ in range(MOVES_TIMED):
            self.page.wait_for_selector(CONTROL)
            costs.append(self._timed(MOVE, CONTROL))
        return _cell(median_cost(costs))

    def _open_often(self, screen: str, shown: str, **params: object) -> str:
        costs = [self._open(screen, shown, **params)]
        while len(costs) < self.rounds and costs[0].cpu < REPEATED_BELOW_SECONDS:
            costs.append(self._open(screen, shown, **params))
        return _cell(median_cost(costs))

    def _open(self, screen: str, shown: str, **params: object) -> Cost:
        return self._timed(OPEN, [screen, params, shown])

    def _timed(self, script: str, argument: object) -> Cost:
        self.page.wait_for_timeout(QUIET_MS)
        return cost_of(self.page, partial(Page.evaluate, expression=script, arg=argument))


def _cell(cost: Cost) -> str:
    return f"{1000 * cost.clock:,.0f} ({1000 * cost.cpu:,.0f})"


if __name__ == "__main__":
    main()
