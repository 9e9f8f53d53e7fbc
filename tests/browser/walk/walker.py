"""Takes one open page from stop to stop, and looks at each at every size."""

import re
from pathlib import Path

from tests.browser.sizes import DESIGNED_AT, LOWEST, NARROWEST, SIZES
from tests.browser.unseen import lay_out_unseen
from tests.browser.walk.stops import NAMES
from tools.builder import ROOT
from tools.harness.playing import axe_violations

_FIRST_SHEETS = re.findall(r'"stylesheet" href="(.+?)"', (ROOT / "web/index.html").read_text())
_DETECTORS = Path(__file__).with_name("faults.js").read_text()
_LOOK = f"""async (wanted) => {{
  // A frame passes, so that whatever watches the size has answered.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
  window.lookForFaults ??= {_DETECTORS};
  return lookForFaults(wanted);
}}"""
# Chromium draws nothing this faint. What lies under a dialog is checked at a stop of its own.
_SPARE_THE_PAINTER = """(spares) => {
  document.documentElement.style.opacity = spares ? 0.0001 : "";
  document.querySelector("main").hidden = spares && !!document.querySelector("body > :modal");
}"""
_OPEN = """async ({ screen, params, save, archive, settings }) => {
  const { go } = await import("./shell/router.js");
  const { changeSettings } = await import("./shell/settings.js");
  const { dismissNotice } = await import("./shell/notices.js");
  const { archiveFinished } = await import("./match/archiving.js");
  dispatchEvent(new Event("walk:next"));
  // The same cards on every walk.
  let state = 7920;
  crypto.getRandomValues = (numbers) => {
    for (const place of numbers.keys()) {
      state = (state * 48271) % 2147483647;
      numbers[place] = state >> 8;
    }
    return numbers;
  };
  await go("lessons", {}, { replace: true });
  await archiveFinished();
  await (await import("./storage/archive.js")).clearArchive();
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  const language = document.documentElement.lang;
  changeSettings({ coach: false, tips: false, ...settings, language, reducedMotion: true });
  for (const record of archive) {
    localStorage.setItem("belot:match", record);
    await archiveFinished();
  }
  if (save) localStorage.setItem("belot:match", save);
  for (const { dataset } of document.querySelectorAll("[data-notice]"))
    dismissNotice(dataset.notice);
  await go(screen, params, { replace: true });
}"""

# The page keeps every sheet that it has loaded. This leaves what a reload of this screen would.
_CLEAN_STYLES = """async (firstSheets) => {
  const { SCREENS } = await import("./screens.js");
  const { loadScreen } = await import("./shell/screen-loader.js");
  const { screen, params } = history.state;
  const { styles = [] } = await loadScreen(screen, SCREENS[screen], params);
  const isLoadedLater = (link) => !firstSheets.includes(link.getAttribute("href"));
  const earlier = [...document.querySelectorAll('link[rel="stylesheet"]')].filter(isLoadedLater);
  const own = [...new Set(styles)].map((name) =>
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${name}.css` }));
  document.head.append(...own);
  await Promise.all(own.map((link) => new Promise((loaded) => { link.onload = loaded; })));
  for (const { sheet } of earlier) sheet.disabled = true;
  const restore = () => {
    for (const link of own) link.remove();
    for (const { sheet } of earlier) sheet.disabled = false;
  };
  addEventListener("walk:next", restore, { once: true });
}"""
_NOTICE = "(isShown) => dispatchEvent(new Event(isShown ? 'belot:unsaved' : 'belot:saved'))"
# With everything scrolled to its top, nothing has a reason to lie under a notice.
_UNDER_THE_NOTICE = """() => {
  scrollTo(0, 0);
  const shelf = document.getElementById("notices").getBoundingClientRect();
  const hasText = (part) =>
    [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
  const meets = ({ left, right, top, bottom }) =>
    Math.min(right, shelf.right) - Math.max(left, shelf.left) > 2 &&
    Math.min(bottom, shelf.bottom) - Math.max(top, shelf.top) > 2;
  return [...document.querySelectorAll("main *")]
    .filter((part) => part.matches("button, a, input, h1") || hasText(part))
    .filter((part) => !part.closest("[inert]") && meets(part.getBoundingClientRect()))
    .map((part) => `covered: ${part.dataset.action ?? part.textContent.trim().slice(0, 24)}`);
}"""


def selector(word):
    return f'[data-action="{word}"]' if re.fullmatch(r"[a-z-]+", word) else word


def reach(page, stop):
    resize(page, DESIGNED_AT)
    opening = ("screen", "params", "save", "archive", "settings")
    page.evaluate(_OPEN, {name: getattr(stop, name) for name in opening})
    for step in stop.steps:
        if "=>" in step:
            page.evaluate(step)
        else:
            ready = f'{selector(step)}:not(:disabled, [aria-disabled="true"])'
            page.locator(ready).first.evaluate("(control) => control.click()")
    page.wait_for_selector(selector(stop.shows))
    if not stop.dialog:
        page.wait_for_selector(f'[data-screen="{stop.arrives or stop.screen}"]', state="attached")
    page.evaluate(_CLEAN_STYLES, _FIRST_SHEETS)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def faults_in_sight(page, main=()):
    return _look(page, main, **page.viewport_size, isFirst=True, isLast=True)


def faults_at_every_size(page, main, pictures=None, *, sizes=SIZES, with_axe=True):
    """Each fault with the sizes at which it shows. `pictures` begins each screenshot's path."""
    resize(page, DESIGNED_AT)
    violations = axe_violations(page) if with_axe else []
    found = {f"axe: {rule} {nodes}": [_name(DESIGNED_AT)] for rule, nodes in violations}
    page.evaluate(_SPARE_THE_PAINTER, not pictures)
    for size in sizes:
        (resize if pictures else _lay_out)(page, size)
        ends = {"isFirst": size == sizes[0], "isLast": size == sizes[-1]}
        for fault in _look(page, main, width=size[0], height=size[1], **ends):
            found.setdefault(fault, []).append(_name(size))
        if pictures:
            page.screenshot(path=f"{pictures}-{_name(size)}.png")
    if not pictures:
        page.evaluate(_SPARE_THE_PAINTER, False)
        _lay_out(page, DESIGNED_AT)
    return found


def faults_under_a_notice(page, main, pictures=None):
    """Like `faults_at_every_size`, at the two sizes where a notice leaves least room."""
    found = {}
    page.evaluate(_NOTICE, True)
    page.evaluate(_SPARE_THE_PAINTER, not pictures)
    # On the lowest screen, all but the first of the main controls may need scrolling to.
    for size, wanted in ((NARROWEST, main), (LOWEST, main[:1])):
        (resize if pictures else _lay_out)(page, size)
        page.evaluate("async () => { await new Promise(requestAnimationFrame) }")
        faults = _look(page, wanted, width=size[0], height=size[1], isFirst=True, isLast=True)
        if pictures:
            page.screenshot(path=f"{pictures}-notice-{_name(size)}.png")
        for fault in faults + page.evaluate(_UNDER_THE_NOTICE):
            found.setdefault(f"under a notice, {fault}", []).append(_name(size))
    page.evaluate(_NOTICE, False)
    if not pictures:
        page.evaluate(_SPARE_THE_PAINTER, False)
        _lay_out(page, DESIGNED_AT)
    return found


def _name(size):
    return "{}x{}".format(*size)


def _look(page, main, **wanted):
    return page.evaluate(_LOOK, {**wanted, "main": list(map(selector, main)), "names": NAMES})


def _lay_out(page, size):
    lay_out_unseen(page, *size)
