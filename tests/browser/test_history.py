import json

import pytest
from playwright.sync_api import expect

from belot.record import record_from_text
from tests.breadth import cases
from tests.phones import phone_with
from tools.harness.faults import wait_until
from tools.harness.playing import CONTINUE, RESULT, axe_violations, open_game
from tools.harness.records import against, finished
from tools.harness.saves import FOUR_PEOPLE, save_at

pytestmark = pytest.mark.installed

MARKUP = "<img src=x>"
ROWS = '[data-action="open-match"]'
LESSONS = '{"version":1,"done":["first"]}'
LIVE = save_at({0: "JH 9H"})
EVERYTHING = """async () => {
  const { listKeys, readTexts } = await import("./storage/archive.js");
  const { storedSettings } = await import("./shell/settings.js");
  const stored = (key) => localStorage.getItem("belot:" + key);
  return {
    records: await readTexts(await listKeys("archive/record/")),
    live: stored("match"),
    lessons: stored("lessons"),
    settings: storedSettings(),
  };
}"""
CHANGE_SETTINGS = "async (changes) => (await import('./shell/settings.js')).changeSettings(changes)"
# As inside Telegram: a download does nothing, and the clipboard is refused.
IN_APP = """
HTMLAnchorElement.prototype.click = () => {};
navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = files[0]; };
"""
# The archive's third write fails, as on a phone that fills up half-way.
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  let room = 2;
  IDBObjectStore.prototype.put = function (...entry) {
    if (room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, entry);
  };
}"""


def press(page, *actions):
    for action in actions:
        page.click(f'[data-action="{action}"]')


def choose_file(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "import")
    chooser.value.set_files({"name": "backup.json", "mimeType": "text/plain", "buffer": content})


def import_file(page, content):
    choose_file(page, content)
    return page.locator('[data-job="import"] .backup-outcome')


def assert_accessible(page, selector):
    """No axe violation, and nothing spills sideways when the text is doubled."""
    page.wait_for_selector(selector)
    assert axe_violations(page) == []
    widest = page.evaluate("""() => {
      document.documentElement.style.fontSize = "200%";
      const boxes = [document.documentElement, ...document.querySelectorAll("dialog")];
      const widest = Math.max(...boxes.map((box) => box.scrollWidth));
      document.documentElement.style.fontSize = "";
      return widest;
    }""")
    assert widest <= page.viewport_size["width"]


def test_a_finished_match_is_listed_replayed_from_another_seat_and_deleted(page, server):
    record = finished(1)
    open_game(page, server.url, language="en", save=record)
    page.click(CONTINUE)
    page.wait_for_selector(RESULT)
    press(page, "home", "history")
    expect(page.locator(ROWS)).to_have_count(1)
    match = record_from_text(record).match
    expect(page.locator("[data-total]")).to_have_text([str(total) for total in match.totals])

    page.click(ROWS)
    page.click('[data-deal="0"]')
    press(page, "review")
    page.wait_for_selector('[data-screen="review"]')
    page.go_back()
    page.click('[data-deal="0"]')
    page.click('.dealt-hand[data-seat="1"]')
    deal = match.deals[0]
    turn = (1 - deal.bidding.dealer - 1) % 4
    for card in deal.deck[5 * turn : 5 * turn + 5]:
        page.wait_for_selector(f'[data-hand] [data-card="{card}"]')
    page.go_back()

    press(page, "delete-match", "cancel")
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate(EVERYTHING)["records"] == [record]
    press(page, "delete-match", "confirm")
    expect(page.get_by_text("No matches yet")).to_be_visible()


def test_a_backup_carries_everything_to_another_phone(page, installed, server):
    records = [finished(1), finished(2, players=against("club", name="مهسا"))]
    old = page
    open_game(old, server.url, language="en", fourColour=True)
    press(old, "settings", "backup")
    outcome = import_file(old, phone_with(records, match=LIVE, lessons=LESSONS).export())
    expect(outcome).to_contain_text("Matches added: 2")
    with old.expect_download() as download:
        press(old, "export")
    file = download.value.path().read_bytes()
    everything = old.evaluate(EVERYTHING)
    assert everything | {"settings": None} == {
        "records": records,
        "live": LIVE,
        "lessons": LESSONS,
        "settings": None,
    }

    new = installed.new_tab()
    new.goto(server.url)
    press(new, "history", "backup")
    as_notepad_saves_it = json.dumps(json.loads(file), indent=2, ensure_ascii=False).encode(
        "utf-16"
    )
    expect(import_file(new, as_notepad_saves_it)).to_contain_text("Matches added: 2")
    assert new.evaluate(EVERYTHING) == everything
    expect(import_file(new, file)).to_contain_text("Nothing new was added")
    assert new.evaluate(EVERYTHING) == everything

    new.evaluate(CHANGE_SETTINGS, {"fourColour": False})
    start, _, end = file.rpartition(b'"actions":"')
    outcome = import_file(new, start + b'"actions":"7S ' + end)
    expect(outcome).to_contain_text("Match 2 in the file: Move 1 (seven of spades)")
    assert new.evaluate(EVERYTHING)["settings"]["fourColour"] is False
    press(new, "use-settings")
    expect(outcome).to_contain_text("Settings came from the file")
    assert new.evaluate(EVERYTHING) == everything

    odd = json.loads(file)
    odd["settings"] |= {"sound": "no", "speed": "warp", "language": 7}
    outcome = import_file(new, json.dumps(odd).encode())
    expect(outcome).to_contain_text("Some of the file's settings could not be read")
    expect(new.locator('[data-action="use-settings"]')).to_have_count(0)
    assert new.evaluate(EVERYTHING) == everything

    new.evaluate("() => history.go(-2)")
    press(new, "settings", "delete-everything", "confirm")
    expect(new.locator(".toast")).to_have_text("Everything has been deleted.")
    left = new.evaluate(EVERYTHING)
    assert (left["records"], left["live"], left["lessons"]) == ([], None, None)
    assert left["settings"]["fourColour"] is False


def test_where_downloads_are_dropped_a_backup_is_shared_or_copied_and_pasted(page, server):
    page.add_init_script(IN_APP)
    open_game(page, server.url, language="en")
    press(page, "settings", "backup")
    expect(import_file(page, phone_with([finished(1)]).export())).to_contain_text(
        "Matches added: 1"
    )
    press(page, "export", "no-file")
    expect(page.locator("dialog")).to_contain_text("Open this game in your own browser")
    press(page, "share-file", "copy-file")
    expect(page.locator("dialog textarea")).to_be_focused()
    assert page.evaluate("() => shared.text()") == page.input_value("dialog textarea")
    assert axe_violations(page) == []

    press(page, "close")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "back", "delete-everything", "confirm")
    expect(page.get_by_text("Everything has been deleted.").first).to_be_visible()
    press(page, "backup")
    page.click("summary")
    page.focus('[name="backup"]')
    page.keyboard.press("Control+V")
    press(page, "import-text")
    page.wait_for_selector('[data-added="1"]')
    assert page.evaluate(EVERYTHING)["records"] == [finished(1)]


def test_a_failed_or_stopped_import_changes_nothing(page, server):
    open_game(page, server.url, language="en")
    press(page, "settings", "backup")
    before = page.evaluate(EVERYTHING)
    file = phone_with(map(finished, range(12)), match=LIVE, lessons=LESSONS).export()
    faults = {
        "cut short": file[:-40],
        "not a Belot backup": b"",
    }
    for message, content in faults.items():
        expect(import_file(page, content)).to_contain_text(message)

    data = json.loads(file)
    many = [data["matches"][0] | {"id": f"copy{number}"} for number in range(2000)]
    outcome = import_file(page, json.dumps(data | {"matches": many}).encode())
    page.wait_for_function("() => document.querySelector('.work')?.innerText.includes('Checking')")
    press(page, "stop")
    expect(outcome).to_contain_text("Stopped")
    assert page.evaluate(EVERYTHING) == before

    page.evaluate(FILL_UP)
    outcome = import_file(page, phone_with(map(finished, range(12))).export())
    expect(outcome).to_contain_text("Nothing was added")
    expect(outcome).to_contain_text("Finished matches: could not be stored")
    assert page.evaluate(EVERYTHING) == before


def test_a_match_that_cannot_be_archived_stays_saved(page, server):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    open_game(page, server.url, language="en", save=finished(1))
    expect(page.locator("#notices")).to_contain_text("could not be added to History")
    page.click(CONTINUE)
    page.wait_for_selector(RESULT)
    assert page.evaluate("() => localStorage.getItem('belot:match')") == finished(1)


def test_a_match_left_at_its_last_score_sheet_is_in_the_history_and_not_on_home(page, server):
    open_game(page, server.url, save=finished(1))
    page.wait_for_selector(CONTINUE)
    wait_until(page, lambda: page.evaluate(EVERYTHING)["records"])
    page.go_back()
    page.wait_for_selector('[data-action="quick-play"].primary')
    press(page, "history")
    expect(page.locator(ROWS)).to_have_count(1)


@pytest.mark.parametrize("language", cases(["fa"], ["en"]))
def test_every_screen_is_accessible_and_names_stay_text(page, server, language):
    named = (FOUR_PEOPLE[0]._replace(name=MARKUP), *FOUR_PEOPLE[1:])
    phone = phone_with([*map(finished, range(26)), finished(30, players=named)])
    open_game(page, server.url, language=language)
    assert page.evaluate("() => indexedDB.databases()") == [], "Home must not open the archive"
    press(page, "history")
    assert_accessible(page, ".blank")
    press(page, "backup")
    choose_file(page, phone.export())
    assert_accessible(page, '[data-added="27"]')
    press(page, "history")
    assert_accessible(page, ROWS)
    press(page, "more")
    expect(page.locator(ROWS)).to_have_count(27)
    expect(page.locator(ROWS).nth(25)).to_be_focused()
    page.locator(ROWS).last.click()
    page.wait_for_selector("[data-deal]")
    page.go_back()
    expect(page.locator(ROWS).nth(26)).to_be_focused()
    expect(page.locator(ROWS).nth(26)).to_be_in_viewport()

    page.check('[value="statistics"]')
    expect(page.locator("[data-luck]").first).to_be_hidden()
    press(page, "luck")
    assert_accessible(page, "[data-luck]")
    shown = [int(count) for count in page.locator("[data-count]").all_inner_texts()]
    assert shown == [rank["count"] for rank in phone.statistics()["luck"]["ranks"]]

    page.check('[value="matches"]')
    page.click(ROWS)
    assert_accessible(page, "[data-deal]")
    page.click("[data-deal]")
    assert_accessible(page, ".dealt-hand")
    expect(page.locator(".dealt-hand bdi").first).to_have_text(MARKUP)
