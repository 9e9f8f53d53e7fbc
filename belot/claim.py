"""Whether a seat's own view proves that it takes every trick that is left."""

from belot.cards import DECK, SUITS, Card, Suit, of_suit, strength
from belot.seats import SEATS
from belot.view import View


def winning_lead(view: View) -> Card | None:
    """The card to lead, if this seat must then win every trick itself; otherwise None.

    The proof holds however the unseen cards lie and whatever anybody plays. It draws the trumps
    and then cashes each suit from the top, and it still holds after each of those tricks.
    """
    trump = view.trump
    if trump is None or view.to_act != view.seat or view.open_trick.cards:
        return None
    seen = {*view.hand, *view.played()}
    shown_by = {card: seat for seat, _, cards in view.declarations for card in cards}
    best_first = sorted(view.hand, key=lambda card: strength(card, trump), reverse=True)
    for seat in SEATS:
        may_hold = [card for card in DECK if card not in seen and shown_by.get(card, seat) == seat]
        if seat != view.seat and not _outlasts(best_first, may_hold, trump):
            return None
    return best_first[0]


def _outlasts(best_first: list[Card], may_hold: list[Card], trump: Suit) -> bool:
    if len(of_suit(may_hold, trump)) > len(of_suit(best_first, trump)):
        return False
    for suit in SUITS:
        rivals = [strength(card, trump) for card in of_suit(may_hold, suit)]
        # One hand may hold all the rivals, and keep the best for last. After that any card wins.
        contested = of_suit(best_first, suit)[: len(rivals)]
        if contested and strength(contested[-1], trump) < max(rivals):
            return False
    return True
