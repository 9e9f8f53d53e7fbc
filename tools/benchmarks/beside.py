"""What the benchmarks that compare this build with an earlier release have in common."""

import argparse
import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from tools.builder import site
from tools.harness.host import Host
from tools.harness.releases import released_site
from tools.harness.stage import PHONE

EARLIER = "af665ed"
# As that release wrote it, so that both open it. The player is to lead, and may play any card.
SAVE = json.dumps(
    {
        "version": 1,
        "id": "bench",
        "started": 1_700_000_000_000,
        "kind": "match",
        "target": 501,
        "totals": [0, 0],
        "held": 0,
        "dealer": 3,
        "rules": [],
        "seed": 1,
        "assisted": False,
        "origin": {},
        "seats": [{"name": "", "bot": bot} for bot in (None, "club", "club", "club")],
        "deals": [
            {
                "deck": "QH 7H AS 7S AD JH 8H KS 8S KD 9H TH QS 9S QD AH "
                "TS JS TD JD KH 7D 7C 8D AC 8C 9D KC 9C TC QC JC",
                "actions": "H",
            }
        ],
    }
)


@contextmanager
def both_builds() -> Iterator[tuple[Playwright, Host, Host]]:
    """The hosts of this build and of the earlier one."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.build(Path(folder))
        ours, earlier = Host(Path(folder)), Host(released_site(EARLIER))
        yield playwright, ours, earlier
        ours.stop()
        earlier.stop()


def new_phone(browser: Browser, **options: Any) -> Page:
    return browser.new_context(**PHONE | options).new_page()


def parsed(
    parser: argparse.ArgumentParser, parts: Sequence[str], *, pairs: int
) -> tuple[set[str], argparse.Namespace]:
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--pairs", type=int, default=pairs, help="timings of each side")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part named {min(unknown)}")
    return set(options.parts or parts), options


def compare(measure: str, ours: Sequence[float], peer: str, theirs: Sequence[float]) -> None:
    """The times were taken in turns, so each pair met the same machine."""
    ratios = sorted(own / other for own, other in zip(ours, theirs, strict=True))
    print(f"{measure}: {median(ours):.0f} ms; {peer} {median(theirs):.0f} ms")
    spread = f"{ratios[0]:.2f}-{ratios[-1]:.2f}"
    print(f"  median of {len(ratios)} ratios: {median(ratios):.2f} ({spread})", flush=True)
