"""The direct call (appel): a discard that asks the partner to lead its suit.

`Table.promise` says what a card promises. A bot makes its usual choice first, and a trump stands.
"""

from typing import NamedTuple

from belot.bots.bits import SIDE_ACES, TRUMPS, cards_in, lowest, suit_mask
from belot.bots.knowledge import Knowledge


class Alternatives(NamedTuple):
    """The masks to choose from in place of the usual card, the most pressing first."""

    answers: int = 0
    calls: int = 0
    honest: int = 0  # Only if the usual card would be a false call: the cards that are not.


def alternatives(known: Knowledge, usual: int, sound: int) -> Alternatives:
    """What the call asks of a bot that has chosen `usual` among its `sound` cards."""
    side_cards = sound & ~TRUMPS
    if not side_cards >> usual & 1:
        return Alternatives()
    if leads := side_cards & answers(known):
        return Alternatives(answers=leads)
    if not known.table.may_call_with(usual) or true_calls(known) >> usual & 1:
        return Alternatives()
    honest = side_cards & ~false_calls(known)
    return Alternatives(
        calls=side_cards & sound_calls(known), honest=0 if honest >> usual & 1 else honest
    )


def answers(known: Knowledge) -> int:
    """The leads that answer the partner's call, unless that is false or would be trumped."""
    promised = known.table.calls[known.partner] & known.may_hold[known.partner]
    if known.table.in_trick or not promised:
        return 0
    card = lowest(promised)
    is_ruffed = any(known.ruffs(seat, card >> 3) for seat in known.opponents)
    return 0 if is_ruffed else known.legal & suit_mask(card)


def true_calls(known: Knowledge) -> int:
    """The legal cards that promise one in hand."""
    return sum(
        1 << card for card in cards_in(known.legal) if known.table.promise(card) & known.hand
    )


def sound_calls(known: Knowledge) -> int:
    """The true ones, but an ace only on a trick that the partner is likely to keep."""
    calls = true_calls(known)
    return calls if known.likely_to_hold(known.table.best) else calls & ~SIDE_ACES


def false_calls(known: Knowledge) -> int:
    promises = {card: known.table.promise(card) for card in cards_in(known.legal)}
    return sum(1 << card for card in promises if promises[card] & ~known.hand)
