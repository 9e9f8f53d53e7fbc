"""Requests about finished matches. The page stores entries unread, and sends them in batches."""

from collections import Counter
from typing import Literal

from belot.deal import Deal
from belot.history.ending import played_out
from belot.history.entry import (
    ArchiveEntry,
    Summary,
    entry_for,
    level_of,
    read_summary,
    summary_of,
)
from belot.record import Record
from belot.seats import SEATS, team_of
from belot.session.faces import face, sorted_hand
from belot.session.finished import finished_deal
from belot.session.frames import seating
from belot.session.protocol.common import Nothing
from belot.session.protocol.history import (
    Counts,
    DealtHand,
    MatchLine,
    PastDeal,
    PastMatch,
    Statistics,
    Summaries,
    SummariesToCount,
)
from belot.session.routes import Reply, route
from belot.session.sheet import deal_lines
from belot.session.statistics import statistics_from
from belot.trick import played_by


@route
def archive_entry(record: Record, _request: Nothing) -> Reply[ArchiveEntry]:
    return Reply(data=entry_for(played_out(record)))


@route
def list_matches(_record: Record | None, request: Summaries) -> Reply[list[MatchLine | None]]:
    """A line for each summary, or None for one that cannot be read."""
    summaries = map(read_summary, request["summaries"])
    return Reply(data=[_line(summary) if summary else None for summary in summaries])


@route
def past_match(record: Record, _request: Nothing) -> Reply[PastMatch]:
    return Reply(data=PastMatch(match=_line(summary_of(record)), deals=deal_lines(record)))


@route
def show_hands(record: Record, request: PastDeal) -> Reply[list[DealtHand]]:
    deal = finished_deal(record, request["deal"])
    return Reply(data=[_dealt_hand(deal, seat) for seat in SEATS])


@route
def tally(_record: Record | None, request: SummariesToCount) -> Reply[Counts]:
    counts = Counter(request["counts"])
    for summary in filter(None, map(read_summary, request["summaries"])):
        counts.update(summary.counts)
    return Reply(data=Counts(counts=counts))


@route
def statistics(_record: Record | None, request: Counts) -> Reply[Statistics | None]:
    return Reply(data=statistics_from(Counter(request["counts"])))


def _line(summary: Summary) -> MatchLine:
    readers = summary.people if summary.own_seat is None else [summary.own_seat]
    has_person_won = any(team_of(seat) == summary.winner for seat in readers)
    own_verdict: Literal["won", "lost"] = "won" if has_person_won else "lost"
    return MatchLine(
        seating=seating(summary.players, readers),
        started=summary.started,
        target=summary.target,
        totals=summary.totals,
        winner=summary.winner,
        verdict=own_verdict if len(readers) == 1 else "teamWon",
        hasTrophy=has_person_won,
        level=level_of(summary),
        assisted=summary.assisted,
        isPad=summary.is_pad,
    )


def _dealt_hand(deal: Deal, seat: int) -> DealtHand:
    trump = deal.bidding.trump
    cards = sorted_hand(played_by(deal.tricks, seat) or deal.hand(seat), trump)
    return DealtHand(
        seat=seat, isTaker=seat == deal.bidding.taker, cards=[face(card, trump) for card in cards]
    )
