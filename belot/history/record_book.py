"""A player's records up to some match of the archive, and their stored form (docs/formats.md).

A run of wins depends on the order of the matches, so none can be taken out as from a sum. Earlier
states of the book are kept instead, and a change sends it back to the last one before that match.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from belot.errors import DAMAGED, Refusal
from belot.history.entry import Summary, are_of_one_match
from belot.json_text import read_json, write_json
from belot.seats import team_of
from belot.shapes import checked
from belot.store.store import ARCHIVE, Store

BOOKS = f"{ARCHIVE}tally/records"
MATCHES_BETWEEN_COPIES = 250

_STATES_KEPT = 4
_Count = Annotated[int, range(10**9)]

RecordKind = Literal["capots", "bestDeal", "comeback", "winningRun"]


class Achieved(TypedDict):
    """A record's figure, and the match that set it or last added to it. `deal` counts from 0."""

    figure: _Count
    key: str
    started: int
    deal: _Count | None


class RecordBook(TypedDict):
    """It has read so many `matches`, up to the key `through`. `wins` is the run that goes on,
    and `capots` are the deals of the last match that have been counted as such.
    """

    through: str
    matches: _Count
    wins: _Count
    capots: list[_Count]
    records: dict[str, Achieved]


class _Stored(TypedDict):
    version: Literal[1]
    books: list[RecordBook]


UNOPENED = RecordBook(through="", matches=0, wins=0, capots=[], records={})


def with_match(book: RecordBook, key: str, match: Summary | None) -> RecordBook:
    """Only a match alone against the bots counts. Of equal records, the first stands.

    Two endings of a match share their first deals, so nothing in them is counted twice.
    """
    is_repeat = are_of_one_match(key, book["through"])
    counted = book["capots"] if is_repeat else []
    book = {**book, "through": key, "matches": book["matches"] + 1, "capots": counted}
    if match is None or match.feats is None:
        return book
    wins = book["wins"]
    if not is_repeat:
        wins = wins + 1 if match.winner == team_of(match.people[0]) else 0
    records = dict(book["records"])
    capots = [deal for deal in match.feats["capots"] if deal not in counted]
    so_far = {kind: achieved["figure"] for kind, achieved in records.items()}
    score, best_deal = match.feats["bestDeal"]
    figures: dict[RecordKind, tuple[int, int | None]] = {
        "capots": (so_far.get("capots", 0) + len(capots), max(capots, default=None)),
        "bestDeal": (score, best_deal),
        "comeback": (match.feats["comeback"], None),
        "winningRun": (wins, None),
    }
    for kind, (figure, deal) in figures.items():
        if figure > so_far.get(kind, 0):
            records[kind] = Achieved(figure=figure, key=key, started=match.started, deal=deal)
    return {**book, "wins": wins, "capots": [*counted, *capots], "records": records}


def books_in(store: Store) -> list[RecordBook]:
    """The latest last. What cannot be read is worked out again."""
    try:
        return checked(read_json(store.text(BOOKS) or "", DAMAGED), _Stored, DAMAGED)["books"]
    except Refusal:
        return []


def keep_books(store: Store, books: Sequence[RecordBook]) -> None:
    copies = [book for book in books[:-1] if book["matches"] % MATCHES_BETWEEN_COPIES == 0]
    kept = [*copies, *books[-1:]][-_STATES_KEPT:]
    store.write(BOOKS, write_json(_Stored(version=1, books=kept)) if kept else None)


def unread_from(store: Store, key: str) -> None:
    """The match under this key has come, changed or gone."""
    keep_books(store, [book for book in books_in(store) if book["through"] < key])
