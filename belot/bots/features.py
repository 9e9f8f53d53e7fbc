"""What the card-play networks see. tools/training/table/features.h builds the same planes.

Side suits are put in a standard order, so that what is learned about one holds for all three.
Seats are counted from the one to act.
"""

from belot.bots.bits import ABOVE, SUIT_MASKS, cards_in, lowest
from belot.bots.knowledge import Knowledge
from belot.scoring import DEAL_POINTS, points_to_make
from belot.trick import TRICKS_IN_A_DEAL

PLANES = 17


def suit_order(known: Knowledge) -> list[int]:
    """Trumps, the suit led, and then the longest and strongest suits of the hand."""
    led = known.table.suit_led if known.table.in_trick else 0

    def rank(suit: int) -> tuple[bool, int, int, int]:
        mine = known.hand >> 8 * suit & 0xFF
        return suit == led, mine.bit_count(), mine, known.unseen >> 8 * suit & 0xFF

    return [0, *sorted((1, 2, 3), key=rank, reverse=True)]


def arranged(cards: int, order: list[int]) -> int:
    """A mask with its side suits moved into `order`."""
    _, first, second, third = order
    return (
        cards & 0xFF
        | (cards >> 8 * first & 0xFF) << 8
        | (cards >> 8 * second & 0xFF) << 16
        | (cards >> 8 * third & 0xFF) << 24
    )


def place_of(card: int, order: list[int]) -> int:
    """A card's bit in an arranged mask."""
    return 8 * order.index(card >> 3) + (card & 7)


def gauge(level: int, most: int) -> int:
    """`level` bits set, out of `most`."""
    return (1 << min(level, most)) - 1


def planes_of(known: Knowledge, order: list[int]) -> list[int]:
    table = known.table
    others = [(known.seat + offset) & 3 for offset in (1, 2, 3)]
    by_suit = [
        known.hand,
        *(known.may_hold[seat] for seat in others),
        *(table.played[seat] for seat in others),
        table.trick,
        1 << table.best if table.in_trick else 0,
        known.hand & table.beating,
        known.masters,
        _standings(known),
        _history(known),
        _lengths(known),
    ]
    planes = [arranged(plane, order) for plane in by_suit]
    return [*planes, _situation(known, order), _progress(known), _needs(known)]


def _standings(known: Knowledge) -> int:
    """For each card in hand, how many live cards of its suit outrank it."""
    live = known.table.live
    return sum(1 << (card & 24) + (live & ABOVE[card]).bit_count() for card in cards_in(known.hand))


def _history(known: Knowledge) -> int:
    """For each suit, the seats that have led it and those that have discarded it."""
    table, plane = known.table, 0
    for offset in range(4):
        seat = (known.seat + offset) & 3
        for card in cards_in(table.leads[seat]):
            plane |= 1 << (card & 24) + offset
        for card in cards_in(table.discards[seat]):
            plane |= 1 << (card & 24) + 4 + offset
    return plane


def _lengths(known: Knowledge) -> int:
    """For each suit, how many cards are in hand and how many are unseen."""
    plane = 0
    for suit in SUIT_MASKS:
        mine, unseen = (known.hand & suit).bit_count(), (known.unseen & suit).bit_count()
        plane |= (gauge(mine, 3) | gauge(unseen, 5) << 3) << lowest(suit)
    return plane


def _situation(known: Knowledge, order: list[int]) -> int:
    """The bidding, the turned card, the trick so far, belote, and whether a capot is on."""
    table, me = known.table, known.seat
    turned = place_of(table.turned, order)
    plane = 1 << ((table.taker - me) & 3) | 1 << 4 + ((table.first_leader - me) & 3)
    plane |= 1 << 8 + (turned & 7) | 1 << 16 + (turned >> 3) | 1 << 20 + table.in_trick
    if table.in_trick:
        plane |= 1 << 23 + ((table.winner - me) & 3)
    if known.belote_seat is not None:
        plane |= 1 << 27 + ((known.belote_seat ^ me) & 1)
    plane |= (not table.tricks[me & 1]) << 29 | (not table.tricks[~me & 1]) << 30
    return plane | table.second_round << 31


def _progress(known: Knowledge) -> int:
    """The trick's number, each team's points, and the points in the trick."""
    table, team = known.table, known.seat & 1
    return (
        1 << TRICKS_IN_A_DEAL - table.tricks_left
        | gauge(table.points[team] // 10, 9) << 8
        | gauge(table.points[1 - team] // 10, 9) << 17
        | gauge((table.trick_points + 3) // 5, 6) << 26
    )


def _needs(known: Knowledge) -> int:
    """The card points that each team still lacks to win the deal, in eights and then in twos."""
    table, team = known.table, known.seat & 1
    takers = points_to_make(table.taker, known.bonuses)
    ours = takers if known.attacking else DEAL_POINTS + 1 - takers

    def need(points: int) -> int:
        return 1 << 15 if points <= 0 else gauge(points // 8, 12) | gauge(points % 8 // 2, 3) << 12

    theirs = DEAL_POINTS + 1 - ours
    return need(ours - table.points[team]) | need(theirs - table.points[1 - team]) << 16
