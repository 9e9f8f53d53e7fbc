"""Killed tabs, two tabs, storage that refuses, and saves that cannot be read."""

import json

import pytest
from playwright.sync_api import expect

from tools.harness.faults import (
    ENGINE_READY,
    FAILED_REQUEST,
    QUICK_PLAY,
    READY,
    RESUME,
    hand,
    resume_a_deal,
    stored,
    wait_until_alone,
)
from tools.harness.playing import PLAYABLE, choose_language, open_game, saved_record, take_turn

UNSAVED = '[data-notice="unsaved"]'
CONFIRM = '[data-action="confirm"]'
# With no locks, a tab that does not answer in 400 ms is taken to be gone.
WAIT_FOR_THE_OTHER_TABS_ANSWER = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms === 400 ? 60_000 : ms, ...rest);
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
NEWER_SAVE = json.dumps({"version": 99})


def play_a_card(page):
    """Plays one card, and waits for the player's next turn."""
    before = hand(page)
    take_turn(page)
    page.wait_for_selector(PLAYABLE)
    assert len(hand(page)) == len(before) - 1


@pytest.mark.installed
def test_no_move_is_lost_when_the_tab_is_reloaded_or_killed(page, server):
    resume_a_deal(page, server.url)
    save, cards = stored(page), hand(page)
    page.reload()
    page.wait_for_selector(PLAYABLE)
    assert (stored(page), hand(page)) == (save, cards)

    before, card = saved_record(page).deal, page.get_attribute(PLAYABLE, "data-card")
    page.click(PLAYABLE)
    # Killed as soon as the card has left the hand, while it is still in the air.
    page.wait_for_selector(f'[data-hand] [data-card="{card}"]', state="detached")
    page.close()
    again = page.context.new_page()
    again.goto(server.url)
    again.wait_for_selector(ENGINE_READY)
    wait_until_alone(again)
    again.click(RESUME)
    again.wait_for_selector(PLAYABLE)
    after = saved_record(again).deal
    assert after.deck == before.deck
    assert after.actions[: len(before.actions) + 1] == (*before.actions, card)
    assert hand(again) == [other for other in cards if other != card]


@pytest.mark.installed
def test_play_goes_on_with_a_warning_while_storage_is_full(page, server):
    resume_a_deal(page, server.url)
    last_saved = stored(page)
    page.evaluate(FILL_STORAGE)
    play_a_card(page)
    play_a_card(page)
    expect(page.locator(UNSAVED)).to_be_visible()
    assert stored(page).startswith(last_saved[:-10])

    page.evaluate("() => localStorage.removeItem('filler 0')")
    play_a_card(page)
    expect(page.locator(UNSAVED)).to_have_count(0)
    assert sorted(saved_record(page).deal.hand(0)) == sorted(hand(page))


def test_play_goes_on_with_a_warning_when_all_storage_is_forbidden(new_page, server, tmp_path):
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(block_site_data))
    page = new_page(profile=tmp_path)
    page.goto(server.url)
    assert (
        page.evaluate("() => { try { localStorage } catch (e) { return e.name } }")
        == "SecurityError"
    )
    expect(page.locator('[data-status="unavailable"]')).to_be_visible()
    page.click(QUICK_PLAY)
    expect(page.locator(UNSAVED)).to_be_visible()
    page.wait_for_selector("[data-hand] [data-card]")


def test_a_cache_with_no_room_still_plays_and_does_not_claim_to_be_offline(page, server):
    quota = {"origin": server.origin, "quotaSize": 2_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    open_game(page, server.url)
    expect(page.locator('[data-status="unavailable"]')).to_be_visible()
    page.click(QUICK_PLAY)
    page.wait_for_selector("[data-hand] [data-card]")
    assert not page.query_selector(READY)


@pytest.mark.parametrize(
    ("save", "cause"), [('{"version":1,"id', "damaged"), (NEWER_SAVE, "newer")]
)
@pytest.mark.installed
def test_an_unreadable_save_is_kept_aside_and_a_new_match_starts(page, server, save, cause):
    seeds = json.dumps({"belot:match": save, "belot:aside:1": "an earlier one"})
    page.add_init_script(f"if (location.host) Object.assign(localStorage, {seeds})")
    page.goto(server.url)
    expect(page.locator(f'[data-notice="save-{cause}"]')).to_be_visible()
    expect(page.locator(RESUME)).to_have_count(0)
    with page.expect_download() as copy:
        page.click('[data-action="keep-copy"]')
    assert copy.value.path().read_text() == save
    page.click(QUICK_PLAY)
    page.wait_for_selector("[data-hand] [data-card]")
    assert [stored(page, f"aside:{n}") for n in (1, 2)] == ["an earlier one", save]


@pytest.mark.installed
def test_an_unreadable_save_stays_put_when_there_is_no_room_to_move_it(page, server):
    open_game(page, server.url)
    page.evaluate("(save) => localStorage.setItem('belot:match', save)", NEWER_SAVE)
    page.evaluate(FILL_STORAGE)
    page.reload()
    expect(page.locator('[data-notice="save-newer"]')).to_be_visible()
    page.click(QUICK_PLAY)
    page.wait_for_selector("[data-hand] [data-card]")
    expect(page.locator(UNSAVED)).to_be_visible()
    assert stored(page) == NEWER_SAVE

    page.evaluate("() => localStorage.removeItem('filler 0')")
    take_turn(page)
    expect(page.locator(UNSAVED)).to_have_count(0)
    assert stored(page, "aside:1") == NEWER_SAVE
    assert saved_record(page).deal.actions


@pytest.mark.installed
def test_a_save_that_another_release_refused_is_tried_again(page, server):
    resume_a_deal(page, server.url)
    save = stored(page)
    page.go_back()
    page.wait_for_selector(RESUME)
    page.evaluate("""() => {
        localStorage.setItem("belot:aside:1", localStorage.getItem("belot:match"));
        localStorage.setItem("belot:awaiting-update", "0123456789abcdef aside:1");
        localStorage.removeItem("belot:match");
    }""")
    page.reload()
    page.click(RESUME)
    page.wait_for_selector(PLAYABLE)
    assert (stored(page), stored(page, "aside:1")) == (save, None)


@pytest.mark.parametrize(
    "address", [pytest.param("url", marks=pytest.mark.installed), "insecure_url"]
)
def test_a_second_tab_offers_to_take_over_and_gets_the_newest_moves(page, server, address):
    url = getattr(server, address)
    resume_a_deal(page, url)
    other = page.context.new_page()
    if address == "insecure_url":
        other.add_init_script(WAIT_FOR_THE_OTHER_TABS_ANSWER)
    other.goto(url)
    other.wait_for_selector(ENGINE_READY)
    other.click(RESUME)
    other.click('[data-action="cancel"]')
    other.click(RESUME)
    other.wait_for_selector(CONFIRM)

    play_a_card(page)
    save, cards = stored(page), hand(page)
    other.click(CONFIRM)
    other.wait_for_selector(PLAYABLE)
    page.wait_for_selector(RESUME)
    assert (stored(other), hand(other)) == (save, cards)


@pytest.mark.installed
def test_a_tab_never_overwrites_moves_that_it_has_not_seen(page, server):
    resume_a_deal(page, server.url)
    newer = stored(page).replace('"assisted":false', '"assisted":true')
    page.evaluate("(save) => localStorage.setItem('belot:match', save)", newer)
    page.click(PLAYABLE)
    page.wait_for_selector(RESUME)
    assert stored(page) == newer


def test_a_language_that_cannot_be_fetched_says_so(new_page, server):
    page = new_page(tolerate=FAILED_REQUEST, service_workers="block")
    page.route("**/locales/en/*", lambda route: route.abort())
    page.goto(server.insecure_url)
    choose_language(page, "en")
    expect(page.locator(".toast")).to_contain_text("English has not been downloaded")
    expect(page.locator("html")).to_have_attribute("lang", "fa")
