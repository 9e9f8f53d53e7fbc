"""Rules out the cards that make a human partner shout. Every level chooses among the rest."""

from belot.bots.bits import (
    ABOVE,
    RICH,
    SIDE_TENS,
    SUIT_MASKS,
    TRUMPS,
    cards_in,
    lowest,
    suit_mask,
)
from belot.bots.knowledge import Knowledge


def sound_cards(known: Knowledge) -> int:
    """The legal cards less the blunders. Never empty."""
    cards = known.legal
    for blunders in (
        _trump_leads_against_partner,
        _trumps_on_partners_winner,
        _cards_that_keep_a_doomed_ten,
        _gifts_to_opponents,
        _needless_master_trumps,
    ):
        cards = cards & ~blunders(known) or cards
    return cards


def _trump_leads_against_partner(known: Knowledge) -> int:
    only_partner = known.unseen & TRUMPS and not known.theirs & TRUMPS
    return TRUMPS if only_partner and not known.table.in_trick else 0


def _trumps_on_partners_winner(known: Knowledge) -> int:
    table = known.table
    harmless = known.legal & ~TRUMPS & ~RICH
    return TRUMPS if harmless and table.partner_winning and known.likely_to_hold(table.best) else 0


def _cards_that_keep_a_doomed_ten(known: Knowledge) -> int:
    table = known.table
    if not table.partner_winning or not known.sure_to_hold(table.best):
        return 0
    doomed = any(_is_doomed(known, ten) for ten in cards_in(known.legal & SIDE_TENS))
    return ~RICH | TRUMPS if doomed else 0


def _is_doomed(known: Knowledge, ten: int) -> bool:
    """Its ace may be with an opponent, and its suit is being played or is too short to guard it."""
    exposed = ten >> 3 == known.table.suit_led or (known.hand & suit_mask(ten)).bit_count() <= 2
    return exposed and bool(known.theirs & ABOVE[ten])


def _gifts_to_opponents(known: Knowledge) -> int:
    """On a trick that looks lost: aces and tens, and all but the lowest loser of each suit."""
    table = known.table
    if not table.in_trick or table.partner_winning:
        return 0
    if table.in_trick == 1 and known.threatens(known.partner, table.best):
        return 0
    losers = known.legal & ~table.beating
    kept = sum(1 << lowest(losers & suit) for suit in SUIT_MASKS if losers & suit)
    if known.legal & ~RICH:
        kept &= ~RICH
    return losers & ~kept


def _needless_master_trumps(known: Knowledge) -> int:
    """In last seat on a side suit, a master trump does nothing that another legal card cannot."""
    table = known.table
    return known.masters & TRUMPS if table.in_trick == 3 and table.suit_led else 0
