"""Card play by rules of thumb. It is as good as the memory that it is given."""

from belot.bots.bits import (
    POINTS,
    RICH,
    SIDE_TENS,
    SUIT_MASKS,
    TRUMPS,
    cards_in,
    highest,
    lowest,
    masters,
    suit_mask,
)
from belot.bots.knowledge import Knowledge

_MOST_TRUMP_LEADS = 3
_WORTH_FIGHTING_FOR = 10  # Points in a trick.

# What parting with a card costs beyond its points, in points.
_TRUMP_COST = 25
_MASTER_COST = 8
_BARED_TEN_COST = 5


def habitual_card(known: Knowledge, cards: int) -> int:
    """One of `cards`, which must be legal."""
    if not known.table.in_trick:
        return _lead(known, cards)
    if known.table.partner_winning:
        return _support(known, cards)
    return _contest(known, cards)


def may_draw_trumps(known: Knowledge) -> bool:
    """Whether this team took, and can still hope to pull an opponent's trump."""
    return (
        known.attacking and bool(known.theirs & TRUMPS) and _trump_leads(known) < _MOST_TRUMP_LEADS
    )


def _lead(known: Knowledge, cards: int) -> int:
    trumps, side = cards & TRUMPS, cards & ~TRUMPS
    top = masters(cards, known.theirs)
    if trumps and (not side or _should_draw_trumps(known, trumps, top)):
        return highest(trumps) if top & trumps else lowest(trumps)
    ruffed = _suits_ruffed_by(known, *known.opponents)
    if top & side & ~ruffed:
        return _richest(known, top & side & ~ruffed)
    low = side & ~RICH
    partner_ruffs = _suits_ruffed_by(known, known.partner) & ~ruffed
    # A low card that must be trumped wins the partner a trick, or burns an opponent's trump.
    return _cheapest(known, low & partner_ruffs or low & ruffed or side)


def _should_draw_trumps(known: Knowledge, trumps: int, top: int) -> bool:
    if not may_draw_trumps(known):
        return False
    rounds = _trump_leads(known)
    if top & trumps:
        return True
    if known.seat == known.table.taker:
        return trumps.bit_count() >= 2 and bool(trumps & ~RICH) and rounds < 2
    return rounds == 0


def _trump_leads(known: Knowledge) -> int:
    return (sum(known.table.leads) & TRUMPS).bit_count()


def _support(known: Knowledge, cards: int) -> int:
    side = cards & ~TRUMPS
    if not known.likely_to_hold(known.table.best):
        rescuers = _holding(known, cards & known.table.beating) & side
        return _richest(known, rescuers) if rescuers else _cheapest(known, cards)
    spare = cards & ~known.masters
    if known.table.suit_led == 0 and cards & TRUMPS:
        return _richest(known, spare) if spare else lowest(cards)
    if known.theirs & TRUMPS:
        spare |= known.masters & SUIT_MASKS[known.table.suit_led] & cards
    return _richest(known, spare & side) if spare & side else _cheapest(known, cards)


def _contest(known: Knowledge, cards: int) -> int:
    table = known.table
    winners = cards & table.beating
    holding = _holding(known, winners)
    if holding & ~TRUMPS:
        # Win with a ten that could be lost later, or else cash the master before it is trumped.
        unsafe = holding & ~known.masters
        return _richest(known, unsafe if unsafe and not known.theirs & TRUMPS else holding)
    if holding:
        return lowest(holding)
    if winners & ~RICH and table.trick_points >= _WORTH_FIGHTING_FOR:
        return lowest(winners & ~RICH)
    if table.in_trick == 1 and table.suit_led and known.ruffs(known.partner, table.suit_led):
        return _richest(known, cards & SUIT_MASKS[table.suit_led] or 1 << _cheapest(known, cards))
    return _cheapest(known, cards)


def _holding(known: Knowledge, winners: int) -> int:
    return sum(1 << card for card in cards_in(winners) if known.likely_to_hold(card))


def _suits_ruffed_by(known: Knowledge, *seats: int) -> int:
    suits = [suit for suit in (1, 2, 3) if any(known.ruffs(seat, suit) for seat in seats)]
    return sum(SUIT_MASKS[suit] for suit in suits)


def _richest(known: Knowledge, cards: int) -> int:
    """The most points, from the shortest suit."""
    return max(cards_in(cards), key=lambda card: (POINTS[card], -_length(known, card), -card))


def _cheapest(known: Knowledge, cards: int) -> int:
    """The card that is missed least, from the shortest suit."""
    top = known.masters

    def cost(card: int) -> tuple[int, int, int]:
        rest = known.hand & suit_mask(card) & ~(1 << card)
        bares_ten = rest.bit_count() == 1 and bool(rest & SIDE_TENS & ~top)
        extra = _TRUMP_COST * (card < 8) + _MASTER_COST * (top >> card & 1)
        return POINTS[card] + extra + _BARED_TEN_COST * bares_ten, _length(known, card), card

    return min(cards_in(cards), key=cost)


def _length(known: Knowledge, card: int) -> int:
    return (known.hand & suit_mask(card)).bit_count()
