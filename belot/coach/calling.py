"""A beginner bot neither gives calls nor reads them, so beside one a discard is only a discard."""

from collections.abc import Sequence

from belot.coach.advice import Advice
from belot.coach.card_reasons import explained_card
from belot.record import Player
from belot.seats import TEAM_SEATS, team_of
from belot.view import View


def team_calls(players: Sequence[Player], seat: int) -> bool:
    return all(players[member].bot != "beginner" for member in TEAM_SEATS[team_of(seat)])


def without_calls(view: View, advice: Advice) -> Advice:
    """The same choice, for a reason that claims no call."""
    if advice.reason not in ("give_call", "answer_call"):
        return advice
    return explained_card(view, advice.action, with_calls=False)
