"""One phone that has cached the game, which tests take turns on."""

from tests.browser import shared_engine
from tests.browser.unseen import unseen
from tests.browser.watching import PATIENCE_MS, watch
from tools.harness.faults import visit
from tools.harness.snapshot import UNTIL_KEPT

# A closed tab runs on for a moment, and may still write. Its lock lasts as long as it does.
_HOLD_WHILE_RUNNING = """navigator.locks
  ?.request("running tab", { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});"""
# In the tabs' own process, whose copy of localStorage would hear late of a clearing elsewhere.
_CLEAR_ONCE_ALONE = """(patience) => navigator.locks.request(
  "running tab", { signal: AbortSignal.timeout(patience) }, () => localStorage.clear())"""


class InstalledPhone:
    def __init__(self, context, host):
        self.context, self.host = context, host
        self.faults = watch(context, host, hears_requests=False)
        self._idle_tab = unseen(context.new_page())
        visit(self._idle_tab, host.url)
        self._idle_tab.evaluate(UNTIL_KEPT, [None, PATIENCE_MS])
        self._idle_tab.goto(f"{host.url}release.json")  # On the game's site, but runs none of it.
        self._idle_tab.evaluate(shared_engine.START, PATIENCE_MS)
        context.add_init_script(_HOLD_WHILE_RUNNING)

    def new_tab(self):
        """Earlier tabs are gone, and so is whatever they saved."""
        self.close_tabs()
        self._idle_tab.evaluate(_CLEAR_ONCE_ALONE, PATIENCE_MS)
        tab = unseen(self.context.new_page())
        archive = {"origin": self.host.origin, "storageTypes": "indexeddb"}
        self.context.new_cdp_session(tab).send("Storage.clearDataForOrigin", archive)
        return tab

    def close_tabs(self):
        for tab in self.context.pages:
            if tab is not self._idle_tab:
                tab.close()
