"""The expert's bidding: a network forecasts how the deal will end after each bid."""

from functools import cache
from itertools import product
from typing import NamedTuple

from belot.bidding import PASS
from belot.bots.bits import SUIT_MASKS, card_numbers
from belot.bots.chance import softmax
from belot.bots.features import arranged, gauge, place_of
from belot.bots.hand_worth import hand_if_taken
from belot.bots.network import FOLDER, Network
from belot.bots.stakes import SWEEP, totals_of
from belot.cards import suit_of
from belot.rules import Rules
from belot.scoring import DEAL_POINTS, Pair
from belot.view import View

BID_PLANES = 3
# The takers' typical play score in each band of results, from inside to capot.
TYPICAL_HAULS = (60, 87, 101, 121, 143, SWEEP)


class Ending(NamedTuple):
    """How a deal that somebody takes can end. Team 0 is the bidder's."""

    takers: int
    takers_belote: bool
    takers_play_score: int

    def totals(self, rules: Rules, held: int) -> Pair:
        play_score = DEAL_POINTS - self.takers_play_score if self.takers else self.takers_play_score
        belote_seat = self.takers if self.takers_belote else None
        return totals_of(
            play_score, taker=self.takers, belote_seat=belote_seat, rules=rules, held=held
        )


ENDINGS = [Ending(*ending) for ending in product((0, 1), (False, True), TYPICAL_HAULS)]
THROWN_IN = len(ENDINGS)  # The network's last output.


def bid_planes(hand: int, turned: int, turn: int, *, passing: bool) -> list[int]:
    """`hand` includes the turned card. For a pass, the turned card's suit stands as trump."""

    def rank(suit: int) -> tuple[int, int, bool]:
        cards = hand >> 8 * suit & 0xFF
        return cards.bit_count(), cards, suit == turned >> 3

    order = [0, *sorted((1, 2, 3), key=rank, reverse=True)]
    situation = 1 << turn | passing << 8
    for slot, suit in enumerate(order):
        situation |= gauge((hand & SUIT_MASKS[suit]).bit_count(), 5) << 9 + 5 * slot
    return [arranged(hand, order), 1 << place_of(turned, order), situation]


def forecast(view: View, bid: str) -> list[int]:
    """The odds of each of ENDINGS after this bid, and then of the deal being thrown in."""
    turned, turn = view.bidding.turned, len(view.bidding.bids)
    trump = suit_of(turned) if bid == PASS else bid
    hand = hand_if_taken(view, trump)
    planes = bid_planes(hand, card_numbers(trump)[turned], turn, passing=bid == PASS)
    return softmax(_network().run(planes))


@cache
def _network() -> Network:
    return Network(FOLDER / "bidding.bin", planes=BID_PLANES, outputs=THROWN_IN + 1)
