"""The archive of finished matches, and the running tally that changes in the same transaction."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Annotated, Literal, TypedDict

from belot.errors import DAMAGED, Refusal
from belot.history.entry import ArchiveEntry, read_summary
from belot.history.record_book import BOOKS, unread_from
from belot.history.rivalry import wins_in
from belot.json_text import read_json, write_json
from belot.shapes import checked
from belot.store.store import ARCHIVE, Store

RECORD = f"{ARCHIVE}record/"
SUMMARY = f"{ARCHIVE}summary/"
TALLY = f"{ARCHIVE}tally/all"

_COUNTED_AT_ONCE = 250
_Count = Annotated[int, range(10**9)]


class Tally(TypedDict):
    """The sum of the summaries, so that no screen reads them all. It can always be made again.

    While that goes on, it holds those up to the key `through`.
    """

    version: Literal[1]
    through: str | None
    matches: _Count
    counts: Mapping[str, _Count]
    pairs: Mapping[str, _Count]


UNCOUNTED = Tally(version=1, through="", matches=0, counts={}, pairs={})


def archived_keys(store: Store, prefix: str = "", after: str = "") -> Iterator[str]:
    """The oldest first."""
    keys = store.keys(SUMMARY + prefix, after and SUMMARY + after)
    return (key.removeprefix(SUMMARY) for key in keys)


def texts_under(store: Store, part: str, keys: Sequence[str]) -> list[str]:
    """Each RECORD or SUMMARY. An empty text stands for one that is not there."""
    store.fetch(part + key for key in keys)
    return [store.text(part + key) or "" for key in keys]


def entries_under(store: Store, keys: Sequence[str]) -> list[ArchiveEntry]:
    store.fetch([TALLY, BOOKS, *(part + key for key in keys for part in (RECORD, SUMMARY))])
    texts = zip(keys, *(texts_under(store, part, keys) for part in (RECORD, SUMMARY)), strict=True)
    return [ArchiveEntry(key=key, record=record, summary=summary) for key, record, summary in texts]


def add_entries(store: Store, entries: Iterable[ArchiveEntry]) -> None:
    """One that is there already is replaced."""
    _change(store, {entry["key"]: (entry["record"], entry["summary"]) for entry in entries})


def remove_entry(store: Store, key: str) -> None:
    store.must_last = True  # Whatever takes its place must not be held only in memory.
    _change(store, {key: (None, None)})


def tally_in(store: Store) -> Tally:
    text = store.text(TALLY)
    try:
        return checked(read_json(text or "", DAMAGED), Tally, DAMAGED)
    except Refusal:
        return UNCOUNTED


def count_more(store: Store, tally: Tally) -> Tally:
    """Takes an unfinished tally a batch further."""
    keys = list(islice(archived_keys(store, after=tally["through"] or ""), _COUNTED_AT_ONCE))
    through = keys[-1] if len(keys) == _COUNTED_AT_ONCE else None
    tally = {**_summed(tally, texts_under(store, SUMMARY, keys), []), "through": through}
    store.write(TALLY, write_json(tally))
    return tally


def _change(store: Store, texts: Mapping[str, tuple[str | None, str | None]]) -> None:
    before = entries_under(store, list(texts))
    tally = tally_in(store)
    counted = [old for old in before if tally["through"] is None or old["key"] <= tally["through"]]
    gone = [old["summary"] for old in counted if old["summary"] or old["record"]]
    come = [summary for old in counted if (summary := texts[old["key"]][1])]
    for key, (record, summary) in texts.items():
        store.write(RECORD + key, record)
        store.write(SUMMARY + key, summary)
    if texts:
        unread_from(store, min(texts))
    if not all(map(read_summary, gone)):  # Nobody can tell what a damaged one had added.
        store.write(TALLY, None)
    elif counted:
        store.write(TALLY, write_json(_summed(tally, come, gone)))


def _summed(tally: Tally, added: Sequence[str], removed: Sequence[str]) -> Tally:
    come, gone = ([*filter(None, map(read_summary, texts))] for texts in (added, removed))
    counts = Counter(tally["counts"])
    for summary in come:
        counts.update(summary.counts)
    for summary in gone:
        counts.subtract(summary.counts)
    return {
        **tally,
        "matches": tally["matches"] + len(added) - len(removed),
        "counts": +counts,
        "pairs": Counter(tally["pairs"]) + wins_in(come) - wins_in(gone),
    }
