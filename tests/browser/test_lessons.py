import json
import re

import pytest
from playwright.sync_api import expect

from belot.lessons.script import BASIC, COURSE, LESSON_IDS
from tests.breadth import IS_THOROUGH, cases
from tests.codes import LANGUAGES
from tests.lessons.learner import at_rest, right_answer, start
from tests.lessons.test_course import strings
from tools.builder import ROOT
from tools.harness.playing import CONTINUE, axe_violations, open_game, settle, take_turn
from tools.harness.saves import save_at

pytestmark = pytest.mark.installed

BUTTON = "[data-lesson-button]"
ONWARD = '[data-action="onward"]'
SIZES = cases(
    [(320, 568), (360, 512), (640, 280)], [(360, 640), (640, 360), (768, 1024), (1280, 800)]
)
# Puts each text where the teacher speaks, and returns those that do not fit.
TOO_LONG = """(texts) => {
  const talk = document.querySelector(".lesson-talk");
  const own = talk.querySelector("p");
  const trial = own.cloneNode();
  own.replaceWith(trial);
  const { height } = talk.getBoundingClientRect();
  const tooLong = texts.filter((text) => {
    trial.textContent = text;
    const [box, room] = [trial, talk].map((part) => part.getBoundingClientRect());
    return box.top < room.top || talk.scrollHeight > talk.clientHeight || room.height !== height;
  });
  trial.replaceWith(own);
  return tooLong;
}"""
COVERED = """() => [...document.querySelectorAll(
  "[data-played], .turned, [data-bid], .banner button, .top-bar button, [data-hand] [data-card]"
)].filter((part) => {
  const box = part.getBoundingClientRect();
  return !part.contains(document.elementFromPoint(box.x + 14, box.y + box.height / 2));
}).map((part) => part.outerHTML.slice(0, 80))"""


def stored(page, key):
    return page.evaluate("(key) => localStorage.getItem('belot:' + key)", key)


def open_lesson(page, lesson, record=None):
    opening = "async (params) => (await import('./shell/router.js')).go('table', params)"
    begun = (
        {"record": record} if record else {"opening": {"type": "lesson_start", "lesson": lesson}}
    )
    page.evaluate(opening, {"game": "lesson", **begun})
    wait_for(page, start(lesson))


def wait_for(page, run):
    page.wait_for_selector(f'[data-say="{run.say}"]')
    expect(page.locator("#live p").last).to_have_text(page.inner_text(".lesson-talk p"))


def press_focused(page, selector):
    expect(page.locator(selector)).to_be_focused()
    page.keyboard.press("Enter")


def choose(page, run, action):
    page.press(f'[data-hand] [data-card="{action}"], [data-bid="{action}"]', "Enter")
    return at_rest(run.answer(action))


def play_by_keyboard(page, run):
    """Gets each question wrong once, if it can be got wrong, and then right."""
    has_erred = False
    while not run.is_finished:
        wait_for(page, run)
        if not run.is_asking:
            press_focused(page, BUTTON)
            run = at_rest(run.go_on())
            continue
        wrong = [action for action in run.deal.legal_actions() if run.beat.mistake(action)]
        has_erred = bool(wrong) and not has_erred
        run = choose(page, run, wrong[0] if has_erred else right_answer(run))
    press_focused(page, BUTTON if run.say else CONTINUE)


def test_every_lesson_in_turn_beside_a_saved_match(page, server):
    save = save_at({0: "AS"})
    open_game(page, server.url, save=save, reducedMotion=True)
    page.go_back()
    expect(page.locator('[data-action="learn"]')).to_be_visible()
    page.click('[data-action="lessons"]')
    expect(page.locator("[data-lesson]")).to_have_count(len(BASIC))
    page.click(".is-next")
    for place, lesson in enumerate(BASIC):
        play_by_keyboard(page, start(lesson))
        recap = strings("fa")[f"lessons.{lesson}.recap"]
        expect(page.locator(".lesson-recap")).to_contain_text(recap)
        progress = json.loads(stored(page, "lessons"))
        assert progress == {"version": 1, "done": list(BASIC[: place + 1])}
        press_focused(page, ONWARD)
    page.wait_for_selector('[data-screen="new-match"]')
    page.go_back()
    expect(page.locator("[data-done]")).to_have_count(len(BASIC))
    expect(page.locator("[data-lesson]")).to_have_count(len(LESSON_IDS))
    expect(page.locator(".is-next")).to_have_attribute("data-lesson", COURSE["advanced"][0])
    page.go_back()
    page.wait_for_selector('[data-action="lessons"]')
    expect(page.locator('[data-action="learn"]')).to_have_count(0)
    assert stored(page, "match") == save


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits_every_screen_and_is_accessible(page, server, language):
    name = "شیرین" if language == "fa" else "Bahram"

    def filled(text):
        text = re.sub(r"\{(\w+ )?(?:after|partner|before)\}", rf"\1{name}", text)
        return re.sub(r"\{\w+\}", "162", re.sub(r"\{\w+\|[^}]*other:([^}]*)\}", r"\1", text))

    texts = {
        key: filled(text)
        for key, text in strings(language).items()
        if key.split(".")[1] in LESSON_IDS and not key.endswith(".recap")
    }

    def assert_accessible():
        """All languages have the same markup."""
        if language == "fa" or IS_THOROUGH:
            assert axe_violations(page) == []

    open_game(page, server.url, language=language, reducedMotion=True)
    page.click('[data-action="lessons"]')
    page.wait_for_selector(".course")
    assert_accessible()

    def check(lessons):
        own = [text for key, text in texts.items() if key.split(".")[1] in lessons]
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            settle(page)
            assert page.evaluate(TOO_LONG, own) == [], (width, height)
            assert page.evaluate(COVERED) == [], (width, height)
        assert_accessible()

    with_bids = {lesson for lesson in LESSON_IDS if start(lesson).scene.opens_in_bidding}
    open_lesson(page, "bidding")
    check(with_bids)
    open_lesson(page, "take")
    check(with_bids)
    open_lesson(page, "order")
    wait_for(page, choose(page, start("order"), "AS"))
    check(set(LESSON_IDS) - with_bids)
    open_lesson(page, "inside")
    play_by_keyboard(page, start("inside"))
    page.wait_for_selector(ONWARD)
    assert_accessible()


def test_a_lesson_shows_its_aids_and_a_way_back(page, server):
    open_game(page, server.url, save=save_at({0: "AS"}), aids=False)
    page.go_back()
    page.click('[data-action="lessons"]')
    page.click('[data-lesson="belote"]')
    expect(page.locator(".race-mark")).to_be_visible()
    page.click('.table [data-action="back"]')
    page.wait_for_selector(".course")
    page.go_back()
    page.click('[data-action="resume"]')
    page.wait_for_selector(".race-points")
    expect(page.locator(".race-mark")).to_have_count(0)
    assert json.loads(stored(page, "settings"))["aids"] is False


def test_taps_reloads_and_stored_progress(page, server):
    open_game(page, server.url, language="en")
    fixture = (ROOT / "tests/fixtures/lessons-v1.json").read_text()
    for text, done, following in [
        ("{oops", 0, "follow"),
        ("null", 0, "follow"),
        (fixture, 2, "trump"),
    ]:
        page.evaluate("(text) => localStorage.setItem('belot:lessons', text)", text)
        page.click('[data-action="lessons"]')
        expect(page.locator(".is-next")).to_have_attribute("data-lesson", following)
        expect(page.locator("[data-done]")).to_have_count(done)
        page.go_back()

    open_lesson(page, "inside")
    page.dblclick(BUTTON, delay=60)
    page.wait_for_selector("[data-say=close]")
    page.reload()
    page.wait_for_selector("[data-say=close]")
    page.tap(BUTTON)
    take_turn(page, by="tap")
    expect(page.locator(".lesson-talk")).to_contain_text("made it with 84")

    outdated = json.loads(page.evaluate("() => history.state.params.record"))
    outdated["origin"]["beat"] = 99
    open_lesson(page, "inside", json.dumps(outdated))
    assert stored(page, "lessons") == fixture
