"""Shapes that several features use."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypedDict

Seat = Annotated[int, range(4)]
# What a seat with no name goes by.
Called = Literal["you", "number", "portrait"]


class Random(TypedDict):
    """64 bytes from the browser's secure source. The engine has no randomness of its own."""

    random: Annotated[list[Annotated[int, range(256)]], range(64, 65)]


class Face(TypedDict):
    """A card as it is drawn."""

    card: str
    points: int
    trump: bool


class SeatedPlayer(TypedDict):
    """An empty name stands for the seat's default. `bot` is a level, or null for a person."""

    name: str
    bot: str | None
    portrait: str
    called: Called


class Seating(TypedDict):
    """`alone` is the seat spoken to as "you", or null on a shared phone. `teams` holds seats."""

    players: Sequence[SeatedPlayer]
    alone: int | None
    ourTeam: int
    teams: Sequence[Sequence[int]]


class DefaultNames(TypedDict):
    """What the page calls a seat that has no name. A bot's name is its portrait's."""

    alone: str
    people: Annotated[list[str], range(4, 5)]
    bots: Mapping[str, str]
