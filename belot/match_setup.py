"""What is chosen before a match, as the settings store it: its defaults, its check and its repair.

A stored setup may be damaged, or come from a release that offers other choices.
"""

from collections.abc import Iterable
from typing import TypedDict

from belot.bots.levels import LEVELS, USUAL_LEVEL
from belot.cast import known_portrait
from belot.errors import Refusal
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.record import Player, SeatChoice, people_among, seats_of
from belot.rules import RULE_NAMES
from belot.seats import SEATS
from belot.shapes import checked
from belot.standing import TARGETS

USUAL_TARGET = 501


class Setup(TypedDict):
    """Who sits where, the target, and the names of the house rules that are on."""

    seats: list[SeatChoice]
    target: int
    rules: list[str]


def mended_setup(stored: object) -> Setup:
    """A setup that can be played. Each bad field takes its default alone."""
    given = stored if isinstance(stored, dict) else {}
    listed = [*_list(given.get("seats")), *[None] * len(SEATS)]
    players = [_mended_player(listed[seat], seat) for seat in SEATS]
    if not people_among(players):
        players[0] = players[0]._replace(bot=None)
    target = given.get("target")
    return Setup(
        seats=seats_of(players),
        target=target if type(target) is int and target in TARGETS else USUAL_TARGET,
        rules=[rule for rule in RULE_NAMES if rule in _list(given.get("rules"))],
    )


def checked_setup(stored: object, code: str) -> Setup:
    """The setup, tidied, or Refusal(code) naming a field that would need mending."""
    given, mended = checked(stored, Setup, code), mended_setup(stored)
    if players_of(given["seats"]) != players_of(mended["seats"]):
        raise Refusal(code, field="seats")
    if given["target"] != mended["target"]:
        raise Refusal(code, field="target")
    if set(given["rules"]) != set(mended["rules"]):
        raise Refusal(code, field="rules")
    return mended


def against_bots(setup: Setup) -> Setup:
    """The first person stays, and the others give way to bots of the first bot's level."""
    players = list(players_of(setup["seats"]))
    level = first_level(players)
    for seat in people_among(players)[1:]:
        players[seat] = Player(bot=level)
    return {**setup, "seats": seats_of(players)}


def mended_group(stored: object) -> Setup:
    """A setup for one shared phone, where people have names and bots have none.

    It is kept as it is typed, so it may have too few people to be played.
    """
    setup = mended_setup(stored)
    players = players_of(setup["seats"])
    named = [player._replace(name="") if player.bot else player for player in players]
    return {**setup, "seats": seats_of(seated_by_name(named, first_level(players)))}


def seated_by_name(players: Iterable[Player], level: str) -> tuple[Player, ...]:
    """Whoever has a name that can be seen is a person, and a bot takes each other seat."""
    return tuple(player._replace(bot=None if player.name else level) for player in players)


def remembered_group(group: object, setup: object) -> Setup:
    """Until a group has been kept, it has New match's target and rules, and any friends there."""
    if group is not None:
        return mended_group(group)
    earlier = mended_group(setup)
    has_friends = len(people_among(players_of(earlier["seats"]))) > 1
    return earlier if has_friends else mended_group({**earlier, "seats": []})


def first_level(players: Iterable[Player]) -> str:
    return next((player.bot for player in players if player.bot), USUAL_LEVEL)


def players_of(seats: Iterable[SeatChoice]) -> tuple[Player, ...]:
    return tuple(
        Player(tidy_name(seat["name"]), seat["bot"], known_portrait(seat.get("portrait")))
        for seat in seats
    )


def _mended_player(stored: object, seat: int) -> Player:
    if not isinstance(stored, dict):
        return Player(bot=USUAL_LEVEL if seat else None)
    typed, bot = stored.get("name"), stored.get("bot")
    name = tidy_name(typed) if isinstance(typed, str) else ""
    return Player(
        name if len(name) <= MAX_NAME_CODE_POINTS else "",
        bot if bot is None or bot in LEVELS else USUAL_LEVEL,
        known_portrait(stored.get("portrait")),
    )


def _list(stored: object) -> list[object]:
    return stored if isinstance(stored, list) else []


DEFAULT_SETUP = mended_setup(None)
