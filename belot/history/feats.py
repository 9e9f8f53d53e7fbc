"""What one match may add to a player's records."""

from typing import Annotated, TypedDict

from belot.deal import Deal
from belot.match import standing_after
from belot.record import Record
from belot.seats import team_of

_Count = Annotated[int, range(100_000)]


class Feats(TypedDict):
    """Deals count from 0. `bestDeal` is a score and its deal. `comeback` is the most by which the
    player was behind in a match that they won, and otherwise 0.
    """

    capots: list[_Count]
    bestDeal: tuple[_Count, _Count]
    comeback: _Count


def feats_in(record: Record) -> Feats | None:
    """None unless one person played the match alone."""
    if len(record.people) > 1:
        return None
    team, deals = team_of(record.people[0]), record.match.deals
    scores = [deal.score().totals[team] for deal in deals]
    standings = (standing_after(deal).totals for deal in deals)
    behind = max(0, *(totals[1 - team] - totals[team] for totals in standings))
    return Feats(
        capots=[number for number, deal in enumerate(deals) if _is_capot(deal, team)],
        bestDeal=(max(scores), scores.index(max(scores))),
        comeback=behind if record.match.winner == team else 0,
    )


def _is_capot(deal: Deal, team: int) -> bool:
    return {trick.winning_team(deal.bidding.trump) for trick in deal.tricks} == {team}
