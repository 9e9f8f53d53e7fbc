"""Requests that only put what is stored in order. Every start of the engine makes them."""

from contextlib import suppress
from typing import TypedDict

from belot.errors import Refusal
from belot.session.documents import KEYS, part_of
from belot.session.routes import Reply, route
from belot.store.store import Store
from belot.table.saved_match import SAVED_MATCH, saved_match


class StaleSummaries(TypedDict):
    keys: list[str]


@route
def examine_save(store: Store) -> Reply[None]:
    """Sets aside a match that cannot be read, and leaves a sound one replayed for Resume."""
    if saved_match(store):
        store.summarise(SAVED_MATCH)
    return Reply()


@route
def summarise(store: Store, request: StaleSummaries) -> Reply[None]:
    keys = [key for key in request["keys"] if key in KEYS]
    store.fetch(keys)
    for key in keys:
        with suppress(Refusal):  # Home draws nothing of a newer release's.
            store.summarise(part_of(key).document)
    return Reply()
