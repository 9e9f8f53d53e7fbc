"""One running Python for all tabs of the `installed` phone, since starting it is half of a load.

It is the game's own worker, started from its snapshot. The engine keeps nothing between requests,
so a tab cannot tell that others have used it.
"""

import json

# For a tab that stays open. The worker answers in the order in which it was asked.
START = """async (patience) => {
  const { id } = await (await import("./offline/cache.js")).currentRelease();
  const worker = new Worker("engine/worker.js", { type: "module" });
  const greeting = JSON.stringify({ record: null, request: { type: "ping" } });
  const snapshot = { release: id, isTrusted: true };
  worker.postMessage({ python: id, touchPoints: navigator.maxTouchPoints, greeting, snapshot });
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => data.lifeline || (data.restored ? resolve : reject)(data);
    worker.onerror = AbortSignal.timeout(patience).onabort = reject;
  });

  const tabs = new BroadcastChannel("shared engine"), waiting = [];
  const known = new Map();
  tabs.onmessage = ({ data: { from, request, remembers } }) => {
    if (remembers && known.has(request))
      return tabs.postMessage({ to: from, report: known.get(request) });
    waiting.push({ from, request, remembers });
    worker.postMessage(request);
  };
  worker.onmessage = ({ data: report }) => {
    const { from, request, remembers } = waiting.shift();
    if (remembers) known.set(request, report);
    tabs.postMessage({ to: from, report });
  };
  window.kept = [tabs, worker];
}"""
# A file is still read by a Python of its own.
_STAND_IN = """(remembers) => {
  if (!location.host) return;
  const RealWorker = Worker;
  window.Worker = class extends EventTarget {
    #id = Math.random();
    #engine = new BroadcastChannel("shared engine");
    #given;
    #reader;
    constructor(...given) {
      super();
      if (!String(given[0]).endsWith("engine/worker.js")) return new RealWorker(...given);
      this.#given = given;
      this.addEventListener("message", (event) => this.onmessage(event));
      this.#engine.onmessage = ({ data }) => data.to === this.#id && this.#tell(data.report);
    }
    postMessage(message, handedOver) {
      const request = message.greeting ?? message;
      if (!message.file) return this.#engine.postMessage({ from: this.#id, request, remembers });
      this.#reader = new RealWorker(...this.#given);
      this.#reader.onmessage = ({ data }) => this.#tell(data);
      this.#reader.onerror = this.onerror;
      this.#reader.postMessage(message, handedOver);
    }
    terminate() {
      this.#engine.close();
      this.#reader?.terminate();
    }
    #tell(data) {
      this.dispatchEvent(new MessageEvent("message", { data }));
    }
  };
}"""


def use(page, *, remembers=False):
    """From its next load on. With `remembers`, a repeated request is not worked again."""
    page.add_init_script(f"({_STAND_IN})({json.dumps(remembers)})")
