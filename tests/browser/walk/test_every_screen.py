"""Every screen and dialog, in each language. BELOT_THOROUGH=1 looks at every size.

BELOT_STOPS="guide home-first" chooses rows by name, and `-k persian` a language.
BELOT_SCREENSHOTS names a folder for pictures.
"""

import os
import re
from collections import Counter

import pytest

from tests.breadth import IS_THOROUGH, amount
from tests.browser import shared_engine
from tests.browser.sizes import LOWEST, NARROWEST, SIZES
from tests.browser.walk.stops import STOPS
from tests.browser.walk.walker import faults_at_every_size, faults_under_a_notice, reach
from tools.builder import ROOT
from tools.harness.playing import open_game

WEB = ROOT / "web"
# All have the same markup, so the other two share the sizes where words have least room.
SIZES_IN = {"fa": SIZES, "fr": amount([NARROWEST], SIZES), "en": amount([LOWEST], SIZES)}
# One stop of each screen is also looked at under a notice.
_OF_SCREEN = {stop.arrives or stop.screen: name for name, stop in STOPS.items() if not stop.dialog}
UNDER_A_NOTICE = {*_OF_SCREEN.values(), "sheet"}
CHOSEN = os.environ.get("BELOT_STOPS", "").split()
# French words are longer, so English is looked at on only one stop of each screen.
WALKS = [
    pytest.param(language, name, id=f"{title}-{name}")
    for language, title in (("fa", "persian"), ("fr", "french"), ("en", "english"))
    for name in CHOSEN or STOPS
    if CHOSEN or IS_THOROUGH or language != "en" or name in UNDER_A_NOTICE
]


@pytest.fixture(scope="module")
def pages(installed):
    """One page for all of a language's stops."""
    opened = {}

    def page_in(language):
        if language not in opened:
            opened.clear()
            page = opened[language] = installed.new_tab()
            shared_engine.use(page, remembers=True)
            open_game(page, installed.host.url, language=language)
        return opened[language]

    yield page_in
    installed.close_tabs()


@pytest.mark.parametrize(("language", "name"), WALKS)
def test_stop(pages, installed, language, name):
    page, stop = pages(language), STOPS[name]
    folder = os.environ.get("BELOT_SCREENSHOTS")
    reach(page, stop)
    assert page.get_attribute("html", "lang") == language
    pictures = folder and f"{folder}/{name}-{language}"
    # test_layout.py has axe read the main screens in English.
    found = faults_at_every_size(
        page, stop.main, pictures, sizes=SIZES_IN[language], with_axe=language == "fa"
    )
    if name in UNDER_A_NOTICE and language == "fa":
        found |= faults_under_a_notice(page, stop.main, pictures)
    lines = [f"{fault} at {' '.join(sizes)}" for fault, sizes in found.items()] + installed.faults
    installed.faults.clear()
    if lines:
        pytest.fail("\n".join(lines), pytrace=False)


def test_no_screen_is_left_out():
    listed = re.findall(r'^  "?([\w-]+)"?: "', (WEB / "screens.js").read_text(), re.MULTILINE)
    assert set(listed) == {stop.arrives or stop.screen for stop in STOPS.values()}


def test_no_dialog_is_left_out():
    opened = Counter(
        path.relative_to(WEB).as_posix()
        for path in WEB.rglob("*.js")
        if path != WEB / "ui/dialog.js"
        for _ in re.findall(r"\b(?:open|confirm)Dialog\(", path.read_text())
    )
    assert opened
    assert not opened - Counter(stop.dialog for stop in STOPS.values())
