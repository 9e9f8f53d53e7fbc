"""Gives a test an earlier release, and updates a phone that has one."""

import json
import os

import pytest

from tools.harness import releases

RELEASE_TAG = 'meta[name="belot-release"]'
FETCH_NEWEST_WORKER = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  return registration.scope;
}"""
UNTIL_RENEWED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  while (registration.waiting || registration.active.state != "activated")
    await new Promise((resolve) => setTimeout(resolve, 50));
}"""


def running(page):
    return page.get_attribute(RELEASE_TAG, "content")


def renew_worker(page):
    """As if the game had been closed since the browser fetched the new one, but the page stays."""
    scope, devtools = page.evaluate(FETCH_NEWEST_WORKER), page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.skipWaiting", {"scopeURL": scope})
    page.evaluate(UNTIL_RENEWED)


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
