"""Requests about finished matches."""

from collections import Counter
from typing import Literal

from belot.deal import Deal
from belot.errors import Refusal
from belot.history import archiving
from belot.history.archive import (
    SUMMARY,
    UNCOUNTED,
    count_more,
    entries_under,
    tally_in,
    texts_under,
)
from belot.history.entry import (
    Summary,
    level_of,
    read_summary,
    summary_of,
)
from belot.history.protocol import (
    ArchiveKey,
    ArchiveKeys,
    DealtHand,
    HeadToHead,
    HeadToHeadRequest,
    MatchLine,
    PastDeal,
    PastMatch,
    Records,
    Recount,
    Rival,
    Statistics,
)
from belot.history.records import read_more
from belot.history.rivalry import wins_between
from belot.history.statistics import statistics_from
from belot.match_setup import players_of
from belot.record import Record, record_from_text
from belot.routing import Reply, route
from belot.seats import SEATS, TEAM_SEATS
from belot.store.store import Store
from belot.table.ending import has_won, is_finished_match
from belot.table.faces import face, sorted_hand
from belot.table.frames import seating
from belot.table.revisiting import finished_deal
from belot.table.saved_match import SAVED_MATCH, saved_match
from belot.table.score_sheet import deal_lines
from belot.trick import played_by


@route
def file_matches(store: Store) -> Reply[bool]:
    """False if a finished match is still waiting for the archive."""
    return Reply(data=archiving.archive_finished(store))


@route
def close_match(store: Store, record: Record) -> Reply[None]:
    """Its result has been seen, so it leaves Home, once the archive has it."""
    saved = saved_match(store)
    is_finished = saved and saved.id == record.id and is_finished_match(saved)
    if saved and is_finished and archiving.archive_finished(store):
        store[SAVED_MATCH] = None
    return Reply()


@route
def delete_match(store: Store, request: ArchiveKey) -> Reply[None]:
    archiving.delete_match(store, request["key"])
    return Reply()


@route
def list_matches(store: Store, request: ArchiveKeys) -> Reply[list[MatchLine | None]]:
    """A line for each key, or None for a summary that cannot be read."""
    summaries = map(read_summary, texts_under(store, SUMMARY, request["keys"]))
    return Reply(data=[_line(summary) if summary else None for summary in summaries])


@route
def past_match(store: Store, request: ArchiveKey) -> Reply[PastMatch]:
    (entry,) = entries_under(store, [request["key"]])
    if not entry["record"] and not entry["summary"]:
        raise Refusal("match_gone")
    record = record_from_text(entry["record"])
    return Reply(record, data=PastMatch(match=_line(summary_of(record)), deals=deal_lines(record)))


@route
def show_hands(record: Record, request: PastDeal) -> Reply[list[DealtHand]]:
    deal = finished_deal(record, request["deal"])
    return Reply(data=[_dealt_hand(deal, seat) for seat in SEATS])


@route
def count_history(store: Store, request: Recount) -> Reply[int | None]:
    """Takes the tally a batch further. Gives how many matches it has, or None once it has all."""
    tally = tally_in(store)
    if tally["through"] is None and request.get("matches", tally["matches"]) != tally["matches"]:
        tally = UNCOUNTED  # An earlier release, in another tab, has added or deleted some.
    if tally["through"] is not None:
        tally = count_more(store, tally)
    return Reply(data=None if tally["through"] is None else tally["matches"])


@route
def statistics(store: Store) -> Reply[Statistics | None]:
    return Reply(data=statistics_from(Counter(tally_in(store)["counts"])))


@route
def records(store: Store, request: Recount) -> Reply[Records]:
    return Reply(data=read_more(store, request.get("matches")))


def _line(summary: Summary) -> MatchLine:
    people_here = summary.people if summary.own_seat is None else [summary.own_seat]
    has_person_won = has_won(people_here, summary.winner)
    own_verdict: Literal["won", "lost"] = "won" if has_person_won else "lost"
    return MatchLine(
        seating=seating(summary.players, people_here),
        started=summary.started,
        target=summary.target,
        totals=summary.totals,
        winner=summary.winner,
        verdict=own_verdict if len(people_here) == 1 else "teamWon",
        hasTrophy=has_person_won,
        level=level_of(summary),
        assisted=summary.assisted,
        isPad=summary.is_pad,
        part=summary.part,
    )


def _dealt_hand(deal: Deal, seat: int) -> DealtHand:
    trump = deal.bidding.trump
    cards = sorted_hand(played_by(deal.tricks, seat) or deal.hand(seat), trump)
    return DealtHand(
        seat=seat, isTaker=seat == deal.bidding.taker, cards=[face(card, trump) for card in cards]
    )


@route
def head_to_head(store: Store, request: HeadToHeadRequest) -> Reply[HeadToHead | None]:
    """None for a person alone, and where a person has no name to be known by."""
    players = players_of(request["seats"])
    if wins_between(players, {}) is None:
        return Reply(data=None)
    tally = tally_in(store)
    wins = wins_between(players, tally["pairs"]) or []
    teams = [
        Rival(names=[players[seat].name for seat in seats if not players[seat].bot], wins=count)
        for seats, count in zip(TEAM_SEATS, wins, strict=True)
    ]
    return Reply(data={"teams": teams, "matches": sum(wins), "isCounted": tally["through"] is None})
