"""A worker that dies, a Pyodide that cannot start, and browsers that lack what the game uses."""

import pytest
from playwright.sync_api import expect

from tests.written_deals import MADE_100_TO_62
from tools.harness.faults import (
    ENGINE_READY,
    FAILED_REQUEST,
    QUICK_PLAY,
    READY,
    RETRY,
    build_changed,
    expect_problem,
    in_cache,
    pack_of,
    packs_sent,
    release_of,
    resume_a_deal,
    visit,
)
from tools.harness.playing import (
    AWAITING_A_PERSON,
    PLAYABLE,
    SHEET,
    open_game,
    play_until,
    saved_record,
)
from tools.harness.saves import cards_short, save_after

DEATHS = {
    "it was killed": "() => void setTimeout(close)",
    "out of memory": "() => void setTimeout(() => { throw new Error('out of memory') })",
    "did not answer in time": "() => { self.onmessage = () => {} }",
}


def test_the_match_goes_on_however_its_worker_dies(new_page, server):
    page = new_page(tolerate="out of memory")
    page.clock.install()
    said = []
    page.on("console", lambda message: said.append(message.text))
    resume_a_deal(page, server.url)
    for death, cause_it in DEATHS.items():
        play_until(page, PLAYABLE)
        before, worker = saved_record(page).deal.actions, page.workers[-1]
        card = page.get_attribute(PLAYABLE, "data-card")
        worker.evaluate(cause_it)
        with page.expect_worker():
            page.click(PLAYABLE)
            if "answer" in death:
                page.clock.fast_forward(21_000)
        expect(page.locator(f'[data-hand] [data-card="{card}"]')).to_have_count(0)
        assert saved_record(page).deal.actions[: len(before) + 1] == (*before, card)
        assert death in [line for line in said if "worker stopped" in line][-1]


@pytest.mark.parametrize("part", ["wasm", "engine"])
def test_an_engine_that_cannot_start_says_so_and_a_new_release_mends_it(
    new_page, server, site, tmp_path, part
):
    server.site = build_changed(tmp_path, parts={part: b"{}\n"})
    page = new_page()
    page.goto(server.url)
    expect_problem(page, "engine")

    server.site = site
    page.click(RETRY)
    page.wait_for_selector(READY)


def test_a_file_that_rots_in_the_cache_is_fetched_again(new_page, server, site):
    page = new_page(tolerate=FAILED_REQUEST)
    visit(page, server.url)
    rotten = release_of(site)["files"]["runtime/wasm.0"]["hash"]
    in_cache(page, f"await cache.put('kept/{rotten}', new Response('rot'))")
    server.log.clear()
    visit(page, server.url)
    assert packs_sent(server) == [pack_of(site, "runtime/wasm.0")]


def test_a_host_that_forbids_wasm_ends_in_retry(new_page, server):
    def forbid(reply):
        if reply.path == "engine/worker.js":
            reply.headers["Content-Security-Policy"] = "script-src 'self'"

    server.fault = forbid
    page = new_page(tolerate="Content Security Policy")
    page.goto(server.insecure_url)
    expect_problem(page, "engine")

    server.fault = None
    page.click(RETRY)
    page.wait_for_selector(ENGINE_READY)


def test_plain_http_plays_and_says_that_offline_needs_https(page, server):
    save = cards_short(save_after(MADE_100_TO_62), 8)
    open_game(page, server.insecure_url, save=save, language="en")
    assert not page.evaluate("() => isSecureContext")
    play_until(page, SHEET)
    assert sum(saved_record(page).match.totals) >= 162
    page.go_back()
    expect(page.locator('[data-status="insecure"]')).to_contain_text("HTTPS")
    page.click(QUICK_PLAY)
    page.click('[data-action="confirm"]')
    page.wait_for_selector(AWAITING_A_PERSON)


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told_so(new_page, server, feature):
    page = new_page(tolerate=feature)
    page.add_init_script(f"delete window.{feature}")
    page.goto(server.url)
    expect(page.locator('[data-problem="old"]')).to_contain_text("too old")
    expect(page.locator('[data-problem="old"] [lang="fa"]')).to_be_visible()
