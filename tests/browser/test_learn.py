"""Home's ways to learn, and Learn's two tabs."""

import json

import pytest
from playwright.sync_api import expect

from belot.lessons.script import BASIC
from tests.keeping.samples import fixture
from tools.harness.playing import open_game

NEXT, LEARN = '[data-action="next-lesson"]', '.home [data-action="lessons"]'
KEEP = """([key, text]) => {
  localStorage.setItem("belot:" + key, text);
  dispatchEvent(new Event("belot:stored"));
}"""


@pytest.mark.installed
def test_home_leads_through_the_basic_lessons_and_counts_due_puzzles(page, server):
    open_game(page, server.url, language="en", coach=True)
    page.evaluate(KEEP, ["lessons", json.dumps({"version": 1, "done": BASIC[:1]})])
    page.evaluate(KEEP, ["ledger", fixture("ledger-v1.json")])
    expect(page.locator(NEXT)).to_have_text("Next lesson, 2 of 11 The trump order")
    expect(page.locator(LEARN)).to_have_accessible_name("Learn 2 puzzles due")
    page.click(NEXT)
    page.wait_for_selector("[data-say]")
    page.go_back()

    page.click(LEARN)
    page.click('[data-action="guide"]')
    page.wait_for_selector("[data-chapter]")
    page.click('[data-action="lessons"]')
    page.wait_for_selector('[data-action="puzzles"]')
    page.go_back()
    page.wait_for_selector(NEXT)
    page.evaluate(KEEP, ["lessons", json.dumps({"version": 1, "done": BASIC})])
    expect(page.locator(".home-invitation")).to_have_count(0)
