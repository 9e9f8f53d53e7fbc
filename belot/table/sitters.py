"""Who played each seat in each deal of a match that people may join, as its origin keeps it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, NotRequired, TypedDict

from belot.names import MAX_NAME_CODE_POINTS, name_key
from belot.record import Player, Record
from belot.seats import SEATS
from belot.shapes import has_shape
from belot.table.common import Seat

MOST_SITTERS = 32
OWN_PERSON = "person"  # in the origin: whose phone this is

_SITTERS = "sitters"
_STAND_INS = "standIns"  # [deal, seat] pairs in which the seat was not played by one person alone


class Sitter(TypedDict):
    """One person's time at one seat: the deals whose hand they were `dealt`, and those `played`.

    A bot had the seat until action `since` of the first deal that they were dealt.
    """

    person: Annotated[str, range(1, 17)]
    name: Annotated[str, range(MAX_NAME_CODE_POINTS + 1)]
    portrait: str | None
    seat: Seat
    dealt: list[int]
    played: list[int]
    since: NotRequired[int]


def sitter_at(
    seat: int, person: str, player: Player, dealt: list[int], played: list[int]
) -> Sitter:
    name, _, portrait = player
    return Sitter(
        person=person, name=name, portrait=portrait, seat=seat, dealt=dealt, played=played
    )


def sitters_in(record: Record) -> list[Sitter]:
    """In the order in which they last sat down, so a seat's last is the one who holds it."""
    listed = record.origin.get(_SITTERS)
    return [row for row in listed if has_shape(row, Sitter)] if isinstance(listed, list) else []


def with_sitters(record: Record, sitters: Sequence[Sitter]) -> Record:
    if list(sitters) == sitters_in(record):
        return record
    return replace(record, origin={**record.origin, _SITTERS: list(sitters)})


def holder_of(record: Record, seat: int) -> Sitter | None:
    return next((sitter for sitter in reversed(sitters_in(record)) if sitter["seat"] == seat), None)


def with_move_by(record: Record, seat: int) -> Record:
    number, holder = len(record.match.deals) - 1, holder_of(record, seat)
    return with_sitters(
        record,
        [
            {**sitter, "played": [*sitter["played"], number]}
            if sitter == holder and number not in sitter["played"]
            else sitter
            for sitter in sitters_in(record)
        ],
    )


def holders_first_action(record: Record, number: int, seat: int) -> int:
    """Round one phone, the place in that deal from which the seat's moves are its holder's."""
    # Across phones `is_own_deal` decides. For one who plays on alone, the sitters are not kept up.
    holder = holder_of(record, seat) if len(record.people_here) > 1 else None
    if holder and number not in holder["played"]:
        return len(record.match.deals[number].actions)
    return holder.get("since", 0) if holder and holder["dealt"][:1] == [number] else 0


def has_had_another_hand(record: Record, seat: int) -> bool:
    """Whether the seat's holder was dealt this deal at some other seat."""
    holder, number = holder_of(record, seat), len(record.match.deals) - 1
    return holder is not None and any(
        sitter["person"] == holder["person"]
        and sitter["seat"] != seat
        and number in sitter["dealt"]
        for sitter in sitters_in(record)
    )


def with_stand_in_at(record: Record, seat: int) -> Record:
    pairs = {*_pairs(record), (len(record.match.deals) - 1, seat)}
    return replace(record, origin={**record.origin, _STAND_INS: sorted(map(list, pairs))})


def is_own_deal(record: Record, number: int) -> bool:
    """Whether this phone's person alone played their seat in it. Only then is it judged."""
    own = [sitter for sitter in _own_sitters(record) if sitter["seat"] == record.own_seat]
    was_there = not own or any(number in sitter["played"] for sitter in own)
    return was_there and (number, record.own_seat) not in _pairs(record)


def own_part(record: Record) -> list[int] | None:
    """The deals that this phone's person played in. None if that is all of them."""
    own, numbers = _own_sitters(record), range(len(record.match.deals))
    played = [number for number in numbers if any(number in sitter["played"] for sitter in own)]
    return played if own and len(played) < len(numbers) else None


def had_substitutes(record: Record) -> bool:
    """Whether some seat changed hands. A friend who came back on another phone kept theirs."""
    holders = list(filter(None, (holder_of(record, seat) for seat in SEATS)))
    players = [sitter for sitter in sitters_in(record) if sitter["played"] or sitter in holders]
    named = {(sitter["seat"], name_key(sitter["name"])) for sitter in players}
    from_the_start = {sitter["seat"] for sitter in sitters_in(record) if 0 in sitter["dealt"]}
    last = len(record.match.deals) - 1
    went_to_a_bot = any(last not in (*holder["dealt"], *holder["played"]) for holder in holders)
    return went_to_a_bot or len(named) > len({seat for seat, _ in named} & from_the_start)


def shared_origin(record: Record) -> dict[str, object]:
    """The part of the origin that every phone may have."""
    shared = {_STAND_INS: list(map(list, _pairs(record))), _SITTERS: sitters_in(record)}
    return {name: rows for name, rows in shared.items() if rows}


def _own_sitters(record: Record) -> list[Sitter]:
    person = record.origin.get(OWN_PERSON)
    return [sitter for sitter in sitters_in(record) if sitter["person"] == person]


def _pairs(record: Record) -> list[tuple[int, int]]:
    noted = record.origin.get(_STAND_INS)
    if not isinstance(noted, list):
        return []
    numbers = range(len(record.match.deals))
    return [(number, seat) for number in numbers for seat in SEATS if [number, seat] in noted]
