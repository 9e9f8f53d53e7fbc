"""How Home, History, the statistics and a backup scale with the archive, in Chromium.

python3 build.py bench history [--only screens|import|limits] [--rounds N]

Memory is read from /proc, so it needs Linux. The peak of a run of minutes can read too low.
"""

import argparse
import json
import re
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from belot.backups.file import CLOSING, MAX_BACKUP_BYTES, match_lines, opening
from belot.history.archive import RECORD, SUMMARY
from belot.history.entry import ArchiveEntry, entry_for, key_of
from belot.json_text import read_json
from belot.record import record_from_text
from tools.benchmarks.page_cost import AT_REST, Cost, cost_of, median_cost, processes
from tools.harness.records import finished
from tools.harness.stage import served_game

FEW, MANY = 500, 5000
DISTINCT_MATCHES = 50
PATIENCE_MS = 3_600_000
OUTCOME = '[data-job="import"] .backup-outcome p'
NOTE_WHEN_HOME_OPENS = "addEventListener('belot:screen', () => window.homeAt ??= performance.now())"
GO = "async ([screen, params]) => (await import('./shell/router.js')).go(screen, params)"
STORE = "async (text) => (await import('./storage/archive.js')).writeTexts(JSON.parse(text), {})"

NewPhone = Callable[[], Page]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["screens", "import", "limits"])
    parser.add_argument("--rounds", type=int, default=7, help="interleaved timings of each screen")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, served_game() as (new_page, url):

        def new_phone() -> Page:
            page: Page = new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(NOTE_WHEN_HOME_OPENS)
            page.goto(url)
            page.wait_for_selector(AT_REST)
            return page

        if options.only in (None, "screens"):
            _compare_screens(new_phone, options.rounds)
        if options.only in (None, "import"):
            _compare_backups(new_phone, Path(scratch))
        if options.only in (None, "limits"):
            _try_the_largest_files(new_phone, Path(scratch))


def _compare_screens(new_phone: NewPhone, rounds: int) -> None:
    pages = {count: new_phone() for count in (0, FEW, MANY)}
    for count, page in pages.items():
        page.evaluate(STORE, json.dumps(_archived(count)))

    times: dict[int, list[float]] = {count: [] for count in pages}
    for count in [*pages] * rounds:
        pages[count].reload()
        pages[count].wait_for_selector(AT_REST)
        times[count].append(pages[count].evaluate("() => homeAt"))
    for count, runs in times.items():
        ratio = median(runs) / median(times[0])
        print(f"Home with {count} matches: {median(runs):.0f} ms (x{ratio:.2f})")

    for tab, shown in {"matches": ".history-row", "statistics": "[data-figures]"}.items():
        costs: dict[int, list[Cost]] = {FEW: [], MANY: []}
        for count in [FEW, MANY] * rounds:
            costs[count].append(cost_of(pages[count], partial(_open_history, tab=tab, shown=shown)))
        _report(f"History, {tab}", *map(median_cost, costs.values()))
    for page in pages.values():
        page.context.close()


def _compare_backups(new_phone: NewPhone, folder: Path) -> None:
    costs: dict[str, list[Cost]] = {}
    for count in (FEW, MANY):
        page, file = new_phone(), folder / "backup.json"
        file.write_bytes(_backup(count))
        jobs: dict[str, Callable[[Page], None]] = {
            "Import": partial(_import, file=file, shown=f'[data-added="{count}"]'),
            "Import again": partial(_import, file=file, shown='[data-added="0"]'),
            "Export": _export,
        }
        print(f"At rest: {_memory(page)}")
        for title, job in jobs.items():
            costs.setdefault(title, []).append(cost_of(page, job))
        print(f"{count} matches: a file of {file.stat().st_size / 1e6:.1f} MB; {_memory(page)}")
        page.context.close()
    for title, pair in costs.items():
        _report(title, *pair)


def _try_the_largest_files(new_phone: NewPhone, folder: Path) -> None:
    longer = _backup(int(1.1 * FEW * MAX_BACKUP_BYTES / len(_backup(FEW))))
    ending = CLOSING.encode()
    whole = longer[: longer.rindex(b",\n", 0, MAX_BACKUP_BYTES - len(ending))] + ending
    count = len(json.loads(whole)["matches"])
    cases = {
        "One byte too large": (longer[: MAX_BACKUP_BYTES + 1], ".backup-outcome .error"),
        "Cut at the limit": (longer[:MAX_BACKUP_BYTES], ".backup-outcome .error"),
        f"{count} matches, at the limit": (whole, f'[data-added="{count}"]'),
    }
    for title, (content, shown) in cases.items():
        page, file = new_phone(), folder / "backup.json"
        file.write_bytes(content)
        print(f"At rest: {_memory(page)}")
        cost = cost_of(page, partial(_import, file=file, shown=shown))
        print(f"{title}: {cost.clock:.2f} s, CPU {cost.cpu:.2f} s; {_memory(page)}")
        page.context.close()


@cache
def _distinct_entry(seed: int) -> ArchiveEntry:
    return entry_for(record_from_text(finished(seed, target=501)))


def _entry(number: int) -> ArchiveEntry:
    """The distinct matches over and over, each time under an id of its own."""
    entry = _distinct_entry(number % DISTINCT_MATCHES)
    record = json.dumps(json.loads(entry["record"]) | {"id": f"{number:024x}"})
    return {**entry, "key": key_of(read_json(record, "record_damaged")), "record": record}


def _archived(count: int) -> list[tuple[str, str]]:
    return [
        (part + entry["key"], text)
        for entry in map(_entry, range(count))
        for part, text in ((RECORD, entry["record"]), (SUMMARY, entry["summary"]))
    ]


def _backup(count: int) -> bytes:
    lines = match_lines((_entry(number)["record"] for number in range(count)), 0)
    return "".join([opening(0, {}), *lines, CLOSING]).encode()


def _open_history(page: Page, tab: str, shown: str) -> None:
    page.evaluate(GO, ["history", {"tab": tab}])
    page.wait_for_function("(shown) => document.querySelector(shown)", arg=shown)


def _import(page: Page, file: Path, shown: str) -> None:
    page.evaluate(GO, ["backup", {}])
    page.set_input_files("input[type=file]", file)
    page.wait_for_selector(OUTCOME)
    if not page.query_selector(shown):
        raise RuntimeError(f"the import ended otherwise: {page.inner_text(OUTCOME)}")


def _export(page: Page) -> None:
    with page.expect_download():
        page.click('[data-action="export"]')


def _report(title: str, few: Cost, many: Cost) -> None:
    print(
        f"{title}, {FEW} then {MANY} matches: {few.clock:.2f} s, {many.clock:.2f} s"
        f" (x{many.clock / few.clock:.1f}); CPU {few.cpu:.2f} s, {many.cpu:.2f} s"
        f" (x{many.cpu / few.cpu:.1f})"
    )


def _memory(page: Page) -> str:
    """Of the only page that is open. Its process holds its workers, and is the largest renderer."""
    renderers = [process["id"] for process in processes(page) if process["type"] == "renderer"]
    peak, now = max(map(_peak_and_resident_megabytes, renderers))
    engine = page.workers[0].evaluate("() => pyodide._module.HEAP8.length") / 1e6
    return f"the page holds {now:.0f} MB (peak {peak:.0f} MB), its engine {engine:.0f} MB"


def _peak_and_resident_megabytes(process: int) -> list[float]:
    status = Path(f"/proc/{process}/status").read_text("utf-8")
    return [int(size) * 1024 / 1e6 for size in re.findall(r"Vm(?:HWM|RSS):\s*(\d+)", status)]


if __name__ == "__main__":
    main()
