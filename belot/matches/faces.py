"""A person's change of face, in the middle of a match."""

from collections.abc import Sequence

from belot.cast import CAST
from belot.match_setup import Setup, mended_group, players_of
from belot.names import name_key
from belot.record import Player, portraits_of, seats_of


def faces_for(players: Sequence[Player], seat: int) -> list[str]:
    """The others keep theirs: a bot would lose its name with its face."""
    worn = portraits_of(players)
    return [face for face in CAST if face == worn[seat] or face not in worn]


def with_face(players: Sequence[Player], seat: int, face: str) -> tuple[Player, ...]:
    worn = portraits_of(players)
    worn[seat] = face
    return tuple(player._replace(portrait=own) for player, own in zip(players, worn, strict=True))


def group_with_face(stored: object, person: Player) -> Setup | None:
    """One phone's group, for the next evening. None if this person is not in it."""
    group = mended_group(stored)
    players = list(players_of(group["seats"]))
    names = [name_key(player.name) for player in players]
    if not person.name or name_key(person.name) not in names:
        return None
    for seat, player in enumerate(players):
        if player.portrait == person.portrait:
            players[seat] = player._replace(portrait=None)
    own = names.index(name_key(person.name))
    players[own] = players[own]._replace(portrait=person.portrait)
    return {**group, "seats": seats_of(players)}
