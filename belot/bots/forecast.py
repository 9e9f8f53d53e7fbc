"""How a deal will end after each bid, by a network. The expert bids by it, and the coach judges."""

from functools import cache, lru_cache
from itertools import compress, product
from operator import mul
from typing import NamedTuple

from belot.bidding import PASS
from belot.bots.bits import SUIT_MASKS, card_numbers
from belot.bots.chance import softmax
from belot.bots.features import arranged, gauge, place_of
from belot.bots.hand_worth import hand_if_taken
from belot.bots.network import FOLDER, Network
from belot.bots.stakes import SWEEP, SWEPT, totals_of
from belot.cards import suit_of
from belot.rules import Rules
from belot.scoring import DEAL_POINTS, Pair, points_to_make
from belot.view import View

BID_PLANES = 3
# The takers' play scores fall into bands, given by their least. Each score that can tie, with
# either team's belote or none, has a band of its own, so a band has only one outcome.
BAND_STARTS = (SWEPT, 0, 71, 72, 81, 82, 91, 92, 107, 122, 140, SWEEP)
_TYPICAL_HAULS = (SWEPT, 55, 71, 76, 81, 86, 91, 99, 114, 130, 147, SWEEP)


class Prospect(NamedTuple):
    """What a bid leads to, on average, for the bidder's team."""

    margin: float  # Its score for this deal less the other team's.
    chance: float | None  # Of making the contract, from 0 to 1. None for a pass.


class Ending(NamedTuple):
    """How a deal that somebody takes can end. Team 0 is the bidder's."""

    takers: int
    belote: int | None  # The team that holds it.
    takers_play_score: int

    @property
    def made(self) -> bool:
        return self.takers_play_score >= points_to_make(self.takers, self.belote)

    def totals(self, rules: Rules, held: int) -> Pair:
        play_score = DEAL_POINTS - self.takers_play_score if self.takers else self.takers_play_score
        return totals_of(
            play_score, taker=self.takers, belote_seat=self.belote, rules=rules, held=held
        )


ENDINGS = [Ending(*ending) for ending in product((0, 1), (0, 1, None), _TYPICAL_HAULS)]
THROWN_IN = len(ENDINGS)  # The network's last output.


def prospects(view: View) -> dict[str, Prospect]:
    """Each legal bid's prospect, if the seat then plays as the expert does at a mixed table."""
    if view.trump or not view.legal:
        raise ValueError(f"seat {view.seat} has no bid to make")
    margins = [ours - theirs for ours, theirs in ending_totals(view.rules, view.standing.held)]
    made = [ending.made for ending in ENDINGS]
    found = {}
    for bid in view.legal:
        odds = forecast(view, bid)
        chance = None if bid == PASS else sum(compress(odds, made)) / sum(odds)
        found[bid] = Prospect(sum(map(mul, odds, margins)) / sum(odds), chance)
    return found


@lru_cache(maxsize=4)
def ending_totals(rules: Rules, held: int) -> tuple[Pair, ...]:
    """What the bidder's team and the other one score, for each of `forecast`'s odds."""
    return *(ending.totals(rules, held) for ending in ENDINGS), (0, 0)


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
    odds = softmax(_network().run(planes))
    if bid == PASS:
        return odds
    # After a take, the network's small odds of other takers or of a redeal would only be noise.
    return odds[: THROWN_IN // 2] + [0] * (THROWN_IN // 2 + 1)


@cache
def _network() -> Network:
    return Network(FOLDER / "bidding.bin", planes=BID_PLANES, outputs=THROWN_IN + 1)
