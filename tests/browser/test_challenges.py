import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from belot.bots.levels import GENERATION
from belot.record import record_from_text
from belot.sharing.challenge import Challenge
from belot.sharing.link import challenge_from_link, challenge_to_fragment
from tests.breadth import cases
from tests.browser.test_history import LIVE, MARKUP, assert_accessible, press
from tests.sharing.test_link import DEAL_TEXT
from tools.harness.playing import CONTINUE, SHEET, choose_language, open_game, play_until, take_turn
from tools.harness.positions import ALL_RULES
from tools.harness.records import against, finished

pytestmark = pytest.mark.installed

SAVED = "() => localStorage.getItem('belot:match')"


def scanned(page):
    picture = Image.open(io.BytesIO(page.locator(".qr-code").screenshot()))
    (code,) = zxingcpp.read_barcodes(picture)
    return code.text


def scores(page, whose):
    return [int(n) for n in page.locator(f'[data-result="{whose}"] [data-total]').all_inner_texts()]


def test_a_challenge_passes_between_two_phones_by_qr_code_with_no_server(page, new_page, server):
    record = finished(5, players=against("beginner", name="Sara"), rules=ALL_RULES[-1])
    sender, friend = page, new_page(tolerate="ERR_")
    open_game(sender, server.url, language="en", save=record)
    open_game(friend, server.url)
    friend.evaluate("(save) => localStorage.setItem('belot:match', save)", LIVE)
    for phone in (sender, friend):
        phone.wait_for_selector('html[data-offline="ready"]')
    server.stop()

    press(sender, "more", "share")
    link = scanned(sender)
    assert link == sender.input_value('[name="link"]')
    friend.goto("about:blank")
    friend.goto(link + ").")
    expect(friend.locator("[data-invitation] h2")).to_contain_text("Sara")
    press(friend, "accept")
    take_turn(friend)
    friend.reload()
    play_until(friend, SHEET)
    mine = [int(n) for n in friend.locator("[data-scored]").all_inner_texts()]
    friend.click(CONTINUE)
    friend.wait_for_selector("[data-result]")
    assert scores(friend, "mine") == mine
    assert scores(friend, "theirs") == list(record_from_text(record).deal.score().totals)
    assert friend.evaluate(SAVED) == LIVE
    assert_accessible(friend, "[data-verdict]")

    press(friend, "share")
    sender.goto(scanned(friend))
    sender.wait_for_selector("[data-verdict]")
    assert scores(sender, "theirs") == mine
    assert scores(sender, "mine") == list(record_from_text(record).deal.score().totals)

    sender.evaluate("async () => (await import('./shell/router.js')).go('challenges')")
    sender.click('[data-action="open-challenge"]:not([data-state="open"])')
    sender.wait_for_selector("[data-verdict]")
    assert scores(sender, "theirs") == mine


def test_a_friend_chooses_a_language_and_a_look_at_the_hands_is_remembered(page, server):
    open_game(page, f"{server.url}#tgWebAppVersion=8.0")
    page.wait_for_selector('[data-screen="home"]')
    fragment = challenge_to_fragment(Challenge(record_from_text(finished(5)).deal, 0, name="Sara"))
    page.goto(f"{server.url}#{fragment}")
    page.wait_for_selector("[data-invitation]")
    choose_language(page, "en")
    expect(page.locator('[data-action="accept"]')).to_have_text("Play")
    expect(page.locator('[data-warning="knowsTheCards"]')).to_have_count(0)
    press(page, "peek", "review")
    page.wait_for_selector('[data-screen="review"]')
    page.go_back()
    page.wait_for_selector('[data-warning="knowsTheCards"]')
    press(page, "accept")
    page.wait_for_selector("[data-hand] [data-card]")
    assert record_from_text(page.evaluate("() => history.state.params.record")).assisted


def test_the_link_goes_to_the_share_sheet_or_is_copied_without_a_clipboard(page, server):
    page.add_init_script(
        """navigator.share = async (data) => { window.shared = data };
        Object.defineProperty(navigator, "clipboard", { value: undefined });
        addEventListener("copy", () => { window.copied = document.activeElement.value });"""
    )
    open_game(page, f"{server.url}?fbclid=abc", language="en", save=finished(5))
    press(page, "more", "share")
    page.fill('[name="name"]', "a name that is far too long")
    expect(page.locator("#problem")).not_to_be_empty()
    page.fill('[name="name"]', "نیما")
    expect(page.locator("#problem")).to_be_empty()
    press(page, "send", "copy-link")
    expect(page.locator(".toast")).to_have_text("Copied.")
    link = page.evaluate("() => shared.url")
    assert link.startswith(f"{server.url}#")
    assert link == page.evaluate("() => copied")
    assert challenge_from_link(link).name == "نیما"
    assert_accessible(page, "details[open]")


@pytest.mark.parametrize(
    ("language", "card"), cases([("fa", "شاه خشت")], [("en", "king of diamonds")])
)
def test_typed_deals_and_bad_links(page, server, language, card):
    open_game(page, server.url, language=language)
    press(page, "daily", "challenges", "paste")
    typo = DEAL_TEXT.replace("TD", "KD", 1)
    page.fill("textarea", typo)
    press(page, "open")
    expect(page.locator("#problem")).to_contain_text(card)
    expect(page.locator("textarea")).to_have_value(typo)
    assert_accessible(page, "textarea")

    page.fill("textarea", DEAL_TEXT.replace("TS", "۱۰♠").upper())
    press(page, "open")
    assert_accessible(page, '[data-invitation="text"]')
    expect(page.locator('[data-reading] [data-part="south"] .rank-T.suit-S')).to_have_count(1)
    page.check('[name="seat"][value="3"]')
    page.wait_for_selector(".card-row .rank-J.suit-S")
    press(page, "accept")
    page.wait_for_selector('[data-hand] [data-card="JS"]')

    deal = record_from_text(finished(5)).deal
    challenge = Challenge(deal, 0, name=MARKUP, generation=GENERATION + 1)
    link = f"{server.url}#{challenge_to_fragment(challenge)}"
    page.goto(link)
    assert_accessible(page, '[data-warning="botsChanged"]')
    expect(page.locator("[data-invitation] h2 bdi")).to_have_text(MARKUP)
    page.goto(link[:-5])
    expect(page.locator(".blank p")).to_contain_text({"fa": "نصفه", "en": "cut short"}[language])
    assert_accessible(page, ".blank")

    press(page, "home", "friends", "challenges")
    expect(page.locator('[data-state="open"] bdi')).to_have_text(MARKUP)
    assert page.evaluate(SAVED) is None
