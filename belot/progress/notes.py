"""The judge's working notes on recent deals, so that a reload repeats no work (docs/formats.md)."""

from itertools import takewhile
from typing import Annotated, TypedDict

from belot.errors import Refusal
from belot.json_text import write_json
from belot.progress.choice import DealRecord, Judged, choice_at, read_deal
from belot.progress.scale import MEASURE
from belot.record import OWN_SEAT, Record, match_around, record_to_text
from belot.seats import SEATS
from belot.shapes import fits
from belot.store.document import Document, Salvage
from belot.table.choices import choices_in, claims_in, with_claim
from belot.table.helped import was_helped
from belot.table.sitters import holders_first_action, is_own_deal

MOST_NOTES = 40

_VERSION = 1
_JUDGED_FROM = "judgedFrom"  # in a noted deal's origin: by seat, where its person took over


class Note(TypedDict):
    """Deal `number` of the match that `started` then. `pending` holds places still to judge."""

    started: int
    number: int
    record: DealRecord
    isOver: bool
    isCounted: bool
    pending: list[Annotated[int, range(40)]]
    verdicts: list[Judged]


def _read(text: str, salvage: Salvage) -> list[Note]:
    return salvage.rows(salvage.opened(text).get("notes"), Note)


NOTES: Document[list[Note]] = Document(
    key="judging",
    version=_VERSION,
    most_characters=200_000,
    empty=[],
    read=_read,
    write=lambda notes: write_json({"version": _VERSION, "notes": notes}),
    without_oldest=lambda notes: notes[1:],
)


def is_sound(note: Note) -> bool:
    """Whether its record replays, and has each choice that it names. That is slow to find out."""
    try:
        choices = set(_choices(read_deal(note["record"])))
    except Refusal:
        return False
    return choices >= {*note["pending"], *(verdict["place"] for verdict in note["verdicts"])}


def brought_up_to(notes: list[Note], record: Record) -> list[Note]:
    """With `record`'s deals last, as they now stand.

    A match in play pushes out the notes of other matches, but for finished deals yet to be counted.
    """
    known = {note["number"]: note for note in notes if note["started"] == record.started}
    others = [
        note
        for note in notes
        if note["started"] != record.started
        and (record.is_over or (note["isOver"] and not note["isCounted"]))
    ]
    numbers = [number for number, deal in enumerate(record.match.deals) if deal.actions]
    numbers = [number for number in numbers if is_own_deal(record, number)]
    own = [_noted(record, number, known.get(number)) for number in numbers[-MOST_NOTES:]]
    return [*others, *own][-MOST_NOTES:]


def next_choice(notes: list[Note]) -> str | None:
    """From the latest deal, since its score sheet is waiting."""
    note = _in_hand(notes)
    return None if note is None else choice_at(note["record"], note["pending"][0])


def with_verdict(notes: list[Note], choice: str, verdict: Judged) -> list[Note]:
    """A verdict on anything but the next choice has been overtaken, and is dropped."""
    note = _in_hand(notes)
    if note is None or choice != next_choice(notes):
        return notes
    verdicts: list[Judged] = [*note["verdicts"], {**verdict, "measure": MEASURE}]
    judged: Note = {**note, "pending": note["pending"][1:], "verdicts": verdicts}
    return [judged if other is note else other for other in notes]


def is_complete(note: Note) -> bool:
    return note["isOver"] and not note["pending"]


def _in_hand(notes: list[Note]) -> Note | None:
    return next((note for note in reversed(notes) if note["pending"]), None)


def _noted(record: Record, number: int, earlier: Note | None) -> Note:
    alone = _on_its_own(record, number)
    text = record_to_text(alone)
    if earlier and earlier["record"] == text:
        return earlier
    choices = list(_choices(alone))
    standing = _shared_actions(read_deal(earlier["record"]), alone) if earlier else 0
    verdicts = [
        verdict
        for verdict in (earlier["verdicts"] if earlier else ())
        if verdict["place"] in choices and verdict["place"] < standing
    ]
    judged = [verdict["place"] for verdict in verdicts]
    return Note(
        started=record.started,
        number=number,
        record=text,
        isOver=alone.is_over,
        isCounted=False,
        pending=[place for place in choices if place not in judged],
        verdicts=verdicts,
    )


def _on_its_own(record: Record, number: int) -> Record:
    """Without the names, which nothing here needs."""
    origin: dict[str, object] = {}
    if record.own_seat is not None:
        origin[OWN_SEAT] = record.own_seat
    elif any(starts := [holders_first_action(record, number, seat) for seat in SEATS]):
        origin[_JUDGED_FROM] = starts
    alone = Record(
        id="noted",
        started=record.started,
        kind="practice",
        players=tuple(player._replace(name="") for player in record.players),
        seed=0,
        match=match_around(record.match.deals[number]),
        assisted=was_helped(record, number),
        origin=origin,
    )
    return with_claim(alone, claims_in(record).get(number))


def _choices(record: Record) -> list[int]:
    noted = record.origin.get(_JUDGED_FROM)
    starts = dict(enumerate(noted)) if isinstance(noted, list) and fits(noted, list[int]) else {}
    return sorted(
        place
        for seat in record.people_here
        for place in choices_in(record, 0, seat)
        if place >= starts.get(seat, 0)
    )


def _shared_actions(one: Record, other: Record) -> int:
    """How many of the first actions no undo has changed."""
    if one.deal.deck != other.deal.deck:
        return 0
    pairs = zip(one.deal.actions, other.deal.actions, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
