"""How the deal ends after each card, in layouts of the unseen cards."""

from functools import cache

from belot.bonuses import Bonuses
from belot.bots.bits import card_numbers
from belot.bots.chance import seeded
from belot.bots.knowledge import Knowledge
from belot.bots.solver import Solver
from belot.bots.stakes import points_to_win, totals_of
from belot.bots.worlds import likely_worlds
from belot.coach.appraisal import Worth
from belot.coach.line import SOLVED_AFTER_PLAYING_ON, SOLVED_TRICKS, policys_card
from belot.coach.work import Work
from belot.scoring import DEAL_POINTS
from belot.seats import team_of
from belot.view import View

_DRAW_EFFORT = 6


class Outlook:
    """The seat's view of a card to play, and layouts drawn as the bids and the play suggest."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.known = Knowledge.of(view)
        self.is_solved = self.known.table.tricks_left <= SOLVED_TRICKS
        self._supply = likely_worlds(self.known, seeded(view, 0))
        self._layouts: list[list[int]] = []
        self._margins: dict[tuple[int, int], float] = {}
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

    def margin_after(self, number: int, card: int) -> Work[float]:
        """In that layout, if each seat goes on by the policy and its own hand alone."""
        if (number, card) not in self._margins:
            table, hands, last = self.known.table.copy(), self.layout(number), card
            belote_seat = table.belote_holder(hands)
            while table.tricks_left > SOLVED_AFTER_PLAYING_ON:
                table.play(last, belote_seat)
                last = yield from policys_card(Knowledge.in_layout(table, hands))
            solver = Solver(table, hands)
            worth = self._worth(solver.play_score_after(last), self.known.table.bonuses_in(hands))
            self._margins[number, card] = worth.margin
            yield solver.nodes
        return self._margins[number, card]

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
