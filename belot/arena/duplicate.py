"""Duplicate deals: both sides get the same cards, so luck mostly cancels."""

import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from belot.deal import Deal

Player: TypeAlias = Callable[[Deal], str]
Plays: TypeAlias = tuple[Deal, Deal]  # One deal, with us as team 0 and then as team 1.


class Estimate(NamedTuple):
    mean: float
    error: float
    samples: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        error = statistics.stdev(values) / len(values) ** 0.5
        return cls(statistics.fmean(values), error, len(values))


def finished(deal: Deal, players: Sequence[Player]) -> Deal:
    while deal.to_act is not None:
        deal = deal.apply(players[deal.to_act](deal))
    return deal


def score_lead(deal: Deal) -> int:
    """Team 0's score for a finished deal, less team 1's."""
    ours, theirs = deal.score().totals
    return ours - theirs


def from_both_sides(opening: Deal, seated_as: Callable[[int], Sequence[Player]]) -> Plays:
    """`seated_as(team)` seats the players with us as that team."""
    return finished(opening, seated_as(0)), finished(opening, seated_as(1))


def mean_lead(plays: Plays, lead: Callable[[Deal], int] = score_lead) -> float:
    """Ours, where `lead` gives team 0's."""
    return (lead(plays[0]) - lead(plays[1])) / 2
