"""What a host's phone keeps from one evening to the next, and through a reload."""

from contextlib import suppress
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from belot.errors import Refusal
from belot.json_text import write_json
from belot.record import record_from_text
from belot.room.messages import Seat
from belot.room.sitting import person_of
from belot.seats import SEATS
from belot.shapes import has_shape
from belot.store.document import Document, Salvage

MOST_OWED = 100

_VERSION = 2


class Owed(TypedDict):
    """A match, and the seat of each person who played in it and has not been sent its ending.

    The ending is taken from the history. Only version 1 kept its `record` here.
    """

    match: str
    started: int
    seats: dict[str, Seat]
    record: NotRequired[str]


class Terms(TypedDict):
    target: int
    rules: list[str]
    level: str


class HostMemory(NamedTuple):
    tokens: tuple[str | None, ...] = (None,) * len(SEATS)  # of whoever last sat in each seat
    terms: Terms | None = None
    owed: tuple[Owed, ...] = ()  # the oldest first
    match: str | None = None  # Version 1's: the match whose record names nobody, but `tokens` do.


class _FirstEnding(TypedDict):
    record: str
    owed: dict[str, Seat]


def _read(text: str, salvage: Salvage) -> HostMemory:
    stored, tokens = salvage.opened(text), Annotated[list[str | None], range(4, 5)]
    owed = [*_first_ending(stored.get("ended")), *salvage.rows(stored.get("owed", []), Owed)]
    return HostMemory(
        tokens=tuple(salvage.value(stored.get("tokens"), tokens, HostMemory().tokens)),
        terms=salvage.value(stored.get("terms"), Terms | None, None),
        owed=tuple(owed),
        match=salvage.value(stored.get("match"), str | None, None),
    )


def _first_ending(ended: object) -> list[Owed]:
    with suppress(Refusal):
        if has_shape(ended, _FirstEnding):
            match = record_from_text(ended["record"])
            seats = {person_of(token, match.id): seat for token, seat in ended["owed"].items()}
            return [
                Owed(match=match.id, started=match.started, seats=seats, record=ended["record"])
            ]
    return []


HOST_MEMORY = Document(
    key="room",
    version=_VERSION,
    most_characters=300_000,
    empty=HostMemory(),
    read=_read,
    write=lambda memory: write_json({"version": _VERSION, **memory._asdict()}),
    makes_way=True,
)
