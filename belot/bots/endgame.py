"""The last tricks, solved exactly in each of a number of likely worlds."""

from functools import cache
from itertools import islice
from random import Random

from belot.bonuses import Bonuses
from belot.bots.bits import cards_in
from belot.bots.knowledge import Knowledge
from belot.bots.solver import Solver
from belot.bots.stakes import CERTAIN, card_lead, match_chance, totals_of
from belot.bots.worlds import likely_worlds
from belot.view import View

ENDGAME_TRICKS = 5
POINT = 5  # Values are in fifths of a point.

_MOST_WORLDS = 64
_NODE_BUDGET = 6_000  # No new world is begun after this much search.
_MATCH_POINTS = 300  # What winning the match is worth.


def endgame_values(view: View, known: Knowledge, cards: int, rng: Random) -> dict[int, list[int]]:
    """The value of each of `cards` to this seat's team, world by world."""
    table, sign = known.table, -1 if known.seat & 1 else 1

    @cache
    def value(play_score: int, bonuses: Bonuses) -> int:
        """Card points count for most: they stay a fair guide when a guess at the hands is wrong."""
        totals = totals_of(
            play_score,
            taker=table.taker,
            bonuses=bonuses,
            rules=view.rules,
            held=view.standing.held,
        )
        match = POINT * _MATCH_POINTS * match_chance(view.standing, totals) // CERTAIN
        return sign * ((POINT - 1) * card_lead(play_score) + totals[0] - totals[1] + match)

    values: dict[int, list[int]] = {card: [] for card in cards_in(cards)}
    nodes = 0
    for hands in islice(likely_worlds(known, rng), _MOST_WORLDS):
        solver, bonuses = Solver(table, hands), table.bonuses_in(hands)
        for card, by_world in values.items():
            by_world.append(value(solver.play_score_after(card), bonuses))
        nodes += solver.nodes
        if nodes >= _NODE_BUDGET:
            break
    return values
