"""The requests of a finished match's result."""

from belot.bots.levels import LEVELS
from belot.errors import Refusal
from belot.history.archive import SUMMARY, texts_under
from belot.history.entry import read_summary, summary_of
from belot.ladder.stages import stage_numbered, stage_of
from belot.ladder.wins import earned_by
from belot.match_setup import Setup
from belot.record import Record, seats_of
from belot.result.harder import EASY_WINS, harder_level
from belot.result.protocol import Ending, HarderMatch, LatestMatches, StageEnding
from belot.routing import Reply, route
from belot.rules import rule_names
from belot.seats import TEAM_SEATS
from belot.store.store import Store
from belot.table.frames import lineup
from belot.table.game import game_of
from belot.table.score_sheet import score_sheet


@route
def ending(record: Record) -> Reply[Ending]:
    """A rematch has the same seats, target and rules."""
    match, target = record.match, record.match.standing.target
    sheet = score_sheet(game_of(record)) if record.is_over else None
    if sheet is None or sheet["result"] is None or target is None:
        raise Refusal("match_unfinished")
    deals, teams = sheet["deals"], range(len(TEAM_SEATS))
    return Reply(
        data={
            "result": sheet["result"],
            "lineup": lineup(game_of(record)),
            "target": target,
            "totals": match.totals,
            "climbs": [[0, *(deal["totals"][team] for deal in deals)] for team in teams],
            "notes": sheet["notes"],
            "deals": deals,
            "rematch": {
                "seats": seats_of(record.players),
                "target": target,
                "rules": rule_names(match.rules),
            },
            "ladder": _stage_ending(record),
        }
    )


def _stage_ending(record: Record) -> StageEnding | None:
    stage, earned = stage_of(record), earned_by(record)
    if stage is None:
        return None
    above = stage_numbered(stage.number + 1)
    return StageEnding(
        stage=stage.number,
        outcome="unaided" if earned.unaided else "won" if earned.won else "lost",
        above=above.number if above else None,
    )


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
