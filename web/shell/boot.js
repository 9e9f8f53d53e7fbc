// Speaks when nothing else can: the browser is too old, or the page's own scripts did not load.
// So it is a classic script in the syntax of 2015, and the build writes every language's words into it.
// Being the first script to run, it also gives the engine its head start.

(() => {
  const WORDS = { old: "{{paragraphs:old}}", unloaded: "{{paragraphs:unloaded}}" };
  const NEEDED = ["WebAssembly", "Worker", "DecompressionStream", "HTMLDialogElement"];

  /**
   * @param {string} tag
   * @param {object} properties
   */
  function element(tag, properties) {
    return Object.assign(document.createElement(tag), properties);
  }

  /** @param {keyof typeof WORDS} cause */
  function explain(cause) {
    if (document.querySelector(".boot-failure")) return;
    const panel = element("div", { className: "boot-failure", innerHTML: WORDS[cause] });
    panel.setAttribute("role", "alert");
    panel.setAttribute("data-problem", cause);
    if (cause === "unloaded") {
      // "repair" makes the service worker prefer the host's page to the one that just failed.
      const href = `${location.search}${location.search ? "&" : "?"}repair${location.hash}`;
      const retry = element("a", {
        className: "button primary",
        href,
        innerHTML: "{{line:retry}}",
      });
      retry.setAttribute("data-action", "retry");
      panel.appendChild(retry);
    }
    document.documentElement.appendChild(panel);
  }

  const query = location.search.replace(/[?&]repair$/, "");
  if (query !== location.search)
    history.replaceState(null, "", location.pathname + query + location.hash);
  if (NEEDED.some((name) => !(name in window)) || !Array.prototype.toSorted) explain("old");

  /** @param {string} src */
  const run = (src) => document.head.appendChild(element("script", { type: "module", src }));
  const workers = navigator.serviceWorker;
  // biome-ignore lint/complexity/useOptionalChain: old browsers must be able to parse this file.
  if (workers && workers.controller) run("engine/early.js");
  // Otherwise watch-start.js first gets Home's files, in one request.
  if (!workers || workers.controller) run("main.js").setAttribute("data-needed", "");

  let started = false;
  const failed = () => started || explain("unloaded");
  addEventListener("belot:screen", () => {
    started = true;
    // Whatever failed was not needed after all.
    for (const panel of document.querySelectorAll('[data-problem="unloaded"]')) panel.remove();
  });
  addEventListener("belot:unloaded", failed);
  const onError = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLScriptElement && target.hasAttribute("data-needed")) failed();
  };
  addEventListener("error", onError, true);
})();
