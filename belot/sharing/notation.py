"""A deal as text that a person can read and type (docs/sharing.md)."""

from belot.deal import Deal
from belot.rules import rule_names
from belot.sharing.parsing import piles_of, read_deal
from belot.sharing.sections import NOTATION_VERSION
from belot.sharing.vocabulary import SEAT_NAMES


def deal_to_text(deal: Deal) -> str:
    """The deal at any stage, with all four hands. `deal_from_text` gives an equal one back."""
    if not isinstance(deal, Deal):
        raise ValueError(f"deal_to_text takes a Deal, not {type(deal).__name__}")
    dealer, standing = deal.bidding.dealer, deal.standing
    tricks = [" ".join(trick.cards) for trick in (*deal.tricks, deal.trick) if trick.cards]
    sections = {
        "dealer": SEAT_NAMES[dealer],
        "rules": " ".join(rule_names(deal.rules)),
        "target": standing.target,
        "score": " ".join(map(str, standing.totals)) if any(standing.totals) else None,
        "held": standing.held,
        **{label: " ".join(pile) for label, pile in piles_of(deal).items()},
        "bids": " ".join(deal.bidding.bids),
        "play": "\n        ".join(tricks),
    }
    lines = [f"{label + ':':8}{value}\n" for label, value in sections.items() if value]
    return f"belot {NOTATION_VERSION}\n" + "".join(lines)


def deal_from_text(text: str) -> Deal:
    """Reads a deal, however it was typed. Raises ValueError, naming what is wrong."""
    return read_deal(text).deal
