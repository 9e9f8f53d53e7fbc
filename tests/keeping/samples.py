"""Stored texts for a phone to start from."""

import json

from belot.daily.dates import shifted
from tests.daily.player import NOWRUZ, time_at
from tools.builder import ROOT


def fixture(name):
    return (ROOT / "tests/fixtures" / name).read_text("utf-8").strip()


def days_until(last, count):
    """Each finished on time. They have the moves of one date, so only that one can be scored."""
    day = json.loads(fixture("daily-v1.json"))["days"][NOWRUZ]
    dates = [shifted(last, -back) for back in reversed(range(count))]
    return {date: day | {"begun": time_at(date)} for date in dates}


def diary_of(days, **fields):
    return json.dumps({"version": 1, "name": "", "days": days, "friends": [], **fields})


def as_version_2(ledger):
    """What a ledger of version 1 becomes: its deals were priced by the first measure."""
    return ledger | {"version": 2, "deals": [[*deal, 1] for deal in ledger["deals"]]}
