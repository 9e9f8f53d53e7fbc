"""The score sheet of a finished deal, and the match so far."""

from collections.abc import Iterable

from belot.deal import Deal
from belot.match import standing_after
from belot.record import MATCH, Record
from belot.scoring import Row
from belot.seats import team_of
from belot.session.messages import Json


def score_sheet(record: Record) -> Json:
    target = record.match.standing.target
    return {
        **deal_sheet(record.deal),
        "deals": deal_lines(record),
        "final": record.is_over,
        "bothReached": target is not None and min(record.match.totals) >= target,
        "winner": record.match.winner if record.kind == MATCH else None,
    }


def deal_sheet(deal: Deal) -> Json:
    """Rows of (code, team 0, team 1), so that a new scoring rule needs only its words."""
    score = deal.score()
    return {
        **deal_line(deal),
        "earned": _rows(score.earned),
        "points": score.points,
        "adjustments": _rows(score.adjustments),
        "why": _why(deal),
    }


def deal_lines(record: Record) -> list[Json]:
    return [deal_line(deal) for deal in record.match.deals if deal.to_act is None]


def deal_line(deal: Deal) -> Json:
    score, taker = deal.score(), deal.bidding.taker
    return {
        "outcome": score.outcome,
        "takers": None if taker is None else team_of(taker),
        "winners": score.winners,
        "trump": deal.bidding.trump,
        "scores": score.totals,
        "totals": standing_after(deal).totals,
    }


def _rows(rows: Iterable[Row]) -> list[tuple[str, int, int]]:
    return [(row.code, *row.amounts) for row in rows]


def _why(deal: Deal) -> Json:
    """The code and numbers of the sentence that explains the outcome."""
    score = deal.score()
    team = team_of(deal.bidding.taker or 0)
    takers, defenders = score.points[team], score.points[1 - team]
    is_level = score.outcome == "inside" and takers == defenders
    code = "inside_level" if is_level else score.outcome
    return {"code": code, "takers": takers, "defenders": defenders}
