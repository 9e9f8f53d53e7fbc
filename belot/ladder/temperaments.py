"""How each pair of rivals bids and plays.

The weak ones have a person's bad habits, never random cards. They choose among `sound_cards`, as
every level does, so they make none of its blunders.
"""

from collections.abc import Callable
from typing import NamedTuple

from belot.bidding import PASS
from belot.bots import beginner, club, expert
from belot.bots.bits import POINTS, RICH, cards_in
from belot.bots.habits import habitual_card
from belot.bots.hand_worth import STRONG_HAND, WEAK_HAND, bid_by_worth
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.bots.policy import card_logits, favourite
from belot.cards import Suit, of_suit, rank_of
from belot.view import View

_SURE_HAND = 110  # The jack, the nine, the ace and a fourth trump, with an ace beside them.
_PROMISING = 7  # To a Hokm player: three trumps with their king, or two aces and a second trump.


class Temperament(NamedTuple):
    bid: Callable[[View], str]
    play: Callable[[View, int], str]

    def choose(self, view: View, seed: int) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        return self.play(view, seed) if view.trump else self.bid(view)


def _takes_with(first_round: int, second_round: int) -> Callable[[View], str]:
    """A bidder who takes when the hand is worth this much."""
    return lambda view: bid_by_worth(view, first_round if view.bidding.round == 1 else second_round)


def _bid_as_in_hokm(view: View) -> str:
    """Trusts length, aces and kings, and gives the jack and the nine no special place."""
    cards = (*view.hand, view.bidding.turned)
    aces = sum(rank_of(card) == "A" for card in cards)

    def promise(suit: Suit) -> int:
        return aces + sum(2 + (rank_of(card) in "AK") for card in of_suit(cards, suit))

    best = max((bid for bid in view.legal if bid != PASS), key=promise)
    return best if promise(best) >= _PROMISING else PASS


def _hoard(view: View, _seed: int) -> str:
    """Saves every ace, ten and top trump for later, and leads its least card."""
    known = Knowledge.of(view)
    cards = sound_cards(known)
    cards = cards & ~RICH or cards
    if known.table.in_trick:
        return _forgetful_card(known, cards)
    return known.name(min(cards_in(cards), key=_size))


def _rush(view: View, _seed: int) -> str:
    """Leads its biggest card, and goes for a trick with the biggest that can take it."""
    known = Knowledge.of(view)
    cards = sound_cards(known)
    tempting = cards & known.table.beating if known.table.in_trick else cards
    if not tempting:
        return _forgetful_card(known, cards)
    return known.name(max(cards_in(tempting), key=_size))


def _size(card: int) -> tuple[int, int]:
    """Its points, and then its strength in its suit."""
    return POINTS[card], card % 8


def _forgetful_card(known: Knowledge, cards: int) -> str:
    return known.name(habitual_card(known.remembered(known.table.trick), cards))


def _count(view: View, _seed: int) -> str:
    """The expert's eye for every card that has gone, without its search of the last tricks."""
    known = Knowledge.of(view)
    return known.name(favourite(card_logits(known), sound_cards(known)))


TEMPERAMENTS = {
    "timid": Temperament(_takes_with(_SURE_HAND, _SURE_HAND), _hoard),
    "hasty": Temperament(_bid_as_in_hokm, _rush),
    "patient": Temperament(_takes_with(STRONG_HAND, club.ENOUGH[1]), beginner.play),
    "bold": Temperament(_takes_with(WEAK_HAND + 5, WEAK_HAND), beginner.play),
    "shrewd": Temperament(expert.bid, club.play),
    "counting": Temperament(club.bid, _count),
    "masterly": Temperament(expert.bid, expert.play),
}
