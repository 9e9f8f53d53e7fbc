"""The request for the head-to-head."""

from belot.history.archive import tally_in
from belot.history.rivalry import wins_between
from belot.match_setup import players_of
from belot.seats import TEAM_SEATS
from belot.session.protocol.friends import HeadToHead, HeadToHeadRequest, Rival
from belot.session.routes import Reply, route
from belot.store.store import Store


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
