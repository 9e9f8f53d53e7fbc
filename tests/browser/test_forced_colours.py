"""Cards keep their colours when the browser repaints the page, judged by real pixels."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.browser.conftest import PHONE, launch
from tests.browser.watching import watch
from tools.harness.playing import PLAYABLE, open_game, settle
from tools.harness.saves import HANDS, save_at

# Seat 0 must follow a spade. It holds every suit, two courts, trumps and belote.
FOLLOWING = save_at(HANDS, "7D KD 9D TD / JS")
PLACES = """(cards) => cards.map((card) => [
  card.dataset.card, card.ariaDisabled === "false", card.getBoundingClientRect().toJSON()])"""

BOXES = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
FIGURES_LOADED = """() => Promise.all(
  [...document.querySelectorAll("img, image")].map((picture) => picture.decode()))"""
# Covers the page with the deck and a back at each width, and a white strip that must not be spared.
LAY_OUT_DECK = """async (widths) => {
  const { cardFace } = await import("./cards/card.js");
  const { html, render } = await import("./vendor/lit-html.js");
  const deck = [..."SHDC"].flatMap((suit) => [..."789TJQKA"].map((rank) => cardFace({
    card: rank + suit, points: 11, trump: suit == "H", belote: rank == "Q", refusal: suit == "D",
  })));
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.style.cssText = "position: fixed; inset: 0; z-index: 99; background: #000";
  document.body.appendChild(document.createElement("div")).style.cssText =
    "position: fixed; inset: auto 0 0; height: 4px; z-index: 99; background: #fff";
  for (const width of widths) {
    const row = sheet.appendChild(document.createElement("div"));
    row.className = "deck";
    row.style.cssText = `--card-width: ${width}px; display: flex; flex-wrap: wrap; gap: 2px`;
    render(html`${deck}<img src="art/back.svg" width=${width} />`, row);
  }
}"""


@pytest.fixture
def darkening_page(playwright, launch_options, server):
    """Forced dark mode, which the game's own dark scheme turns off only if dark is preferred."""
    browser = launch(playwright, launch_options, "--blink-settings=forceDarkModeEnabled=true")
    context = browser.new_context(**PHONE, color_scheme="dark", device_scale_factor=2)
    faults = watch(context, server)
    yield context.new_page()
    browser.close()
    assert not faults


def photograph(page, **media):
    page.emulate_media(**media)
    page.reload()
    page.wait_for_selector(PLAYABLE)
    settle(page)
    page.evaluate(FIGURES_LOADED)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def face(picture, box):
    """The part of a card that shows, without its edges."""
    edges = (box["left"] + 3, box["top"] + 3, box["right"] - 6, box["bottom"] - 3)
    return picture.crop([round(2 * edge) for edge in edges])


def changed_share(one, other):
    channels = ImageChops.difference(one, other).split()
    largest = ImageChops.lighter(ImageChops.lighter(*channels[:2]), channels[2])
    return ImageStat.Stat(largest.point(lambda change: change > 48)).mean[0]


def test_cards_keep_their_colours_and_legal_ones_stand_out(darkening_page, server):
    page = darkening_page
    open_game(page, server.url, save=FOLLOWING, reducedMotion=True)
    usual = photograph(page, color_scheme="dark")
    forced = {
        "dark mode": photograph(page, color_scheme="light"),
        "colours": photograph(page, color_scheme="dark", forced_colors="active"),
    }
    cards = page.eval_on_selector_all("[data-hand] [data-card]", PLACES)
    legal = [box for _, is_legal, box in cards if is_legal]
    refused = [box for _, is_legal, box in cards if not is_legal]
    assert max(box["top"] for box in legal) + 6 <= min(box["top"] for box in refused)
    for name, picture in forced.items():
        assert changed_share(usual, picture) > 0.001, f"forced {name} is not on"
        changes = {
            card: changed_share(face(usual, box), face(picture, box)) for card, _, box in cards
        }
        assert max(changes.values()) < 0.01, (name, changes)


def test_the_whole_deck_has_its_pips_and_keeps_its_colours_at_any_size(darkening_page, server):
    page = darkening_page
    page.set_viewport_size({"width": 800, "height": 600})
    open_game(page, server.url, fourColour=True, reducedMotion=True)
    page.wait_for_selector('html[data-offline="ready"]')
    pictures = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.reload()
        page.wait_for_selector('[data-action="quick-play"]')
        page.evaluate(LAY_OUT_DECK, [28, 44, 64])
        page.evaluate(FIGURES_LOADED)
        pictures.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))

    white_strip = [sum(picture.getpixel((9, picture.height - 2))) for picture in pictures]
    assert white_strip[1] < white_strip[0] / 2, "forced dark mode is not on"
    drawn = page.eval_on_selector_all(
        ".deck .card-pips", "all => all.map(p => p.getAttribute('d'))"
    )
    assert [pips.count("M") for pips in drawn] == [7, 8, 9, 10, 1] * 12
    for card in page.locator(".deck > *").evaluate_all(BOXES):
        assert changed_share(*(face(picture, card) for picture in pictures)) < 0.01, card
