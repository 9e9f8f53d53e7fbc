"""The three deals of a date: the same on every phone, with no server to hand them out.

Stored days and shared links name only the date, so nothing here may ever change. That is why it
asks no bot, and sizes up hands with its own copy of the numbers.
"""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from belot.bidding import PASS
from belot.cards import DECK, SUITS, Card, Suit, belote_pair, of_suit, rank_of, suit_of
from belot.deal import CARDS_BEFORE_BIDDING, TURNED_PLACE, Deal
from belot.replay import played
from belot.seats import SEATS, seat_after, team_of
from belot.shuffle import deck_from_number

DEALS_A_DAY = 3
PLAYER = 0

_TRUMP_WORTH = {"J": 45, "9": 30, "A": 17, "T": 14, "K": 13, "Q": 13, "8": 10, "7": 10}
_SIDE_WORTH = {"A": 14, "T": 4, "K": 1}
_BELOTE_WORTH = 12
_WORTH = {
    trump: {
        card: (_TRUMP_WORTH if suit_of(card) == trump else _SIDE_WORTH).get(rank_of(card), 0)
        for card in DECK
    }
    for trump in SUITS
}
_SURE_TAKE = 92  # every level of bot takes with this
_LIKELY_TAKE = (78, 63)  # by round of bidding
# A day has one deal of each kind: a close bid, a contract to make, and one to defeat.
_CLOSE_BID = range(60, 78)
_OWN_HANDS = (_CLOSE_BID, range(78, 105), None)
_FIGHTING_HAND = 40  # in the player's eight cards
_OPEN_CONTEST = range(-20, 55)  # by how much the takers' sixteen cards outweigh the others


class DailyDeal(NamedTuple):
    deal: Deal
    seed: int  # the bots'


class _Turn(NamedTuple):
    """One of the eight turns to bid, and the best suit that may be named at it."""

    number: int
    trump: Suit
    worth: int

    def seat(self, dealer: int) -> int:
        return seat_after(dealer, self.number + 1)


@lru_cache(maxsize=16)
def daily_deal(date: str, number: int) -> DailyDeal:
    """The first deck and dealer, of those that the date leads to, fit to be its deal `number`.

    Any other text may stand for the date, and any number follow the third.
    """
    own_hand = _OWN_HANDS[(sha256(date.encode()).digest()[0] + number) % DEALS_A_DAY]
    tries = 0
    while True:
        digest = sha256(f"{date} {number} {tries}".encode()).digest()
        deck = deck_from_number(int.from_bytes(digest))
        turns = _inviting_turns(deck)
        for dealer in (seat_after(digest[0], place) for place in SEATS):
            take = _likely_take(turns, dealer)
            if take and _is_of_kind(take, dealer, own_hand):
                deal = Deal.start(deck, dealer=dealer)
                taken = played(deal, [PASS] * take.number + [take.trump])
                if _leaves_choices(taken.hands, take.seat(dealer), take.trump):
                    return DailyDeal(deal, int.from_bytes(digest[1:5]))
        tries += 1


def _inviting_turns(deck: Sequence[Card]) -> list[_Turn]:
    """Those at which somebody would think of taking."""
    turned, turns = deck[TURNED_PLACE], []
    for place in SEATS:
        first = place * CARDS_BEFORE_BIDDING
        hand = (*deck[first : first + CARDS_BEFORE_BIDDING], turned)
        worths = {suit: _worth(hand, suit) for suit in SUITS}
        if (worth := worths.pop(suit_of(turned))) >= _CLOSE_BID.start:
            turns.append(_Turn(place, suit_of(turned), worth))
        best = max(worths, key=worths.__getitem__)
        if worths[best] >= _CLOSE_BID.start:
            turns.append(_Turn(place + len(SEATS), best, worths[best]))
    return sorted(turns)


def _likely_take(turns: Sequence[_Turn], dealer: int) -> _Turn | None:
    """None unless a bot is sure to take, should everybody else pass."""
    if not any(turn.worth >= _SURE_TAKE and turn.seat(dealer) != PLAYER for turn in turns):
        return None
    return next(
        turn
        for turn in turns
        if turn.seat(dealer) == PLAYER or turn.worth >= _LIKELY_TAKE[turn.number // len(SEATS)]
    )


def _is_of_kind(take: _Turn, dealer: int, own_hand: range | None) -> bool:
    if own_hand is None:
        return team_of(take.seat(dealer)) != team_of(PLAYER)
    return take.seat(dealer) == PLAYER and take.worth in own_hand


def _leaves_choices(hands: Sequence[Sequence[Card]], taker: int, trump: Suit) -> bool:
    """Neither side has it all, and the player has trumps and a side ace or ten to spend well."""
    worths = [_worth(hand, trump) for hand in hands]
    takers = sum(worths[seat] for seat in SEATS if team_of(seat) == team_of(taker))
    own = hands[PLAYER]
    return (
        2 * takers - sum(worths) in _OPEN_CONTEST
        and worths[PLAYER] >= _FIGHTING_HAND
        and len(of_suit(own, trump)) > 1
        and any(rank_of(card) in "AT" and suit_of(card) != trump for card in own)
    )


def _worth(hand: Sequence[Card], trump: Suit) -> int:
    king, queen = belote_pair(trump)
    return sum(map(_WORTH[trump].__getitem__, hand)) + _BELOTE_WORTH * (
        king in hand and queen in hand
    )
