"""For what is on the screen only for a moment, which a busy machine would let a test miss."""

import json

# The press skips the pause that is under way.
BOTS_WAIT_FOR_A_FINGER = """window.belotPace = 1000;
addEventListener("pointerdown", (press) => {
  if (press.pointerType === "touch") window.belotPace = 0;
}, true);"""

_NOTE_SIGHTS = """(selector) => {
  const texts = ((window.sights ??= {})[selector] = new Set());
  new MutationObserver(() => {
    for (const part of document.querySelectorAll(selector)) texts.add(part.textContent.trim());
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}"""
_WAS_SEEN = "([selector, pattern]) => [...sights[selector]].some((text) => text.match(pattern))"
_HOLD = """(selector) => {
  let usual = window.belotPace;
  Object.defineProperty(window, "belotPace", {
    configurable: true,
    get: () => (document.querySelector(selector) ? 1000 : usual),
    set: (pace) => { usual = pace; },
  });
}"""


def look_out_for(page, selector):
    """Returns a function that waits until it has been seen, with a text that fits a pattern."""
    _from_now_on(page, _NOTE_SIGHTS, selector)

    def expect_seen(pattern=""):
        page.wait_for_function(_WAS_SEEN, arg=[selector, pattern])

    return expect_seen


def hold_pauses_while(page, selector):
    """A pause of the table's that begins with this on the screen lasts until it is skipped."""
    _from_now_on(page, _HOLD, selector)


def _from_now_on(page, function, selector):
    page.evaluate(function, selector)
    page.add_init_script(f"({function})({json.dumps(selector)})")
