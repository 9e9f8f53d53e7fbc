import pytest
from playwright.sync_api import expect

from tests.browser.test_history import import_file, press
from tests.ladder.climbs import at_stage
from tools.harness.playing import RESULT, open_game, play_until, saved_record
from tools.harness.saves import cards_short

pytestmark = pytest.mark.installed

TILE = '[data-action="ladder"]'


def test_a_stage_is_climbed_and_carried_to_another_phone(page, installed, server):
    open_game(page, server.url, language="en", save=cards_short(at_stage(1), 8))
    page.go_back()
    expect(page.locator('[data-action="resume"]')).to_contain_text("Us 290, them 0")
    expect(page.locator(TILE)).to_contain_text("Bijan & Manijeh")
    press(page, "ladder", "resume")
    play_until(page, RESULT)
    expect(page.locator(".onward")).to_contain_text("Won with no hint or take-back")

    press(page, "next-stage")
    expect(page.locator('[data-stage="1"]')).to_have_attribute("data-state", "unaided")
    expect(page.locator(".stage-card")).to_contain_text("Bahram & Tahmineh")
    page.click('[data-stage="5"] button')
    expect(page.locator(".stage-card")).to_contain_text("Win here to skip ahead")
    press(page, "start")
    page.wait_for_selector("[data-next]")
    assert saved_record(page).origin["stage"] == 5
    page.go_back()
    expect(page.locator(TILE)).to_contain_text("Stage 2")

    press(page, "history", "backup")
    with page.expect_download() as download:
        press(page, "export")
    backup = download.value.path().read_bytes()
    other = installed.new_tab()
    other.goto(server.url)
    press(other, "settings", "backup")
    outcome = import_file(other, backup)
    expect(outcome).to_contain_text("Haft Khan stages added")
    other.evaluate("() => history.go(-2)")
    expect(other.locator(TILE)).to_contain_text("Bahram & Tahmineh")
    expect(other.locator(".home-honour")).to_have_text("Stage 1 hero")
