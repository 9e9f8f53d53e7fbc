"""Hosts, download managers and browsers inside apps, each with its own habits."""

import re

from playwright.sync_api import expect

from tools.harness.faults import (
    ENGINE_READY,
    FAILED_REQUEST,
    PORTAL,
    QUICK_PLAY,
    READY,
    RETRY,
    expect_problem,
    pack_of,
    visit,
)
from tools.harness.playing import choose_language

CAPTURED = re.compile(r"\.(gz|xz|bz2|7z|zip|tar|bin|whl)$")
# One that does not load, as when the page's policy blocks it, and one that throws.
INJECTED = b"""<script src="blocked.js"></script><script src="added.js"></script>"""
INSTAGRAM = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Instagram 340.0"
# Notes every problem that is ever shown, however briefly.
NOTE_PROBLEMS = """window.problems = new Set();
new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll("[data-problem]"))
        problems.add(dataset.problem);
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def problems_shown(page):
    return page.evaluate("() => [...problems]")


def test_a_host_with_no_folder_page_recovers_from_a_cut_first_download(new_page, server, site):
    cut = {pack_of(site, "runtime/wasm.1")}

    def host(reply):
        if reply.is_folder or reply.path.startswith("icons/"):
            reply.status, reply.body = 404, b"Not found"
        elif reply.path == "index.html":
            reply.body = reply.body.replace(b'name="belot-release"', b"name=belot-release")
        elif CAPTURED.search(reply.path):
            reply.status, reply.body = 204, b""
        elif reply.path in cut:
            reply.cut_at = 5000

    server.fault = host
    page, address = new_page(tolerate=FAILED_REQUEST), f"{server.url}index.html?v=1"
    page.goto(address)
    expect_problem(page, "network")
    server.stop()
    page.reload()
    expect_problem(page, "evicted")

    server.start()
    page.click(RETRY)
    expect_problem(page, "network")
    assert page.url == address
    cut.clear()
    visit(page, server.url)  # Where an installed game starts.
    pictures = page.locator('link[rel$="icon"]').evaluate_all("(all) => all.map((l) => l.href)")
    assert {server.reply_to(picture).status for picture in pictures} == {200}
    server.stop()
    visit(page, address)


def test_scripts_that_a_host_adds_show_no_error(new_page, server):
    def host(reply):
        if reply.path == "index.html":
            reply.body = reply.body.replace(b"</head>", INJECTED + b"</head>")
        elif reply.path == "added.js":
            reply.status, reply.headers["Content-Type"] = 200, "text/javascript"
            reply.body = b"Promise.reject(Error('theirs')); throw Error('theirs')"

    server.fault = host
    page = new_page(tolerate=f"theirs|blocked.js|{FAILED_REQUEST}")
    page.add_init_script(NOTE_PROBLEMS)
    page.goto(server.url)
    page.wait_for_selector(QUICK_PLAY)
    assert problems_shown(page) == []
    assert "added.js" in [reply.path for reply in server.log]


def test_retry_behind_a_sign_in_page_goes_on_naming_it(new_page, server):
    def sign_in(reply):
        if reply.path in ("release.json", "engine/worker.js"):
            reply.body, reply.headers["Content-Type"] = PORTAL, "text/html"

    server.fault = sign_in
    page = new_page(tolerate="MIME type")
    page.add_init_script(NOTE_PROBLEMS)
    page.goto(server.url)
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    page.reload()  # Now the engine's worker is asked for at once.
    for _ in range(2):
        page.click(RETRY)
        expect_problem(page, "damaged")
    assert problems_shown(page) == ["damaged"]

    server.fault = None
    page.click(RETRY)
    page.wait_for_selector(READY)


def test_a_browser_inside_an_ios_app_plays_and_points_to_the_real_one(new_page, server):
    page = new_page(user_agent=INSTAGRAM)
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    choose_language(page, "en")
    page.wait_for_selector(ENGINE_READY)
    expect(page.locator('[data-status="unsupported"]')).to_contain_text("open this in your browser")
    expect(page.locator('[data-action="install"]')).to_have_count(0)
