"""Sorts mistakes into kinds that a player can work on."""

from belot.bidding import PASS
from belot.bots.bits import POINTS, TRUMPS
from belot.bots.knowledge import Knowledge

KINDS = (
    "rash_take",  # Took, where a pass was better.
    "timid_pass",
    "wrong_suit",
    "lead",  # Led the wrong side card.
    "trumps",  # Spent a trump, or did not, or chose the wrong one.
    "gift",  # Gave points to a trick that was not the team's.
    "stingy",  # Kept points from a trick that could be the partner's.
    "missed_trick",  # Stayed behind, where going ahead was better.
    "wasted_winner",  # Went ahead with a card that was better kept.
    "discard",  # Parted with the wrong card.
)


def kind_of_bid(better: str, made: str) -> str:
    return "rash_take" if better == PASS else "timid_pass" if made == PASS else "wrong_suit"


def kind_of_card(known: Knowledge, better: int, played: int) -> str:
    table = known.table
    has_trump = (1 << better | 1 << played) & TRUMPS
    if not table.in_trick:
        return "trumps" if has_trump else "lead"
    better_leads, played_leads = table.beating >> better & 1, table.beating >> played & 1
    if has_trump and (played_leads or not better_leads):
        return "trumps"
    if better_leads and not played_leads and not table.partner_winning:
        return "missed_trick"
    if POINTS[better] > POINTS[played]:
        return "stingy" if table.partner_winning or better_leads else "discard"
    if played_leads:
        return "wasted_winner"
    return "gift" if POINTS[played] > POINTS[better] and not table.partner_winning else "discard"
