"""Sizing up a hand for a bid, as a person does: the jack and the nine, then length and aces."""

from belot.bidding import PASS
from belot.bots.bits import BELOTE, cards_in, mask_of
from belot.cards import Suit
from belot.view import View

# By card number: trumps are 7 8 Q K T A 9 J, and each side suit is 7 8 9 J Q K T A.
CARD_WORTH = (10, 10, 13, 13, 14, 17, 30, 45) + (0, 0, 0, 0, 0, 1, 4, 14) * 3
BELOTE_WORTH = 12
WEAK_HAND = 55  # The jack and one other trump: no level takes with less.
STRONG_HAND = 92  # The jack, the nine and the ace: every level takes.


def hand_if_taken(view: View, trump: Suit) -> int:
    """The six cards that the seat would be sure of."""
    return mask_of((*view.hand, view.bidding.turned), trump)


def worth(hand: int) -> int:
    belote = BELOTE_WORTH if hand & BELOTE == BELOTE else 0
    return sum(CARD_WORTH[card] for card in cards_in(hand)) + belote


def suit_worths(view: View) -> dict[Suit, int]:
    """The hand's worth with each suit that may be named as trump."""
    return {suit: worth(hand_if_taken(view, suit)) for suit in view.legal if suit != PASS}


def natural_bids(view: View) -> list[str]:
    """The bids that would not surprise a partner."""
    worths = suit_worths(view)
    takes = [suit for suit, worth in worths.items() if worth >= WEAK_HAND]
    return takes if max(worths.values()) >= STRONG_HAND else [*takes, PASS]


def bid_by_worth(view: View, enough: int) -> str:
    """The best suit if it is worth `enough`, or else a pass."""
    worths = suit_worths(view)
    best = max(worths, key=worths.__getitem__)
    return best if worths[best] >= enough else PASS
