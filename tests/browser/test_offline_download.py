"""The first visit, over a bad link or from a careless host."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tools.harness.faults import (
    ENGINE_READY,
    FAILED_REQUEST,
    PORTAL,
    QUICK_PLAY,
    READY,
    RETRY,
    build_changed,
    cached_hashes,
    each,
    expect_problem,
    group_of,
    only,
    pack_of,
    packs_of,
    packs_sent,
    release_of,
    resume_a_deal,
    visit,
    wait_for_first_bid,
    wait_until,
)
from tools.harness.playing import (
    PLAYABLE,
    axe_violations,
    choose_language,
    open_game,
    saved_record,
    take_turn,
)

WASM = "runtime/wasm.1"
ON_ITS_WAY = '[data-notice="on-its-way"]'


def test_a_crawling_download_shows_its_bytes_and_something_to_read(new_page, server, site):
    server.fault = only(pack_of(site, WASM), held_at=1000)
    page = new_page()
    page.goto(server.url)
    total = sum((site / pack).stat().st_size for pack in packs_of(site, "table", "python"))
    arrived = total - release_of(site)["files"][WASM]["packed"] + 1000
    expect(page.locator("progress")).to_have_attribute("max", str(total))
    expect(page.locator("progress")).to_have_attribute("value", str(arrived))
    choose_language(page, "en")
    words = re.compile(rf"{round(arrived / 1000)} of {round(total / 1000)} KB")
    expect(page.locator(".status-progress")).to_contain_text(words)
    page.click('[data-action="lessons"]')
    page.click('[data-action="guide"]')
    expect(page.locator('[data-screen="guide"] h1')).to_be_visible()
    page.go_back()
    page.click(QUICK_PLAY)
    expect(page.locator(".table-waiting .status-progress")).to_contain_text(words)
    expect(page.locator(".primer")).to_contain_text("Trumps have their own order")
    expect(page.locator(".primer [role=img]").first).to_have_accessible_name("jack of hearts")
    assert axe_violations(page) == []
    assert not page.query_selector(ENGINE_READY)

    server.let_go()
    page.wait_for_selector(READY)
    everything = packs_of(site, "table", "python", "weights", "later")
    sent = packs_sent(server)
    assert pack_of(site, "guide/guide-screen.js") in sent, "it came ahead of its bundle"
    assert len(set(sent)) == len(sent)
    weight = {pack: (site / pack).stat().st_size for pack in {*sent, *everything}}
    assert sum(map(weight.get, sent)) < sum(map(weight.get, everything)) + 60_000


def test_bidding_starts_before_the_rest_has_come_and_all_takes_few_requests(page, server, site):
    server.fault = each(packs_of(site, "weights", "later"), held_at=0)
    page.goto(server.url)
    page.click(QUICK_PLAY)
    wait_for_first_bid(page)
    assert page.get_attribute("html", "data-offline") is None

    server.let_go()
    page.wait_for_selector(READY)
    assert len(server.log) <= 60, [reply.path for reply in server.log]


def test_a_bot_waits_for_its_weights_and_the_player_is_told(new_page, server, site):
    weights = packs_of(site, "weights")
    server.fault = each(weights, held_at=0)
    page = new_page(tolerate=FAILED_REQUEST)
    resume_a_deal(page, server.url, language="en")
    page.click('[data-action="hint"]')
    expect(page.locator(ON_ITS_WAY)).to_contain_text("still downloading")

    server.fault = each(weights, cut_at=10)
    server.stop()
    server.start()
    expect(page.locator('[data-notice="problem"]')).to_contain_text("download stopped")
    expect(page.locator(ON_ITS_WAY)).to_have_count(0)
    server.fault = None
    page.click(RETRY)
    page.wait_for_selector(READY)
    page.wait_for_function("() => localStorage.getItem('belot:match').includes('assisted\":true')")
    before = len(saved_record(page).deal.actions)
    take_turn(page)
    page.wait_for_selector(PLAYABLE)
    assert len(saved_record(page).deal.actions) >= before + 4
    assert len(page.workers) == 1


def test_a_missing_licence_stops_only_ready_offline_and_retry_waits_for_no_update(
    new_page, server, site
):
    licence = pack_of(site, "generated/licences/pyodide.txt")
    bundle = f"packs/{release_of(site)['bundles']['later']['hash']}.wasm"
    server.fault = each({licence, bundle}, status=404)
    page = new_page(tolerate=FAILED_REQUEST)
    page.goto(server.url)
    page.wait_for_selector('[data-status="partial"]')
    page.click(QUICK_PLAY)
    wait_for_first_bid(page)
    missing, unanswered = server.fault, only("release.json", held_at=0)
    server.fault = lambda reply: (missing(reply), unanswered(reply))
    with page.expect_request("**/release.json"):  # Home has tried again, and looks for an update.
        page.go_back()
    page.wait_for_selector('[data-status="partial"]')

    server.fault = unanswered
    server.log.clear()
    page.locator(RETRY).dispatch_event("click")
    page.wait_for_selector(READY)
    assert packs_sent(server) == [licence], "the others came singly, as their bundle was missing"


def test_a_release_that_lands_before_the_rest_has_come_waits_for_home(
    new_page, server, site, tmp_path
):
    late = "settings/settings-screen.js"
    changed = build_changed(tmp_path, endings={"main.js": b"window.isNew = true;", late: b";"})
    server.fault = each(packs_of(site, "later"), cut_at=10)
    page = new_page(tolerate=FAILED_REQUEST)
    resume_a_deal(page, server.url)
    page.wait_for_selector('html[data-offline="partial"]')
    server.site, server.fault = changed, None
    with page.expect_request(f"**/{pack_of(changed, 'main.js')}"):
        page.evaluate("() => dispatchEvent(new Event('online'))")
    take_turn(page)
    page.wait_for_selector(PLAYABLE)
    assert not page.evaluate("() => window.isNew")

    page.go_back()
    page.wait_for_function("() => window.isNew")
    page.wait_for_selector(READY)


def test_after_a_cut_a_second_try_fetches_only_what_is_missing(new_page, server, site):
    lost = sorted(pack_of(site, path) for path in (WASM, "runtime/engine.0"))
    server.fault = lambda reply: reply.path in lost and setattr(reply, "cut_at", 5000)
    page = new_page(tolerate=FAILED_REQUEST)
    page.goto(server.url)
    expect_problem(page, "network")

    server.fault = None
    server.log.clear()
    visit(page, server.url)
    assert packs_sent(server) == sorted({*lost, *packs_of(site, "weights", "later")})


def test_a_link_that_falls_silent_ends_in_retry(new_page, server, site):
    silent = each(packs_of(site, "python"), held_at=0)
    asked = []
    server.fault = lambda reply: (asked.append(reply.path), silent(reply))
    page = new_page()
    page.clock.install()
    page.goto(server.url)
    wait_until(page, lambda: len(packs_of(site, "python") & set(asked)) == 4)  # One in each lane.
    page.clock.fast_forward(31_000)
    expect_problem(page, "network")

    server.fault = None
    page.click(RETRY)
    page.wait_for_selector(READY)


def test_damaged_files_are_never_cached_or_run(new_page, server, site):
    def flip_a_bit(body):
        return body[:900] + bytes([body[900] ^ 1]) + body[901:]

    damage = {
        WASM: flip_a_bit,
        "runtime/wasm.2": lambda body: body[:-500],
        "runtime/stdlib.0": lambda _: PORTAL,
        "runtime/engine.0": lambda _: b"",
        "vendor/pyodide.asm.js": lambda _: gzip.compress(b"postMessage({answer: 'not ours'})"),
    }
    by_pack = {pack_of(site, path): harm for path, harm in damage.items()}

    def fault(reply):
        reply.body = by_pack.get(reply.path, bytes)(reply.body)

    server.fault = fault
    page = new_page()
    page.goto(server.url)
    expect_problem(page, "damaged")
    files = release_of(site)["files"]
    asked_for = {path for path in files if group_of(files[path]) not in ("weights", "later")}
    assert cached_hashes(page) == {files[path]["hash"] for path in asked_for - damage.keys()}
    assert not page.workers

    server.fault = None
    server.log.clear()
    page.click(RETRY)
    page.wait_for_selector(READY)
    assert packs_sent(server) == sorted({*by_pack, *packs_of(site, "weights", "later")})


def test_a_match_waits_behind_a_captive_portal_and_then_starts(new_page, server):
    server.fault = only("release.json", body=PORTAL)
    page = new_page()
    page.goto(server.url)
    expect_problem(page, "damaged")
    page.click(QUICK_PLAY)
    page.wait_for_selector(".toast")
    expect_problem(page, "damaged")

    server.fault = None
    page.locator(QUICK_PLAY).press("Enter")
    page.wait_for_selector("[data-hand] [data-card]")


@pytest.mark.parametrize("path", ["watch-start.js", "home/home-screen.js", "offline/offline.js"])
def test_a_script_that_does_not_arrive_ends_in_retry(new_page, server, path):
    # Without the opening pack, each script is asked for by its name.
    server.fault = each({path, "opening-fa.wasm"}, cut_at=10)
    page = new_page(tolerate=f"{FAILED_REQUEST}|Failed to fetch")
    page.goto(server.url)
    expect_problem(page, "network" if path == "offline/offline.js" else "unloaded")

    server.fault = None
    page.click(RETRY)
    page.wait_for_selector(QUICK_PLAY)
    page.wait_for_selector(f"progress, {READY}")
    assert page.url == server.url


def test_wrong_media_types_and_added_content_encoding_do_no_harm(page, server):
    def careless(reply):
        # No browser runs a page, a script or a style sheet that is sent as something else.
        if not reply.path.endswith((".html", ".js", ".css")):
            reply.headers["Content-Type"] = "text/html"
        if reply.body.startswith(b"\xfd7zXZ"):
            reply.body = gzip.compress(reply.body, 1)
        if reply.path.startswith(("packs/", "opening")):
            reply.headers["Content-Encoding"] = "gzip"

    server.fault = careless
    open_game(page, server.url)
    page.wait_for_selector(READY)
    server.stop()
    visit(page, server.url)
    page.click(QUICK_PLAY)
    page.wait_for_selector("[data-hand] [data-card]")
    assert page.evaluate("""async () => {
        const court = Object.assign(new Image(), { src: "vendor/courts/KH.svg" });
        return court.decode().then(() => true);
    }""")
