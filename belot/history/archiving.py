"""Brings finished matches to the archive, and takes them out again. Every step may be repeated."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from belot.errors import Refusal
from belot.history.archive import (
    RECORD,
    add_entries,
    archived_keys,
    entries_under,
    remove_entry,
    texts_under,
)
from belot.history.entry import ArchiveEntry, entry_for, key_of, key_prefix, read_summary
from belot.ladder.wins import LADDER, earned_by
from belot.progress.counting import forget_match, keep_notes
from belot.record import Record, continues, record_from_text, record_to_data
from belot.settings import is_coach_on
from belot.store.store import Store
from belot.table.ending import is_finished_match, played_out
from belot.table.saved_match import SAVED_MATCH, finished_matches, saved_match


def archive_finished(store: Store) -> bool:
    """Archives each finished match, and says whether it could. A ladder win is kept anyway."""
    waiting = [(place, played_out(record)) for place, record in finished_matches(store)]
    for _, record in waiting:
        if (stars := earned_by(record)).won:
            with suppress(Refusal):  # A newer release's ladder is left as it is.
                store[LADDER] = store[LADDER].joined(stars)
    try:
        new = [record for _, record in waiting if not is_archived(store, record)]
    except Refusal:
        return not waiting
    for record in new if new and is_coach_on(store) else ():
        with suppress(Refusal):
            keep_notes(store, record, None)
    if new:
        add_entries(store, map(entry_for, new))
    for place, _ in waiting:
        if place is not SAVED_MATCH:
            store[place] = None
    return True


def is_archived(store: Store, record: Record) -> bool:
    (entry,) = entries_under(store, [_key(record)])
    return bool(entry["record"] and read_summary(entry["summary"]))


def add_imported(store: Store, entries: Sequence[ArchiveEntry]) -> bool:
    """Gives whether the match in play has gone, since it was played to its end on another phone."""
    saved, ending = saved_match(store), None
    if saved and not is_finished_match(saved):
        prefix = key_prefix(saved.started, saved.id)
        texts = [entry["record"] for entry in entries if entry["key"].startswith(prefix)]
        ending = _continuing(saved, texts + texts_under(store, RECORD, endings_of(store, saved)))
    if ending is None:
        add_entries(store, entries)
        return False
    # The ending takes its place first, so that no cut leaves the match to be finished again.
    store[SAVED_MATCH] = ending
    add_entries(store, entries)
    store[SAVED_MATCH] = None
    return True


def _continuing(saved: Record, texts: Iterable[str]) -> Record | None:
    for text in texts:
        with suppress(Refusal):
            if continues(ending := record_from_text(text), saved):
                return ending
    return None


def endings_of(store: Store, record: Record) -> list[str]:
    return list(archived_keys(store, key_prefix(record.started, record.id)))


def delete_match(store: Store, key: str) -> None:
    """Its entry goes last: if this is cut, the match is still there to be deleted."""
    started = key.partition("-")[0]
    is_only_ending = set(archived_keys(store, f"{started}-")) <= {key}
    for place, record in list(finished_matches(store)):
        if _key(played_out(record)) == key:
            store[place] = None
    if is_only_ending and started.isdecimal():
        forget_match(store, int(started))
    remove_entry(store, key)


def _key(record: Record) -> str:
    return key_of(record_to_data(record))
