"""Requests that ask what a new player is due."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict, get_args

from belot.errors import Refusal
from belot.newcomer.experience import has_history, has_played_first_matches, is_among_first_matches
from belot.newcomer.told import TOLD
from belot.record import Record
from belot.routing import Reply, route
from belot.store.store import Store
from belot.table.protocol import TipRule


class TipRequest(TypedDict):
    """The rules of a frame's tips, in their order."""

    rules: list[TipRule]


class DueTip(TypedDict):
    """The `rule` to explain now, if any, and those that are `left` to ask about later."""

    rule: TipRule | None
    left: Sequence[TipRule]


@route
def take_tip(store: Store, request: TipRequest) -> Reply[DueTip]:
    left = _still_to_tell(store)
    rule = next((rule for rule in request["rules"] if rule in left), None)
    if rule:
        store[TOLD] = (*store[TOLD], rule)
    return Reply(data=DueTip(rule=rule, left=[other for other in left if other != rule]))


@route
def is_early_match(store: Store, record: Record) -> Reply[bool]:
    """In a player's first matches, the coach gives advice in place of costs."""
    return Reply(data=is_among_first_matches(store, record))


def _still_to_tell(store: Store) -> list[TipRule]:
    """Tips begin only on a phone with no history, and then go on through the first matches."""
    with suppress(Refusal):  # Whoever has a newer release's data is no newcomer.
        told = store[TOLD]
        left = [rule for rule in get_args(TipRule) if rule not in told]
        if left and not (has_played_first_matches(store) if told else has_history(store)):
            return left
    return []
