"""Requests that come before play: the choices on offer, and starting a match.

Every start of the engine imports this module, so it imports no bot and no coach.
"""

from collections.abc import Sequence
from dataclasses import replace

from belot.bots.levels import GENERATION, LEVELS
from belot.cast import CAST
from belot.errors import Refusal
from belot.match import Match
from belot.match_setup import (
    Setup,
    against_bots,
    checked_setup,
    first_level,
    mended_setup,
    players_of,
    remembered_group,
    seated_by_name,
)
from belot.matches.faces import faces_for, group_with_face, with_face
from belot.matches.game import MatchOrigin
from belot.matches.latecomer import with_latecomer
from belot.matches.protocol import (
    CheckSetupRequest,
    FaceChange,
    FreeSeat,
    GroupOptions,
    GroupRequest,
    Latecomer,
    MatchStart,
    NewMatchRequest,
    OptionsRequest,
    OwnSeat,
    QuickPlayRequest,
    SetupOptions,
    SetupVerdict,
    Vacancies,
)
from belot.names import MAX_NAME_LENGTH, name_problems, tidy_name
from belot.record import MATCH, Player, Record, people_among, portraits_of, seats_of
from belot.routing import BAD_REQUEST, Reply, route
from belot.rules import PRESETS, RULE_NAMES, preset_of, rule_names, rules_named
from belot.seats import SEATS, TEAM_SEATS, partner_of
from belot.shapes import has_shape
from belot.shuffle import deck_from_number
from belot.standing import TARGETS
from belot.store.store import Store
from belot.table.casting import as_offered, as_played, called, default_names
from belot.table.chance import chance_in
from belot.table.flow import free_seats
from belot.table.frames import seating
from belot.table.game import game_in, game_of
from belot.table.requests import at_rest, opened
from belot.table.saved_match import SAVED_MATCH, begin_match, saved_match


@route
def ping() -> Reply[str]:
    return Reply(data="pong")


@route
def options(request: OptionsRequest) -> Reply[SetupOptions]:
    """The engine lists the choices, so that a new rule or level needs no JavaScript."""
    return Reply(data=_options(mended_setup(request.get("stored")), request))


@route
def group_options(request: GroupRequest) -> Reply[GroupOptions]:
    group = remembered_group(request.get("group"), request.get("stored"))
    level = first_level(players_of(group["seats"]))
    return Reply(data={**_options(group, request), "level": level})


@route
def pad_options(request: GroupRequest) -> Reply[SetupOptions]:
    """The same group at a real table, where there are no bots."""
    group = remembered_group(request.get("group"), request.get("stored"))
    people = [player._replace(bot=None) for player in players_of(group["seats"])]
    return Reply(data=_options({**group, "seats": seats_of(people)}, request))


@route
def check_setup(request: CheckSetupRequest) -> Reply[SetupVerdict]:
    """What New match says about the form as it stands."""
    seated = players_of(request["seats"])
    if "unnamedLevel" in request:
        seated = seated_by_name(seated, request["unnamedLevel"])
    players = as_offered(seated, request["defaultNames"])
    defaults = default_names(players, request["defaultNames"])
    problems = name_problems([seat["name"] for seat in request["seats"]], defaults)
    return Reply(data=_verdict(players, request["rules"], problems))


@route
def new_match(store: Store, request: NewMatchRequest) -> Reply[None]:
    return _started(store, checked_setup(request, BAD_REQUEST), request)


@route
def quick_play(store: Store, request: QuickPlayRequest) -> Reply[None]:
    """Damage is mended unseen. A choice that cannot be played is refused, for the player to see."""
    stored = request.get("stored")
    setup = checked_setup(stored, BAD_REQUEST) if has_shape(stored, Setup) else mended_setup(stored)
    return _started(store, against_bots(setup), request)


def _options(setup: Setup, request: OptionsRequest) -> SetupOptions:
    players = as_offered(players_of(setup["seats"]), request.get("defaultNames"))
    return {
        "targets": TARGETS,
        "levels": LEVELS,
        "cast": CAST,
        "rules": RULE_NAMES,
        "presets": {name: rule_names(rules) for name, rules in PRESETS.items()},
        "teams": TEAM_SEATS,
        "maxNameLength": MAX_NAME_LENGTH,
        "setup": setup,
        # Names are not faulted before the player has touched the form.
        "verdict": _verdict(players, setup["rules"], [None] * len(SEATS)),
    }


def _verdict(
    players: Sequence[Player], rules: list[str], problems: Sequence[str | None]
) -> SetupVerdict:
    has_person = bool(people_among(players))
    levels = {player.bot for player in players if player.bot}
    return {
        "seats": seats_of(players),
        "portraits": portraits_of(players),
        "called": called(players),
        "level": levels.pop() if len(levels) == 1 else None,
        "isShared": len(people_among(players)) > 1,
        "nameProblems": problems,
        "hasPerson": has_person,
        "preset": preset_of(rules_named(rules)),
        "canStart": has_person and not any(problems),
    }


def _started(store: Store, setup: Setup, request: MatchStart) -> Reply[None]:
    record = started_match(setup, request)
    begin_match(store, record, request.get("abandoning"))
    return opened(game_of(record))


def started_match(setup: Setup, request: MatchStart) -> Record:
    chance = chance_in(request)
    players = as_played(players_of(setup["seats"]), request.get("defaultNames"))
    rules = rules_named(setup["rules"])
    match = Match.start(target=setup["target"], dealer=chance.seat, rules=rules)
    return Record(
        id=chance.id,
        started=request["now"],
        kind=MATCH,
        players=players,
        seed=chance.seed,
        match=match.deal(deck_from_number(chance.deck_number)),
        origin=MatchOrigin(generation=GENERATION),
    )


@route
def examine_save(store: Store) -> Reply[None]:
    """Sets aside a match that cannot be read, and leaves a sound one replayed for Resume."""
    if saved_match(store):
        store.summarise(SAVED_MATCH)
    return Reply()


@route
def resume_match(store: Store) -> Reply[None]:
    return at_rest(game_in(store, _in_play(store)))


@route
def free_faces(store: Store, request: OwnSeat) -> Reply[list[str]]:
    return Reply(data=faces_for(_in_play(store).players, request["seat"]))


@route
def change_face(store: Store, request: FaceChange) -> Reply[Setup | None]:
    """Gives the group to remember, if the change touches it."""
    record, seat, face = _in_play(store), request["seat"], request["portrait"]
    if seat not in record.people_here or face not in faces_for(record.players, seat):
        raise Refusal(BAD_REQUEST, field="portrait")
    players = with_face(record.players, seat, face)
    store[SAVED_MATCH] = replace(record, players=players)
    return Reply(data=group_with_face(request.get("group"), players[seat]))


@route
def vacancies(store: Store) -> Reply[Vacancies]:
    record = _in_play(store)
    seats = [FreeSeat(seat=seat, partner=partner_of(seat)) for seat in free_seats(game_of(record))]
    lineup = seating(record.players, record.people_here)
    return Reply(data={"seating": lineup, "seats": seats, "maxNameLength": MAX_NAME_LENGTH})


@route
def seat_latecomer(store: Store, request: Latecomer) -> Reply[str | None]:
    """Gives what is wrong with the name, if that kept them from sitting down."""
    record, seat = _in_play(store), request["seat"]
    if seat not in free_seats(game_of(record)):
        raise Refusal("changed_elsewhere")
    defaults = request["defaultNames"]["people"]
    others = [record.players[other].name or defaults[other] for other in record.people]
    problem = name_problems([*others, request["name"]], [*others, defaults[seat]])[-1]
    if problem is None:
        store[SAVED_MATCH] = with_latecomer(record, seat, tidy_name(request["name"]))
    return Reply(data=problem)


def _in_play(store: Store) -> Record:
    record = saved_match(store)
    if record is None:
        raise Refusal("changed_elsewhere")
    return record
