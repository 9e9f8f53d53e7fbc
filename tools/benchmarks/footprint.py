"""Size, start-up time and memory in Chromium, beside stock Pyodide and an earlier release.

python3 build.py bench footprint [size] [link] [update] [start] [memory] [--pairs N]
"""

import argparse
import gzip
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from belot.bots.levels import LEVELS
from tools.benchmarks.beside import EARLIER, SAVE, both_builds, compare, parsed
from tools.benchmarks.on_screen import traced
from tools.builder import chromium, folders, stock
from tools.harness.faults import (
    QUICK_PLAY,
    READY,
    RESUME,
    build_changed,
    each,
    only,
    packs_of,
    visit,
    wait_for_first_bid,
)
from tools.harness.host import Host, Reply, SlowLink
from tools.harness.matches import setup
from tools.harness.playing import PLAYABLE, open_game
from tools.harness.snapshot import UNTIL_KEPT
from tools.harness.stage import PHONE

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
NOTE_THE_SCREENS = f"""
addEventListener("pointerup", (tap) => (window.tappedAt = tap.timeStamp), true);
new MutationObserver(() => {{
    if (document.querySelector('{RESUME}')) window.homeAt ??= performance.now();
    if (document.querySelector('{PLAYABLE}')) window.playableAt ??= performance.now();
}}).observe(document, {{ childList: true, subtree: true }})"""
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
WAITING_MS = 1000
PATIENCE_MS = 180_000


def main() -> None:
    parts, arguments = parsed(argparse.ArgumentParser(description=__doc__), PARTS, pairs=5)
    with tempfile.TemporaryDirectory() as scratch, both_builds() as (playwright, ours, earlier):
        folder, options = Path(scratch), chromium.launch_options(playwright)
        runtime = {name: (stock.PYODIDE / name).read_bytes() for name in STOCK_FILES}
        folders.write(folder / "stock", runtime | STOCK_PAGE)

        with playwright.chromium.launch(**options) as browser:
            print(f"Chromium {browser.version}. Sizes count response bodies; 1 KB is 1000 bytes.")
            if "size" in parts:
                _report_size(browser, ours.site, runtime)
            if "link" in parts:
                _report_poor_link(browser, ours.site)
        if not parts & {"update", "start", "memory"}:
            return

        theirs = Host(folder / "stock")
        theirs.fault = _cache_for_ever
        profile = folder / "profile"
        with playwright.chromium.launch_persistent_context(profile, **options | PHONE) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(NOTE_WHEN_READY)
            with context.new_page() as page:
                page.goto(ours.url)
                page.wait_for_selector(READY)
                page.evaluate(UNTIL_KEPT, [None, PATIENCE_MS])
            if "start" in parts:
                _report_starts(context, ours, theirs, arguments.pairs)
                _report_returns(context, ours, earlier, arguments.pairs)
            if "update" in parts:
                with context.new_page() as page:
                    visit(page, ours.url)
                    _report_update(page, ours, folder / "next")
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


def _newcomer(browser: Browser, host: Host, locale: str = "fa-IR") -> Page:
    """A new phone, as soon as Home can be used. Persian's font and words weigh the most."""
    phone = PHONE.copy()
    phone["locale"] = locale
    page = browser.new_page(**phone)
    page.set_default_timeout(PATIENCE_MS)
    page.goto(host.url, wait_until="commit")
    page.wait_for_function(f"() => document.querySelector('{QUICK_PLAY}')")
    return page


def bytes_for_home(browser: Browser, folder: Path, locale: str = "en-US") -> int:
    """Everything that the page fetches by itself while the list of the other files is held."""
    host = Host(folder)
    host.fault = only("release.json", held_at=0)
    page = _newcomer(browser, host, locale)
    page.wait_for_timeout(QUIET_MS)
    if not any(reply.path.endswith(".woff2") for reply in host.log):
        raise RuntimeError("Home did not load its font")
    sent = _sent(host)
    page.close()
    host.stop()
    return sent


def _report_size(browser: Browser, folder: Path, stock_files: dict[str, bytes]) -> None:
    """The player taps Play at once. What may follow behind is held back until the first bid."""
    print(f"Before Home can be used: {bytes_for_home(browser, folder, 'fa-IR') / 1e3:.0f} KB")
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
    host.site = build_changed(folder, endings={"table/table.js": b"window.isNew = true;"})
    host.log.clear()
    page.reload()
    page.wait_for_function("() => window.isNew")
    page.wait_for_selector(READY)
    packs = [len(reply.body) for reply in host.log if reply.path.startswith("packs/")]
    listing = (folder / "release.json").stat().st_size
    print(
        f"A change to the table: {len(packs)} files of {sum(packs) / 1e3:.1f} KB,",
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
        start(host, WAITING_MS)
    belot, peer = zip(*[(start(ours), start(theirs)) for _ in range(pairs)], strict=True)
    compare("A return visit, to the engine's first answer", belot, "stock Pyodide", peer)


def _report_returns(context: BrowserContext, ours: Host, earlier: Host, pairs: int) -> None:
    """The player has a match to go on with, and taps Resume a moment after the engine is ready."""

    def come_back(host: Host) -> tuple[float, float]:
        with context.new_page() as page:
            page.add_init_script(NOTE_THE_SCREENS)
            with traced(page) as screens:
                page.goto(host.url)
                page.wait_for_function("() => window.readyAt", polling=250)
                page.wait_for_timeout(WAITING_MS)
                page.tap(RESUME)
                page.wait_for_function("() => window.playableAt", polling=250)
                page.wait_for_timeout(300)
            home, tap, table = page.evaluate("() => [homeAt, tappedAt, playableAt]")
            return screens[page].change(home), screens[page].change(table) - tap

    for host in (ours, earlier):
        with context.new_page() as page:
            open_game(page, host.url, hurry=False)
            page.wait_for_selector(READY)
            page.evaluate(UNTIL_KEPT, [None, PATIENCE_MS])
            page.evaluate("(save) => localStorage.setItem('belot:match', save)", SAVE)
    # The first round only warms up.
    now, then = zip(*[(come_back(ours), come_back(earlier)) for _ in range(1 + pairs)], strict=True)
    for at, measure in enumerate(("A return visit, to Home", "Resume, to a playable table")):
        compare(measure, [each[at] for each in now[1:]], EARLIER, [each[at] for each in then[1:]])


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
