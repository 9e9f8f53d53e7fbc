import json
import re

import pytest
from playwright.sync_api import expect

from belot import Match
from belot.cards import DECK
from belot.coach import hint
from belot.record import record_from_text
from tests.codes import LANGUAGES
from tools.builder import ROOT
from tools.harness.playing import axe_violations, open_game, saved_record
from tools.harness.saves import save_at, save_of

pytestmark = pytest.mark.installed

HINT = '[data-action="hint"]'


def words(language):
    return json.loads((ROOT / f"web/locales/{language}/hints.json").read_bytes())


def test_a_hint_lifts_the_experts_card_and_one_tap_plays_it(page, server):
    save = save_at({0: "JH 9H AH TH AS 7S 8D 7C"})
    advice = hint(record_from_text(save).deal.view(0))
    open_game(page, server.url, save=save, language="en")
    assert not saved_record(page).assisted
    page.tap(HINT)
    card = page.locator(f'[data-hand] [data-card="{advice.action}"]')
    expect(card).to_contain_class("is-lifted")
    opening_words = words("en")[f"hints.{advice.reason}"].split("{")[0]
    expect(page.locator(".prompt")).to_contain_text(opening_words)
    expect(page.locator("#live")).to_contain_text(opening_words)
    assert saved_record(page).assisted
    assert axe_violations(page) == []
    card.tap()
    expect(card).to_have_count(0)
    assert saved_record(page).deal.actions[1] == advice.action


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bid_is_hinted_and_every_sentence_fits_three_lines(page, server, language):
    page.set_viewport_size({"width": 320, "height": 568})
    match = Match.start().deal(DECK)
    open_game(page, server.url, save=save_of(match), language=language)
    page.tap(HINT)
    advised = page.locator("[data-bid].is-advised")
    expect(advised).to_have_attribute("data-bid", hint(match.current.view(0)).action)
    expect(page.locator(".prompt")).to_contain_text(
        re.compile("You would make|succeeds|موفق|réussi")
    )
    lines = page.evaluate(
        """async (keys) => {
          const { hintText } = await import("./table/hint-text.js");
          const bubble = document.querySelector(".prompt > span");
          const longest = { card: "QD", kept: "QD", suit: "D", points: 14 };
          const lines = {};
          for (const key of keys) {
            const reason = key.split(".")[1];
            const action = reason.match(/pass|take(?!_the)|judgement/)?.[0];
            const tenths = action ? 7 : null;
            bubble.textContent = await hintText({ ...longest, reason, action, tenths });
            const range = new Range();
            range.selectNodeContents(bubble);
            lines[key] = new Set([...range.getClientRects()].map((line) => line.top)).size;
          }
          return lines;
        }""",
        [key for key in words(language) if key.count(".") == 1 and ".better_" not in key],
    )
    assert {key: count for key, count in lines.items() if not 1 <= count <= 3} == {}
