"""Seats the cast so that no two at a table share a face or a name.

A bot's name changes with the language, so the page lends its words. The language may change in
mid-match, and a room's phones may differ in it, so the other languages' spellings count too.
"""

from collections.abc import Sequence

from belot.cast import CAST
from belot.languages import in_each_language
from belot.match_setup import first_level
from belot.names import name_key, name_problems
from belot.record import Player, people_among, portraits_of
from belot.seats import SEATS
from belot.table.common import Called, DefaultNames

# Only ever compared, never shown. A test holds them to web/locales/.
SPELLINGS = {face: [names[face] for names in in_each_language("cast")] for face in CAST}


def as_offered(seated: Sequence[Player], names: DefaultNames | None) -> tuple[Player, ...]:
    """Each with a portrait. A bot that nobody chose makes way for a player who has its name."""
    unchosen = [seat for seat, (name, _, portrait) in enumerate(seated) if not (name or portrait)]
    portraits = portraits_of(seated)
    players = [seated[seat]._replace(portrait=portraits[seat]) for seat in SEATS]
    return _named_apart(players, unchosen, names)


def as_played(seated: Sequence[Player], names: DefaultNames | None) -> tuple[Player, ...]:
    """Quick play and a rematch cannot ask, so any bot makes way: one that was named, last."""
    by_claim = sorted(SEATS, key=lambda seat: (bool(seated[seat].name), -seat))
    return _named_apart(as_offered(seated, names), by_claim, names)


def without_namesakes(seated: Sequence[Player]) -> tuple[Player, ...]:
    """For a person who is named in mid-match: a bot that is so called in any language makes way."""
    people = {name_key(player.name) for player in seated if not player.bot}
    unclaimed = [face for face in CAST if people.isdisjoint(map(name_key, SPELLINGS[face]))]
    players = [
        player._replace(name="") if player.bot and name_key(player.name) in people else player
        for player in seated
    ]
    for seat, player in enumerate(players):
        faces = portraits_of(players)
        if player.bot and faces[seat] not in unclaimed:
            free = next(face for face in reversed(unclaimed) if face not in faces)
            players[seat] = player._replace(portrait=free)
    return tuple(players)


def alone_at(seat: int, seated: Sequence[Player]) -> tuple[Player, ...]:
    """The same faces, with a person at `seat` and bots in the other three."""
    level = first_level(seated)
    return tuple(
        Player("", None if other == seat else seated[other].bot or level, portrait)
        for other, portrait in enumerate(portraits_of(seated))
    )


def called(players: Sequence[Player]) -> list[Called]:
    """What each seat goes by while it has no name. The page only words it."""
    person: Called = "you" if len(people_among(players)) == 1 else "number"
    return ["portrait" if player.bot else person for player in players]


def default_names(players: Sequence[Player], names: DefaultNames) -> list[str]:
    """To compare with the typed names. A bot's is spelt as a player has it, if one has."""
    typed = {name_key(player.name) for player in players}

    def of_bot(face: str) -> str:
        taken = (spelling for spelling in SPELLINGS[face] if name_key(spelling) in typed)
        return next(taken, names["bots"].get(face, face))

    return [
        {"you": names["alone"], "number": number, "portrait": of_bot(face)}[way]
        for way, number, face in zip(
            called(players), names["people"], portraits_of(players), strict=True
        )
    ]


def _named_apart(
    seated: Sequence[Player], giving_way: Sequence[int], names: DefaultNames | None
) -> tuple[Player, ...]:
    players = list(seated)
    for seat in giving_way:
        if names and players[seat].bot and _shares_name(players, seat, names):
            free = [portrait for portrait in CAST if portrait not in portraits_of(players)]
            for portrait in (players[seat].portrait, *free):
                players[seat] = Player("", players[seat].bot, portrait)
                if not _shares_name(players, seat, names):
                    break
    return tuple(players)


def _shares_name(players: Sequence[Player], seat: int, names: DefaultNames) -> bool:
    defaults = default_names(players, names)
    shown = [player.name or default for player, default in zip(players, defaults, strict=True)]
    shown.append(shown.pop(seat))
    return name_problems(shown, shown)[-1] == "name_taken"
