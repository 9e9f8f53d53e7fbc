"""Requests of the ladder. A stage is played with the table's ordinary ones."""

from dataclasses import replace
from typing import Literal

from belot.ladder.protocol import (
    Ladder,
    Rung,
    StageRequest,
)
from belot.ladder.stages import STAGE, STAGES, TARGET, Stage, stage_of
from belot.ladder.wins import LADDER, StageWins
from belot.match_setup import Setup, mended_setup, players_of
from belot.matches.requests import started_match
from belot.names import name_problems
from belot.record import Player, people_among, seats_of
from belot.routing import Reply, route
from belot.store.store import Store
from belot.table.casting import as_offered, default_names
from belot.table.ending import is_finished_match
from belot.table.game import game_of
from belot.table.requests import opened
from belot.table.saved_match import begin_match, saved_match


@route
def ladder(store: Store) -> Reply[Ladder]:
    wins, record = store[LADDER], saved_match(store)
    in_play = stage_of(record) if record and not is_finished_match(record) else None
    rungs = [
        Rung(
            stage=stage.number,
            rivals=stage.rivals,
            temperament=stage.temperament,
            partner=stage.partner,
            state=_state(stage, wins),
            isPassed=stage.number <= wins.highest,
            isInPlay=stage == in_play,
        )
        for stage in STAGES
    ]
    suggested = (in_play or wins.next_stage or STAGES[-1]).number
    return Reply(data=Ladder(rungs=rungs, suggested=suggested, won=len(wins.won), target=TARGET))


@route
def start_stage(store: Store, request: StageRequest) -> Reply[None]:
    """Any stage may be tried, under the standard rules and with an ordinary shuffle."""
    stage = STAGES[request["stage"] - 1]
    setup = Setup(seats=seats_of(_seated(stage, request)), target=TARGET, rules=[])
    record = started_match(setup, request)
    record = replace(record, origin={**record.origin, STAGE: stage.number})
    begin_match(store, record, request.get("abandoning"))
    return opened(game_of(record))


def _state(stage: Stage, wins: StageWins) -> Literal["unaided", "won", "skipped", "next", "ahead"]:
    if stage.number in wins.won:
        return "unaided" if stage.number in wins.unaided else "won"
    if stage.number < wins.highest:
        return "skipped"
    return "next" if stage == wins.next_stage else "ahead"


def _seated(stage: Stage, request: StageRequest) -> tuple[Player, ...]:
    """Rivals never make way, so a player who shares a name with one goes without it."""
    usual = players_of(mended_setup(request.get("stored"))["seats"])
    person, names = usual[people_among(usual)[0]], request.get("defaultNames")
    players = as_offered(stage.seats(person), names)
    typed = [player.name for player in players]
    if names and any(name_problems(typed, default_names(players, names))):
        return stage.seats(person._replace(name=""))
    return players
