"""Whether a card loses a deal that another card wins, wherever the unseen cards lie."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple

from belot.bots.bits import cards_in
from belot.bots.chance import seeded
from belot.bots.knowledge import Knowledge
from belot.bots.solver import Solver
from belot.bots.stakes import points_to_win
from belot.coach.layouts import any_layouts, every_layout
from belot.coach.work import Work
from belot.scoring import DEAL_POINTS, points_to_make
from belot.seats import team_of
from belot.view import View

_SAMPLED_LAYOUTS = 40
_PROOF_EFFORT = 250_000
_MOST_PROVED_LAYOUTS = 35_000  # All that the last four tricks can have.
_SET_UP_EFFORT = 2


class Giveaway(NamedTuple):
    """`winners` is a mask. It is "sampled" where there are too many layouts to try them all."""

    winners: int
    extent: Literal["everywhere", "sampled"]


def sampled_winners(view: View, known: Knowledge, card: int) -> Work[int]:
    """The cards that win the deal in each of some layouts, if `card` loses it in each."""
    layouts = islice(any_layouts(known, seeded(view, 1)), _SAMPLED_LAYOUTS)
    return _winners(view, known, card, known.legal & ~(1 << card), layouts)


def giveaway(view: View, known: Knowledge, card: int) -> Work[Giveaway | None]:
    winners = yield from sampled_winners(view, known, card)
    if not winners:
        return None
    layouts = list(islice(every_layout(known), _MOST_PROVED_LAYOUTS + 1))
    is_whole = len(layouts) <= _MOST_PROVED_LAYOUTS
    seeded(view, 2).shuffle(layouts)  # So that an exception turns up early.
    supply = iter(layouts) if is_whole else any_layouts(known, seeded(view, 2))
    yield len(layouts) // 8
    spent = 0
    for hands in supply:
        if spent >= _PROOF_EFFORT:
            return Giveaway(winners, "sampled")
        winners, effort = _winners_in(view, known, card, winners, hands)
        spent += effort
        yield effort
        if not winners:
            return None
    return Giveaway(winners, "everywhere")


def _winners(
    view: View, known: Knowledge, card: int, rivals: int, layouts: Iterable[list[int]]
) -> Work[int]:
    for hands in layouts:
        rivals, effort = _winners_in(view, known, card, rivals, hands)
        yield effort
        if not rivals:
            break
    return rivals


def _winners_in(
    view: View, known: Knowledge, card: int, rivals: int, hands: list[int]
) -> tuple[int, int]:
    """Those of `rivals` that win in this layout, or none unless `card` loses; and the effort."""
    solver = Solver(known.table, hands)
    bonuses = known.table.bonuses_in(hands)
    needed = points_to_win(view, bonuses)

    def reaches(tried: int, points: int) -> bool:
        if team_of(known.seat) == 0:
            return solver.play_score_after(tried, points - 1, points) >= points
        theirs = DEAL_POINTS - points
        return solver.play_score_after(tried, theirs, theirs + 1) <= theirs

    # A tie is not a loss under litige.
    loses = not reaches(
        card, points_to_make(view.seat, bonuses, or_tie=True) if view.rules.litige else needed
    )
    winners = sum(1 << rival for rival in cards_in(rivals) if loses and reaches(rival, needed))
    return winners, solver.nodes + _SET_UP_EFFORT * (1 + rivals.bit_count())
