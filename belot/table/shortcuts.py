"""The cards that may be played for a person who is alone against bots."""

from typing import NamedTuple

from belot.cards import Card
from belot.claim import winning_lead
from belot.table.offers import Seen
from belot.table.protocol import ShortcutKind


class Shortcut(NamedTuple):
    kind: ShortcutKind
    card: Card


def shortcut_for(game: Seen) -> Shortcut | None:
    """Never among several people, who would learn from it what a hand holds."""
    deal = game.record.deal
    if not game.offers.shortcuts or game.record.people != [deal.to_act] or not deal.bidding.trump:
        return None
    view = deal.view(game.record.people[0])
    if len(view.legal) == 1:
        return Shortcut("forced", view.legal[0])
    lead = winning_lead(view)
    return Shortcut("claim", lead) if lead else None
