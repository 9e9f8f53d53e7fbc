"""Why to play a card: the most telling fact about it that the seat can be sure of."""

from typing import NamedTuple

from belot.bots.bits import (
    ABOVE,
    POINTS,
    RICH,
    SIDE_ACES,
    TRUMPS,
    card_numbers,
    cards_in,
    highest,
    lowest,
    suit_mask,
)
from belot.bots.calls import answers, sound_calls
from belot.bots.knowledge import Knowledge
from belot.cards import Card
from belot.coach.advice import JUDGEMENT, Advice
from belot.view import View


class _Why(NamedTuple):
    reason: str
    kept: int | None = None


def explained_card(view: View, name: Card, *, with_calls: bool = True) -> Advice:
    known = Knowledge.of(view)
    table = known.table
    card = card_numbers(table.trump)[name]
    if with_calls and _among(card, answers(known)):
        why = _Why("answer_call")
    elif with_calls and _among(card, sound_calls(known)):
        why = _Why("give_call", lowest(table.promise(card)))
    elif not table.in_trick:
        why = _lead_trump(known, card) if _among(card, TRUMPS) else _lead_side_suit(known, card)
    elif _among(card, table.beating):
        why = _go_ahead(known, card)
    elif table.partner_winning:
        why = _support(known, card)
    else:
        why = _stay_behind(known, card)
    return Advice(name, why.reason, None if why.kept is None else known.name(why.kept))


def _lead_trump(known: Knowledge, card: int) -> _Why:
    if not known.theirs & TRUMPS:
        return _Why("lead_sure_winner")
    if _among(card, known.masters):
        return _Why("draw_with_top_trump")
    if known.seat == known.table.taker:
        return _Why("draw_trumps")
    return _Why("draw_for_partner" if known.attacking else JUDGEMENT)


def _lead_side_suit(known: Knowledge, card: int) -> _Why:
    suit, is_top = card >> 3, not known.theirs & ABOVE[card]
    if is_top and not known.theirs & TRUMPS:
        return _Why("lead_sure_winner")
    if any(known.ruffs(seat, suit) for seat in known.opponents):
        return _Why(JUDGEMENT if _among(card, RICH) else "force_a_trump")
    if is_top:
        return _Why("cash_ace" if _among(card, SIDE_ACES) else "cash_top_card")
    if known.ruffs(known.partner, suit):
        return _Why("lead_to_partners_void")
    if _makes_a_void(known, card):
        return _Why("make_a_void")
    is_thrifty = not POINTS[card] and POINTS[_richest(known.hand)]
    return _Why("lead_cheaply" if is_thrifty else JUDGEMENT)


def _go_ahead(known: Knowledge, card: int) -> _Why:
    """The card beats all that have been played."""
    table = known.table
    higher = known.legal & ABOVE[card]
    is_trump, is_sure = _among(card, TRUMPS), known.sure_to_hold(card)
    if table.partner_winning and known.sure_to_hold(table.best):
        return _Why("bank_points" if _among(card, RICH & ~known.masters) else "take_the_lead")
    if is_sure:
        return _Why("win_and_keep", highest(higher)) if higher else _Why("win_for_sure")
    if is_trump and higher:
        return _Why("trump_and_keep", highest(higher))
    if is_trump and table.suit_led:
        return _Why("trump_high" if known.legal & TRUMPS != 1 << card else JUDGEMENT)
    if not is_trump and not known.theirs & ABOVE[card]:
        return _Why("win_unless_trumped")
    return _Why("make_them_pay")


def _support(known: Knowledge, card: int) -> _Why:
    """The partner is winning, and the card leaves it so."""
    is_sure = known.sure_to_hold(known.table.best)
    if _is_generous(known, card):
        return _Why("feed_partner" if is_sure else "back_partner")
    if known.legal & TRUMPS and not _among(card, TRUMPS):
        return _Why("spare_trumps")
    if not is_sure and _is_thrifty(known, card):
        return _Why("partner_not_safe")
    if _makes_a_void(known, card):
        return _Why("make_a_void")
    if stronger := known.legal & (ABOVE[card] | known.masters & ~suit_mask(card)):
        return _Why("partner_wins_so_keep", _richest(stronger))
    return _Why("nothing_to_give" if not POINTS[_richest(known.legal)] else JUDGEMENT)


def _stay_behind(known: Knowledge, card: int) -> _Why:
    """An opponent is winning, and the card leaves it so."""
    table = known.table
    winners = known.legal & table.beating
    partner_may_trump = table.in_trick == 1 and known.ruffs(known.partner, table.suit_led)
    if partner_may_trump and _is_generous(known, card):
        return _Why("partner_may_trump")
    partner_may_win = table.in_trick == 1 and known.may_beat(known.partner, table.best)
    if partner_may_win and _is_generous(known, card):
        return _Why("partner_may_win")
    if not winners and POINTS[card] == min(_points_of(known.legal)):
        return _Why("lose_cheaply")
    if winners and not known.sure_to_hold(highest(winners)) and _is_thrifty(known, card):
        return _Why("wait_with_winner", highest(winners))
    if _makes_a_void(known, card):
        return _Why("make_a_void")
    if partner_may_win and POINTS[card] > min(_points_of(known.legal)):
        return _Why("partner_may_win" if known.threatens(known.partner, table.best) else JUDGEMENT)
    if not winners and known.legal & RICH and not _among(card, RICH):
        return _Why("lose_and_keep", _richest(known.legal))
    return _Why(JUDGEMENT)


def _is_generous(known: Knowledge, card: int) -> bool:
    """An ace or a ten, or else the most points that the seat can give without a winner."""
    spare = known.legal & ~known.masters | 1 << card
    gives_most = POINTS[card] == max(_points_of(spare)) > min(_points_of(known.legal))
    return gives_most or (_among(card, RICH) and not _is_thrifty(known, card))


def _is_thrifty(known: Knowledge, card: int) -> bool:
    points = _points_of(known.legal)
    return POINTS[card] == min(points) < max(points)


def _makes_a_void(known: Knowledge, card: int) -> bool:
    """The last card of a side suit that can be led again, with a trump in hand for it."""
    suit = suit_mask(card)
    is_last = suit != TRUMPS and known.hand & suit == 1 << card
    still_out = (known.unseen & suit).bit_count() > (0 if known.table.in_trick else 3)
    return is_last and still_out and bool(known.hand & TRUMPS)


def _among(card: int, cards: int) -> bool:
    return bool(cards >> card & 1)


def _points_of(cards: int) -> list[int]:
    return [POINTS[card] for card in cards_in(cards)]


def _richest(cards: int) -> int:
    return max(cards_in(cards), key=lambda card: (POINTS[card], card))
