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
    cached_hashes,
    expect_problem,
    only,
    pack_of,
    packs_sent,
    release_of,
    visit,
)
from tools.harness.playing import open_game

WASM = "runtime/wasm.1"


def test_a_crawling_download_shows_its_bytes_while_home_and_the_guide_work(new_page, server, site):
    server.fault = only(pack_of(site, WASM), held_at=1000)
    page = new_page()
    page.goto(server.url)
    files = {file["hash"]: file for file in release_of(site)["files"].values()}
    total = sum(file["packed"] for file in files.values())
    arrived = total - release_of(site)["files"][WASM]["packed"] + 1000
    expect(page.locator("progress")).to_have_attribute("max", str(total))
    expect(page.locator("progress")).to_have_attribute("value", str(arrived))
    page.click('[data-action="language"]')
    words = rf"{round(arrived / 1000)} of {round(total / 1000)} KB"
    expect(page.locator(".status-progress")).to_contain_text(re.compile(words))
    page.click('[data-action="guide"]')
    expect(page.locator('[data-screen="guide"] h1')).to_be_visible()
    assert not page.query_selector(ENGINE_READY)

    server.let_go()
    page.wait_for_selector(READY)
    assert len(packs_sent(server)) == len(files), "each file is downloaded once"


def test_after_a_cut_a_second_try_fetches_only_what_is_missing(new_page, server, site):
    lost = sorted(pack_of(site, path) for path in (WASM, "runtime/engine.0"))
    server.fault = lambda reply: reply.path in lost and setattr(reply, "cut_at", 5000)
    page = new_page(tolerate=FAILED_REQUEST)
    page.goto(server.url)
    expect_problem(page, "network")

    server.fault = None
    server.log.clear()
    visit(page, server.url)
    assert packs_sent(server) == lost


def test_a_link_that_falls_silent_ends_in_retry(new_page, server, site):
    server.fault = only(pack_of(site, WASM), held_at=0)
    page = new_page()
    page.clock.install()
    page.goto(server.url)
    page.wait_for_selector("progress")
    for _ in range(300):
        if page.query_selector(RETRY):
            break
        page.clock.fast_forward(10_000)
        page.wait_for_timeout(100)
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
        "runtime/lock.0": lambda _: b"",
        "engine/worker.js": lambda _: gzip.compress(b"postMessage({answer: 'not ours'})"),
    }
    by_pack = {pack_of(site, path): harm for path, harm in damage.items()}

    def fault(reply):
        reply.body = by_pack.get(reply.path, bytes)(reply.body)

    server.fault = fault
    page = new_page()
    page.goto(server.url)
    expect_problem(page, "damaged")
    files = release_of(site)["files"]
    assert cached_hashes(page) == {files[path]["hash"] for path in files if path not in damage}
    assert not page.workers

    server.fault = None
    server.log.clear()
    page.click(RETRY)
    page.wait_for_selector(READY)
    assert packs_sent(server) == sorted(by_pack)


def test_a_match_waits_behind_a_captive_portal_and_then_starts(new_page, server):
    server.fault = only("release.json", body=PORTAL)
    page = new_page()
    page.goto(server.url)
    expect_problem(page, "damaged")
    page.click(QUICK_PLAY)
    page.wait_for_selector('[data-screen="table"]')
    expect_problem(page, "damaged")

    server.fault = None
    page.click(RETRY)
    page.wait_for_selector("[data-hand] [data-card]")


@pytest.mark.parametrize("path", ["shell/router.js", "home/home-screen.js", "offline/download.js"])
def test_a_script_that_does_not_arrive_ends_in_retry(new_page, server, path):
    server.fault = only(path, cut_at=10)
    page = new_page(tolerate=f"{FAILED_REQUEST}|Failed to fetch")
    page.goto(server.url)
    expect_problem(page, "network" if path.startswith("offline") else "unloaded")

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
        if reply.path.startswith("packs/"):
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
