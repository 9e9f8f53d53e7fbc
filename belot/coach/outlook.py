"""How the deal ends after each card, in layouts of the unseen cards."""

from functools import cache

from belot.bonuses import Bonuses
from belot.bots.bits import card_numbers, lowest
from belot.bots.chance import seeded
from belot.bots.knowledge import Knowledge
from belot.bots.policy import card_logits, favourite
from belot.bots.solver import Solver
from belot.bots.stakes import totals_of
from belot.bots.worlds import likely_worlds
from belot.coach.appraisal import Worth
from belot.coach.work import NETWORK_EFFORT, Work
from belot.scoring import DEAL_POINTS, points_to_make
from belot.seats import team_of
from belot.view import View

SOLVED_TRICKS = 5  # From here on a layout can be solved. Earlier ones would take too long.
SOLVED_AFTER_PLAYING_ON = 3  # Tricks, in a line that began too early to be solved.
_DRAW_EFFORT = 6


class Outlook:
    """The seat's view of a card to play, and layouts drawn as the bids and the play suggest."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.known = Knowledge.of(view)
        self.is_solved = self.known.table.tricks_left <= SOLVED_TRICKS
        self._supply = likely_worlds(self.known, seeded(view, 0))
        self._layouts: list[list[int]] = []
        self._played_out: dict[tuple[int, int], float] = {}
        self._worth = cache(self._worth_of)

    def number(self, name: str) -> int:
        return card_numbers(self.known.table.trump)[name]

    def layout(self, number: int) -> list[int]:
        while len(self._layouts) <= number:
            self._layouts.append(next(self._supply))
        return self._layouts[number]

    def solved(self, number: int, cards: list[int]) -> tuple[list[Worth], int]:
        """What each of `cards` brings in that layout with perfect play, and the effort."""
        table, hands = self.known.table, self.layout(number)
        solver, bonuses = Solver(table, hands), table.bonuses_in(hands)
        worths = [self._worth(solver.play_score_after(card), bonuses) for card in cards]
        return worths, solver.nodes + _DRAW_EFFORT

    def played_out(self, number: int, card: int) -> Work[float]:
        """The margin in that layout, if each seat goes on by the policy and its own hand alone."""
        if (number, card) not in self._played_out:
            table, hands, last = self.known.table.copy(), self.layout(number), card
            belote_seat, effort = table.belote_holder(hands), 0
            while table.tricks_left > SOLVED_AFTER_PLAYING_ON:
                table.play(last, belote_seat)
                known = Knowledge(table, hands[table.to_act] & table.live)
                last = lowest(known.legal)
                if known.legal != 1 << last:
                    last = favourite(card_logits(known), known.legal)
                    effort += NETWORK_EFFORT
            solver = Solver(table, hands)
            worth = self._worth(solver.play_score_after(last), self.known.table.bonuses_in(hands))
            self._played_out[number, card] = worth.margin
            yield effort + solver.nodes
        return self._played_out[number, card]

    def _worth_of(self, play_score: int, bonuses: Bonuses) -> Worth:
        view, team = self.view, team_of(self.view.seat)
        totals = totals_of(
            play_score,
            taker=self.known.table.taker,
            bonuses=bonuses,
            rules=view.rules,
            held=view.standing.held,
        )
        points = DEAL_POINTS - play_score if team else play_score
        return Worth(totals[team] - totals[1 - team], points >= points_to_win(view, bonuses))


def points_to_win(view: View, bonuses: Bonuses) -> int:
    """The least play score (see bots/solver.py) with which the seat's team wins the deal."""
    assert view.taker is not None
    wins_a_tie = team_of(view.seat) != team_of(view.taker) and not view.rules.litige
    return points_to_make(view.seat, bonuses, or_tie=wins_a_tie)
