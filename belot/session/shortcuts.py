"""The cards that may be played for a person who is alone against bots."""

from typing import NamedTuple

from belot.cards import Card
from belot.claim import winning_lead
from belot.record import Record
from belot.session.protocol.table import ShortcutKind
from belot.view import View


class Shortcut(NamedTuple):
    kind: ShortcutKind
    card: Card


def shortcut_for(record: Record, view: View) -> Shortcut | None:
    """Never among several people, who would learn from it what a hand holds, nor in a lesson."""
    if record.people != [view.seat] or record.kind == "lesson" or view.trump is None:
        return None
    if len(view.legal) == 1:
        return Shortcut("forced", view.legal[0])
    lead = winning_lead(view)
    return Shortcut("claim", lead) if lead else None
