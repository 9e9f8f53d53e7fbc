"""Gives a test an earlier release, and updates a phone that has one."""

import json
import os

import pytest

from tools.harness import releases

RELEASE_TAG = 'meta[name="belot-release"]'
# A check that the browser began before the host changed finds nothing, so this asks again.
FETCH_NEWEST_WORKER = """async () => {
  const registration = await navigator.serviceWorker.ready;
  for (let tries = 0; tries < 300; tries++) {
    if (registration.waiting) return registration.scope;
    if (!registration.installing) await registration.update();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error("no new service worker came");
}"""
IS_RENEWED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  return !registration.waiting && registration.active.state == "activated";
}"""


def running(page):
    return page.get_attribute(RELEASE_TAG, "content")


def renew_worker(page):
    """As if the game had been closed since the browser fetched the new one, but the page stays."""
    scope, devtools = page.evaluate(FETCH_NEWEST_WORKER), page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    for _ in range(60):
        devtools.send("ServiceWorker.skipWaiting", {"scopeURL": scope})
        page.wait_for_timeout(500)
        if page.evaluate(IS_RENEWED):
            return
    pytest.fail("the new service worker never took over")


def update(page, site):
    """From Home, by closing the game and opening it again. The host must already serve `site`."""
    address = page.evaluate(FETCH_NEWEST_WORKER)
    page.goto("about:blank")
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    page.goto(address)
    today = json.loads((site / "release.json").read_text())["id"]
    page.wait_for_selector(f'html:has({RELEASE_TAG}[content="{today}"]) [data-screen="home"]')


def released_site(commit):
    try:
        return releases.released_site(commit)
    except releases.NoHistoryError as error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(str(error))
