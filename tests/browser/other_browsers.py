"""`python3 build.py browsers`: an offline deal in Firefox and in WebKit, and one across two phones.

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
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from belot.record import record_from_text
from tools.harness.faults import QUICK_PLAY, READY
from tools.harness.pairing import CODE, INPUT, code_on, open_pairing, paste
from tools.harness.playing import PLAYABLE, SHEET, open_game, saved_record
from tools.harness.snapshot import UNTIL_KEPT, USED

TAKE = '[data-bid]:not([data-bid="pass"])'  # so that the deal is played out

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
    # Only with this permission does its made-up camera bring real addresses.
    options.set_preference("media.navigator.streams.fake", True)
    options.set_preference("permissions.default.camera", 1)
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


def find(driver, selector):
    return next(iter(driver.find_elements(By.CSS_SELECTOR, selector)), None)


def until(driver, condition):
    wait = WebDriverWait(driver, 180, 0.3, [StaleElementReferenceException])
    return wait.until(lambda _: condition())


def wait_for(driver, selector):
    return until(driver, lambda: find(driver, selector))


def click(driver, control):
    driver.execute_script("arguments[0].click()", control)


def move_if_asked(driver):
    if control := find(driver, TAKE) or find(driver, PLAYABLE):
        click(driver, control)


def install(driver, url):
    driver.get(url)
    wait_for(driver, READY)
    driver.execute_script("""localStorage.setItem("belot:settings", '{"speed": "fast"}')""")


def reopen(driver, url):
    driver.get("about:blank")
    driver.get(url)
    wait_for(driver, READY)


def test_a_deal_is_played_with_the_server_stopped(driver, server):
    install(driver, server.url)
    driver.execute_script(f"return ({UNTIL_KEPT})([null, 25_000])")
    server.stop()
    reopen(driver, server.url)
    find(driver, QUICK_PLAY).click()
    until(driver, lambda: move_if_asked(driver) or find(driver, SHEET))
    save = driver.execute_script("return localStorage.getItem('belot:match')")
    assert sum(record_from_text(save).deal.score().totals) > 0
    assert find(driver, USED), "The whole deal should have been played from the snapshot."


@pytest.mark.own_network
def test_firefox_plays_a_deal_at_the_table_of_chromium(page, server):
    with firefox() as guest:
        install(guest, server.url)
        open_game(page, server.url, language="en", reducedMotion=False)
        page.wait_for_selector(READY)
        server.stop()
        reopen(guest, server.url)

        open_pairing(page, "host")
        for action in ("friends", "join-room"):
            click(guest, wait_for(guest, f'[data-action="{action}"]'))
        wait_for(guest, INPUT).send_keys(code_on(page), Keys.ENTER)
        paste(page, wait_for(guest, CODE).get_attribute("data-pair-code"))
        page.click('[data-action="start"]:enabled')

        def both_see_the_score():
            move_if_asked(guest)
            page.locator(f"{TAKE}, {PLAYABLE}").evaluate_all("([first]) => first?.click()")
            return find(guest, SHEET) and page.query_selector(SHEET)

        until(guest, both_see_the_score)
        record = saved_record(page)
        assert len(record.people) == 2
        assert len(record.deal.tricks) == 8
