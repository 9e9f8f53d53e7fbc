"""The score sheet of a finished deal, and the match so far.

Every sentence is chosen here, as a code with its numbers. The words are in locales/*/sheet.json.
"""

from collections.abc import Iterable, Iterator, Sequence

from belot.deal import Deal
from belot.match import standing_after
from belot.record import Record
from belot.scoring import Outcome, Row
from belot.seats import team_of
from belot.table.ending import has_won
from belot.table.highlights import headline, told
from belot.table.offers import Seen
from belot.table.protocol import (
    BonusFate,
    DealLine,
    DealResult,
    DealSums,
    Headline,
    Highlight,
    MatchResult,
    ScoreSheet,
    SheetNote,
    Why,
)


def score_sheet(game: Seen, people_here: Sequence[int] = ()) -> ScoreSheet:
    """As told to the seats in `people_here`: by default, the people at this phone."""
    record = game.record
    deal, people_here = record.deal, people_here or record.people_here
    return {
        **deal_sheet(deal, is_last=record.is_over),
        "headline": _headline(deal, people_here),
        "highlight": _highlight(record, people_here),
        "why": why(record, deal),
        "bonuses": list(_bonus_fates(deal)),
        "notes": _notes(record) if game.offers.counts else [{"code": "practice"}],
        "deals": deal_lines(record, people_here),
        "final": record.is_over,
        "onward": game.offers.onward if record.is_over else "next_deal",
        "winner": record.match.winner if record.is_match else None,
        "result": _result(record, people_here),
    }


def deal_sheet(deal: Deal, *, is_last: bool = False) -> DealSums:
    score = deal.score()
    adjustments = (
        row._replace(code="lapsed") if is_last and row.code == "held" else row
        for row in score.adjustments
    )
    return {
        **deal_line(deal),
        "earned": _rows(score.earned),
        "points": score.points,
        "adjustments": _rows(adjustments),
    }


def deal_lines(record: Record, people_here: Sequence[int] = ()) -> list[DealLine]:
    people_here = people_here or record.people_here
    finished = (deal for deal in record.match.deals if deal.to_act is None)
    return [{**deal_line(deal), "headline": _headline(deal, people_here)} for deal in finished]


def deal_line(deal: Deal) -> DealResult:
    score, taker = deal.score(), deal.bidding.taker
    return {
        "outcome": score.outcome,
        "takers": None if taker is None else team_of(taker),
        "winners": score.winners,
        "trump": deal.bidding.trump,
        "scores": score.totals,
        "totals": standing_after(deal).totals,
    }


def why(record: Record, deal: Deal) -> Why:
    score, team = deal.score(), _takers(deal)
    takers, defenders = score.points[team], score.points[1 - team]
    withheld = score.held - deal.standing.held if score.outcome is Outcome.LITIGE else 0
    code = _event(deal)
    if code == Outcome.LITIGE:
        is_last = not record.is_match or standing_after(deal).winner is not None
        code = "lapsed" if is_last else "litige"
        code += "_belote" if withheld < takers else ""
    elif code == Outcome.INSIDE and not _tricks_of(team, deal):
        code = "inside_no_trick"
    elif code == Outcome.INSIDE and takers == defenders:
        code = "inside_level"
    return {"code": code, "takers": takers, "defenders": defenders, "withheld": withheld}


def _bonus_fates(deal: Deal) -> Iterator[BonusFate]:
    """Bonuses do not all go where the points in play do, so the sheet must say."""
    takers, is_inside = _takers(deal), deal.score().outcome is Outcome.INSIDE
    for bonus in deal.view(takers).bonuses:
        code, team, points = bonus
        if bonus.changes_hands and not _tricks_of(team, deal):
            yield {"code": code, "fate": "no_trick", "points": points}
        elif is_inside and team != takers:
            yield {"code": code, "fate": "defenders", "points": points}
        elif is_inside and bonus.changes_hands:
            yield {"code": code, "fate": "handed", "points": points}
        elif is_inside:
            is_kept = deal.rules.belote_survives
            yield {"code": code, "fate": "kept" if is_kept else "lost", "points": points}


def _rows(rows: Iterable[Row]) -> list[tuple[str, int, int]]:
    return [(row.code, *row.amounts) for row in rows]


def _takers(deal: Deal) -> int:
    return team_of(deal.bidding.taker or 0)


def _tricks_of(team: int, deal: Deal) -> int:
    return sum(trick.winning_team(deal.bidding.trump) == team for trick in deal.tricks)


def _event(deal: Deal) -> str:
    """The outcome, except that the defenders' capot, which scores as inside, has its own name."""
    score = deal.score()
    has_bonus = any(row.code == "capot" for row in score.adjustments)
    return "defenders_capot" if has_bonus and score.outcome is Outcome.INSIDE else score.outcome


def _headline(deal: Deal, people_here: Sequence[int]) -> Headline:
    event, winners = _event(deal), deal.score().winners
    if winners is None:
        return {"code": event, "team": None, "colour": None}
    return headline(event.removeprefix("defenders_"), winners, people_here)


def _highlight(record: Record, people_here: Sequence[int]) -> Highlight | None:
    event, winners = _event(record.deal), record.deal.score().winners
    if winners is None:
        return None
    if event == Outcome.INSIDE:
        return told("inside", winners, record, people_here)
    return told("made" if event == Outcome.MADE else "capot", winners, record, people_here)


def _notes(record: Record) -> list[SheetNote]:
    if not record.is_match:
        return []
    standing, deal = record.match.standing, record.deal
    notes: list[SheetNote] = []
    if standing.target is not None and min(standing.totals) >= standing.target:
        notes.append({"code": "both_reached" if record.is_over else "level"})
    if deal.standing.held and deal.score().held:
        code = "all_lapsed" if record.is_over else "all_held"
        notes.append({"code": code, "points": deal.score().held})
    return notes


def _result(record: Record, people_here: Sequence[int]) -> MatchResult | None:
    """How a finished match is announced. It is good news if anybody at this phone won."""
    winner = record.match.winner
    if not record.is_match or winner is None:
        return None
    is_good_news = has_won(people_here, winner)
    if len(people_here) == 1:
        code = "we_won" if is_good_news else "we_lost"
    else:
        code = "team_won" if is_good_news else "bots_won"
    return {"code": code, "team": winner, "isGoodNews": is_good_news}
