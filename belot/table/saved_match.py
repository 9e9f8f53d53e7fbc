"""The match in play. A finished one stays until its result has been seen."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from belot.errors import Refusal
from belot.record import (
    MAX_RECORD_CHARACTERS,
    RECORD_VERSION,
    Record,
    record_from_text,
    record_to_text,
)
from belot.seats import team_of
from belot.store.document import Document
from belot.store.store import Store
from belot.table.ending import is_finished_match

PENDING = "pending:"  # numbered copies of finished matches that the archive may not have yet
# A release's id or "-", and then the key of a match that was set aside as a newer release's.
_AWAITING_UPDATE = "awaiting-update"
_REPLAYS_KEPT = 3

# So that an action costs no more in the last deal than in the first.
_replays: dict[str, Record] = {}


class MatchSummary(TypedDict):
    """For Home's Resume. The team of this phone's first person is `ours`."""

    id: str
    finished: bool
    ours: int
    theirs: int
    isAlone: bool


def read_record(text: str) -> Record:
    return _remembered(text, _replays.get(text) or record_from_text(text))


def write_record(record: Record) -> str:
    text = record_to_text(record)
    _remembered(text, record)
    return text


def _remembered(text: str, record: Record) -> Record:
    _replays.pop(text, None)
    _replays[text] = record
    if len(_replays) > _REPLAYS_KEPT:
        del _replays[next(iter(_replays))]
    return record


def _summary(record: Record | None) -> MatchSummary:
    assert record
    totals, team = record.match.totals, team_of(record.people_here[0])
    return MatchSummary(
        id=record.id,
        finished=is_finished_match(record),
        ours=totals[team],
        theirs=totals[1 - team],
        isAlone=len(record.people_here) == 1,
    )


def record_document(key: str) -> Document[Record | None]:
    return Document(
        key=key,
        version=RECORD_VERSION,
        most_characters=MAX_RECORD_CHARACTERS,
        empty=None,
        read=lambda text, _: read_record(text),
        write=lambda record: write_record(record) if record else "",
    )


def deal_document(key: str) -> Document[Record | None]:
    """For a single deal in play, kept apart from the longer document that it belongs to."""
    return replace(record_document(key), makes_way=True)


SAVED_MATCH = replace(record_document("match"), for_home=_summary)


def saved_match(store: Store) -> Record | None:
    """A newer release's match makes way for play, and comes back once a release can read it."""
    try:
        return store[SAVED_MATCH] or _taken_back(store)
    except Refusal:
        store.write(_AWAITING_UPDATE, f"- {store.set_aside(SAVED_MATCH.key, 'newer')}")
        return None


def begin_match(store: Store, record: Record, abandoning: str | None) -> None:
    """An unfinished match is replaced only if the player has agreed to lose it, by its id."""
    saved = saved_match(store)
    if saved and is_finished_match(saved):
        keep_for_archive(store, saved)
    elif saved and saved.id != abandoning:
        raise Refusal("match_in_the_way", id=saved.id)
    store[SAVED_MATCH] = record


def save_move(store: Store, before: Record, after: Record) -> None:
    if store[SAVED_MATCH] != before:
        raise Refusal("changed_elsewhere")
    store[SAVED_MATCH] = after


def keep_for_archive(store: Store, record: Record) -> None:
    store.keep_copy(PENDING, record_to_text(record))


def finished_matches(store: Store) -> Iterator[tuple[Document[Record | None], Record]]:
    """Finished matches that are still in localStorage, each with its document."""
    saved, keys = saved_match(store), list(store.keys(PENDING))
    for copy in map(record_document, keys):
        with suppress(Refusal):  # A newer release's waits where it is.
            record = store[copy]
            if record and is_finished_match(record):
                yield copy, record
            elif record:
                store.set_aside(copy.key, "damaged")
    if saved and is_finished_match(saved):
        yield SAVED_MATCH, saved


def _taken_back(store: Store) -> Record | None:
    awaiting = store.text(_AWAITING_UPDATE)
    if awaiting is None:
        return None
    key = awaiting.rpartition(" ")[2]
    try:
        record = read_record(store.text(key) or "")
    except Refusal:
        return None
    store[SAVED_MATCH] = record
    store.write(_AWAITING_UPDATE, None)
    store.write(key, None)
    return record
