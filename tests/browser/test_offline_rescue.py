"""The service worker brings a phone to the current release when the page's own updater cannot."""

import pytest

from tests.breadth import IS_THOROUGH
from tests.browser.releases import released_site, renew_worker, running, stop_workers, update
from tools.harness.faults import (
    FAILED_REQUEST,
    READY,
    RESUME,
    build_changed,
    cached_hashes,
    evict,
    hand,
    in_cache,
    only,
    pack_of,
    packs_sent,
    release_of,
    resume_a_deal,
    stored,
    wait_until,
)
from tools.harness.playing import PLAYABLE

# It never fetches a release, and deletes any that something else has fetched.
BROKEN_UPDATER = b"""import{currentRelease,keepOnly}from"./cache.js";
export function holdUpdates() { return () => {} }
export function keepFresh() {
  addEventListener("online", async () => {
    if ((await fetch("release.json")).status === 200) await keepOnly([await currentRelease()]);
  });
}"""
# Starting Python is most of an opening's cost, and few of these openings need it.
ENGINE_ON_DEMAND = """if (sessionStorage.plays === "false") {
  window.Worker = class extends Worker {
    constructor(url, options) {
      if (String(url).includes("engine/")) return { postMessage() {}, terminate() {} };
      super(url, options);
    }
  };
}"""
# A closed tab lives on for a moment, and so does its lock.
HOLD_A_LOCK = """() => new Promise((held) =>
  navigator.locks.request("other tab", () => new Promise(() => held())))"""
IS_IT_HELD = (
    """() => navigator.locks.request("other tab", { ifAvailable: true }, (lock) => !lock)"""
)
IS_OFFERED = """async () => Boolean(await caches.match("offer"))"""


@pytest.fixture(scope="module")
def broken_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    return build_changed(folder, replaced={"offline/updates.js": BROKEN_UPDATER})


@pytest.fixture
def stranded(new_page, server, site, broken_site):
    """In mid-deal on the broken release, once the browser has seen today's service worker."""
    server.site = broken_site
    page = new_page(tolerate=FAILED_REQUEST)
    resume_a_deal(page, server.url)
    page.wait_for_selector(READY)
    server.site = site
    renew_worker(page)
    page.add_init_script(ENGINE_ON_DEMAND)
    return page


def reopen(page, *, plays=False):
    """The browser has killed the service worker meanwhile. Returns the release that opened."""
    stop_workers(page)
    page.evaluate("(plays) => { sessionStorage.plays = plays }", plays)
    page.reload()
    page.wait_for_selector(PLAYABLE if plays else "[data-screen]")
    return running(page)


def hashes_of(site):
    return {file["hash"] for file in release_of(site)["files"].values()}


def test_a_phone_whose_updater_is_broken_arrives_and_always_has_a_game(
    stranded, server, site, broken_site
):
    page, save, cards = stranded, stored(stranded), hand(stranded)
    old, new = release_of(broken_site)["id"], release_of(site)["id"]
    page_hash = release_of(site)["files"]["index.html"]["hash"]
    wanted = hashes_of(site)

    evict(page, broken_site, "app-icons/icon-512.png")
    server.fault = only(pack_of(site, "index.html"), cut_at=10)
    assert reopen(page) == old
    wait_until(page, lambda: wanted - cached_hashes(page) == {page_hash})
    server.stop()
    assert reopen(page, plays=True) == old

    server.fault = None
    server.start()
    reopen(page)
    wait_until(page, lambda: page.evaluate(IS_OFFERED) and page_hash not in cached_hashes(page))
    assert reopen(page) == old, "its updater had deleted the new files"
    wait_until(page, lambda: wanted <= cached_hashes(page))

    server.stop()
    other = page.context.new_page()
    other.add_init_script(f"sessionStorage.plays = false; {ENGINE_ON_DEMAND}")
    other.goto(server.url)
    other.wait_for_selector(RESUME)
    assert running(other) == old, "the first tab is still running it"
    other.evaluate(HOLD_A_LOCK)
    other.close()
    wait_until(page, lambda: not page.evaluate(IS_IT_HELD))
    assert reopen(page, plays=True) == new
    assert (stored(page), hand(page)) == (save, cards)


def with_a_full_disk(page, server, site):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 1})
    server.log.clear()
    old = reopen(page)
    wait_until(page, lambda: pack_of(site, "index.html") in packs_sent(server))
    server.stop()
    assert reopen(page, plays=True) == old
    assert not page.evaluate(IS_OFFERED)
    server.start()
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin})


def with_a_wrong_file_in_the_cache(page, _, site):
    page_hash = release_of(site)["files"]["index.html"]["hash"]
    in_cache(page, f"await cache.put('kept/{page_hash}', new Response('rot'))")


if IS_THOROUGH:

    @pytest.mark.parametrize("hinder", [with_a_full_disk, with_a_wrong_file_in_the_cache])
    def test_only_a_whole_release_is_switched_to(stranded, server, site, hinder):
        page, save = stranded, stored(stranded)
        hinder(page, server, site)
        reopen(page)
        wait_until(page, lambda: page.evaluate(IS_OFFERED))
        wait_until(page, lambda: not hashes_of(site) <= cached_hashes(page))
        reopen(page)
        wait_until(page, lambda: hashes_of(site) <= cached_hashes(page))
        server.stop()
        assert (reopen(page, plays=True), stored(page)) == (release_of(site)["id"], save)

    def test_the_last_release_with_two_copies_of_each_pack_arrives(new_page, server, site):
        server.site = released_site("8a2bce8")
        page = new_page(tolerate=FAILED_REQUEST)
        resume_a_deal(page, server.url)
        page.wait_for_selector(READY)
        save, cards = stored(page), hand(page)
        page.go_back()
        server.site = site
        update(page, site)
        server.stop()
        page.reload()
        page.click(RESUME)
        page.wait_for_selector(PLAYABLE)
        assert (stored(page), hand(page)) == (save, cards)
