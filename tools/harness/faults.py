"""What the offline tests share: hooks into the page, and ways to make a site go wrong."""

import json
from functools import cache

from playwright.sync_api import expect

from tools.builder import output, runtime
from tools.builder import site as site_builder
from tools.harness.playing import PLAYABLE, open_game, saved_record
from tools.harness.saves import HANDS, save_at

READY = 'html[data-engine="ready"][data-offline="ready"]'
ENGINE_READY = 'html[data-engine="ready"]'
QUICK_PLAY = '[data-action="quick-play"]'
RESUME = '[data-action="resume"]'
RETRY = '[data-action="retry"]'
# What Chromium itself logs for a request that fails.
FAILED_REQUEST = "Failed to load resource"
PORTAL = b"<!doctype html><title>Sign in</title><h1>Sign in to this Wi-Fi</h1>"


def visit(page, url):
    page.goto(url)
    page.wait_for_selector(READY)


def start_holding(page, items):
    """The tab's next load finds these in localStorage, which spares a load to put them there."""
    named = json.dumps({f"belot:{key}": text for key, text in items.items()})
    page.add_init_script(
        f"""if (location.host && !sessionStorage.isFilled) {{
          sessionStorage.isFilled = true;
          Object.assign(localStorage, {named});
        }}"""
    )


def resume_a_deal(page, url, **options):
    """Opens a saved deal in which the player is to lead."""
    open_game(page, url, save=save_at(HANDS), **options)
    page.wait_for_selector(PLAYABLE)


def expect_problem(page, cause):
    expect(page.locator(f'[data-problem="{cause}"]')).to_be_visible()
    expect(page.locator(RETRY)).to_be_visible()


def release_of(site):
    return json.loads((site / "release.json").read_text())


def pack_of(site, path):
    """Where the page downloads this file from."""
    return _address(release_of(site)["files"][path])


def packs_of(site, *groups, language="fa"):
    """What a first visit in that language downloads for these groups of files."""
    listing = release_of(site)
    files = [file for file in listing["files"].values() if group_of(file, language) in groups]
    return {_address(listing["bundles"].get(file["group"], file)) for file in files}


def group_of(file, language="fa"):
    """When a phone that shows that language gets the file."""
    group, _, code = file["group"].partition("-")
    return group if code in ("", language) else "later"


def _address(file):
    return f"packs/{file['hash']}.wasm"


def packs_sent(server):
    return sorted(reply.path for reply in server.log if reply.path.startswith("packs/"))


def only(path, **changes):
    """A fault that changes the replies for one path."""
    return lambda reply: reply.path == path and vars(reply).update(changes)


def each(paths, **changes):
    """A fault that changes the replies for several paths."""
    return lambda reply: reply.path in paths and vars(reply).update(changes)


def wait_until(page, holds):
    """Playwright's own wait takes a promise for true, so it cannot watch the cache or the locks."""
    for _ in range(900):
        if holds():
            return
        page.wait_for_timeout(100)
    raise AssertionError("The page never came to that state.")


def wait_until_alone(page):
    """A closed tab keeps its locks for a moment. Each tab holds one for its release."""
    held = "async () => (await navigator.locks.query()).held.map(({ name }) => name)"
    wait_until(page, lambda: sum("belot:release:" in name for name in page.evaluate(held)) == 1)


def wait_for_first_bid(page):
    """Until the player is asked to bid, or a bot has."""
    page.wait_for_selector("[data-hand] [data-card]")
    for _ in range(600):
        if page.query_selector("[data-bid]") or saved_record(page).deal.actions:
            return
        page.wait_for_timeout(100)
    raise AssertionError("Nobody has bid.")


def build_changed(folder, *, endings=None, replaced=None, parts=None):
    """Another release: files of the page are `replaced` or get `endings`; `parts` are Python's."""
    todays_page, todays_python = _todays_files()
    page = todays_page | (replaced or {})
    page |= {path: page[path] + ending for path, ending in (endings or {}).items()}
    output.write(folder, site_builder.released(page, todays_python | (parts or {})))
    return folder


@cache
def _todays_files():
    return site_builder.page(), runtime.files()


def in_cache(page, action):
    """Runs JavaScript with the game's cache as `cache`."""
    name = "(await caches.keys()).find((name) => name.startsWith('belot:'))"
    return page.evaluate(f"async () => {{ const cache = await caches.open({name}); {action} }}")


def cached_hashes(page):
    urls = in_cache(page, "return (await cache.keys()).map((key) => key.url)")
    return {url.rpartition("/")[2] for url in urls if "/kept/" in url}


def evict(page, site, path):
    assert in_cache(page, f"return cache.delete('kept/{release_of(site)['files'][path]['hash']}')")


def stored(page, key="match"):
    return page.evaluate("(key) => localStorage.getItem('belot:' + key)", key)


def hand(page):
    cards = page.locator("[data-hand] [data-card]")
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
