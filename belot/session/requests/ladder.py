"""Requests of the ladder. A stage is played with the table's ordinary ones."""

from dataclasses import replace
from typing import Literal

from belot.bots.levels import LEVELS
from belot.history.archive import SUMMARY, texts_under
from belot.history.entry import read_summary, summary_of
from belot.history.harder import EASY_WINS, harder_level
from belot.ladder.progress import LADDER, Progress
from belot.ladder.stages import STAGE, STAGES, TARGET, Stage, stage_of
from belot.match_setup import Setup, mended_setup, players_of
from belot.names import name_problems
from belot.record import Player, Record, people_among, seats_of
from belot.rules import rule_names
from belot.session.casting import as_offered, default_names
from belot.session.protocol.ladder import (
    HarderMatch,
    Ladder,
    LatestMatches,
    Rung,
    StageRequest,
)
from belot.session.requests.setup import started_match
from belot.session.routes import Reply, route
from belot.session.seating import frames_of_new_deal
from belot.store.store import Store
from belot.table.ending import is_finished_match
from belot.table.saved_match import begin_match, saved_match


@route
def ladder(store: Store) -> Reply[Ladder]:
    progress, record = store[LADDER], saved_match(store)
    in_play = stage_of(record) if record and not is_finished_match(record) else None
    rungs = [
        Rung(
            stage=stage.number,
            rivals=stage.rivals,
            temperament=stage.temperament,
            partner=stage.partner,
            state=_state(stage, progress),
            isPassed=stage.number <= progress.highest,
            isInPlay=stage == in_play,
        )
        for stage in STAGES
    ]
    suggested = (in_play or progress.next_stage or STAGES[-1]).number
    return Reply(
        data=Ladder(rungs=rungs, suggested=suggested, won=len(progress.won), target=TARGET)
    )


@route
def start_stage(store: Store, request: StageRequest) -> Reply[None]:
    """Any stage may be tried, under the standard rules and with an ordinary shuffle."""
    stage = STAGES[request["stage"] - 1]
    setup = Setup(seats=seats_of(_seated(stage, request)), target=TARGET, rules=[])
    record = started_match(setup, request)
    record = replace(record, origin={**record.origin, STAGE: stage.number})
    begin_match(store, record, request.get("abandoning"))
    return Reply(record, frames_of_new_deal(record))


@route
def harder_match(store: Store, record: Record, request: LatestMatches) -> Reply[HarderMatch | None]:
    """The same match a level up, if this one ends a run of easy wins."""
    match = summary_of(record)
    archived = filter(None, map(read_summary, texts_under(store, SUMMARY, request["keys"])))
    others = [other for other in archived if other.started != match.started]
    level = harder_level([*others, match][-EASY_WINS:])
    if level is None or any(other.started > match.started for other in others):
        return Reply(data=None)
    players = [
        player._replace(bot=player.bot and max(player.bot, level, key=LEVELS.index))
        for player in record.players
    ]
    rules = rule_names(record.match.rules)
    setup = Setup(seats=seats_of(players), target=match.target, rules=rules)
    return Reply(data=HarderMatch(level=level, setup=setup))


def _state(
    stage: Stage, progress: Progress
) -> Literal["unaided", "won", "skipped", "next", "ahead"]:
    if stage.number in progress.won:
        return "unaided" if stage.number in progress.unaided else "won"
    if stage.number < progress.highest:
        return "skipped"
    return "next" if stage == progress.next_stage else "ahead"


def _seated(stage: Stage, request: StageRequest) -> tuple[Player, ...]:
    """Rivals never make way, so a player who shares a name with one goes without it."""
    usual = players_of(mended_setup(request.get("stored"))["seats"])
    climber, names = usual[people_among(usual)[0]], request.get("defaultNames")
    players = as_offered(stage.seats(climber), names)
    typed = [player.name for player in players]
    if names and any(name_problems(typed, default_names(players, names))):
        return stage.seats(climber._replace(name=""))
    return players
