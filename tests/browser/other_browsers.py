"""An offline deal in Firefox and in WebKit: `python3 build.py browsers`.

They need programs that the other tests do not (docs/development.md), so pytest runs this file
only when it is named.
"""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from belot.record import record_from_text
from tools.harness.faults import QUICK_PLAY, READY
from tools.harness.playing import PLAYABLE, SHEET

os.environ["SE_OFFLINE"] = "true"
os.environ["SE_AVOID_STATS"] = "true"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. See docs/development.md."
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = WebKitService(program("WebKitWebDriver"))
    assert {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ), "WebKit needs a screen: use xvfb-run."
    options = webdriver.WebKitGTKOptions()
    installed = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *map(str, installed))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as opened:
        print(opened.capabilities["browserName"], opened.capabilities["browserVersion"])
        yield opened


def test_a_deal_is_played_with_the_server_stopped(driver, server):
    wait = WebDriverWait(driver, 180, 0.3, [StaleElementReferenceException])

    def find(selector):
        return next(iter(driver.find_elements(By.CSS_SELECTOR, selector)), None)

    def deal_is_over(_):
        # Taking, where it is offered, makes sure that the deal is played out.
        if control := find('[data-bid]:not([data-bid="pass"])') or find(PLAYABLE):
            driver.execute_script("arguments[0].click()", control)
        return find(SHEET)

    driver.get(server.url)
    wait.until(lambda _: find(READY))
    driver.execute_script("""localStorage.setItem("belot:settings", '{"speed": "fast"}')""")
    server.stop()
    driver.get("about:blank")
    driver.get(server.url)
    wait.until(lambda _: find(READY))
    find(QUICK_PLAY).click()
    wait.until(deal_is_over)
    save = driver.execute_script("return localStorage.getItem('belot:match')")
    assert sum(record_from_text(save).deal.score().totals) > 0
