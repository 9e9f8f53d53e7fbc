"""What each card would have brought in, over the ways that the hidden cards could have lain."""

from belot.bots.bits import cards_in
from belot.bots.chance import seeded
from belot.bots.knowledge import Knowledge
from belot.bots.policy import card_logits, favourite, play_out
from belot.bots.solver import Solver
from belot.bots.worlds import weighted_worlds
from belot.scoring import DEAL_POINTS
from belot.seats import team_of
from belot.view import View

SOLVED_TRICKS = 5  # From here on a world is solved outright. Earlier ones would take too long...
_SOLVED_AFTER_PLAYING_OUT = 4  # ...so the expert's network plays them until this many are left.


class Outlook:
    """Draws worlds evenly from all that agree with the view, and values each card only once."""

    def __init__(self, view: View) -> None:
        self.known = known = Knowledge.of(view)
        self._rules = view.rules
        self._supply = weighted_worlds(known, seeded(view, 0), [[1] * 3] * known.unseen.bit_count())
        self._worlds: list[tuple[list[int], Solver]] = []
        self._points: dict[tuple[int, int], int] = {}

    @property
    def cards(self) -> list[int]:
        return cards_in(self.known.legal)

    def points(self, card: int, world: int) -> int:
        """The worth of `card` to the seat's team. Only differences between cards mean anything."""
        while world >= len(self._worlds):
            hands = next(self._supply)
            self._worlds.append((hands, Solver(self.known.table, hands)))
        if (card, world) not in self._points:
            self._points[card, world] = self._worth(self._play_score(card, *self._worlds[world]))
        return self._points[card, world]

    def _play_score(self, card: int, hands: list[int], solver: Solver) -> int:
        if self.known.table.tricks_left <= SOLVED_TRICKS:
            return solver.play_score_after(card)
        table = play_out(self.known.table, hands, card, tricks_left=_SOLVED_AFTER_PLAYING_OUT)
        leader = Knowledge(table, hands[table.to_act] & table.live)
        return Solver(table, hands).play_score_after(favourite(card_logits(leader), leader.legal))

    def _worth(self, play_score: int) -> int:
        """Winning every trick earns the defenders a bonus only under a house rule."""
        if not self._rules.defenders_capot:
            takers_first = team_of(self.known.table.taker) == 0
            play_score = max(play_score, 0) if takers_first else min(play_score, DEAL_POINTS)
        return play_score if team_of(self.known.seat) == 0 else -play_score
