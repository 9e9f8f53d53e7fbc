"""A page translator, and large text or zoom."""

import pytest

from tests.browser.sizes import DESIGNED_AT
from tools.harness.playing import open_game

pytestmark = pytest.mark.installed

# As Chrome's does: a <font> takes the place of each text node that may be translated.
TRANSLATE = """() => {
  for (const part of document.body.querySelectorAll("*"))
    for (const node of part.translate ? [...part.childNodes] : [])
      if (node instanceof Text && node.data.trim())
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
}"""
GO = "async (place) => (await import('./shell/router.js')).go(...place)"
CROWDED_DATES = """(days) => days.filter((day) => {
  const digits = new Range();
  digits.selectNodeContents(day.firstElementChild);
  const ring = day.firstElementChild.offsetWidth;
  return ring > day.offsetWidth + 1 || digits.getBoundingClientRect().width > ring * 0.75;
}).map((day) => day.dataset.date)"""


def test_figures_follow_the_game_under_a_translator(page, server):
    open_game(page, server.url, language="en")
    page.evaluate(GO, ["daily", {"date": "2026-03-21"}])
    page.wait_for_selector('[data-date="2026-03-21"]')
    page.evaluate(TRANSLATE)
    page.click('[data-action="earlier"]')
    page.wait_for_selector('[data-date="2026-02-21"]')
    assert page.inner_text(".calendar h2") == "February 2026"


def test_the_calendars_dates_stay_apart_at_twice_the_size(page, server):
    open_game(page, server.url, language="en")
    page.evaluate(GO, ["daily", {"date": "2026-03-21"}])
    page.wait_for_selector('[data-date="2026-03-21"]')
    width, height = DESIGNED_AT
    for zoom, text in ((1, "100%"), (1, "150%"), (1, "200%"), (1.5, "100%"), (2, "100%")):
        page.set_viewport_size({"width": int(width / zoom), "height": int(height / zoom)})
        page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
        assert page.eval_on_selector_all(".calendar-day", CROWDED_DATES) == [], (zoom, text)
