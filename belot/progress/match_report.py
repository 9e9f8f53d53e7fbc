"""What the score sheet and the result say about the choices that were judged."""

from collections.abc import Sequence

from belot.coach.judging import before_judging
from belot.deal import Deal
from belot.progress.choice import Judged
from belot.progress.notes import Note, is_complete
from belot.progress.protocol import (
    Costly,
    MatchReport,
    NamedChoice,
    Reckoning,
    ReviewPlace,
    TurningPoint,
)
from belot.record import Record
from belot.replay import trick_at
from belot.table.choices import choices_in
from belot.table.helped import was_helped
from belot.table.score_sheet import deal_line
from belot.table.sitters import is_own_deal


def report_on(record: Record, notes: Sequence[Note]) -> MatchReport:
    finished = [note for note in notes if note["started"] == record.started and note["isOver"]]
    latest = len(record.match.deals) - (1 if record.deal.to_act is None else 2)
    was_away = record.is_over and not finished and not is_own_deal(record, latest)
    return MatchReport(
        isShared=len(record.people_here) > 1,
        deal=None if not is_own_deal(record, latest) else _reckoning(record, finished[-1:]),
        match=None if was_away else _reckoning(record, finished if record.is_over else []),
        turningPoint=_turning_point(record, finished),
    )


def _reckoning(record: Record, notes: Sequence[Note]) -> Reckoning:
    if not notes or not all(map(is_complete, notes)):
        return Reckoning(isJudged=False, costly=None, praised=None)
    verdicts = [(note["number"], verdict) for note in notes for verdict in note["verdicts"]]
    return Reckoning(
        isJudged=True, costly=_costly(record, verdicts), praised=_praised(record, verdicts)
    )


def _costly(record: Record, verdicts: Sequence[tuple[int, Judged]]) -> Costly | None:
    mistakes = [(number, it, mistake) for number, it in verdicts if (mistake := it["mistake"])]
    if not mistakes:
        return None
    number, worst, mistake = max(mistakes, key=lambda each: each[1]["lost"])
    return Costly(
        count=len(mistakes),
        points=sum(verdict["lost"] for _, verdict, _ in mistakes),
        worst=worst["lost"],
        place=_place_of(record, number, worst),
        kind=mistake["kind"],
        better=_named(record.match.deals[number], worst["place"], mistake["better"][0]),
    )


def _praised(record: Record, verdicts: Sequence[tuple[int, Judged]]) -> NamedChoice | None:
    """Not in a deal with help, where the good choice may have been the hint's."""
    praised = [
        (verdict["praise"]["points"], number, verdict["place"])
        for number, verdict in verdicts
        if "praise" in verdict and not was_helped(record, number)
    ]
    if not praised:
        return None
    _, number, place = max(praised)
    deal = record.match.deals[number]
    return _named(deal, place, deal.actions[place])


def _named(deal: Deal, place: int, action: str) -> NamedChoice:
    return NamedChoice(action=action, trick=trick_at(deal, place))


def _place_of(record: Record, number: int, verdict: Judged) -> ReviewPlace:
    deal, seat, step = record.match.deals[number], verdict["seat"], verdict["place"] + 1
    judging = before_judging(
        [at + 1 for at in choices_in(record, number, seat)], len(deal.bidding.bids)
    )
    judging["pending"] = sorted(judging["pending"], key=lambda other: other != step)
    return ReviewPlace(deal=number, seat=seat, step=step, judged=judging)


def _turning_point(record: Record, notes: Sequence[Note]) -> TurningPoint | None:
    winners = record.match.winner
    if winners is None:
        return None
    lines = [deal_line(deal) for deal in record.match.deals]
    played = [number for number, line in enumerate(lines) if line["takers"] is not None]

    def lead(points: Sequence[int]) -> int:
        return points[winners] - points[1 - winners]

    last_behind = max((n for n in played if lead(lines[n]["totals"]) <= 0), default=None)
    if last_behind is None:
        number = max(played, key=lambda number: lead(lines[number]["scores"]))
    else:
        number = next(number for number in played if number > last_behind)
    scores = lines[number]["scores"]
    costly = _reckoning(record, [note for note in notes if note["number"] == number])["costly"]
    return TurningPoint(
        number=number + 1,
        ledThroughout=last_behind is None,
        scores=[scores[winners], scores[1 - winners]],
        place=costly["place"]
        if costly
        else {"deal": number, "seat": record.people_here[0], "step": 0},
    )
