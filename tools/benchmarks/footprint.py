"""Size, start-up time and memory in Chromium, beside stock Pyodide.

python3 build.py bench footprint [size] [link] [update] [start] [memory] [--pairs N]
"""

import argparse
import gzip
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from belot.bots.levels import LEVELS
from tools.builder import chromium, folders, site, stock
from tools.harness.faults import (
    QUICK_PLAY,
    READY,
    build_changed,
    each,
    only,
    packs_of,
    wait_for_first_bid,
)
from tools.harness.host import Host, Reply, SlowLink
from tools.harness.matches import setup

STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# The least that a page can do with Pyodide in a worker.
STOCK_PAGE = {
    "index.html": b"""<link rel="icon" href="data:,"><script>
        new Worker("worker.js", { type: "module" }).onmessage = () =>
          (document.documentElement.dataset.engine = "ready");
    </script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
NOTE_WHEN_READY = """new MutationObserver(() => {
    if (document.documentElement.dataset.engine === "ready") window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-engine"] })"""
PLAY_A_MATCH = """async (setup) => {
    const { ask } = await import("./engine/ask.js");
    const { chance } = await import("./engine/chance.js");
    let reply = await ask({ type: "new_match", ...setup, ...chance() });
    for (;;) {
        const { phase, hand, sheet, viewer } = reply.frames.at(-1);
        if (sheet?.final) return;
        const action = hand?.bids[0] ?? hand?.cards.find((card) => card.playable)?.card;
        const request = {
            step: { type: "step" },
            sheet: { type: "next_deal", ...chance() },
            redeal: { type: "next_deal", ...chance() },
            person: { type: "act", seat: viewer, action },
        }[phase];
        reply = await ask(request, reply.record);
    }
}"""
PARTS = ("size", "link", "update", "start", "memory")
POOR_BITS_A_SECOND, POOR_ROUND_TRIP_SECONDS = 400_000, 0.4
QUIET_MS = 3000
PATIENCE_MS = 180_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--pairs", type=int, default=9, help="timed starts of each")
    arguments = parser.parse_args()
    parts = set(arguments.parts or PARTS)
    if unknown := parts - set(PARTS):
        parser.error(f"there is no part named {min(unknown)}")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, options = Path(scratch), chromium.launch_options(playwright)
        site.build(folder / "belot")
        runtime = {name: (stock.PYODIDE / name).read_bytes() for name in STOCK_FILES}
        folders.write(folder / "stock", runtime | STOCK_PAGE)

        with playwright.chromium.launch(**options) as browser:
            print(f"Chromium {browser.version}. Sizes count response bodies; 1 KB is 1000 bytes.")
            if "size" in parts:
                _report_size(browser, folder / "belot", runtime)
            if "link" in parts:
                _report_poor_link(browser, folder / "belot")
        if not parts & {"update", "start", "memory"}:
            return

        ours, theirs = Host(folder / "belot"), Host(folder / "stock")
        theirs.fault = _cache_for_ever
        profile = folder / "profile"
        with playwright.chromium.launch_persistent_context(profile, **options) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(NOTE_WHEN_READY)
            with context.new_page() as page:
                page.goto(ours.url)
                page.wait_for_selector(READY)
                if "update" in parts:
                    _report_update(page, ours, folder / "next")
            if "start" in parts:
                _report_starts(context, ours, theirs, arguments.pairs)
            if "memory" in parts:
                _report_memory(context.new_page(), ours)


def _cache_for_ever(reply: Reply) -> None:
    """Stock Pyodide starts from the HTTP cache, with whatever code the browser has cached too."""
    reply.headers["Cache-Control"] = "max-age=31536000, immutable"
    if reply.path.endswith((".wasm", ".mjs")):
        is_wasm = reply.path.endswith(".wasm")
        reply.headers["Content-Type"] = "application/wasm" if is_wasm else "text/javascript"


def _sent(host: Host) -> int:
    return sum(len(reply.body) for reply in host.log)


def _newcomer(browser: Browser, host: Host) -> Page:
    """A new phone, as soon as Home can be used."""
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.set_default_timeout(PATIENCE_MS)
    page.goto(host.url, wait_until="commit")
    page.wait_for_function(f"() => document.querySelector('{QUICK_PLAY}')")
    return page


def bytes_for_home(browser: Browser, folder: Path) -> int:
    """Everything that the page fetches by itself while the list of the other files is held."""
    host = Host(folder)
    host.fault = only("release.json", held_at=0)
    page = _newcomer(browser, host)
    page.wait_for_timeout(QUIET_MS)
    if not any(reply.path.endswith(".woff2") for reply in host.log):
        raise RuntimeError("Home did not load its font")
    sent = _sent(host)
    page.close()
    host.stop()
    return sent


def _report_size(browser: Browser, folder: Path, stock_files: dict[str, bytes]) -> None:
    """The player taps Play at once. What may follow behind is held back until the first bid."""
    print(f"Before Home can be used: {bytes_for_home(browser, folder) / 1e3:.0f} KB")
    host = Host(folder)
    host.fault = each(packs_of(folder, "weights", "later"), held_at=0)
    with _newcomer(browser, host) as page:
        page.tap(QUICK_PLAY)
        wait_for_first_bid(page)
        print(f"Before the first bid: {_sent(host) / 1e6:.2f} MB")
        host.let_go()
        page.wait_for_selector(READY)
        page.wait_for_timeout(QUIET_MS)
    print(f"First visit: {_sent(host) / 1e6:.2f} MB in {len(host.log)} requests")
    host.stop()
    raw = sum(map(len, stock_files.values()))
    zipped = sum(len(gzip.compress(file)) for file in stock_files.values())
    print(f"  stock Pyodide alone: {raw / 1e6:.2f} MB, or {zipped / 1e6:.2f} MB gzipped")


def _report_poor_link(browser: Browser, folder: Path) -> None:
    """The host slows the link, as the browser's own throttle would miss the workers."""
    host = Host(folder)
    host.link = SlowLink(POOR_BITS_A_SECOND, POOR_ROUND_TRIP_SECONDS)

    def seconds() -> float:
        return float(page.evaluate("() => performance.now()")) / 1000

    print(f"At {POOR_BITS_A_SECOND / 1e3:.0f} kbit/s and {POOR_ROUND_TRIP_SECONDS * 1e3:.0f} ms:")
    with _newcomer(browser, host) as page:
        print(f"  Home can be used after {seconds():.1f} s")
        page.tap(QUICK_PLAY)
        page.wait_for_selector(".primer figure")
        print(f"  Play, tapped at once, gives something to read after {seconds():.1f} s")
        wait_for_first_bid(page)
        print(f"  the first bid comes after {seconds():.1f} s")
        page.wait_for_selector(READY)
        print(f"  ready offline after {seconds():.1f} s:", end=" ")
    print(f"{_sent(host) / 1e6:.2f} MB in {len(host.log)} requests")
    host.stop()


def _report_update(page: Page, host: Host, folder: Path) -> None:
    host.site = build_changed(folder, endings={"main.js": b"window.isNew = true;"})
    host.log.clear()
    page.reload()
    page.wait_for_function("() => window.isNew")
    page.wait_for_selector(READY)
    packs = [len(reply.body) for reply in host.log if reply.path.startswith("packs/")]
    listing = (folder / "release.json").stat().st_size
    print(
        f"A release that changes one script: {len(packs)} files of {sum(packs) / 1e3:.1f} KB,",
        end=" ",
    )
    print(f"and release.json of {listing / 1e3:.0f} KB")


def _report_starts(context: BrowserContext, ours: Host, theirs: Host, pairs: int) -> None:
    def start(host: Host, stay_ms: int = 0) -> float:
        with context.new_page() as page:
            page.goto(host.url)
            ready_at = page.wait_for_function("() => window.readyAt", polling=250).json_value()
            page.wait_for_timeout(stay_ms)
            return float(ready_at)

    # These fill whatever caches the browser and the game keep.
    for host in (ours, theirs) * 2:
        start(host, QUIET_MS)
    times = [(start(ours), start(theirs)) for _ in range(pairs)]
    ratios = sorted(belot / peer for belot, peer in times)
    belot, peer = (median(column) for column in zip(*times, strict=True))
    print(f"Engine ready, from the cache: {belot:.0f} ms; stock Pyodide {peer:.0f} ms")
    print(f"  median of {pairs} ratios: {median(ratios):.2f} ({ratios[0]:.2f}-{ratios[-1]:.2f})")


def _report_memory(page: Page, host: Host) -> None:
    page.goto(host.url)
    page.wait_for_selector(READY)
    sizes = []
    for _ in range(10):
        page.evaluate(PLAY_A_MATCH, setup(LEVELS[-1], target=501))
        sizes.append(page.workers[0].evaluate("() => pyodide._module.HEAP8.length") / 1e6)
    print(f"Wasm memory: {sizes[0]:.1f} MB after one match, {sizes[-1]:.1f} MB after ten")


if __name__ == "__main__":
    main()
