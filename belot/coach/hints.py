"""The expert's choice, with a reason that is true of the position."""

from belot.bots import make_bot
from belot.coach.advice import FORCED, Advice
from belot.coach.bid_reasons import explained_bid
from belot.coach.card_reasons import explained_card
from belot.view import View


def hint(view: View) -> Advice:
    """Advice for the seat whose view this is. Raises ValueError unless it is that seat's turn."""
    if not isinstance(view, View):
        raise ValueError(f"a hint needs deal.view(seat), not {type(view).__name__}")
    if not view.legal:
        why = "the deal is over" if view.to_act is None else f"it is seat {view.to_act}'s turn"
        raise ValueError(f"there is no hint for seat {view.seat}: {why}")
    action = make_bot("expert").choose(view)
    if len(view.legal) == 1:
        return Advice(action, FORCED)
    return explained_card(view, action) if view.trump else explained_bid(view, action)
