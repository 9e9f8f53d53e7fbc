"""A phone whose nth write fails. It knows the page only by its hooks."""

import json
from typing import NamedTuple

from tools.harness.playing import CONTINUE, HURRY, PLAYABLE

SETTINGS = {"version": 1, "language": "en", "speed": "fast", "reducedMotion": True, "coach": False}
NOON_OF_NOWRUZ = 1_774_081_800_000  # 2026-03-21 in Tehran

# A write is a change to localStorage, or an IndexedDB transaction that may write.
INSTRUMENTS = """(now) => {
  if (!location.host) return;
  const RealDate = Date, offset = now - Date.now();
  window.Date = class extends RealDate {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now = () => RealDate.now() + offset;
  };

  const { saves, fault } = JSON.parse(sessionStorage.opening ?? "{}");
  delete sessionStorage.opening;
  history.replaceState(null, "");
  if (saves) {
    localStorage.clear();
    indexedDB.deleteDatabase("belot:archive");
    for (const [key, text] of Object.entries(saves)) localStorage.setItem(`belot:${key}`, text);
  }

  const phone = (window.phone = { fault, writes: [], failed: null, isCut: false });
  function fails(write) {
    if (phone.isCut || !phone.fault) return phone.isCut;
    if (phone.writes.push(write) !== phone.fault.number) return false;
    phone.failed = write;
    phone.isCut = phone.fault.kind === "cut";
    return true;
  }
  for (const name of ["setItem", "removeItem"]) {
    const write = Storage.prototype[name];
    Storage.prototype[name] = function (key, ...text) {
      if (this === localStorage && fails(`${name} ${key}`))
        throw new DOMException("Full", "QuotaExceededError");
      write.call(this, key, ...text);
    };
  }

  // A step back would cancel the next opening.
  const go = history.go.bind(history);
  history.go = (steps) => phone.isCut || go(steps);

  const busy = new Set();
  let busyAt = 0;
  const done = (work) => busy.delete(work) && (busyAt = performance.now());
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...given) {
    const transaction = begin.apply(this, given);
    busy.add(transaction);
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => done(transaction));
    if (transaction.mode === "readwrite" && fails("the archive")) {
      transaction.commit = () => {};
      queueMicrotask(() => transaction.abort());
    }
    return transaction;
  };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => data.lifeline || done(this));
    }
    postMessage(message, ...rest) {
      busy.add(this);
      // Reading a file starts a second Python and writes nothing, so it is done once for each.
      if (message.file) {
        const file = new TextDecoder().decode(message.file.bytes);
        const known = sessionStorage.getItem(file);
        if (known) return this.dispatchEvent(new MessageEvent("message", JSON.parse(known)));
        this.addEventListener("message", ({ data }) => {
          if (data.answer) sessionStorage.setItem(file, JSON.stringify({ data }));
        });
      }
      super.postMessage(message, ...rest);
    }
    terminate() { done(this); super.terminate(); }
  };

  phone.until = async (what, isMet, patience) => {
    const deadline = performance.now() + patience;
    while (!phone.isCut && !isMet()) {
      if (performance.now() > deadline)
        throw new Error(`Waited for ${what} at: ${document.body.innerText}`);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  };
  phone.isAtRest = (since) => !busy.size && performance.now() > Math.max(since, busyAt) + 60;
}"""

# The taps are made in the page, where they cost nothing and stop as soon as the app is cut.
TAP = """([selector, patience]) => phone.until(selector, () => {
  const control = document.querySelector(selector);
  control?.click();
  return control;
}, patience)"""
PLAY_UNTIL = """([goal, controls, patience]) => phone.until(goal, () => {
  if (document.querySelector(goal)) return true;
  const control = controls && document.querySelector(controls);
  if (control && control !== phone.tapped) (phone.tapped = control).click();
  else if (!control) phone.tapped = null;
}, patience)"""
REST = """(patience) => {
  const since = performance.now();
  return phone.until("a rest", () => phone.isAtRest(since), patience);
}"""
REOPEN = """(opening) => {
  phone.isCut = true;
  sessionStorage.opening = JSON.stringify(opening);
}"""
EVERYTHING_STORED = """async () => {
  const result = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const all = [Object.entries(localStorage).sort()];
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const table of database.objectStoreNames) {
      const store = database.transaction(table).objectStore(table);
      all.push(await Promise.all([store.getAllKeys(), store.getAll()].map(result)));
    }
    database.close();
  }
  return JSON.stringify(all);
}"""


class Fault(NamedTuple):
    """That write alone is "refused", or the app is "cut" there. Write 0 never comes."""

    kind: str = "none"
    number: int = 0


class FailingPhone:
    def __init__(self, page, url, patience):
        self.page, self._url, self._patience = page, url, patience
        zone = {"timezoneId": "Asia/Tehran"}
        page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", zone)
        page.add_init_script(f"({INSTRUMENTS})({NOON_OF_NOWRUZ})")
        page.add_init_script(HURRY)
        page.goto(url)
        self.wait_for('[data-screen="home"]')

    def start_with(self, fault=None, **saves):
        """Opens Home on a phone that holds only these. A `fault` counts from the first write."""
        saves = {"settings": json.dumps(SETTINGS), "language": "1 en", **saves}
        saves["persistence"] = "1 told"
        self._open(saves=saves, fault=fault and fault._asdict())

    def reopen(self):
        """Closes the app, with no chance to write, and opens Home."""
        self._open()

    def _open(self, **opening):
        self.page.evaluate(REOPEN, opening)
        self.page.goto(self._url)
        self.wait_for('html[data-engine="ready"] [data-screen="home"]')

    def arm(self, fault):
        self.rest()
        self.page.evaluate("(fault) => { phone.fault = fault }", fault._asdict())

    def outcome(self):
        """The writes since the fault was armed, and the one that failed."""
        self.rest()
        return self.page.evaluate("() => [phone.writes, phone.failed]")

    def everything_stored(self):
        return self.page.evaluate(EVERYTHING_STORED)

    def tap(self, *controls):
        """Each is a selector, or the name of an action."""
        for control in controls:
            selector = control if "[" in control else f'[data-action="{control}"]'
            self.page.evaluate(TAP, [selector, self._patience])

    def go_home(self):
        self.page.evaluate("() => history.state.depth && history.go(-history.state.depth)")
        self.wait_for('[data-screen="home"]')

    def wait_for(self, goal):
        self.page.evaluate(PLAY_UNTIL, [goal, None, self._patience])

    def play_until(self, goal):
        self.page.evaluate(PLAY_UNTIL, [goal, f"{PLAYABLE}, {CONTINUE}", self._patience])

    def rest(self):
        """Until neither the engine nor the archive is at work."""
        self.page.evaluate(REST, self._patience)

    def texts(self, selector):
        return self.page.eval_on_selector_all(
            selector, "(all) => all.map((one) => one.textContent.trim())"
        )

    def values(self, attribute):
        read = "(all, name) => all.map((one) => one.getAttribute(name))"
        return self.page.eval_on_selector_all(f"[{attribute}]", read, attribute)
