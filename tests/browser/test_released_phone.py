"""A phone that played on the first release updates by itself, and opens everything offline.

This test outlives moves and redesigns. It builds the release with the release's own builder, and
may use any selector on that frozen page. It knows today's page only by the released hooks, and by
the words that a player sees.
"""

import json
import re

from playwright.sync_api import expect

from tests.breadth import IS_THOROUGH
from tests.browser.releases import released_site, update
from tools.harness.faults import FAILED_REQUEST
from tools.harness.playing import skip_to_the_last_deal

READY = 'html[data-engine="ready"][data-offline="ready"]'
QUICK_PLAY = '[data-action="quick-play"]'
PLAYABLE = '[data-hand] [data-card][aria-disabled="false"]'
ROW = '[data-action="open-match"]'
LESSON = "order"
BEGINNERS = [{"name": "", "bot": bot} for bot in (None, "beginner", "beginner", "beginner")]
# What its setup screen leaves behind after a short match against beginners.
SHORT_MATCHES = {"version": 1, "setup": {"seats": BEGINNERS, "target": 301, "rules": []}}

# Plays on the released page until `goal` is on it. Choices rotate, so a lesson's answer comes up.
PLAY_UNTIL = """async (goal) => {
  const wait = window.setTimeout.bind(window);
  window.setTimeout = (then, ms, ...rest) => wait(then, ms < 3000 ? 0 : ms, ...rest);
  const controls = `[data-action="continue"], [data-lesson-button], [data-bid],
    [data-hand] [data-card][aria-disabled="false"]`;
  const deadline = Date.now() + 180_000;
  for (let turn = 0; !document.querySelector(goal); turn++) {
    if (Date.now() > deadline) throw new Error(`${goal} never appeared`);
    const choices = document.querySelectorAll(controls);
    choices[Math.floor(turn / 3) % choices.length]?.click();
    await new Promise((resolve) => wait(resolve, 30));
  }
  window.setTimeout = wait;
}"""


def stored(page, key):
    return page.evaluate("(key) => localStorage.getItem('belot:' + key)", key)


def hand(page):
    cards = page.locator("[data-hand] [data-card]")
    return sorted(cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))


def open_home(phone, url):
    """Closes the game and opens it again."""
    for tab in phone.pages:
        tab.close()
    page = phone.new_page()
    page.goto(url)
    page.wait_for_selector(READY)
    return page


def go_back_home(page):
    page.evaluate("async () => (await import('./router.js')).home()")
    page.wait_for_selector(QUICK_PLAY)


def play_on_the_release(page):
    """Returns what the phone then holds."""
    page.evaluate(
        "(text) => localStorage.setItem('belot:settings', text)", json.dumps(SHORT_MATCHES)
    )
    page.reload()
    page.click('[data-action="language"]')
    page.wait_for_selector('html[lang="en"]')
    page.click('[data-action="settings"]')
    for control in ('[value="fast"]', '[name="sound"]', '[name="reducedMotion"]'):
        page.dispatch_event(f"input{control}", "click")
    go_back_home(page)

    page.click('[data-action="lessons"]')
    page.click(f'[data-lesson="{LESSON}"]')
    page.evaluate(PLAY_UNTIL, '[data-action="onward"]')
    go_back_home(page)

    page.click(QUICK_PLAY)
    if not IS_THOROUGH:
        page.wait_for_selector("[data-hand] [data-card]")
        go_back_home(page)
        skip_to_the_last_deal(page)
        page.click('[data-action="resume"]')
    page.evaluate(PLAY_UNTIL, "[data-match-over]")
    go_back_home(page)
    page.click('[data-action="history"]')
    page.wait_for_selector(ROW)
    totals = page.evaluate("""async () => {
      const { archivedKeys } = await import("./history/archive.js");
      const { loadRows } = await import("./history/match-list.js");
      return (await loadRows(await archivedKeys()))[0].summary.totals;
    }""")
    assert max(totals) >= 301
    go_back_home(page)

    page.click(QUICK_PLAY)
    page.evaluate(PLAY_UNTIL, PLAYABLE)
    return {
        "settings": json.loads(stored(page, "settings")),
        "totals": totals,
        "hand": hand(page),
    }


def open_screen(page, name):
    page.wait_for_selector(QUICK_PLAY)
    page.get_by_role("button", name=name, exact=True).click()


def expect_everything(phone, url, held):
    page = open_home(phone, url)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    open_screen(page, "Settings")
    expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    expect(page.get_by_role("switch", name=re.compile("^Sound"))).not_to_be_checked()
    expect(page.get_by_role("switch", name="Reduced motion")).to_be_checked()
    page.go_back()

    open_screen(page, "Learn")
    expect(page.get_by_role("button", name=re.compile(r"trump order.*done", re.I))).to_be_visible()
    page.go_back()

    open_screen(page, "History")
    both_totals = re.compile("".join(rf"(?=.*(?<!\d){total}(?!\d))" for total in held["totals"]))
    page.get_by_role("button", name=both_totals).click()
    expect(page.get_by_role("heading", name="History", exact=True)).to_have_count(0)
    for total in held["totals"]:
        expect(page.locator("body")).to_contain_text(str(total))
    page.go_back()
    expect(page.get_by_role("heading", name="History", exact=True)).to_be_visible()
    page.go_back()

    page.click('[data-action="resume"]')
    page.wait_for_selector(PLAYABLE)
    assert hand(page) == held["hand"]
    return page


def test_a_released_phone_updates_by_itself_and_opens_everything_offline(new_page, server, site):
    server.site = released_site("e7f0437")
    # Its own updater asks for packs by names that are no longer published.
    phone = new_page(tolerate=f"{FAILED_REQUEST}.*packs/").context
    held = play_on_the_release(open_home(phone, server.url))
    chosen = {"language": "en", "speed": "fast", "sound": False, "reducedMotion": True}
    assert held["settings"].items() >= chosen.items()

    server.site = site
    update(open_home(phone, server.url), site)
    server.stop()
    page = expect_everything(phone, server.url, held)
    card = page.get_attribute(PLAYABLE, "data-card")
    page.press(f'[data-hand] [data-card="{card}"]', "Enter")
    expect(page.locator(f'[data-hand] [data-card="{card}"]')).to_have_count(0)
    page.reload()
    page.wait_for_selector("[data-hand] [data-card]")
    assert hand(page) == [other for other in held["hand"] if other != card]
