"""How the deal ends after each card, layout by layout."""

from functools import cache
from typing import NamedTuple

from belot.bots.bits import card_numbers
from belot.bots.chance import seeded
from belot.bots.knowledge import Knowledge
from belot.bots.policy import card_logits, favourite, play_out
from belot.bots.solver import Solver
from belot.bots.stakes import totals_of
from belot.bots.table import Table
from belot.coach.layouts import likely_layouts
from belot.coach.work import NETWORK_EFFORT, Work
from belot.scoring import DEAL_POINTS, points_to_make
from belot.seats import team_of
from belot.view import View

SOLVED_TRICKS = 5  # From here on a layout is solved outright. Earlier ones would take too long...
SOLVED_AFTER_PLAYING_ON = 4  # ...so they are played on until this many are left.
_DRAW_EFFORT = 6
_CARD_EFFORT = NETWORK_EFFORT * 3 // 4  # The other cards are forced.
# One playout is a rough guide to its layout, so it is scored as if it could be off by these points.
_BLUR = range(-30, 31, 6)


class Result(NamedTuple):
    """For the seat's team."""

    margin: int  # Its score for the deal less the other team's.
    wins: bool  # Whether it makes its contract, or puts the takers inside.


class Outlook:
    """Keeps the layouts that it has drawn, so that all cards are tried in the same ones."""

    def __init__(self, view: View) -> None:
        self.known = known = Knowledge.of(view)
        self.is_solved = known.table.tricks_left <= SOLVED_TRICKS
        self.layouts: list[list[int]] = []
        self.results: dict[int, list[Result]] = {}
        self.view = view
        self._supply = likely_layouts(view, known, seeded(view, 0))
        self._result = cache(self._result_of)
        self._margin = cache(self._margin_of)

    def number(self, name: str) -> int:
        return card_numbers(self.known.table.trump)[name]

    def try_one_more(self, cards: list[int]) -> Work[None]:
        """Draws a layout and plays each of `cards` in it. They must have been in all so far."""
        table = self.known.table
        hands, draws = next(self._supply)
        self.layouts.append(hands)
        yield draws * _DRAW_EFFORT
        solver, belote_seat = Solver(table, hands), table.belote_holder(hands)
        for card in cards:
            last = card
            if not self.is_solved:
                later, last = yield from _played_on(table, hands, card)
                solver = Solver(later, hands)
            before = solver.nodes
            play_score = solver.play_score_after(last)
            self.results.setdefault(card, []).append(self._result(play_score, belote_seat))
            yield solver.nodes - before

    def _result_of(self, play_score: int, belote_seat: int | None) -> Result:
        table, team = self.known.table, team_of(self.known.seat)
        first_teams = min(max(play_score, 0), DEAL_POINTS)
        points = DEAL_POINTS - first_teams if team else first_teams
        margins = [self._margin(play_score, belote_seat)]
        if not self.is_solved and play_score == first_teams:
            least, most = table.points[0], DEAL_POINTS - table.points[1]
            nearby = (min(max(play_score + off, least), most) for off in _BLUR)
            margins = [self._margin(score, belote_seat) for score in nearby]
        wins = points >= points_to_win(self.view, belote_seat)
        return Result(round(sum(margins) / len(margins)), wins)

    def _margin_of(self, play_score: int, belote_seat: int | None) -> int:
        view, team = self.view, team_of(self.view.seat)
        totals = totals_of(
            play_score,
            taker=self.known.table.taker,
            belote_seat=belote_seat,
            rules=view.rules,
            held=view.standing.held,
        )
        return totals[team] - totals[1 - team]


def points_to_win(view: View, belote_seat: int | None) -> int:
    """The fewest of the 162 with which the seat's team wins the deal."""
    assert view.taker is not None
    wins_a_tie = team_of(view.seat) != team_of(view.taker) and not view.rules.litige
    return points_to_make(view.seat, belote_seat) - wins_a_tie


def _played_on(table: Table, hands: list[int], card: int) -> Work[tuple[Table, int]]:
    """The table some tricks after `card`, and the next lead. Each seat sees only its own hand."""
    later = play_out(table, hands, card, tricks_left=SOLVED_AFTER_PLAYING_ON)
    leader = Knowledge(later, hands[later.to_act] & later.live)
    yield _CARD_EFFORT * (table.live ^ later.live).bit_count()
    return later, favourite(card_logits(leader), leader.legal)
