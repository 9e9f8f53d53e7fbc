"""The snapshot of Python's memory is only a cache."""

import json

from tests.browser.watching import PATIENCE_MS
from tools.harness.faults import QUICK_PLAY, stored, visit
from tools.harness.snapshot import KEPT, UNTIL_KEPT, USED

HAND = "[data-hand] [data-card]"
HOLDS = f"async (text) => (await (await {KEPT}).text()).includes(text)"
FLIP_A_BIT = f"""async () => {{
    const kept = await {KEPT};
    const bytes = new Uint8Array(await kept.arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    const cache = await caches.open((await caches.keys()).find((name) => /snapshot/.test(name)));
    await cache.put("snapshot", new Response(bytes, {{ headers: kept.headers }}));
}}"""
FAIL = "() => { self.onmessage = () => postMessage({ fatal: 'a test' }) }"


def test_a_good_snapshot_is_used_and_without_one_the_game_starts_all_the_same(page, server):
    def starts_from_it():
        visit(page, server.url)
        return bool(page.query_selector(USED))

    def kept(other_than=None):
        return page.evaluate(UNTIL_KEPT, [other_than, PATIENCE_MS])

    assert not starts_from_it(), "missing"
    first = kept()
    server.stop()
    assert starts_from_it()
    page.click(QUICK_PLAY)
    page.wait_for_selector(HAND)

    page.workers[-1].evaluate(FAIL)
    page.evaluate("() => import('./engine/ask.js').then(({ ask }) => ask({ type: 'ping' }))")
    assert not page.query_selector(USED), "after a failure"
    second = kept(other_than=first)

    page.evaluate(FLIP_A_BIT)
    assert not starts_from_it(), "damaged"
    third = kept(other_than=second)
    assert page.evaluate(HOLDS, "belot/table/requests.py")
    assert not page.evaluate(HOLDS, json.loads(stored(page))["id"])

    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setUserAgentOverride", {"userAgent": "A newer browser"})
    assert not starts_from_it(), "stale"
    kept(other_than=third)

    page.evaluate(FLIP_A_BIT)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 1})
    assert not starts_from_it(), "no room"
    page.wait_for_selector(HAND)
    assert page.evaluate(f"async () => !(await {KEPT})")
