"""Eviction, and new releases."""

import pytest
from playwright.sync_api import expect

from tools.harness.faults import (
    ENGINE_READY,
    FAILED_REQUEST,
    PORTAL,
    READY,
    RESUME,
    RETRY,
    build_changed,
    cached_hashes,
    evict,
    expect_problem,
    hand,
    only,
    pack_of,
    packs_sent,
    release_of,
    resume_a_deal,
    stored,
    visit,
    wait_until,
    wait_until_alone,
)
from tools.harness.playing import PLAYABLE, take_turn

# One file that loads at once and one that loads late, each of which says that it is new.
CHANGED = {
    "main.js": b"\nwindow.newMain = true;",
    "settings/settings-screen.js": b"\nwindow.newLate = true;",
}
IS_NEW = "() => window.newMain === true"


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    return build_changed(tmp_path_factory.mktemp("next"), endings=CHANGED)


@pytest.fixture
def playing(new_page, server):
    """A page in mid-deal, on its player's turn, with everything cached."""
    page = new_page(tolerate=FAILED_REQUEST)
    resume_a_deal(page, server.url)
    page.wait_for_selector(READY)
    return page


def newness(page):
    return page.evaluate("""async () => {
        await import("./settings/settings-screen.js");
        return [window.newMain === true, window.newLate === true];
    }""")


def wait_until_cached(page, site, paths):
    wanted = {release_of(site)["files"][path]["hash"] for path in paths}
    wait_until(page, lambda: wanted <= cached_hashes(page))


def test_a_partly_evicted_cache_says_so_offline_and_is_refilled_online(playing, server, site):
    page, save, cards = playing, stored(playing), hand(playing)
    server.stop()
    evict(page, site, "app-icons/icon-512.png")
    page.reload()
    page.wait_for_selector('html[data-engine="ready"][data-offline="incomplete"]')
    page.wait_for_selector(PLAYABLE)

    for path in ("engine/worker.js", "runtime/wasm.0"):
        evict(page, site, path)
        page.reload()
        expect_problem(page, "evicted")
    server.start()
    server.log.clear()
    page.click(RETRY)
    page.wait_for_selector(READY)
    page.wait_for_selector(PLAYABLE)
    assert (stored(page), hand(page)) == (save, cards)
    lost = ("app-icons/icon-512.png", "engine/worker.js", "runtime/wasm.0")
    assert packs_sent(server) == sorted(pack_of(site, path) for path in lost)

    server.log.clear()
    evict(page, site, "main.js")
    page.reload()
    page.wait_for_selector(READY)
    assert packs_sent(server) == [pack_of(site, "main.js")]


def test_a_wholly_evicted_cache_says_so_offline_and_is_refilled_online(playing, server):
    page, save = playing, stored(playing)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.evaluate("async () => (await caches.open('another app')).put('theirs', new Response('x'))")
    server.stop()
    page.reload()
    expect_problem(page, "evicted")

    server.fault = only("index.html", body=PORTAL)
    server.start()
    page.click(RETRY)
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()

    server.fault = None
    page.reload()
    page.wait_for_selector(READY)
    assert stored(page) == save
    assert page.evaluate("async () => (await caches.match('theirs')).text()") == "x"
    server.stop()
    visit(page, server.url)


def test_a_release_waits_for_home_and_costs_only_its_changed_files(playing, server, next_site):
    page, save, cards = playing, stored(playing), hand(playing)
    server.site = next_site
    server.log.clear()
    page.reload()
    changed = [*CHANGED, "index.html"]
    wait_until_cached(page, next_site, changed)
    page.wait_for_selector(PLAYABLE)
    page.reload()
    page.wait_for_selector(PLAYABLE)
    assert newness(page) == [False, False]

    page.go_back()
    page.wait_for_function(IS_NEW)
    page.wait_for_selector(READY)
    of_any_release = {"release.json", "service-worker.js", "offline/rescue.js"}
    fetched = {reply.path for reply in server.log} - of_any_release
    assert fetched == {pack_of(next_site, path) for path in changed}
    new_files = {file["hash"] for file in release_of(next_site)["files"].values()}
    # The old release's files go once the new page has asked the host what is newest.
    wait_until(page, lambda: cached_hashes(page) == new_files)

    server.stop()
    page.reload()
    page.click(RESUME)
    page.wait_for_selector(PLAYABLE)
    assert (newness(page), stored(page), hand(page)) == ([True, True], save, cards)


def test_a_release_waits_while_a_match_is_held_only_in_memory(playing, server, next_site):
    page, save, cards = playing, stored(playing), hand(playing)
    page.evaluate("""() => {
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    take_turn(page)
    expect(page.locator("[data-hand] [data-card]")).to_have_count(len(cards) - 1)
    server.site = next_site
    page.go_back()
    wait_until_cached(page, next_site, [*CHANGED, "index.html"])
    # One look for a release ends, and would have switched, before the next begins.
    server.log.clear()

    def has_looked_again():
        page.evaluate("() => dispatchEvent(new Event('online'))")
        return any(reply.path == "release.json" for reply in server.log)

    wait_until(page, has_looked_again)
    page.click(RESUME)
    page.wait_for_selector(PLAYABLE)
    assert (page.evaluate(IS_NEW), stored(page), len(hand(page))) == (False, save, len(cards) - 1)


def test_a_release_that_is_cut_leaves_the_old_one_whole(new_page, server, next_site):
    page = new_page(tolerate=FAILED_REQUEST)
    visit(page, server.url)
    server.site = next_site
    late = pack_of(next_site, "settings/settings-screen.js")
    server.fault = only(late, cut_at=10)
    visit(page, server.url)
    wait_until_cached(page, next_site, ["main.js", "index.html"])
    server.stop()
    visit(page, server.url)
    assert newness(page) == [False, False]

    server.fault = None
    server.log.clear()
    server.start()
    page.reload()
    page.wait_for_function(IS_NEW)
    assert packs_sent(server) == [late]


def test_a_release_waits_for_a_match_in_another_tab(playing, server, next_site):
    server.site = next_site
    other = playing.context.new_page()
    visit(other, server.url)
    wait_until_cached(other, next_site, CHANGED)
    visit(other, server.url)
    assert newness(other) == newness(playing) == [False, False]

    playing.close()
    wait_until_alone(other)
    other.reload()
    other.wait_for_function(IS_NEW)


def test_a_release_that_lands_during_the_first_visit_is_not_mixed(page, server, next_site):
    def deploy(reply):
        if reply.path == "opening-fa.wasm":
            server.site = next_site

    server.fault = deploy
    page.goto(server.url)
    page.wait_for_function(IS_NEW)
    page.wait_for_selector(READY)
    assert newness(page) == [True, True]


def test_a_release_whose_page_is_broken_can_be_replaced(new_page, server, site, tmp_path):
    page = new_page(tolerate="broken release")
    visit(page, server.url)
    server.site = build_changed(
        tmp_path, endings={"shell/i18n.js": b"\nthrow Error('broken release');"}
    )
    page.reload()
    expect_problem(page, "unloaded")

    server.site = site
    page.click(RETRY)
    expect(page.locator(ENGINE_READY)).to_be_attached()
