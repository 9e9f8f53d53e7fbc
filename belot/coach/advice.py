"""A choice, and why it is a good one."""

from dataclasses import dataclass

from belot.cards import Card, Suit
from belot.view import View

FORCED = "forced"
JUDGEMENT = "judgement"  # No simple fact explains the choice.


@dataclass(frozen=True)
class Advice:
    """`action` and `reason` are public. The rest is what a reason's sentence may name."""

    action: str
    reason: str
    kept: Card | None = None  # Another card.
    suit: Suit | None = None  # Another suit.
    chance: float | None = None  # For a bid: of making the contract, or for a pass the best one.


def check_turn(view: View, wanted: str) -> None:
    """Raises ValueError unless the view's seat has a choice to make. `wanted` names the answer."""
    if not isinstance(view, View):
        raise ValueError(f"a {wanted} needs deal.view(seat), not {type(view).__name__}")
    if not view.legal:
        why = "the deal is over" if view.to_act is None else f"it is seat {view.to_act}'s turn"
        raise ValueError(f"there is no {wanted} for seat {view.seat}: {why}")
