"""Brings a match's ending to each person who played in it, whenever their phone next links."""

from contextlib import suppress

from belot.errors import Refusal
from belot.history.archive import RECORD, SUMMARY, archived_keys, texts_under
from belot.history.entry import key_prefix
from belot.record import Record, record_from_text
from belot.room.memory import HOST_MEMORY, MOST_OWED, Owed
from belot.room.messages import KnownMatch
from belot.room.seats import HOST_TOKEN
from belot.room.sitting import person_of
from belot.room.telling import public_record
from belot.store.store import Store, listing_of
from belot.table.ending import is_finished_match, played_out
from belot.table.saved_match import finished_matches, saved_match
from belot.table.sitters import holder_of, sitters_in


def note_players(store: Store, record: Record) -> None:
    """It is a person's match from their first move, or once they go on with it on one phone."""
    host = person_of(HOST_TOKEN, record.id)
    seats = {it["person"]: it["seat"] for it in sitters_in(record) if it["played"]}
    if record.own_seat is None:
        holders = filter(None, (holder_of(record, seat) for seat in record.people))
        seats |= {holder["person"]: holder["seat"] for holder in holders}
    seats.pop(host, None)
    others = [owed for owed in store[HOST_MEMORY].owed if owed["match"] != record.id]
    _keep(store, [*others, Owed(match=record.id, started=record.started, seats=seats)])


def note_received(store: Store, token: str, match_id: str | None) -> bool:
    """Whether that is news."""
    before, person = store[HOST_MEMORY].owed, person_of(token, match_id or "")
    after: list[Owed] = [
        {**owed, "seats": {other: seat for other, seat in owed["seats"].items() if other != person}}
        for owed in before
    ]
    _keep(store, after)
    return store[HOST_MEMORY].owed != before


def ending_for(store: Store, token: str, current: Record | None) -> KnownMatch | None:
    """The oldest that this phone lacks. A match that was given up, or deleted, has none."""
    for owed in store[HOST_MEMORY].owed:
        seat = owed["seats"].get(person_of(token, owed["match"]))
        if seat is not None and (record := _ending(store, owed, current)):
            return KnownMatch(seat=seat, record=record, deal=None)
    return None


def forget_given_up(store: Store) -> None:
    """Otherwise every message would look for their endings."""
    owed = store[HOST_MEMORY].owed
    here = {record.id for record in (saved_match(store), *_waiting(store)) if record}
    elsewhere = [it for it in owed if it["match"] not in here and "record" not in it]
    with suppress(Refusal):
        store.fetch(listing_of(SUMMARY + _prefix(it)) for it in elsewhere)
        gone = [it for it in elsewhere if not any(archived_keys(store, _prefix(it)))]
        _keep(store, [it for it in owed if it not in gone])


def _ending(store: Store, owed: Owed, current: Record | None) -> str | None:
    if "record" in owed:
        return owed["record"]
    if current and current.id == owed["match"]:
        return public_record(current) if current.is_over else None
    for record in (*_waiting(store), saved_match(store)):
        if record and record.id == owed["match"]:
            return public_record(played_out(record)) if is_finished_match(record) else None
    with suppress(Refusal):
        for text in texts_under(store, RECORD, list(archived_keys(store, _prefix(owed)))):
            return public_record(record_from_text(text))
    return None


def _waiting(store: Store) -> list[Record]:
    return [record for _, record in finished_matches(store)]


def _prefix(owed: Owed) -> str:
    return key_prefix(owed["started"], owed["match"])


def _keep(store: Store, owed: list[Owed]) -> None:
    waiting = tuple(each for each in owed if each["seats"])[-MOST_OWED:]
    store[HOST_MEMORY] = store[HOST_MEMORY]._replace(owed=waiting)
