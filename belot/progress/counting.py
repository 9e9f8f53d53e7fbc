"""Keeps the judge's notes and the ledger in step with the matches that they are about."""

from contextlib import suppress
from functools import reduce

from belot.errors import Refusal
from belot.progress.choice import Judged
from belot.progress.ledger import LEDGER, with_deal, with_take_back, without_match
from belot.progress.notes import (
    NOTES,
    Note,
    brought_up_to,
    is_complete,
    is_sound,
    next_choice,
    with_verdict,
)
from belot.record import Record
from belot.store.store import Store
from belot.table.helped import was_helped


def keep_notes(store: Store, record: Record | None, new_verdict: tuple[str, Judged] | None) -> None:
    """Notes what is new in a match and a new verdict, and counts each deal that is now judged."""
    notes = store[NOTES]
    try:
        _advance(store, notes, record, new_verdict)
    except Refusal:
        store.set_aside(NOTES.key, "damaged")
        _advance(store, list(filter(is_sound, notes)), record, None)


def take_back(store: Store, record: Record) -> None:
    """The record's last deal had been finished, and has just been reopened."""
    _withdraw(store, record.started, len(record.match.deals) - 1)
    with suppress(Refusal):  # A newer release's notes are left as they are.
        if any(note["started"] == record.started for note in store[NOTES]):
            keep_notes(store, record, None)


def forget_match(store: Store, started: int) -> None:
    """Its notes go first, or the judge would count what it has yet to finish."""
    with suppress(Refusal):
        store[NOTES] = [note for note in store[NOTES] if note["started"] != started]
    with suppress(Refusal):
        store[LEDGER] = without_match(store[LEDGER], started)


def deals_waiting(store: Store) -> int:
    """How many finished deals the judge has yet to count."""
    return sum(note["isOver"] and bool(note["pending"]) for note in store[NOTES])


def _advance(
    store: Store, notes: list[Note], record: Record | None, new_verdict: tuple[str, Judged] | None
) -> None:
    if new_verdict:
        notes = with_verdict(notes, *new_verdict)
    if record:
        before, notes = notes, brought_up_to(notes, record)
        for number in _reopened(record, before, notes):  # in case `take_back` was cut
            _withdraw(store, record.started, number)
    next_choice(notes)  # Refuses a note that is damaged inside, before anything is stored.
    due = [note for note in notes if is_complete(note) and not note["isCounted"]]
    if due and _has_own_ledger(store):
        store[LEDGER] = reduce(with_deal, due, store[LEDGER])
        notes = [{**note, "isCounted": is_complete(note)} for note in notes]
    store[NOTES] = notes


def _reopened(record: Record, before: list[Note], after: list[Note]) -> list[int]:
    standing = {note["record"] for note in after}
    return [
        note["number"]
        for note in before
        if note["started"] == record.started and note["isOver"] and note["record"] not in standing
        if was_helped(record, note["number"])
    ]


def _withdraw(store: Store, started: int, number: int) -> None:
    if _has_own_ledger(store):
        store[LEDGER] = with_take_back(store[LEDGER], started, number)


def _has_own_ledger(store: Store) -> bool:
    """False if the ledger is a newer release's. The deals then wait for that release."""
    try:
        store[LEDGER]
    except Refusal:
        return False
    return True
