"""Several people round one phone."""

import pytest
from playwright.sync_api import expect

from belot.cards import DECK
from belot.record import Player, seats_of
from tests.breadth import IS_THOROUGH, amount
from tests.written_deals import CAPOT, MADE_82_TO_80, MADE_100_TO_62
from tools.harness.playing import (
    CONTINUE,
    DOUBLE_TAP_MS,
    PLAYABLE,
    SETTLING_MS,
    SHEET,
    TAPS_IN_THE_PAGE,
    middle,
    open_game,
    saved_record,
    settle,
    skip_tricks_on_leaving,
    take_turn,
    tap_run,
)
from tools.harness.saves import ALONE, FOUR_PEOPLE, HANDS, save_after, save_at

pytestmark = pytest.mark.installed

RANK_WORDS = dict(zip("789TJQKA", "seven eight nine ten jack queen king ace".split(), strict=True))
SUIT_WORDS = dict(zip("SHDC", "spades hearts diamonds clubs".split(), strict=True))

# Notes every card that the document draws or names, at every change and so in every frame.
WATCH = """(words) => {
  window.seen = new Set();
  const look = () => {
    const text = document.documentElement.outerHTML;
    for (const [card, name] of Object.entries(words)) {
      const drawn = `suit-${card[1]} rank-${card[0]}`;
      const signs = [name, drawn, `"${card}"`];
      if (signs.some((sign) => text.includes(sign))) seen.add(card);
    }
  };
  window.forget = () => { seen.clear(); look(); };
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(look).observe(document, everything);
  look();
}"""
WORDS = {card: f"{RANK_WORDS[card[0]]} of {SUIT_WORDS[card[1]]}" for card in DECK}


def secrets_seen(page):
    """The cards, not yet played or turned, that the page has held since the last call."""
    seen = set(page.evaluate("() => { const cards = [...seen]; forget(); return cards; }"))
    deal = saved_record(page).deal
    return seen - {*deal.actions, deal.bidding.turned}


def seat_people(page, names):
    page.click('[data-action="new-match"]')
    page.click('[data-action="seats"]')
    for seat, name in enumerate(names):
        page.select_option(f'[name="seat-{seat}"]', "person")
        page.fill(f'[name="name-{seat}"]', name)


def test_four_people_finish_a_deal_and_no_hand_leaks(page, server):
    open_game(page, server.url, language="en")
    seat_people(page, ["Ana", "Bijan", "Cyrus", "Dara"])
    page.evaluate(WATCH, WORDS)
    page.click('[data-action="start"]')
    covers = 0
    while page.wait_for_selector(CONTINUE) and not page.query_selector(SHEET):
        deal = saved_record(page).deal
        assert secrets_seen(page) == set()
        expect(page.locator("[data-cover]")).to_contain_text(FOUR_PEOPLE[deal.to_act].name)
        covers += 1
        take_turn(page)
        page.wait_for_selector("[data-hand]")
        assert secrets_seen(page) == set(deal.hand(deal.to_act)) - {deal.bidding.turned}
        if covers <= 5:  # A bid and a whole trick.
            page.click('[data-action="hint"]')
            page.wait_for_selector(".prompt.is-remark")
        page.locator(f"{PLAYABLE}, [data-bid]").last.click()
        page.wait_for_selector("[data-hand]", state="detached")
        page.evaluate("() => forget()")  # the hand and its hint were their owner's to see
        if covers == 6 and not IS_THOROUGH:
            page.wait_for_selector("[data-cover]")
            skip_tricks_on_leaving(page, until=6)
            page.reload()
            page.evaluate(WATCH, WORDS)
    # The first seat takes, and the eighth trick plays itself.
    assert covers == amount(6 + 4, 1 + 28)
    assert saved_record(page).deal.to_act is None


def test_the_cover_returns_after_a_reload_the_background_and_back(page, server):
    open_game(page, server.url, save=save_at(HANDS, players=FOUR_PEOPLE), language="en")
    hide = """() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    }"""

    def leave_and_return():
        page.click('[data-action="guide"]')
        page.wait_for_selector('[data-screen="guide"]')
        page.go_back()

    for interrupt in (page.reload, lambda: page.evaluate(hide), leave_and_return):
        page.click(CONTINUE)
        expect(page.locator("[data-card]")).to_have_count(8)
        expect(page.locator("#live")).to_contain_text("belote")
        interrupt()
        page.wait_for_selector("[data-cover]")
        page.evaluate(WATCH, WORDS)
        assert secrets_seen(page) == set()
        assert "belote" not in page.text_content("body").lower()


def lift(page):
    page.tap(CONTINUE)
    page.wait_for_selector("[data-hand]")
    page.wait_for_timeout(DOUBLE_TAP_MS)


def moves(page):
    return len(saved_record(page).deal.actions)


@pytest.mark.parametrize(
    "save",
    [save_at(HANDS, players=FOUR_PEOPLE), save_after(MADE_82_TO_80, players=FOUR_PEOPLE)],
    ids=["card", "sheet"],
)
def test_a_run_of_taps_at_any_pace_stops_at_the_next_cover(page, server, save):
    open_game(page, server.url, save=save, hurry=False, speed="normal")
    if page.query_selector(SHEET):
        settle(page)
        spot = middle(page.locator(CONTINUE))
    else:
        lift(page)
        spot = middle(page.locator(PLAYABLE).last)
    page.wait_for_timeout(SETTLING_MS)
    page.touchscreen.tap(*spot)
    page.wait_for_selector("[data-hand]", state="detached")
    before = moves(page)
    tap_run(page, spot, [300, 500, 800, 1300, 300])
    page.wait_for_selector("[data-cover]")
    assert page.query_selector("[data-hand]") is None
    # The next person needs one tap, and the same tap again plays nothing.
    spot = middle(page.locator(CONTINUE))
    page.tap(CONTINUE)
    tap_run(page, spot, [100, 500, 1200])
    expect(page.locator("[data-hand]")).to_be_visible()
    assert moves(page) == (0 if before > 32 else before)


def test_hurrying_a_bot_where_the_lift_button_lies_lifts_nothing(page, server):
    players = (FOUR_PEOPLE[0], ALONE[1], FOUR_PEOPLE[2], ALONE[3])
    open_game(page, server.url, save=save_at(HANDS, players=players), hurry=False, speed="slow")
    page.wait_for_selector("[data-cover]")
    page.reload()  # the tap that opened the table may have sent the button aside
    spot = middle(page.locator(f"{CONTINUE}:not(.is-aside)"))
    lift(page)
    page.evaluate(
        """([x, y]) => document.querySelector('[data-card="AS"]').addEventListener("click", () =>
          document.body.dispatchEvent(
            new PointerEvent("pointerdown", { bubbles: true, clientX: x, clientY: y })))""",
        spot,
    )  # the first hurrying press is made in the page, so that it surely comes before the cover
    page.locator('[data-card="AS"]').dispatch_event("click")
    page.wait_for_selector("[data-cover]")
    tap_run(page, spot, [300, 1300, 1300])
    assert page.query_selector("[data-hand]") is None
    # The button has moved to where the cards will be, so its tap must not go on to play one.
    page.wait_for_selector(f'{CONTINUE}[aria-disabled="false"]')
    before = moves(page)
    page.evaluate(TAPS_IN_THE_PAGE, [middle(page.locator(CONTINUE)), [0, 600, 600, 600]])
    expect(page.locator(".prompt.is-remark")).to_contain_text("یک لحظه")
    assert moves(page) == before


def test_an_impatient_owner_sees_the_wait_and_gets_in(page, server):
    open_game(page, server.url, save=save_at(HANDS, "7S", players=FOUR_PEOPLE), language="en")
    lift(page)
    page.locator('[data-card="JH"]').tap(force=True)
    expect(page.locator(".prompt")).to_have_text("Bijan must follow suit: spades were led.")
    page.tap('[data-action="cover"]')
    page.wait_for_selector(f'{CONTINUE}[aria-disabled="false"]')
    assert "spades were led" not in page.text_content("body")
    # A press on a dialog is what brings a wait back. Then the owner never pauses.
    page.evaluate(
        f"""async (spot) => {{
          const {{ openDialog }} = await import("./ui/dialog.js");
          await openDialog("", ({{ close }}) => void setTimeout(() => {{
            document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: " " }}));
            window.shown = [document.querySelector('{CONTINUE}').ariaDisabled,
              document.querySelector(".cover-wait").getAnimations().length];
            close();
          }}));
          await ({TAPS_IN_THE_PAGE})([spot, [300, 300, 300, 300, 300]]);
        }}""",
        middle(page.locator(CONTINUE)),
    )
    assert page.evaluate("shown") == ["true", 1]
    expect(page.locator("[data-card]")).to_have_count(8)


def test_a_run_of_enter_neither_lifts_a_cover_nor_plays_after_lifting_one(page, server):
    open_game(page, server.url, save=save_at(HANDS, players=FOUR_PEOPLE))
    before = moves(page)

    def run_of_keys():
        for key, gap in (("Enter", 300), ("Space", 300), ("Enter", 1200), ("Enter", 100)):
            page.keyboard.press(key)
            page.wait_for_timeout(gap)

    page.wait_for_selector(f'{CONTINUE}[aria-disabled="false"]')
    page.keyboard.press("Tab")
    run_of_keys()
    expect(page.locator("[data-hand]")).to_be_focused()
    assert moves(page) == before
    page.keyboard.press("ArrowRight")
    run_of_keys()
    expect(page.locator("[data-cover]")).to_be_focused()
    assert moves(page) == before + 1


def test_one_phone_takes_names_remembers_them_and_counts_the_pairs_wins(page, server):
    open_game(page, server.url, language="en")
    ana, bijan, bot = Player("Ana"), Player("Bijan"), Player(bot="beginner")
    save = save_after(CAPOT, MADE_100_TO_62, players=(bijan, ana, bot, bot))
    page.evaluate("(save) => localStorage.setItem('belot:match', save)", save)
    page.tap('[data-action="friends"]')
    page.tap('[data-action="one-phone"]')
    page.fill('[name="name-0"]', "Ana")
    page.fill('[name="name-1"]', "\u200c")
    page.tap('[data-action="start"]')
    expect(page.get_by_role("alert")).to_have_text("Type at least two names.")
    page.keyboard.type("Bijan")
    expect(page.locator('[name="name-2"]')).to_have_value("Bijan")
    page.reload()
    expect(page.locator('[name="name-2"]')).to_have_value("Bijan")
    page.tap('[data-action="change-partners"]')
    expect(page.locator("[data-wins]")).to_have_text(["No wins yet", "1 win"])
    page.tap('[data-action="start"]')
    page.wait_for_selector("[data-cover]")
    assert [player.name for player in saved_record(page).players] == ["Ana", "", "", "Bijan"]


def test_bad_names_get_a_message_beside_the_field_and_odd_ones_stay_text(page, server):
    open_game(page, server.url, language="en")
    seat_people(page, ["علی", "x" * 17, " علي ", ""])
    page.click('[data-action="start"]')
    expect(page.locator("#problem-1")).to_contain_text("too long")
    expect(page.locator("#problem-2")).to_contain_text("Another player")
    expect(page.locator('[name="name-2"]')).to_be_focused()
    page.fill('[name="name-1"]', "  <img src=x>  ")
    page.fill('[name="name-2"]', "😀 Sara")
    page.click('[data-action="start"]')
    page.wait_for_selector("[data-cover]")
    assert set(page.locator(".seat-name").all_text_contents()) == {
        "علی",
        "<img src=x>",
        "😀 Sara",
        "Player 4",
    }


def test_a_tap_on_the_covers_face_changes_it_for_good(page, server):
    group = {"seats": seats_of(FOUR_PEOPLE)}
    open_game(page, server.url, save=save_at(HANDS, players=FOUR_PEOPLE), group=group)
    page.wait_for_selector(f'{CONTINUE}[aria-disabled="false"]')
    page.press('[data-action="change-face"]', "Enter")
    page.press('[data-pick="rudabeh"]', "Enter")
    page.wait_for_function("() => localStorage['belot:settings'].includes('rudabeh')")
    page.wait_for_function(
        "() => document.querySelector('.cover-face, .seat.south')?.innerHTML.includes('rudabeh')"
    )
    assert saved_record(page).players[0].portrait == "rudabeh"
    assert page.query_selector("[data-hand]") is None


def test_wide_names_cut_no_score_on_the_narrowest_phone(page, server):
    page.set_viewport_size({"width": 320, "height": 568})
    players = tuple(Player("W" * 15 + last) for last in "WMQO")
    open_game(page, server.url, save=save_after(CAPOT, players=players), language="en")
    for part in (*page.locator("[data-standing]").all(), page.locator(CONTINUE)):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-standing]")).to_have_count(2)
