"""Requests that come before play: the choices on offer, and starting a match."""

from belot.bots.levels import GENERATION, LEVELS
from belot.documents import Fields
from belot.match import Match
from belot.names import MAX_NAME_LENGTH, name_problems
from belot.record import MATCH, Player, Record, read_players
from belot.rules import PRESETS, RULE_NAMES, rule_names, rules_named
from belot.seats import SEATS, TEAM_SEATS
from belot.session.frames import frames_of_new_deal
from belot.session.messages import Reply, chance_in
from belot.shuffle import deck_from_number
from belot.standing import TARGETS


def ping(_record: Record | None, _request: Fields) -> Reply:
    return Reply(data="pong")


def options(_record: Record | None, _request: Fields) -> Reply:
    """Everything that New match offers, so that a new rule or level needs no JavaScript."""
    return Reply(
        data={
            "targets": TARGETS,
            "levels": LEVELS,
            "rules": RULE_NAMES,
            "presets": {name: rule_names(rules) for name, rules in PRESETS.items()},
            "teams": TEAM_SEATS,
            "maxNameLength": MAX_NAME_LENGTH,
        }
    )


def check_names(_record: Record | None, request: Fields) -> Reply:
    names = request.list_of("names", str, len(SEATS))
    return Reply(data=name_problems(names, request.list_of("defaults", str, len(SEATS))))


def new_match(_record: Record | None, request: Fields) -> Reply:
    chance, target = chance_in(request), request.get("target", int)
    if target not in TARGETS:
        raise request.refusal("target")
    rules = rules_named(request.list_of("rules", str))
    match = Match.start(target=target, dealer=chance.seat, rules=rules)
    record = Record(
        id=chance.id,
        started=request.get("now", int),
        kind=MATCH,
        players=_named_apart(request),
        seed=chance.seed,
        match=match.deal(deck_from_number(chance.deck_number)),
        origin={"generation": GENERATION},
    )
    return Reply(record, frames_of_new_deal(record))


def _named_apart(request: Fields) -> tuple[Player, ...]:
    """A bot that would share another seat's name takes one of the "spareNames".

    Quick play and a rematch seat bots unseen, and their "defaults" change with the language.
    """
    players = list(read_players(request))
    if "spareNames" not in request.data:
        return tuple(players)
    defaults = request.list_of("defaults", str, len(SEATS))
    spares = request.list_of("spareNames", str)
    for seat in SEATS:
        shown = [player.name or default for player, default in zip(players, defaults, strict=True)]
        own = shown.pop(seat)
        if players[seat].bot and _is_among(own, shown):
            free = (spare for spare in spares if not _is_among(spare, shown))
            players[seat] = players[seat]._replace(name=next(free, own))
    return tuple(players)


def _is_among(name: str, others: list[str]) -> bool:
    names = [*others, name]
    return name_problems(names, names)[-1] == "name_taken"
