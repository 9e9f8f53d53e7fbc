"""Brings a row of the stored `challenges` from version 1 to version 2 (docs/formats.md)."""

import re
from contextlib import suppress
from typing import Annotated, Any, TypedDict

from belot.errors import DAMAGED, Refusal
from belot.json_text import read_json
from belot.shapes import checked, fits
from belot.sharing.challenge import TIMES
from belot.store.document import Salvage

_ASSISTED = re.compile(r'"assisted": ?true|^v1(\.[^.]*){3}\.[0-3]{2}a')  # a record, or a link
_Time = Annotated[int, TIMES]


class _Source(TypedDict):
    source: str
    challenge: str


class _FirstAttempt(TypedDict):
    started: _Time
    origin: _Source


def upgraded(row: dict[str, Any], salvage: Salvage, order: int) -> dict[str, Any]:
    """Version 1 kept no time at which a deck was seen, only the rows' `order`."""
    sent, results = (_texts(row.get(name, []), salvage) for name in ("sent", "results"))
    received = row["received"] if "received" in row else _link_tried(row.get("attempt"), sent)
    times = received.values() if isinstance(received, dict) else ()
    return {
        **row,
        "seen": max([order, *(time for time in times if fits(time, _Time))]),
        "sent": sent,
        # It let an assisted replay take the place of the result that was sent.
        "results": sorted(sent + results, key=lambda result: bool(_ASSISTED.search(result))),
        "received": received,
    }


def _texts(by_seat: object, salvage: Salvage) -> list[str]:
    return salvage.rows([*by_seat.values()] if isinstance(by_seat, dict) else by_seat, str)


def _link_tried(attempt: object, sent: list[str]) -> dict[str, int]:
    """The first release kept no friend's link, but the record of a try at one holds it."""
    with suppress(Refusal):
        text = attempt if isinstance(attempt, str) else ""
        stored = checked(read_json(text, DAMAGED), _FirstAttempt, DAMAGED)
        link = stored["origin"]["challenge"]
        if stored["origin"]["source"] == "link" and link not in sent:
            return {link: stored["started"]}
    return {}
