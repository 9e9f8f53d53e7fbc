"""Gives a test an earlier release, and updates a phone that has one."""

import json
import os

import pytest

from tools.harness import releases

RELEASE_TAG = 'meta[name="belot-release"]'
TAKE_NEWEST_WORKER = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const newest = () => registration.installing ?? registration.waiting ?? registration.active;
  while (newest().state != "activated")
    await new Promise((resolve) => setTimeout(resolve, 50));
}"""


def running(page):
    return page.get_attribute(RELEASE_TAG, "content")


def renew_worker(page):
    """As the browser does by itself, some time after each opening."""
    page.evaluate(TAKE_NEWEST_WORKER)


def update(page, site):
    """From Home, and in one more opening. The host must already serve `site`."""
    renew_worker(page)
    page.reload()
    today = json.loads((site / "release.json").read_text())["id"]
    page.wait_for_selector(f'html:has({RELEASE_TAG}[content="{today}"]) [data-screen="home"]')


def released_site(commit):
    try:
        return releases.released_site(commit)
    except releases.NoHistoryError as error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(str(error))
