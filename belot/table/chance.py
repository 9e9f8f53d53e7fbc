"""The one reading of the page's random bytes. The engine has no randomness of its own."""

from typing import NamedTuple

from belot.seats import SEATS
from belot.table.common import Random


class Chance(NamedTuple):
    """Independent parts of the page's random bytes."""

    deck_number: int
    id: str
    seed: int
    seat: int


def chance_in(request: Random) -> Chance:
    random = bytes(request["random"])
    return Chance(
        deck_number=int.from_bytes(random[:32]),
        id=random[32:44].hex(),
        seed=int.from_bytes(random[44:48]),
        seat=random[48] % len(SEATS),
    )
