"""The expert's choice, with a reason that is true of the position."""

from dataclasses import replace

from belot.bidding import PASS
from belot.bonuses import BELOTE_BONUS, bonus_points
from belot.bots import make_bot
from belot.bots.bits import card_numbers
from belot.bots.knowledge import Knowledge
from belot.bots.policy import card_logits, favourite
from belot.coach.advice import FORCED, Advice, check_turn
from belot.coach.bid_reasons import explained_bid
from belot.coach.card_reasons import explained_card
from belot.coach.giveaway import sampled_winners
from belot.coach.line import SOLVED_TRICKS
from belot.coach.work import finished
from belot.scoring import DEAL_POINTS
from belot.view import View


def hint(view: View) -> Advice:
    """Advice for the seat whose view this is. Raises ValueError unless it is that seat's turn."""
    check_turn(view, "hint")
    action = hinted_action(view)
    if len(view.legal) == 1:
        return Advice(action, FORCED)
    if is_for_the_match(view, action):
        kind = "card" if view.trump else "pass" if action == PASS else "take"
        return replace(explained(view, action), reason=f"match_{kind}", kept=None, suit=None)
    return explained(view, action)


def explained(view: View, action: str) -> Advice:
    return explained_card(view, action) if view.trump else explained_bid(view, action)


def hinted_action(view: View) -> str:
    """The expert's, unless that gives the deal away: it never searches an absurd-looking card."""
    action = make_bot("expert").choose(view)
    if not view.trump or len(view.legal) == 1:
        return action
    known = Knowledge.of(view)
    if known.table.tricks_left > SOLVED_TRICKS:
        return action
    winners = finished(sampled_winners(view, known, card_numbers(view.trump)[action]))
    return known.name(favourite(card_logits(known), winners)) if winners else action


def is_for_the_match(view: View, hinted: str) -> bool:
    """Whether this deal may end the match, and the hint would be another in a deal on its own."""
    target, totals, held = view.standing
    at_stake = held + DEAL_POINTS + BELOTE_BONUS + sum(bonus_points(view.declared))
    if target is None or max(totals) + at_stake < target:
        return False
    return hinted != hinted_action(replace(view, standing=view.standing._replace(target=None)))
