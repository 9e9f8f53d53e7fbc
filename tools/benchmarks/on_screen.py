"""When a page's changes reached the screen, by Chromium's trace. A timer cannot tell."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page

CATEGORIES = [
    "blink.user_timing",
    "devtools.timeline",
    "disabled-by-default-devtools.timeline.frame",
]
Event = dict[str, Any]


class Screen:
    """Times are in milliseconds, on the page's own clock, which starts at the trace's `origin`."""

    def __init__(self, events: list[Event], mark: str) -> None:
        clock = next(event for event in events if event["name"] == mark)
        self.origin = origin = clock["ts"] / 1000 - clock["args"]["data"]["startTime"]
        own = [e | {"ts": e["ts"] / 1000 - origin} for e in events if e["pid"] == clock["pid"]]
        own.sort(key=lambda event: event["ts"])
        shown = {
            e["args"]["id"]: e["ts"] for e in own if e["name"] == "AnimationFrame::Presentation"
        }
        self._drawings: list[tuple[float, float]] = [
            (end, shown[start["args"]["id"]])
            for start, end in _spans(own, "AnimationFrame")
            if start["args"]["id"] in shown
        ]
        self._frames: list[tuple[float, float]] = [
            (start["ts"], end)
            for start, end in _spans(own, "PipelineReporter")
            if start["args"]["frame_reporter"]["state"].startswith("STATE_PRESENTED")
        ]

    def change(self, made_at: float) -> float:
        """When a change to the document was first shown."""
        return min(shown for drawn, shown in self._drawings if drawn >= made_at)

    def moment(self, time: float) -> float:
        """When running animations were first shown as they are at `time`."""
        return min(shown for begun, shown in self._frames if begun >= time)


@contextmanager
def traced(*pages: Page) -> Iterator[dict[Page, Screen]]:
    """Its screens are there once the block has ended. The pages must share a browser."""
    browser = pages[0].context.browser
    assert browser is not None
    screens: dict[Page, Screen] = {}
    browser.start_tracing(categories=CATEGORIES)
    yield screens
    marks = {page: f"clock {place}" for place, page in enumerate(pages)}
    for page, mark in marks.items():
        page.evaluate("(name) => void performance.mark(name)", mark)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    screens |= {page: Screen(events, mark) for page, mark in marks.items()}


def _spans(events: list[Event], name: str) -> Iterator[tuple[Event, float]]:
    """Each one's opening event, and the time of its end."""
    begun: dict[str, Event] = {}
    for event in events:
        if event["name"] == name and event["ph"] == "b":
            begun[event["id2"]["local"]] = event
        elif event["name"] == name and event["ph"] == "e" and event["id2"]["local"] in begun:
            yield begun.pop(event["id2"]["local"]), event["ts"]
