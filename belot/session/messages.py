"""What a request's handler receives and returns."""

from typing import Any, NamedTuple, TypeAlias

from belot.documents import Fields
from belot.errors import Refusal
from belot.record import Record
from belot.session import routes

BAD_REQUEST = routes.BAD_REQUEST
RANDOM_BYTES = 64

Json: TypeAlias = dict[str, object]


Reply: TypeAlias = routes.Reply[Any]


class Chance(NamedTuple):
    """Independent parts of the page's random bytes."""

    deck_number: int
    id: str
    seed: int
    seat: int


def required(record: Record | None) -> Record:
    if record is None:
        raise Refusal(BAD_REQUEST, field="record")
    return record


def chance_in(request: Fields) -> Chance:
    """Reads "random": 64 bytes from the browser's secure source."""
    numbers = request.list_of("random", int, RANDOM_BYTES)
    random = bytes(number % 256 for number in numbers)
    return Chance(
        deck_number=int.from_bytes(random[:32]),
        id=random[32:44].hex(),
        seed=int.from_bytes(random[44:48]),
        seat=random[48] % 4,
    )
