import pytest
from playwright.sync_api import expect

from tests.codes import LANGUAGES, strings
from tests.written_deals import MADE_100_TO_62
from tools.harness.playing import CONTINUE, SHEET, axe_violations, open_game, play_until
from tools.harness.saves import FOUR_PEOPLE, save_after

pytestmark = pytest.mark.installed(remembers=True)  # All of them have the same deal judged.

WASTED_NINE = 21  # The step at which seat 0 trumps its partner's trick.
RASH_TAKE, PARTNERS_CHOICE = 1, 22
FINDING = f'[data-finding="{WASTED_NINE}"]'
JUDGED = '[data-judged="all"]'
SIZES = [(360, 640), (320, 568), (640, 360)]

# Holds the requests for verdicts back, so that a test can let them through one at a time.
HOLD_VERDICTS = """{
  window.held = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    const send = () => post.apply(this, message);
    if (JSON.stringify(message).includes("judge")) held.push(send);
    else send();
  };
}"""
LET_VERDICTS_GO = """() => {
  held.push = (send) => send();
  for (const send of held.splice(0)) send();
}"""
# Puts each reason under the verdict, and returns those that make the page scroll.
WORDED = """async ([keys, values]) => {
  const { t } = await import("./shell/i18n.js");
  return keys.map((key) => t(key, values));
}"""
TOO_LONG = """([verdict, reasons]) => reasons.filter((reason) => {
  const [headline, detail] = document.querySelector(".review-note").children;
  [headline.textContent, detail.textContent] = [verdict, reason];
  return document.body.scrollHeight > innerHeight;
})"""
# The values that leave their own card, or lie on the next value.
STRAY_VALUES = """() => [...document.querySelectorAll(".south .value")].filter((value, at, all) => {
  const [box, card, next] = [value, value.previousElementSibling, all[at + 1]]
    .map((part) => part?.getBoundingClientRect());
  return box.bottom > card.bottom || box.right > Math.min(card.right, next?.left ?? Infinity) + 1;
}).map((value) => value.textContent)"""


def open_review(page, server, language="en", **options):
    save = save_after(MADE_100_TO_62, **options)
    open_game(page, server.url, save=save, language=language)
    page.click('[data-action="review"]')
    page.wait_for_selector(".review")
    return save


def expect_step(page, step):
    expect(page.locator(".review")).to_have_attribute("data-step", str(step))


def own_cards(page):
    page.wait_for_selector("[data-hand] [data-card]")
    return {
        card.get_attribute("data-card") for card in page.locator("[data-hand] [data-card]").all()
    }


def test_a_finding_is_tried_again_and_the_match_is_untouched(page, server):
    save = open_review(page, server)
    page.wait_for_selector(JUDGED)
    expect_step(page, WASTED_NINE)
    page.click(f'[data-finding="{RASH_TAKE}"]')
    expect(page.locator(".review-note")).to_contain_text("The bid of hearts cost about")
    page.click(FINDING)
    expect(page.locator(".review-note")).to_contain_text("The nine of hearts cost about")
    expect(page.locator(".review-note")).to_contain_text("Better: eight of clubs.")
    expect(page.locator(".south .value")).to_have_count(3)
    expect(page.locator(".south .is-better [data-motion]")).to_have_attribute("data-motion", "8C")

    page.click('[data-action="show-me"]')
    expect(page.locator(".review h1")).to_have_text("The better line")
    expect(page.locator(".review")).not_to_have_attribute("data-step", str(WASTED_NINE))
    page.press(".review-timeline input", "End")
    expect(page.locator(".review-note")).to_contain_text("This way it ends")
    page.click('[data-action="leave-line"]')
    expect_step(page, WASTED_NINE)

    page.click('[data-action="try-again"]')
    expect(page.locator(".top-bar")).to_contain_text("Practice")
    expect(page.locator("[data-total]")).to_have_count(0)
    page.click('.top-bar [data-action="back"]')
    expect_step(page, WASTED_NINE)

    page.click('[data-action="try-again"]')
    assert own_cards(page) == {"9H", "AH", "7H", "8C"}
    play_until(page, SHEET)
    expect(page.locator("#notes")).to_contain_text("a practice deal")
    expect(page.locator(CONTINUE)).to_have_text("Back to the review")
    page.click(CONTINUE)
    expect_step(page, WASTED_NINE)
    page.reload()
    expect_step(page, WASTED_NINE)
    assert page.evaluate("() => localStorage.getItem('belot:match')") == save


def test_the_first_finding_comes_before_the_end_and_leaving_stops_the_work(page, server):
    page.add_init_script(HOLD_VERDICTS)
    open_review(page, server)
    progress = page.locator(".review-findings progress")
    expect(progress).to_have_attribute("value", "0")
    while page.wait_for_function("() => held.length") and not page.query_selector(FINDING):
        page.evaluate("() => held.pop()()")
    expect(progress).to_have_attribute("value", "2")
    expect(progress).to_have_attribute("max", "5")

    page.tap('[data-action="back"]')
    page.wait_for_selector(".table-waiting")
    page.evaluate("() => held.pop()()")
    page.wait_for_selector(SHEET)
    assert page.evaluate("() => held.length") == 0


def test_it_works_by_keyboard_and_fits_small_screens(page, server):
    page.add_init_script(HOLD_VERDICTS)  # Or the first finding might move the review before a key.
    language, onward = "fa", "ArrowLeft"
    open_review(page, server, language, players=FOUR_PEOPLE)
    page.keyboard.press(onward)
    expect_step(page, 1)
    page.evaluate(LET_VERDICTS_GO)
    expect(page.locator(".open-hand .card")).to_have_count(20)
    expect(page.locator(".open-bids [data-choice]")).to_have_count(2)
    page.press('[data-action="next"]', "Enter")
    page.press(".review-timeline input", onward)
    expect_step(page, 3)
    page.fill(".review-timeline input", str(PARTNERS_CHOICE))
    page.press('[data-action="why"]', "Enter")
    expect(page.locator(".north .value").first).to_be_visible()
    page.press(".review-timeline input", "End")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_step(page, 32)

    page.wait_for_selector(JUDGED)
    page.press(FINDING, "Enter")
    assert axe_violations(page) == []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        used = page.evaluate("() => [document.body.scrollWidth, document.body.scrollHeight]")
        assert used == [width, height]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_overview_opens_each_moment_and_the_narrowest_phone_shows_it(page, server, language):
    page.set_viewport_size({"width": 320, "height": 568})
    open_review(page, server, language)
    page.click('[data-action="overview"]')
    expect(page.locator("[data-stage]")).to_have_count(9)
    page.wait_for_selector(JUDGED, state="attached")
    chip = page.inner_text(f"{FINDING} b")
    expect(page.locator('[data-stage="5"] .review-tile-mark')).to_have_text(chip)
    page.click('[data-stage="6"]')
    expect_step(page, 25)

    page.click('[data-action="who-holds-what"]')
    lacks = page.locator('[data-hidden-hand="2"] [data-lacked="not_followed"]')
    expect(lacks.first).to_contain_text(strings(language)["common.suit.S"])
    page.go_back()
    page.fill(".review-timeline input", "2")
    expect(page.locator(".south .value")).to_have_count(7)
    assert page.evaluate(STRAY_VALUES) == []

    page.click(FINDING)
    words = strings(language)
    card = words["common.card"].format(rank=words["common.rank.Q"], suit=words["common.suit.D"])
    longest = dict.fromkeys(("made", "better", "kept", "suit"), card) | {"points": 162}
    reasons = [key for key in words if key.startswith("hints.better_")]
    verdict, *reasons = page.evaluate(WORDED, [["review.mistake", *reasons], longest])
    assert page.evaluate(TOO_LONG, [verdict, reasons]) == []


def test_another_person_is_judged_and_takes_the_opponents_cards(page, server):
    open_review(page, server, players=FOUR_PEOPLE)
    page.wait_for_selector(JUDGED)
    expect_step(page, WASTED_NINE)
    page.tap('[data-action="pick-person"]')
    page.tap('[data-pick="1"]')
    expect(page.locator(".south .seat-name")).to_have_text("Bijan")
    page.wait_for_selector(JUDGED)
    expect(page.locator(FINDING)).to_have_count(0)
    expect(page.locator(".review")).not_to_have_attribute("data-step", str(WASTED_NINE))
    page.locator('.review input[type="range"]').fill("0")

    cyrus = page.locator('[data-seat="2"] [data-motion]').all()
    cards = {card.get_attribute("data-motion") for card in cyrus}
    page.tap('[data-action="swap-sides"]')
    page.tap('[data-pick="2"]')
    assert own_cards(page) >= cards
    assert len(cards) == 5
    page.go_back()
    expect(page.locator(".review .south .seat-name")).to_have_text("Bijan")


@pytest.mark.parametrize(("language", "ours_is_left"), [("fa", False), ("en", True)])
def test_our_points_stand_on_the_same_side_as_at_the_table(page, server, language, ours_is_left):
    open_review(page, server, language)
    page.click(FINDING)
    ours, theirs = (
        page.locator(f".open-facts .{team}").bounding_box() for team in ("ours", "theirs")
    )
    assert (ours["x"] < theirs["x"]) == ours_is_left
