"""Brings the record book up to date with the archive, a batch of matches at a time."""

from contextlib import suppress
from itertools import islice
from typing import get_args

from belot.errors import DAMAGED, Refusal
from belot.history.archive import RECORD, SUMMARY, archived_keys, texts_under
from belot.history.entry import Summary, read_summary
from belot.history.feats import feats_in
from belot.history.protocol import RecordLine, Records
from belot.history.record_book import (
    MATCHES_BETWEEN_COPIES,
    UNOPENED,
    RecordKind,
    books_in,
    keep_books,
    with_match,
)
from belot.json_text import read_json, write_json
from belot.record import record_from_text
from belot.store.store import Store

REPLAYED_AT_ONCE = 10


def read_more(store: Store, matches: int | None) -> Records:
    """If `matches` does not fit what was read, another tab has changed them, and it starts over."""
    books = books_in(store) or [UNOPENED]
    read, through = books[-1]["matches"], books[-1]["through"]
    batch = MATCHES_BETWEEN_COPIES - read % MATCHES_BETWEEN_COPIES
    unread = list(islice(archived_keys(store, after=through), batch + 1))
    if read and len(unread) <= batch and matches not in (None, read + len(unread)):
        keep_books(store, [])
        return read_more(store, None)
    summaries, book = _with_feats(store, unread[:batch]), books[-1]
    for key, summary in summaries.items():
        book = with_match(book, key, summary)
    if summaries:
        keep_books(store, [*books, book])
    lines = [
        RecordLine(kind=kind, achieved=book["records"].get(kind)) for kind in get_args(RecordKind)
    ]
    return Records(lines=lines, matches=book["matches"], isCounted=len(summaries) == len(unread))


def _with_feats(store: Store, keys: list[str]) -> dict[str, Summary | None]:
    """The first of these summaries. Those of an earlier release need a replay, so fewer will do."""
    summaries: dict[str, Summary | None] = {}
    lacking: dict[str, Summary] = {}
    for key, text in zip(keys, texts_under(store, SUMMARY, keys), strict=True):
        summary = summaries[key] = read_summary(text)
        if summary and summary.feats is None and len(summary.people) == 1 and not summary.is_pad:
            lacking[key] = summary
        if len(lacking) == REPLAYED_AT_ONCE:
            break
    for key, text in zip(lacking, texts_under(store, RECORD, list(lacking)), strict=True):
        with suppress(Refusal):  # A damaged match sets no record.
            feats = feats_in(record_from_text(text))
            stored = read_json(store.text(SUMMARY + key) or "", DAMAGED)
            store.write(SUMMARY + key, write_json({**stored, "feats": feats}))
            summaries[key] = lacking[key]._replace(feats=feats)
    return summaries
