"""Size, start-up time and memory in Chromium, beside stock Pyodide.

python3 build.py bench footprint [--pairs N]
"""

import argparse
import gzip
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from belot.bots.levels import LEVELS
from tools.builder import chromium, folders, site, stock
from tools.harness.faults import QUICK_PLAY, READY, build_changed
from tools.harness.host import Host, Reply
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
        const { next, hand } = reply.frames.at(-1);
        const action = hand.bids[0] ?? hand.cards.find((card) => card.playable)?.card;
        const request = {
            step: { type: "step" },
            sheet: { type: "next_deal", ...chance() },
            person: { type: "act", seat: hand.seat, action },
        }[next];
        try {
            reply = await ask(request, reply.record);
        } catch (error) {
            if (error.details?.reason === "match_over") return;
            throw error;
        }
    }
}"""
QUIET_MS = 3000
PATIENCE_MS = 180_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=9, help="timed starts of each")
    pairs = parser.parse_args().pairs
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, options = Path(scratch), chromium.launch_options(playwright)
        site.build(folder / "belot")
        runtime = {name: (stock.PYODIDE / name).read_bytes() for name in STOCK_FILES}
        folders.write(folder / "stock", runtime | STOCK_PAGE)
        ours, theirs = Host(folder / "belot"), Host(folder / "stock")
        theirs.fault = _cache_for_ever

        with playwright.chromium.launch(**options) as browser:
            print(f"Chromium {browser.version}. Sizes count response bodies; 1 KB is 1000 bytes.")
            home = bytes_for_home(browser, folder / "belot")
            print(f"Before Home can be used: {home / 1e3:.0f} KB")

        with playwright.chromium.launch_persistent_context(
            folder / "profile", **options
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(NOTE_WHEN_READY)
            page = context.new_page()
            page.goto(ours.url)
            page.wait_for_selector(READY)
            page.wait_for_timeout(QUIET_MS)
            raw, zipped = (
                sum(map(len, runtime.values())),
                sum(len(gzip.compress(file)) for file in runtime.values()),
            )
            print(f"First visit: {_sent(ours) / 1e6:.2f} MB in {len(ours.log)} requests")
            print(f"  stock Pyodide alone: {raw / 1e6:.2f} MB, or {zipped / 1e6:.2f} MB gzipped")
            _report_update(page, ours, folder / "next")
            page.close()
            _report_starts(context, ours, theirs, pairs)
            _report_memory(context.new_page(), ours)


def _cache_for_ever(reply: Reply) -> None:
    """Stock Pyodide starts from the HTTP cache, with whatever code the browser has cached too."""
    reply.headers["Cache-Control"] = "max-age=31536000, immutable"
    if reply.path.endswith((".wasm", ".mjs")):
        is_wasm = reply.path.endswith(".wasm")
        reply.headers["Content-Type"] = "application/wasm" if is_wasm else "text/javascript"


def _sent(host: Host) -> int:
    return sum(len(reply.body) for reply in host.log)


def bytes_for_home(browser: Browser, folder: Path) -> int:
    """Everything that the page fetches by itself while the downloader's own scripts are held."""

    def hold_the_downloader(reply: Reply) -> None:
        if reply.path in ("engine/ask.js", "offline/updates.js"):
            reply.held_at = 0

    host = Host(folder)
    host.fault = hold_the_downloader
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector(QUICK_PLAY)
    page.wait_for_timeout(QUIET_MS)
    if not any(reply.path.endswith(".woff2") for reply in host.log):
        raise RuntimeError("Home did not load its font")
    sent = _sent(host)
    page.close()
    host.stop()
    return sent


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
    def start(host: Host) -> float:
        with context.new_page() as page:
            page.goto(host.url)
            return float(page.wait_for_function("() => window.readyAt", polling=250).json_value())

    # The first two pairs warm the browser's code caches.
    times = [(start(ours), start(theirs)) for _ in range(pairs + 2)][2:]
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
