"""Whether a seat's own view proves that it takes every trick that is left."""

from belot.cards import DECK, SUITS, Card, of_suit, strength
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
    unseen = [card for card in DECK if card not in seen]
    if len(of_suit(unseen, trump)) > len(of_suit(view.hand, trump)):
        return None
    best_first = sorted(view.hand, key=lambda card: strength(card, trump), reverse=True)
    for suit in SUITS:
        rivals = [strength(card, trump) for card in of_suit(unseen, suit)]
        # One hand may hold all the rivals, and keep the best for last. After that any card wins.
        contested = of_suit(best_first, suit)[: len(rivals)]
        if contested and strength(contested[-1], trump) < max(rivals):
            return None
    return best_first[0]
