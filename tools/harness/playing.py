"""Plays the built game as a person would, through the page's stable hooks."""

import json
import time
from dataclasses import replace

from belot.record import record_from_text, record_to_text
from tools.builder import ROOT

PLAYABLE = '[data-hand] [data-card][aria-disabled="false"]'
CONTINUE = '[data-action="continue"]'
SHEET = ".score-sheet"
SHEET_MENU = '[data-action="more"]'
RESULT = "[data-match-over]"
AWAITING_A_PERSON = f"{PLAYABLE}, [data-bid], {CONTINUE}, {RESULT}"
SETTLING_MS = 270  # the page ignores taps for 250 ms after its controls change
DOUBLE_TAP_MS = 460  # and a second tap on the same spot for a little longer
DRUMMING_MS = 950  # and a finger that was hurrying the table, until it has paused
REST_MS = 1100  # after which no tap goes on from an earlier one

# Takes out the table's pauses, but not the page's watchdogs or the guard against stray taps.
HURRY = "window.belotPace = 0;"

# Taps one spot after each gap. Each bears the time at which it was due, as on a busy phone.
TAPS_IN_THE_PAGE = """async ([[x, y], gaps]) => {
  const at = { bubbles: true, clientX: x, clientY: y, pointerType: "touch" };
  let due = performance.now();
  for (const gap of gaps) {
    due += gap;
    await new Promise((done) => AbortSignal.timeout(gap).addEventListener("abort", done));
    const target = document.elementFromPoint(x, y);
    const press = ["pointerdown", "pointerup"].map((type) => new PointerEvent(type, at));
    for (const event of [...press, new MouseEvent("click", { ...at, detail: 1 })])
      target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: due }));
  }
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_run(page, spot, gaps):
    """Real taps on one spot, each after a gap of at least so many milliseconds."""
    for gap in gaps:
        page.wait_for_timeout(gap)
        page.touchscreen.tap(*spot)


def timed_taps(page, spot):
    """Returns a function that taps `spot` as if so many seconds from now, however late it is."""
    touch, began = page.context.new_cdp_session(page), time.time()

    def tap(seconds):
        page.wait_for_timeout(1000 * max(0, began + seconds - time.time()))
        for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": began + seconds}
            touch.send("Input.dispatchTouchEvent", event)

    return tap


def saved_record(page):
    return record_from_text(page.evaluate("() => localStorage.getItem('belot:match')"))


def open_game(page, url, *, save=None, hurry=True, **settings):
    """Opens Home with these settings, and the table too if there is a `save`.

    Nothing is judged in idle time without `coach=True`, and no rule is explained without
    `tips=True`. `hurry` takes out pauses, motion and sound.
    """
    settings = {
        "coach": False,
        "tips": False,
        "reducedMotion": hurry,
        "sound": not hurry,
    } | settings
    stored = {"settings": json.dumps({"version": 1, "speed": "fast", **settings}), "match": save}
    page.add_init_script(
        f"""if (location.protocol === "http:" && !localStorage.getItem("belot:settings")) {{
          for (const [key, text] of Object.entries({json.dumps(stored)}))
            if (text) localStorage.setItem("belot:" + key, text);
        }}"""
    )
    if hurry:
        page.add_init_script(HURRY)
    page.goto(url)
    page.wait_for_selector('html[data-engine="ready"]')
    if save:
        page.click('[data-action="resume"], [data-action="ending"]')
        page.wait_for_selector("[data-next]")


def choose_language(page, code):
    """With the control that Home and a link's pages have."""
    page.click('[data-action="language"]')
    page.click(f'[data-language="{code}"]')


def skip_to_the_last_deal(page):
    """Reloads a match to 301 that has just begun with both teams so near that one deal ends it."""
    page.evaluate("""() => addEventListener("pagehide", () => {
      const match = JSON.parse(localStorage.getItem("belot:match"));
      localStorage.setItem("belot:match", JSON.stringify({ ...match, totals: [290, 289] }));
    })""")
    page.reload()


def skip_tricks_on_leaving(page, *, until):
    """After its next load, the page's deal has so many tricks. Returns that deal."""
    record = saved_record(page)
    match = record.match
    while len(match.current.tricks) < until:
        match = match.apply(match.current.legal_actions()[-1])
    page.evaluate(
        "(save) => addEventListener('pagehide', () => localStorage.setItem('belot:match', save))",
        record_to_text(replace(record, match=match)),
    )
    return match.current


def take_turn(page, *, by="click"):
    """Waits for the page to need a person, and does one thing by "click" or "tap"."""
    page.wait_for_selector(AWAITING_A_PERSON)
    target = page.query_selector(f"{CONTINUE}, [data-bid], {PLAYABLE}")
    if target is None:
        return
    if by == "tap" and page.query_selector("[data-cover]"):
        target.tap()  # it waits for the cover to be ready, which more taps would put off
    elif by == "tap":
        tap_until_spent(page, target)
    else:
        target.click()
    page.wait_for_function(_IS_SPENT, arg=target)


def play_until(page, selector, *, by="click"):
    """Passes, plays the first legal card and continues, until `selector` is on screen."""
    for _ in range(1000):
        page.wait_for_selector(f"{AWAITING_A_PERSON}, {selector}")
        if page.query_selector(selector):
            return
        take_turn(page, by=by)
    raise AssertionError(f"{selector} never appeared")


def from_the_sheets_menu(page, action):
    page.click(SHEET_MENU)
    page.click(f'dialog [data-action="{action}"]')


def settle(page):
    page.wait_for_function("() => document.getAnimations().every((a) => a.playState != 'running')")


def axe_violations(page):
    settle(page)
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    # Describing the thousands of things that pass would cost more than the checks do.
    options = {"preload": False, "resultTypes": ["violations"], "selectors": False}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [(rule["id"], [node["html"][:160] for node in rule["nodes"]]) for rule in found]


_IS_SPENT = """(control) => !control.isConnected || control.ariaDisabled === "true" """


def tap_until_spent(page, target):
    """Taps until the page takes it: a card needs two taps, and a hasty one is ignored."""
    page.wait_for_timeout(SETTLING_MS)
    for attempt in range(1, 21):
        box = target.bounding_box()
        if box is None or page.evaluate(_IS_SPENT, target):
            return
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(80 if attempt % 6 else DRUMMING_MS)
