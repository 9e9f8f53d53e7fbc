"""Requests that come before play: the choices on offer, and starting a match.

Every start of the engine imports this module, so it imports no bot and no coach.
"""

from collections.abc import Sequence

from belot.bots.levels import GENERATION, LEVELS
from belot.match import Match
from belot.match_setup import Setup, against_bots, checked_setup, mended_setup, players_of
from belot.names import MAX_NAME_LENGTH, name_problems
from belot.record import MATCH, Player, Record, people_among
from belot.rules import PRESETS, RULE_NAMES, rule_names, rules_named
from belot.seats import SEATS, TEAM_SEATS
from belot.session.chance import chance_in
from belot.session.protocol.common import Nothing
from belot.session.protocol.setup import (
    CheckSetupRequest,
    DefaultNames,
    MatchStart,
    NewMatchRequest,
    QuickPlayRequest,
    SetupOptions,
    SetupVerdict,
    StoredSetup,
)
from belot.session.routes import BAD_REQUEST, Reply, route
from belot.session.seating import frames_of_new_deal
from belot.shapes import has_shape
from belot.shuffle import deck_from_number
from belot.standing import TARGETS


@route
def ping(_record: Record | None, _request: Nothing) -> Reply[str]:
    return Reply(data="pong")


@route
def options(_record: Record | None, request: StoredSetup) -> Reply[SetupOptions]:
    """The engine lists the choices, so that a new rule or level needs no JavaScript."""
    setup = mended_setup(request.get("stored"))
    return Reply(
        data={
            "targets": TARGETS,
            "levels": LEVELS,
            "rules": RULE_NAMES,
            "presets": {name: rule_names(rules) for name, rules in PRESETS.items()},
            "teams": TEAM_SEATS,
            "maxNameLength": MAX_NAME_LENGTH,
            "setup": setup,
            # Names are not faulted before the player has touched the form.
            "verdict": _verdict(players_of(setup), setup["rules"], [None] * len(SEATS)),
        }
    )


@route
def check_setup(_record: Record | None, request: CheckSetupRequest) -> Reply[SetupVerdict]:
    """What New match says about the form as it stands."""
    players = [Player(seat["name"], seat["bot"]) for seat in request["seats"]]
    defaults = _default_names(players, request["defaultNames"])
    problems = name_problems([player.name for player in players], defaults)
    return Reply(data=_verdict(players, request["rules"], problems))


@route
def new_match(_record: Record | None, request: NewMatchRequest) -> Reply[None]:
    return _started(checked_setup(request, BAD_REQUEST), request)


@route
def quick_play(_record: Record | None, request: QuickPlayRequest) -> Reply[None]:
    """Damage is mended unseen. A choice that cannot be played is refused, for the player to see."""
    stored = request.get("stored")
    setup = checked_setup(stored, BAD_REQUEST) if has_shape(stored, Setup) else mended_setup(stored)
    return _started(against_bots(setup), request)


def _verdict(
    players: Sequence[Player], rules: list[str], problems: Sequence[str | None]
) -> SetupVerdict:
    chosen, has_person = rules_named(rules), bool(people_among(players))
    return {
        "nameProblems": problems,
        "hasPerson": has_person,
        "preset": next((name for name, preset in PRESETS.items() if preset == chosen), "custom"),
        "canStart": has_person and not any(problems),
    }


def _started(setup: Setup, request: MatchStart) -> Reply[None]:
    chance, players = chance_in(request), players_of(setup)
    if "defaultNames" in request:
        players = _named_apart(players, request["defaultNames"])
    rules = rules_named(setup["rules"])
    match = Match.start(target=setup["target"], dealer=chance.seat, rules=rules)
    record = Record(
        id=chance.id,
        started=request["now"],
        kind=MATCH,
        players=players,
        seed=chance.seed,
        match=match.deal(deck_from_number(chance.deck_number)),
        origin={"generation": GENERATION},
    )
    return Reply(record, frames_of_new_deal(record))


def _default_names(players: Sequence[Player], names: DefaultNames) -> list[str]:
    people = [names["alone"]] * len(SEATS) if len(people_among(players)) == 1 else names["people"]
    return [(names["bots"] if players[seat].bot else people)[seat] for seat in SEATS]


def _named_apart(seated: Sequence[Player], names: DefaultNames) -> tuple[Player, ...]:
    """A bot that would share another seat's name takes a spare one.

    Quick play and a rematch seat bots unseen, and their default names change with the language.
    """
    players, defaults = list(seated), _default_names(seated, names)
    for seat in SEATS:
        shown = [player.name or default for player, default in zip(players, defaults, strict=True)]
        own = shown.pop(seat)
        if players[seat].bot and _is_among(own, shown):
            free = (spare for spare in names["spares"] if not _is_among(spare, shown))
            players[seat] = players[seat]._replace(name=next(free, own))
    return tuple(players)


def _is_among(name: str, others: list[str]) -> bool:
    names = [*others, name]
    return name_problems(names, names)[-1] == "name_taken"
