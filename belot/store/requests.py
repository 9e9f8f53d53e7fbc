"""The request that brings Home's summaries up to date."""

from contextlib import suppress
from typing import TypedDict

from belot.errors import Refusal
from belot.routing import Reply, route
from belot.store.documents import KEYS, part_of
from belot.store.store import Store


class StaleSummaries(TypedDict):
    keys: list[str]


@route
def summarise(store: Store, request: StaleSummaries) -> Reply[None]:
    keys = [key for key in request["keys"] if key in KEYS]
    store.fetch(keys)
    for key in keys:
        with suppress(Refusal):  # Home draws nothing of a newer release's.
            store.summarise(part_of(key).document)
    return Reply()
