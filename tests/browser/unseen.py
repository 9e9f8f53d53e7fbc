"""Spares the painter. Pages are laid out at their whole size, and a screenshot still has it all."""

from functools import cache


def unseen(page):
    """Its window shrinks to one pixel, until `set_viewport_size` changes the size."""
    _devtools(page).send("Emulation.setVisibleSize", {"width": 1, "height": 1})
    return page


def lay_out_unseen(page, width, height):
    """Changes the size, but not the window's, or Playwright's `viewport_size`."""
    screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
    _devtools(page).send(
        "Emulation.setDeviceMetricsOverride", screen | {"dontSetVisibleSize": True}
    )


@cache
def _devtools(page):
    return page.context.new_cdp_session(page)
