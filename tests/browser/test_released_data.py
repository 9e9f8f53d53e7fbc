"""A phone that holds every kind of data that af665ed kept updates, and all of it opens whole.

That release's own code writes the data, and the test may use any module of its frozen page. What
its screens and its backup then show is what today's must show.
"""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.releases import released_site, update
from tests.browser.test_released_phone import PLAYABLE, READY, ROW, hand, open_home, stored
from tests.keeping.samples import as_version_2
from tools.builder import ROOT
from tools.harness.faults import FAILED_REQUEST
from tools.harness.playing import HURRY, play_until, take_turn
from tools.harness.records import finished
from tools.harness.saves import HANDS, save_at

NOON_OF_NOWRUZ = 1_774_081_800_000  # the day after the last of daily-v1-long.json
DAY_WITH_FRIENDS = "2025-12-11"
PENDING, ASIDE = finished(2), '{"version":1,"id":"broken'
JUDGED_LATER = 1_700_000_999_000
HOME = '[data-screen="home"]'

CLOCK = """(offset) => {
  const Real = Date;
  window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now = () => Real.now() + offset;
  };
}"""
# In the tab that updates, the old release cannot archive and the new one gets no Python.
WHILE_UPDATING = """(old) => {
  const isOld = () => document.querySelector('meta[name="belot-release"]').content === old;
  const { put } = IDBObjectStore.prototype, { postMessage } = Worker.prototype;
  IDBObjectStore.prototype.put = function (...entry) {
    if (isOld()) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, entry);
  };
  Worker.prototype.postMessage = function (...message) {
    if (isOld()) postMessage.apply(this, message);
  };
}"""
KEEP_THE_REST = """async ([pending, aside, items]) => {
  const { keepForArchive, setAside } = await import("./storage/saved-match.js");
  const { writeItem } = await import("./storage/items.js");
  keepForArchive(pending);
  setAside(aside);
  for (const item of Object.entries(items)) writeItem(...item);
}"""
GO = "async (place) => (await import('./shell/router.js')).go(...place)"
KEYS = """match summary pending:1 aside:1 settings pad language lessons ladder challenges ledger
    judging daily daily-deal daily-summary room room-guest persistence""".split()


def fixture(name):
    return json.loads((ROOT / f"tests/fixtures/{name}.json").read_text())


def release_id(site):
    return json.loads((site / "release.json").read_text())["id"]


def tap(page, *controls):
    """Each is a selector, or the name of an action."""
    for control in controls:
        page.dispatch_event(control if "[" in control else f'[data-action="{control}"]', "click")


def go_home(page):
    page.evaluate("() => history.go(-history.state.depth)")
    page.wait_for_selector(HOME)


def texts(page, selector):
    page.wait_for_selector(selector, state="attached")
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


def values(page, key, attribute):
    page.wait_for_selector(f"[{key}]")
    read = "(all, names) => all.map((one) => names.map((name) => one.getAttribute(name)))"
    return dict(page.eval_on_selector_all(f"[{key}]", read, [key, attribute]))


def first_backup():
    pad = fixture("pad-v1")
    tried, received = fixture("challenges-v1")["deals"][0], fixture("challenges-v1-received")
    return {
        "format": "belot-backup",
        "version": 1,
        "exported": NOON_OF_NOWRUZ,
        "settings": fixture("settings-v1") | fixture("settings-v1-group") | {"speed": "fast"},
        "lessons": fixture("lessons-v1"),
        "live": json.loads(save_at(HANDS)) | {"totals": [120, 42]},
        "pad": pad,
        "ladder": fixture("ladder-v1"),
        "daily": fixture("daily-v1-long"),
        "challenges": received | {"deals": [*received["deals"], tried]},
        "ledger": fixture("ledger-v1"),
        "matches": [
            json.loads(finished(1)),
            pad | {"id": "won", "target": 301, "deals": pad["deals"][:3]},
        ],
    }


def fill_the_release(page):
    """Returns the link of a challenge that it has sent."""
    tap(page, "history", "backup")
    file = {
        "name": "b.json",
        "mimeType": "text/plain",
        "buffer": json.dumps(first_backup()).encode(),
    }
    page.set_input_files('input[type="file"]', file)
    page.wait_for_selector('.outcome:has(.is-done) [data-added="2"]')
    page.evaluate(GO, ["share", {"record": finished(1), "deal": 0}])
    link = page.input_value('[name="link"]')
    go_home(page)
    tap(page, "daily", "start")
    play_until(page, PLAYABLE)
    take_turn(page)
    page.wait_for_selector(PLAYABLE)
    go_home(page)
    return link


def on_home(page):
    return texts(page, '[data-action="resume"], [data-streak], [data-action="ladder"] b')


def on_the_screens(page):
    """It starts and ends on Home."""
    seen = {}
    for screen, way, selector in (
        ("pad", ("friends", "score-pad"), ".pad-board [data-total], .pad-line"),
        ("challenges", ("friends", "challenges"), '[data-action="open-challenge"]'),
        ("lessons", ("lessons",), "[data-lesson][data-done], [data-due]"),
        ("won pad", ("history", f"{ROW}:has-text('Real cards')"), "[data-winner], .pad-line"),
    ):
        tap(page, *way)
        seen[screen] = texts(page, selector)
        go_home(page)
    for game, way in (("match", ("resume",)), ("daily deal", ("daily", "start"))):
        tap(page, *way)
        page.wait_for_selector(PLAYABLE)
        seen[game] = hand(page)
        go_home(page)

    tap(page, "ladder")
    seen["ladder"] = values(page, "data-stage", "data-state")
    go_home(page)
    tap(page, "settings")
    page.wait_for_selector('[data-screen="settings"]')
    # The switch for tips is newer than that release.
    checked = "(all) => all.map(({ name, value }) => [name, value])"
    seen["settings"] = page.eval_on_selector_all('input:checked:not([name="tips"])', checked)
    go_home(page)

    tap(page, "daily")
    seen["streak"] = texts(page, "[data-day] [data-streak], .calendar :text('Longest')")
    seen["calendar"] = values(page, "data-date", "data-mark")
    for month in ("2026-02", "2026-01", "2025-12"):
        tap(page, "earlier")
        page.wait_for_selector(f'[data-date^="{month}"][data-mark]')
        seen["calendar"] |= values(page, "data-date", "data-mark")
    tap(page, f'[data-date="{DAY_WITH_FRIENDS}"]')
    page.wait_for_selector(f'[data-day="{DAY_WITH_FRIENDS}"]')
    seen["old day"] = texts(page, "[data-daily-deal] :is(.daily-line, .daily-sides)")
    # Releases word it differently: what must stay is whether it was a bid, or which trick.
    seen["partings"] = [re.findall(r"bid|trick \d", text) for text in texts(page, "[data-parted]")]
    seen["friends"] = texts(page, "[data-friend]")
    tap(page, "share")
    seen["name"] = page.input_value('dialog [name="name"]')
    seen["day's link"] = page.input_value('dialog [name="message"]')
    go_home(page)
    return seen


def history_rows(page):
    tap(page, "history")
    rows = texts(page, ROW)
    go_home(page)
    return rows


def exported(page):
    tap(page, "settings", "backup")
    with page.expect_download() as download:
        tap(page, "export")
    backup = json.loads(Path(download.value.path()).read_text())
    go_home(page)
    return backup


def notes_to_finish():
    """Of a deal that the ledger lacks, with one choice left to judge."""
    judging = fixture("judging-v1")
    judging["notes"][0] |= {"started": JUDGED_LATER, "pending": [33]}
    return judging


def expect_the_same_backup(new, old):
    for part in ("settings", "lessons", "live", "pad"):
        assert new[part] == old[part], part
    assert new["ledger"] == as_version_2(old["ledger"])
    for stages in ("won", "unaided"):
        assert new["ladder"][stages] == old["ladder"][stages]
    assert [match for match in new["matches"] if match != json.loads(PENDING)] == old["matches"]
    assert len(new["matches"]) == len(old["matches"]) + 1
    assert new["daily"]["days"] == old["daily"]["days"]
    assert sorted(new["daily"]["friends"]) == sorted(old["daily"]["friends"])
    # Challenges have changed their shape, but not the links and records in them.
    for deal in old["challenges"]["deals"]:
        by_seat = [*deal.get("sent", {}).values(), *deal.get("results", {}).values()]
        for text in [deal["deck"], deal.get("attempt", ""), *deal.get("received", ()), *by_seat]:
            assert json.dumps(text).strip('"') in json.dumps(new["challenges"])


def test_all_that_af665ed_kept_opens_whole_after_the_update(new_page, server, site):
    server.site = old_site = released_site("af665ed")
    phone = new_page(tolerate=f"{FAILED_REQUEST}.*packs/", timezone_id="Asia/Tehran").context
    offset = NOON_OF_NOWRUZ - phone.pages[0].evaluate("() => Date.now()")
    phone.add_init_script(f"({CLOCK})({offset})")
    phone.add_init_script(HURRY)
    page = open_home(phone, server.url)
    sent = fill_the_release(page)
    seen, rows, backup = on_the_screens(page), history_rows(page), exported(page)
    home = on_home(page)
    assert home == ["Resume Us 120, them 42", "60", "Rostam & Tahmineh"]
    assert (len(backup["daily"]["days"]), len(seen["friends"]), seen["name"]) == (110, 2, "مهسا")
    assert seen["partings"] == [["trick 1"], ["bid"], ["bid"]]
    assert (len(backup["challenges"]["deals"]), len(seen["lessons"]), len(rows)) == (3, 3, 2)
    rooms = {key: json.dumps(fixture(f"{key}-v1")) for key in ("room", "room-guest")}
    others = {"judging": json.dumps(notes_to_finish()), "persistence": "1 told", **rooms}
    page.evaluate(KEEP_THE_REST, [PENDING, ASIDE, others])
    assert [key for key in KEYS if stored(page, key) is None] == []

    server.site = site
    page.add_init_script(f"({WHILE_UPDATING})({json.dumps(release_id(old_site))})")
    update(page, site)
    assert on_home(page) == home
    assert page.query_selector(READY) is None
    assert stored(page, "pending:1") == PENDING

    server.stop()
    page = open_home(phone, server.url)
    assert on_the_screens(page) == seen
    # The match that was waiting is the latest. A row may say more than it did.
    for before, now in zip(rows, history_rows(page)[1:], strict=True):
        assert set(before.split()) <= set(now.split())
    expect_the_same_backup(exported(page), backup)
    assert on_home(page) == home
    assert {key: stored(page, key) for key in rooms} == rooms

    tap(page, "settings")
    with page.expect_download() as copy:
        tap(page, "copy-aside")
    assert Path(copy.value.path()).read_text() == ASIDE
    expect(page.locator("[data-aside]")).to_have_count(1)

    page = open_home(phone, server.url)
    assert on_home(page) == home
    tap(page, "lessons", "puzzles")
    page.wait_for_selector(PLAYABLE)
    go_home(page)
    tap(page, "history", '[value="statistics"]')
    expect(page.locator("[data-earlier] summary")).to_have_text("2 earlier deals")
    page.goto(sent)
    expect(page.locator("[data-invitation] h2")).to_have_text("This is the challenge you sent")
