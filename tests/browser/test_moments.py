"""Moments at the table, and the score sheet that follows them."""

import pytest
from playwright.sync_api import expect

from tests.written_deals import CAPOT
from tools.harness.playing import CONTINUE, SHEET, middle, open_game, settle, take_turn
from tools.harness.saves import HANDS, cards_short, save_after, save_at

pytestmark = pytest.mark.installed

READY_TO_RUFF = save_at(HANDS, "AS 8S 9S TS / 7S KS QS JS / AC 9C JC 7C / 8C KC TC")
# Of all the table's pauses, only a moment's is this long at the slow speed. It waits for a tap.
HOLD_MOMENTS = """{
  const wait = window.setTimeout;
  window.setTimeout = (then, ms, ...rest) =>
    wait(then, ms > 500 && document.querySelector("[data-moment]") ? 1e6 : ms, ...rest);
}"""
