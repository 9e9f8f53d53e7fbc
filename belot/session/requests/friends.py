"""Requests for the head-to-head. The page sends the history in batches, and carries the sum."""

from collections import Counter

from belot.history.entry import read_summary
from belot.history.rivalry import wins_between, wins_in
from belot.match_setup import players_of
from belot.record import Record
from belot.seats import TEAM_SEATS
from belot.session.protocol.friends import HeadToHead, HeadToHeadRequest, Rival
from belot.session.protocol.history import Counts, SummariesToCount
from belot.session.routes import Reply, route


@route
def tally_pairs(_record: Record | None, request: SummariesToCount) -> Reply[Counts]:
    summaries = filter(None, map(read_summary, request["summaries"]))
    return Reply(data=Counts(counts=Counter(request["counts"]) + wins_in(summaries)))


@route
def head_to_head(_record: Record | None, request: HeadToHeadRequest) -> Reply[HeadToHead | None]:
    """None for a person alone, and where a person has no name to be known by."""
    players = players_of(request["seats"])
    wins = wins_between(players, request["counts"])
    if wins is None:
        return Reply(data=None)
    teams = [
        Rival(names=[players[seat].name for seat in seats if not players[seat].bot], wins=count)
        for seats, count in zip(TEAM_SEATS, wins, strict=True)
    ]
    return Reply(data=HeadToHead(teams=teams, matches=sum(wins)))
