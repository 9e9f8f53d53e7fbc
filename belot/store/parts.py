"""A document's place in a backup: how it is written there, and how it joins what a phone has."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypedDict

from belot.store.document import Document, Value
from belot.store.store import Store


class DisplaySettings(TypedDict):
    """The page's own settings. Those among `choices` may only take one of its values."""

    defaults: Mapping[str, object]
    choices: Mapping[str, list[str]]


class Arrival(NamedTuple):
    """One part of a backup, at the phone that imports it."""

    text: str
    is_accepted: bool  # the player has said yes to its offer
    is_first_play: bool  # this import has brought play to a phone that had none
    display: DisplaySettings


class PartOutcome(NamedTuple):
    """Both are codes of sentences. A part that `is_offered` is taken only if the player asks."""

    note: str | None = None
    fault: str | None = None
    is_offered: bool = False


class Part(NamedTuple):
    name: str  # in the file
    document: Document[Any]
    restore: Callable[[Store, Arrival], PartOutcome]
    export: Callable[[Store], str | None] | None = None  # where that is more than the document

    def exported(self, store: Store) -> str | None:
        if self.export:
            return self.export(store)
        value = store[self.document]
        return None if value == self.document.empty else self.document.write(value)


def merged_part(document: Document[Value], merge: Callable[[Value, Value], Value]) -> Part:
    def restore(store: Store, arrival: Arrival) -> PartOutcome:
        theirs, is_whole = document.salvaged(arrival.text)
        ours = store[document]
        store[document] = merge(ours, theirs)
        both = store[document]
        is_full = not {*document.holds(ours), *document.holds(theirs)} <= {*document.holds(both)}
        return PartOutcome(
            note=None if both == ours else document.key,
            fault="partMended" if not is_whole else "partFull" if is_full else None,
        )

    return Part(document.key, document, restore)
