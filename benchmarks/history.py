"""How Home, History, the statistics and a backup scale with the archive, in Chromium.

python3 build.py bench history [--rounds N]
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from belot.history.backup import CLOSING, match_lines, opening
from belot.history.scanner import MAX_BACKUP_BYTES
from builder import chromium, site
from tests.browser.host import Host
from tests.history.records import finished

FEW, MANY = 500, 5000
DISTINCT_MATCHES = 50
PATIENCE_MS = 3_600_000
OUTCOME = '[data-job="import"] .outcome p'
NOTE_WHEN_HOME_OPENS = (
    "addEventListener('belot:screen', () => (window.homeAt ??= performance.now()))"
)


class Cost(NamedTuple):
    """In seconds. The CPU's are those of all the browser's processes, and mind other work less."""

    clock: float
    cpu: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="interleaved timings of each screen")
    rounds = parser.parse_args().rounds
    records = [finished(seed, target=501) for seed in range(DISTINCT_MATCHES)]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        site.build(folder / "site")
        host = Host(folder / "site")
        with playwright.chromium.launch(**chromium.launch_options(playwright)) as browser:
            print(f"Chromium {browser.version}")
            pages = {count: _new_phone(browser, host.url) for count in (0, FEW, MANY)}
            files = {count: _backup(folder, records, count) for count in (FEW, MANY)}
            print(f"A backup of {MANY} matches is {files[MANY].stat().st_size / 1e6:.1f} MB")
            print(f"Engine memory at rest: {_engine_megabytes(pages[0]):.0f} MB")
            _compare_backups(browser, pages, files)
            print(f"Engine memory after {MANY} matches: {_engine_megabytes(pages[MANY]):.0f} MB")
            _compare_screens(browser, pages, rounds)
            _refuse_the_largest_file(browser, pages[0], folder, records)
            _compare_home(pages, rounds)
        host.stop()


def _backup(folder: Path, records: list[str], count: int) -> Path:
    """A file of `count` matches: the records over and over, each under an id of its own."""
    parsed = [json.loads(record) for record in records]
    copies = (json.dumps(parsed[n % len(parsed)] | {"id": f"{n:024x}"}) for n in range(count))
    file = folder / f"{count}.json"
    file.write_text(opening(0, {}) + "".join(match_lines(copies, 0)) + CLOSING)
    return file


def _new_phone(browser: Browser, url: str) -> Page:
    page = browser.new_context(viewport={"width": 360, "height": 640}).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(NOTE_WHEN_HOME_OPENS)
    page.goto(url)
    _wait_for_rest(page)
    return page


def _wait_for_rest(page: Page) -> None:
    page.wait_for_selector('html[data-engine="ready"][data-offline="ready"]')


def _open(page: Page, screen: str, shown: str, **params: str) -> None:
    go = "async ([screen, params]) => (await import('./router.js')).go(screen, params)"
    page.evaluate(go, [screen, params])
    page.wait_for_selector(shown)


def _import(page: Page, file: Path, shown: str) -> None:
    _open(page, "backup", "[data-job]")
    page.set_input_files("input[type=file]", file)
    page.wait_for_selector(OUTCOME)
    if not page.query_selector(shown):
        raise RuntimeError(f"the import ended otherwise: {page.inner_text(OUTCOME)}")


def _export(page: Page) -> None:
    _open(page, "backup", "[data-job]")
    with page.expect_download():
        page.click('[data-action="export"]')


def _cost(browser: Browser, work: Callable[[], None]) -> Cost:
    session = browser.new_browser_cdp_session()

    def cpu_times() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    before, start = cpu_times(), time.perf_counter()
    work()
    clock = time.perf_counter() - start
    return Cost(clock, sum(spent - before.get(pid, 0) for pid, spent in cpu_times().items()))


def _report(title: str, few: Cost, many: Cost) -> None:
    print(
        f"{title}, {FEW} then {MANY} matches: {few.clock:.2f} s, {many.clock:.2f} s"
        f" (x{many.clock / few.clock:.1f}); CPU {few.cpu:.2f} s, {many.cpu:.2f} s"
        f" (x{many.cpu / few.cpu:.1f})"
    )


def _compare_backups(browser: Browser, pages: dict[int, Page], files: dict[int, Path]) -> None:
    jobs: dict[str, Callable[[int], None]] = {
        "Import": lambda count: _import(pages[count], files[count], f'[data-added="{count}"]'),
        "Import again": lambda count: _import(pages[count], files[count], '[data-added="0"]'),
        "Export": lambda count: _export(pages[count]),
    }
    for title, job in jobs.items():
        _report(title, *(_cost(browser, partial(job, count)) for count in (FEW, MANY)))


def _compare_screens(browser: Browser, pages: dict[int, Page], rounds: int) -> None:
    for tab, shown in {"matches": ".match-row", "statistics": "[data-figures]"}.items():
        costs: dict[int, list[Cost]] = {FEW: [], MANY: []}
        for count in [FEW, MANY] * rounds:
            work = partial(_open, pages[count], "history", shown, tab=tab)
            costs[count].append(_cost(browser, work))
        medians = (Cost(*map(median, zip(*runs, strict=True))) for runs in costs.values())
        _report(f"History, {tab}", *medians)


def _refuse_the_largest_file(
    browser: Browser, page: Page, folder: Path, records: list[str]
) -> None:
    file = _backup(folder, records, MAX_BACKUP_BYTES // min(map(len, records)))
    whole = file.read_bytes()
    for title, size in {"Too large": MAX_BACKUP_BYTES + 1, "Cut": MAX_BACKUP_BYTES}.items():
        file.write_bytes(whole[:size])
        cost = _cost(browser, partial(_import, page, file, ".outcome .error"))
        print(f"{title} at 50 MB: refused in {cost.clock:.2f} s; CPU {cost.cpu:.2f} s")
    print(f"Engine memory after reading 50 MB: {_engine_megabytes(page):.0f} MB")


def _compare_home(pages: dict[int, Page], rounds: int) -> None:
    times: dict[int, list[float]] = {count: [] for count in pages}
    for page in pages.values():
        _open(page, "home", ".home")
    for count in [*pages] * rounds:
        pages[count].reload()
        _wait_for_rest(pages[count])
        times[count].append(pages[count].evaluate("() => homeAt"))
    for count, runs in times.items():
        ratio = median(runs) / median(times[0])
        print(f"Home with {count} matches: {median(runs):.0f} ms (x{ratio:.2f})")


def _engine_megabytes(page: Page) -> float:
    return float(page.workers[-1].evaluate("() => pyodide._module.HEAP8.length")) / 1e6


if __name__ == "__main__":
    main()
