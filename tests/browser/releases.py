"""Gives a test an earlier release, and updates a phone that has one."""

import json
import os

import pytest

from tests.browser.watching import PATIENCE_MS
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


def stop_workers(page, *, until_renewed=False):
    """As the browser does between two openings, though not by itself while DevTools is attached.

    DevTools' own `stopAllWorkers` never answers if one of them is just starting.
    """
    devtools, workers, stopped = page.context.new_cdp_session(page), {}, set()

    def note(event):
        workers.update({each["versionId"]: each for each in event["versions"]})
        stopped.update(key for key in workers if workers[key]["runningStatus"] == "stopped")

    devtools.on("ServiceWorker.workerVersionUpdated", note)
    devtools.send("ServiceWorker.enable")
    for _ in range(PATIENCE_MS // 50):
        page.wait_for_timeout(50)
        is_renewed = all(each["status"] in ("activated", "redundant") for each in workers.values())
        if workers and (is_renewed if until_renewed else stopped == set(workers)):
            return devtools.detach()
        for key, each in list(workers.items()):
            if (each["status"], each["runningStatus"]) == ("activated", "running"):
                devtools.send("ServiceWorker.stopWorker", {"versionId": key})
    pytest.fail(f"the service workers did not settle: {workers}")


def update(page, site):
    """From Home, by closing the game and opening it again. The host must already serve `site`."""
    address = page.evaluate(FETCH_NEWEST_WORKER)
    page.goto("about:blank")
    stop_workers(page, until_renewed=True)
    page.goto(address)
    today = json.loads((site / "release.json").read_text())["id"]
    page.wait_for_selector(f'html:has({RELEASE_TAG}[content="{today}"]) [data-screen="home"]')


def released_site(commit):
    try:
        return releases.released_site(commit)
    except releases.NoHistoryError as error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(str(error))
