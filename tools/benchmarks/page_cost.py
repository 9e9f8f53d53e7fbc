"""What something costs in Chromium, by the clock and in processor time."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Page

AT_REST = 'html[data-engine="ready"][data-offline="ready"]'


class Cost(NamedTuple):
    """In seconds. CPU time is that of all the browser's processes, and suffers less from load."""

    clock: float
    cpu: float


def cost_of(page: Page, work: Callable[[Page], float | None]) -> Cost:
    """`work` may give the seconds that it took, by the page's own clock."""

    def cpu_times() -> dict[int, float]:
        return {process["id"]: process["cpuTime"] for process in processes(page)}

    before, start = cpu_times(), time.perf_counter()
    clock = work(page) or time.perf_counter() - start
    return Cost(clock, sum(spent - before.get(pid, 0) for pid, spent in cpu_times().items()))


def exact_cpu_seconds(page: Page) -> dict[Path, float]:
    """Of each of the browser's threads, from Linux. Chromium itself counts in hundredths."""
    seconds = {}
    for process in processes(page):
        for thread in Path(f"/proc/{process['id']}/task").glob("*/schedstat"):
            with suppress(OSError):  # It has just ended.
                seconds[thread] = int(thread.read_text().split()[0]) / 1e9
    if not seconds:
        raise RuntimeError("This measure needs Linux's /proc/PID/task/TID/schedstat")
    return seconds


def median_cost(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def processes(page: Page) -> list[dict[str, Any]]:
    assert page.context.browser is not None
    session = page.context.browser.new_browser_cdp_session()
    return list(session.send("SystemInfo.getProcessInfo")["processInfo"])
