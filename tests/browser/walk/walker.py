"""Takes one open page from stop to stop, and looks at each at every size."""

import re
from pathlib import Path

from tests.browser.walk.stops import NAMES
from tools.harness.playing import axe_violations

# Designed at the first. Then tall, short and narrow phones, three on their side, tablet, desktop.
SIZES = [
    (360, 640),
    (390, 844),
    (412, 915),
    (360, 512),
    (320, 568),
    (640, 280),
    (802, 293),
    (640, 360),
    (768, 1024),
    (1280, 800),
]
_DETECTORS = Path(__file__).with_name("faults.js").read_text()
_LOOK = f"""async (wanted) => {{
  // A frame passes, so that whatever watches the size has answered.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
  {_DETECTORS}
  return faultsInSight(wanted);
}}"""
_OPEN = """async ({ screen, params, save, archive, settings }) => {
  const { go } = await import("./shell/router.js");
  const { changeSettings } = await import("./shell/settings.js");
  const { dismissNotice } = await import("./shell/notices.js");
  const { archiveFinished } = await import("./match/archiving.js");
  dispatchEvent(new Event("walk:next"));
  await go("lessons", {}, { replace: true });
  await archiveFinished();
  await (await import("./storage/archive.js")).clearArchive();
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  changeSettings({ ...settings, language: document.documentElement.lang, reducedMotion: true });
  for (const record of archive) {
    localStorage.setItem("belot:match", record);
    await archiveFinished();
  }
  if (save) localStorage.setItem("belot:match", save);
  for (const { dataset } of document.querySelectorAll("[data-notice]"))
    dismissNotice(dataset.notice);
  await go(screen, params, { replace: true });
}"""


def selector(word):
    return f'[data-action="{word}"]' if re.fullmatch(r"[a-z-]+", word) else word


def reach(page, stop):
    resize(page, SIZES[0])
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


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def faults_in_sight(page, main=()):
    wanted = {**page.viewport_size, "main": list(map(selector, main)), "names": NAMES}
    return page.evaluate(_LOOK, wanted)


def faults_at_every_size(page, main, pictures=None):
    """Each fault with the sizes at which it shows. `pictures` begins each screenshot's path."""
    found = {}
    for size in SIZES:
        name = "{}x{}".format(*size)
        resize(page, size)
        faults = faults_in_sight(page, main)
        if size == SIZES[0]:
            faults += [f"axe: {rule} {nodes}" for rule, nodes in axe_violations(page)]
        for fault in faults:
            found.setdefault(fault, []).append(name)
        if pictures:
            page.screenshot(path=f"{pictures}-{name}.png")
    return found
