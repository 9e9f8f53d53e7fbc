"""The request for a finished match's result."""

from belot.errors import Refusal
from belot.ladder.progress import earned_by
from belot.ladder.stages import stage_numbered, stage_of
from belot.record import Record, seats_of
from belot.rules import rule_names
from belot.seats import TEAM_SEATS
from belot.session.frames import lineup
from belot.session.protocol.result import Ending, StageEnding
from belot.session.routes import Reply, route
from belot.session.sheet import score_sheet


@route
def ending(record: Record) -> Reply[Ending]:
    """A rematch has the same seats, target and rules."""
    match, target = record.match, record.match.standing.target
    sheet = score_sheet(record) if record.is_over else None
    if sheet is None or sheet["result"] is None or target is None:
        raise Refusal("match_unfinished")
    deals, teams = sheet["deals"], range(len(TEAM_SEATS))
    return Reply(
        data={
            "result": sheet["result"],
            "lineup": lineup(record),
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
