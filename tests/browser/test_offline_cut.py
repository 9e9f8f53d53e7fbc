"""A link that drops during the first visit changes nothing, and the player stays in place."""

import json

import pytest
from playwright.sync_api import expect

from tests.breadth import IS_THOROUGH
from tests.written_deals import MADE_100_TO_62
from tools.harness.faults import (
    ENGINE_READY,
    FAILED_REQUEST,
    QUICK_PLAY,
    READY,
    RESUME,
    RETRY,
    each,
    expect_problem,
    packs_of,
    release_of,
    start_holding,
    stored,
)
from tools.harness.playing import (
    AWAITING_A_PERSON,
    CONTINUE,
    HURRY,
    PLAYABLE,
    RESULT,
    play_until,
    saved_record,
)
from tools.harness.saves import cards_short, save_after

GROUPS = ("table", "python", "weights", "later")
SETTINGS = {"version": 1, "language": "en", "coach": False, "tips": False, "reducedMotion": True}
NEARLY_WON = json.dumps(
    json.loads(cards_short(save_after(MADE_100_TO_62), 8)) | {"totals": [290, 289]}
)
NOT_HERE = "has not been downloaded yet"
# All but those that need no file, or that a test presses by itself.
HOMES_CONTROLS = """.home [data-action]:not([data-action="retry"], [data-action="language"],
  [data-action="install"])"""
TO_THE_TABLE = ("resume", "quick-play")
EVERYTHING_KEPT = "() => JSON.stringify([Object.entries(localStorage).sort(), history.length])"


@pytest.fixture
def cut_before(server, site):
    """Lets through only what comes before that group. No file can be had by its name either."""

    files = release_of(site)["files"]
    opening = {path for path in files if files[path]["group"].startswith("opening")}
    opening |= {"service-worker.js", "opening-en.wasm", "release.json"}

    def cut(group):
        early = opening | packs_of(site, *GROUPS[: GROUPS.index(group)], language="en")
        server.fault = lambda reply: reply.path in early or setattr(reply, "cut_at", 0)

    return cut


def press(page, control):
    """With no finger, so that the guard against hasty taps need not be waited for."""
    page.locator(control).first.dispatch_event("click")


def expect_to_stay(page, action, screen, within=""):
    before = page.evaluate(EVERYTHING_KEPT)
    page.evaluate("() => document.querySelector('.toast')?.remove()")
    press(page, f'{within} [data-action="{action}"]')
    expect(page.locator(".toast")).to_contain_text(NOT_HERE)
    assert page.get_attribute("[data-screen]", "data-screen") == screen, action
    assert page.evaluate(EVERYTHING_KEPT) == before, action


def try_all_of_home(page, but=()):
    actions = page.locator(HOMES_CONTROLS).evaluate_all("(all) => all.map((a) => a.dataset.action)")
    assert len(actions) >= 9
    for action in actions:
        if action not in but:
            expect_to_stay(page, action, "home")


def test_a_link_that_is_cut_before_each_group_costs_the_player_nothing(
    new_page, server, cut_before
):
    page = new_page(tolerate=FAILED_REQUEST)
    start_holding(page, {"settings": json.dumps(SETTINGS), "match": NEARLY_WON})
    page.add_init_script(HURRY)
    server.fault = lambda reply: reply.path.startswith("opening") and setattr(reply, "held_at", 0)
    page.goto(f"{server.url}#v1.abc", wait_until="domcontentloaded")
    expect(page.locator(".splash")).to_contain_text("Belot")
    expect(page.locator(".splash")).to_have_css("opacity", "1")

    cut_before("table")
    server.let_go()
    expect(page.locator("[data-failure]")).to_contain_text(NOT_HERE)
    assert page.evaluate("() => history.state.params.link").endswith("#v1.abc"), "Retry needs it"
    press(page, '[data-failure] [data-action="home"]')
    expect_problem(page, "network")
    try_all_of_home(page)

    cut_before("python")
    press(page, RESUME)
    page.wait_for_selector('.table-waiting [data-problem="network"]')
    page.go_back()
    page.wait_for_selector(RESUME)
    if IS_THOROUGH:
        try_all_of_home(page, but=TO_THE_TABLE)

    cut_before("weights")
    press(page, RETRY)
    page.wait_for_selector(f'{ENGINE_READY} [data-status="no-bots"]')
    expect(page.locator(".home .status")).not_to_contain_text("You can play")
    if IS_THOROUGH:
        try_all_of_home(page, but=TO_THE_TABLE)

    cut_before("later")
    press(page, RETRY)
    page.wait_for_selector('[data-status="partial"]')
    try_all_of_home(page, but=TO_THE_TABLE)
    press(page, RESUME)
    page.wait_for_selector(PLAYABLE)
    expect_to_stay(page, "guide", "table")
    press(page, '[data-action="menu"]')
    for action in ("settings", "guide"):
        expect_to_stay(page, action, "table", within="dialog")
    page.go_back()
    prompt = page.inner_text(".prompt")
    press(page, '[data-action="hint"]')
    expect(page.locator(".prompt")).not_to_have_text(prompt, use_inner_text=True)
    assert saved_record(page).assisted

    play_until(page, CONTINUE)
    page.wait_for_function("() => JSON.stringify(localStorage).includes('finished')")
    page.click(CONTINUE)
    expect(page.locator(".toast")).to_contain_text(NOT_HERE)
    assert stored(page) is not None

    # The same page goes on, since it imported nothing that had not come.
    page.evaluate("() => { window.isSamePage = true }")
    server.fault = None
    page.locator(CONTINUE).press("Enter")
    page.wait_for_selector(RESULT)
    page.wait_for_selector(READY)
    assert (stored(page), page.evaluate("() => window.isSamePage")) == (None, True)

    server.stop()
    page.goto(f"{server.url}guide-en.html")
    page.wait_for_selector("[data-chapter]")


def test_a_wait_for_files_drops_no_tap_on_play_and_a_new_language_no_match(new_page, server, site):
    page = new_page(tolerate=FAILED_REQUEST)
    start_holding(page, {"settings": json.dumps(SETTINGS)})
    page.add_init_script(HURRY)
    on_its_way = each(packs_of(site, "table", language="en"), held_at=0)
    never_comes = each(packs_of(site, "later", language="en"), cut_at=0)
    server.fault = lambda reply: (on_its_way(reply), never_comes(reply))
    page.goto(server.url)
    press(page, QUICK_PLAY)
    press(page, '[data-action="language"]')
    press(page, 'dialog [data-action="close"]')
    expect(page.locator("dialog")).to_have_count(0)
    press(page, QUICK_PLAY)
    server.let_go()
    page.wait_for_selector(AWAITING_A_PERSON)

    press(page, '[data-action="menu"]')
    press(page, 'dialog [data-action="settings"]')
    press(page, '[name="language"][value="fr"]')
    page.wait_for_selector('html[lang="fr"]')
    server.stop()
    page.go_back()
    page.wait_for_selector(AWAITING_A_PERSON)
