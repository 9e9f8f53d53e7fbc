"""One person against the bots."""

import pytest
from playwright.sync_api import expect

from belot import Rules
from belot.record import seats_of
from tests import written_deals as deals
from tests.breadth import IS_THOROUGH
from tests.browser.fleeting import BOTS_WAIT_FOR_A_FINGER, hold_pauses_while, look_out_for
from tools.builder import ROOT
from tools.harness.playing import (
    AWAITING_A_PERSON,
    CONTINUE,
    DOUBLE_TAP_MS,
    DRUMMING_MS,
    PLAYABLE,
    REST_MS,
    RESULT,
    SETTLING_MS,
    SHEET,
    SHEET_MENU,
    TAPS_IN_THE_PAGE,
    from_the_sheets_menu,
    middle,
    open_game,
    play_until,
    saved_record,
    settle,
    skip_to_the_last_deal,
    timed_taps,
)
from tools.harness.saves import ALONE, HANDS, save_after, save_at

pytestmark = pytest.mark.installed

ENDED = save_after(deals.MADE_82_TO_80)

BEGINNERS_TO_301 = {"seats": seats_of(ALONE), "target": 301, "rules": []}


def card(page, name):
    return page.locator(f'[data-hand] [data-card="{name}"]')


def lit(page):
    return set(page.eval_on_selector_all(PLAYABLE, "cards => cards.map(card => card.dataset.card)"))


def cards_played(page):
    return saved_record(page).deal.view(0).played()


def shown_totals(page):
    return [int(page.inner_text(f'{RESULT} [data-total="{team}"]')) for team in (0, 1)]


@pytest.mark.installed(own_engine=True)
def test_a_match_by_tapping_with_the_server_stopped(page, server):
    open_game(page, server.url, reducedMotion=False, sound=True)
    page.wait_for_selector('html[data-offline="ready"]')
    server.stop()
    page.reload()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    page.tap('[data-action="new-match"]')
    page.tap('[name="target"][value="301"]')
    page.tap('[data-action="start"]')
    if not IS_THOROUGH:
        page.wait_for_selector(AWAITING_A_PERSON)
        skip_to_the_last_deal(page)
    play_until(page, f'{SHEET} {CONTINUE}:text("دیدن نتیجه")', by="tap")
    match = saved_record(page).match
    play_until(page, RESULT, by="tap")
    assert match.winner is not None
    assert match.standing.target == 301
    assert tuple(shown_totals(page)) == match.totals  # int() reads Persian digits
    page.tap('[data-action="rematch"]')
    page.wait_for_selector(AWAITING_A_PERSON.replace(f", {RESULT}", ""))
    assert saved_record(page).match.totals == (0, 0)


def test_a_match_by_keyboard_is_read_out(new_page, server):
    page = new_page(has_touch=False, is_mobile=False, reduced_motion="reduce")
    open_game(page, server.url, language="en", setup=BEGINNERS_TO_301, reducedMotion=False)
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_attribute("data-action", "quick-play")
    heard, is_first = set(), True
    was_announced = look_out_for(page, "#live p")  # The region keeps only its last lines.
    while not page.query_selector(RESULT):
        pressed = page.query_selector(":focus")
        page.keyboard.press("Enter")
        page.wait_for_function("(old) => !old.isConnected", arg=pressed)
        page.wait_for_selector(f":is({AWAITING_A_PERSON}):focus, {RESULT}")
        heard |= set(page.locator("#live p").all_text_contents())
        assert (
            page.evaluate("() => document.querySelector('[data-motion]')?.getAnimations()[0]")
            is None
        )
        if is_first:
            was_announced("New deal")
        if is_first and not IS_THOROUGH:
            skip_to_the_last_deal(page)
            page.wait_for_selector(f":is({AWAITING_A_PERSON}):focus")
        is_first = False
    assert max(shown_totals(page)) >= 301
    for words in ("as trump", "Rostam: ", "won the trick", "Your turn", "Us: "):
        assert any(words in line for line in heard), words


def test_only_legal_cards_are_lit_and_a_dim_one_says_why(page, server):
    players = (ALONE[1], ALONE[0], ALONE[2], ALONE[3])
    open_game(page, server.url, save=save_at(HANDS, "7S", players=players), language="en")
    assert lit(page) == {"KS", "8S"}
    expect(card(page, "JH")).to_have_attribute("aria-label", "jack of hearts, trump")
    page.wait_for_timeout(SETTLING_MS)
    page.touchscreen.tap(*middle(card(page, "JH")))
    expect(page.locator(".prompt")).to_contain_text("You must follow suit: spades")
    page.click('[data-action="hint"]')
    expect(page.locator(".prompt")).not_to_contain_text("You must follow suit: spades")
    x, y = middle(card(page, "8H"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 90, steps=3)
    page.mouse.up()
    expect(page.locator(".prompt")).to_contain_text("You must follow suit: spades")
    card(page, "JH").press("ArrowRight")
    expect(card(page, "8H")).to_be_focused()
    assert cards_played(page) == ["7S"]


def test_a_tap_lifts_a_second_plays_and_belote_is_called(page, server):
    open_game(page, server.url, save=save_at(HANDS), language="en")
    expect(page.locator(".prompt")).to_contain_text("belote")
    expect(page.locator(".card-belote")).to_have_count(2)
    page.wait_for_timeout(SETTLING_MS)
    card(page, "AS").tap()
    card(page, "QH").tap()
    expect(card(page, "QH")).to_have_attribute("aria-pressed", "true")
    assert cards_played(page) == []
    card(page, "QH").tap()
    expect(page.locator('[data-seat="0"] .call')).to_have_text("Belote")
    assert cards_played(page)[0] == "QH"


def test_a_long_drag_plays_and_a_short_one_does_not(page, server):
    open_game(page, server.url, save=save_at(HANDS))
    for name, height in (("AS", 25), ("AD", 90)):
        x, y = middle(card(page, name))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - height, steps=3)
        page.mouse.up()
    expect(card(page, "AD")).to_have_count(0)
    assert cards_played(page)[0] == "AD"


def test_a_finger_that_came_down_while_a_bot_moved_plays_nothing(page, server):
    players = (ALONE[1], ALONE[2], ALONE[3], ALONE[0])
    save = save_at(HANDS, "7S", players=players)
    page.add_init_script(BOTS_WAIT_FOR_A_FINGER)
    open_game(page, server.url, save=save, hurry=False, oneTap=True)
    x, y = middle(card(page, "TS"))
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    page.wait_for_selector(PLAYABLE)
    page.wait_for_timeout(SETTLING_MS)
    card(page, "TS").dispatch_event("click", {"detail": 1})
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    page.wait_for_timeout(DOUBLE_TAP_MS)
    assert len(cards_played(page)) == 3
    card(page, "TS").tap()
    expect(card(page, "TS")).to_have_count(0)


def test_undo_and_the_last_trick_and_back(page, server):
    open_game(page, server.url, save=save_at(HANDS, "AS 8S 9S TS"), language="en")
    page.click('[data-action="last-trick"]')
    expect(page.locator("dialog .is-winning")).to_have_attribute(
        "aria-label", "You: ace of spades, winning."
    )
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    page.click('[data-action="undo"]')
    expect(card(page, "AS")).to_be_visible()
    assert (cards_played(page), saved_record(page).assisted) == ([], True)
    page.go_back()
    page.click('[data-action="resume"]')
    assert page.wait_for_selector(PLAYABLE) and len(lit(page)) == 8


def test_undo_works_while_a_bot_thinks_and_from_the_score_sheet(page, server):
    open_game(page, server.url, save=ENDED, language="en", hurry=False, speed="slow")
    from_the_sheets_menu(page, "undo-last")
    expect(page.locator(".prompt")).to_have_text("Back at your last choice.")
    before = saved_record(page).deal.actions
    page.evaluate(
        """async () => {
          document.querySelector('[data-card][aria-disabled="false"]').click();
          while (!document.querySelector('[data-next="step"]'))
            await new Promise(requestAnimationFrame);
          document.querySelector('[data-action="undo"]').click();
        }"""
    )
    page.wait_for_selector(PLAYABLE)
    page.wait_for_timeout(1200)  # the bot's overtaken move would have come by now
    assert saved_record(page).deal.actions == before


def test_taps_that_hurry_a_deal_to_its_end_do_not_open_its_review(page, server):
    open_game(page, server.url, save=ENDED)
    settle(page)
    spot = middle(page.locator('[data-action="review"]'))
    from_the_sheets_menu(page, "undo-last")
    page.wait_for_selector(PLAYABLE)
    tap = timed_taps(page, spot)
    tap(0)
    page.locator(PLAYABLE).first.dispatch_event("click")
    page.wait_for_selector(SHEET)
    for seconds in (0.8, 1.6, 2.4):
        tap(seconds)
    assert page.evaluate("() => history.state.screen") == "table"
    page.wait_for_timeout(REST_MS)
    page.touchscreen.tap(*spot)
    page.wait_for_selector('[data-screen="review"]')


def test_a_second_tap_on_a_forced_card_leaves_the_trick_on_the_table(page, server):
    players = (ALONE[1], ALONE[2], ALONE[3], ALONE[0])
    save = save_at(HANDS, "7H 8H TH", players=players)
    open_game(page, server.url, save=save, hurry=False, speed="slow")
    page.wait_for_timeout(SETTLING_MS)
    shown_for = page.evaluate(
        f"""async (spot) => {{
          const until = async (count) => {{
            while (document.querySelectorAll("[data-played]").length !== count)
              await new Promise((done) => setTimeout(done, 10));
          }};
          const start = performance.now();
          await ({TAPS_IN_THE_PAGE})([spot, [0, 500]]);
          await until(0);
          return performance.now() - start;
        }}""",
        middle(card(page, "AH")),
    )
    assert shown_for > 1600  # the whole pause, at the slow speed


def test_a_tap_takes_the_wake_lock_and_restarts_interrupted_sound(page, server):
    page.add_init_script(
        """window.asked = { locks: 0, resumes: 0 };
        let isTapping = false;
        addEventListener("pointerdown", () => {
          isTapping = !!document.querySelector("[data-hand]");
        }, true);
        navigator.wakeLock.request = async () => {
          if (!isTapping) throw new DOMException("", "NotAllowedError");
          asked.locks++;
          return { released: false, release() {} };
        };
        Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
        AudioContext.prototype.resume = async () => { asked.resumes++; };"""
    )
    open_game(page, server.url, save=save_at(HANDS), sound=True)
    card(page, "AS").click()
    page.wait_for_function("() => asked.resumes > 0")
    page.click('[data-action="menu"]')
    assert page.evaluate("() => asked.locks") == 1


def test_a_new_match_over_an_unfinished_one_asks_first(page, server):
    open_game(page, server.url, save=save_at(HANDS))
    page.go_back()
    page.click('[data-action="quick-play"]')
    page.click('[data-action="cancel"]')
    expect(page.locator("dialog")).to_have_count(0)
    assert saved_record(page).id == "test"
    page.click('[data-action="quick-play"]')
    page.click('[data-action="confirm"]')
    page.wait_for_selector(AWAITING_A_PERSON)
    started = saved_record(page).id
    page.reload()
    page.wait_for_selector(AWAITING_A_PERSON)
    assert "test" != started == saved_record(page).id


def test_settings_last(page, server):
    open_game(page, server.url, save=save_at(HANDS))
    expect(page.locator(".hand .card-points")).to_have_count(4)  # the sevens print no zero
    page.click('[data-action="menu"]')
    page.click('dialog [data-action="settings"]')
    for name in ("fourColour", "aids", "clockwise", "goneCards"):
        page.click(f'[name="{name}"]')
    page.click('[name="language"][value="en"]')
    expect(page.locator("h1")).to_have_text("Settings")
    page.click('[data-action="back"]')
    page.wait_for_selector(PLAYABLE)
    page.reload()
    expect(card(page, "AD").locator(".card")).to_have_css("color", "rgb(11, 87, 208)")
    expect(page.locator('.west[data-seat="1"]')).to_contain_text("Rostam")
    expect(page.locator(".gone p")).to_have_count(4)
    expect(page.locator(".card-points")).to_have_count(0)


def test_settings_version_1_open_whole(page, server):
    stored = (ROOT / "tests/fixtures/settings-v1.json").read_text(encoding="utf-8")
    page.goto(server.url)
    loaded = page.evaluate(
        """async (text) => {
          const { storedSettings } = await import("./shell/settings.js");
          const opened = (stored) => {
            localStorage.setItem("belot:settings", stored);
            return storedSettings();
          };
          const damaged = '{"speed":1,"aids":false}';
          return [opened(text), JSON.parse(text), opened(damaged)];
        }""",
        stored,
    )
    assert loaded[0].items() >= loaded[1].items()
    assert loaded[0]["playForced"] is False
    assert (loaded[2]["speed"], loaded[2]["aids"]) == ("normal", False)


def test_house_rules_are_chosen_behind_one_entry_and_shown_at_the_table(page, server):
    open_game(page, server.url, language="en")
    page.click('[data-action="new-match"]')
    page.click('[data-action="house-rules"]')
    page.click('[name="preset"][value="french"]')
    page.click('[name="round_to_tens"]')
    page.click('[name="litige"]')
    page.click('[name="litige"]')
    page.click('[data-action="done"]')
    expect(page.locator('[data-action="house-rules"]')).to_contain_text("Custom")
    page.click('[data-action="start"]')
    page.click('.table [data-action="house-rules"]')
    expect(page.locator("dialog .panel")).to_have_count(4)
    french = {"belote_survives": True, "litige": True, "defenders_capot": True}
    assert saved_record(page).match.rules == Rules(**french, round_to_tens=True)


@pytest.mark.parametrize(
    ("played", "title", "rows"),
    [
        (
            [deals.INSIDE_WITH_BELOTE],
            "We went inside",
            {"inside": "−50 +50", "belote_lost": "−20 –"},
        ),
        (
            [deals.LEVEL_AT_81, None, deals.MADE_100_TO_62],
            "We made it",
            {"held_paid": "+81 –", "rounding": "−1 −2", "score": "180 60", "match": "180 140"},
        ),
    ],
)
def test_the_score_sheet_itemises(page, server, played, title, rows):
    save = save_after(*played, rules=Rules(litige=True, round_to_tens=True))
    open_game(page, server.url, save=save, language="en")
    page.click(SHEET_MENU)
    for code, amounts in rows.items():
        expect(page.locator(f'[data-row="{code}"] td')).to_have_text(amounts.split())
    page.click('[data-action="close"]')
    expect(page.locator("#outcome")).to_have_text(title)
    page.click(CONTINUE)
    page.click('[data-action="menu"]')
    expect(page.locator("dialog tbody tr")).to_have_count(len(played))


def test_a_double_tap_on_quick_play_leaves_no_way_back_to_a_second_match(page, server):
    open_game(page, server.url)
    page.eval_on_selector('[data-action="quick-play"]', "(start) => [start.click(), start.click()]")
    page.wait_for_selector(AWAITING_A_PERSON)
    started = saved_record(page).id
    page.click('[data-action="menu"]')
    page.wait_for_selector("dialog")
    page.reload()
    page.wait_for_selector(AWAITING_A_PERSON)
    page.go_back()
    page.wait_for_selector('[data-action="resume"]')
    assert saved_record(page).id == started


def test_the_key_that_skips_a_wait_plays_no_card(page, server):
    players = (ALONE[1], ALONE[2], ALONE[3], ALONE[0])
    save = save_at(HANDS, "7H 8H TH", players=players)
    open_game(page, server.url, save=save, hurry=False, speed="slow")
    hold_pauses_while(page, ".gain")
    card(page, "AH").press("Enter")
    page.wait_for_selector(".gain")
    page.wait_for_timeout(DRUMMING_MS)  # Any sooner, it would be the same move made twice.
    card(page, "TS").press("Enter")
    expect(page.locator(PLAYABLE)).to_have_count(7)
    page.wait_for_timeout(SETTLING_MS)
    assert len(cards_played(page)) == 4


def test_settings_that_cannot_be_played_open_new_match(page, server):
    open_game(page, server.url, setup=BEGINNERS_TO_301 | {"rules": ["sequences"]})
    page.click('[data-action="quick-play"]')
    page.click('[data-action="start"]')
    page.wait_for_selector(AWAITING_A_PERSON)
    assert saved_record(page).match.rules == Rules()


def test_a_screen_readers_click_plays_at_once(page, server):
    open_game(page, server.url, save=save_at(HANDS))
    card(page, "AS").dispatch_event("click", {"detail": 1})
    expect(card(page, "AS")).to_have_count(0)


def test_a_player_named_like_an_error_doubles_no_request(page, server):
    page.add_init_script(
        """window.sent = [];
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          sent.push(message);
          post.call(this, message, ...rest);
        };"""
    )
    players = (ALONE[0]._replace(name="weights_damaged"), *ALONE[1:])
    open_game(page, server.url, save=save_at(HANDS, players=players))
    page.wait_for_selector(PLAYABLE)
    opening = page.evaluate("() => sent.length")  # Home and Resume ask the same, on purpose.
    card(page, "AS").press("Enter")
    expect(page.locator("[data-hand] [data-card]")).to_have_count(7)
    page.wait_for_selector(PLAYABLE)
    since = "(from) => sent.slice(from).filter((message) => typeof message === 'string')"
    requests = page.evaluate(since, opening)
    assert any('"act"' in request and "weights_damaged" in request for request in requests)
    assert len(requests) == len(set(requests))
    assert not page.evaluate("() => sent.some((message) => message.weights)")
