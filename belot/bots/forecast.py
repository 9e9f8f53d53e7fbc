"""How a deal will end after each bid, by a network. The expert bids by it, and the coach judges."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from belot.bidding import PASS
from belot.bonuses import Bonuses, belote_bonus
from belot.bots.bits import SUIT_MASKS, card_numbers
from belot.bots.chance import softmax
from belot.bots.declared import bonus_odds
from belot.bots.features import arranged, gauge, place_of
from belot.bots.hand_worth import hand_if_taken
from belot.bots.network import FOLDER, Network
from belot.bots.stakes import SWEEP, SWEPT, totals_of
from belot.cards import suit_of
from belot.rules import Rules
from belot.scoring import DEAL_POINTS, EVERY_TRICK, Pair, points_to_make
from belot.view import View

BID_PLANES = 3
# The takers' play scores fall into bands, given by their least. Each score that can tie, with
# either team's belote or none, has a band of its own, so a band has only one outcome.
BAND_STARTS = (SWEPT, 0, 71, 72, 81, 82, 91, 92, 107, 122, 140, SWEEP)
_TYPICAL_HAULS = (SWEPT, 55, 71, 76, 81, 86, 91, 99, 114, 130, 147, SWEEP)
_WHOLE_BAND = 64


class Prospect(NamedTuple):
    """What a bid leads to, on average, for the bidder's team."""

    margin: float  # Its score for this deal less the other team's.
    chance: float | None  # Of making the contract, from 0 to 1. None for a pass.


class Ending(NamedTuple):
    """How a deal that somebody takes can end. Team 0 is the bidder's."""

    takers: int
    belote: int | None  # The team that holds it.
    takers_play_score: int

    def result(self, rules: Rules, held: int, declared: Bonuses = ()) -> "Result":
        bonuses = belote_bonus(self.belote) + declared
        play_score = DEAL_POINTS - self.takers_play_score if self.takers else self.takers_play_score
        return Result(
            totals_of(play_score, taker=self.takers, bonuses=bonuses, rules=rules, held=held),
            self.takers_play_score >= points_to_make(self.takers, bonuses),
        )


class Result(NamedTuple):
    totals: Pair  # The bidder's team's first.
    made: bool


ENDINGS = [Ending(*ending) for ending in product((0, 1), (0, 1, None), _TYPICAL_HAULS)]
THROWN_IN = len(ENDINGS)  # The network's last output.


def prospects(view: View) -> dict[str, Prospect]:
    """Each legal bid's prospect, if the seat then plays as the expert does at a mixed table."""
    if view.trump or not view.legal:
        raise ValueError(f"seat {view.seat} has no bid to make")
    found = {}
    for bid in view.legal:
        odds = result_odds(view, bid)
        whole = sum(odds.values())
        lead = sum(share * (totals[0] - totals[1]) for (totals, _), share in odds.items())
        made = sum(share for result, share in odds.items() if result.made)
        found[bid] = Prospect(lead / whole, None if bid == PASS else made / whole)
    return found


def result_odds(view: View, bid: str) -> dict[Result, int]:
    """The network knows nothing of declarations, so its forecast is scored under likely ones."""
    odds, rules = forecast(view, bid), view.rules
    likely = (
        bonus_odds(view.hand, view.turned, takes=bid != PASS) if rules.declarations else {(): 1}
    )
    found: dict[Result, int] = {}
    for declared, times in likely.items():
        for place, share, result in _results(rules, view.standing.held, declared):
            found[result] = found.get(result, 0) + odds[place] * times * share
    return found


def ending_totals(rules: Rules, held: int) -> tuple[Pair, ...]:
    """What the bidder's team and the other one score, for each of `forecast`'s odds."""
    return tuple(result.totals for _, _, result in _results(rules, held, ()))


@lru_cache(maxsize=64)
def _results(rules: Rules, held: int, declared: Bonuses) -> list[tuple[int, int, Result]]:
    """Each with its place among `forecast`'s odds, and its share of those."""
    results = [
        (place, share, ending._replace(takers_play_score=haul).result(rules, held, declared))
        for place, ending in enumerate(ENDINGS)
        for share, haul in _parts_of_band(ending, declared)
    ]
    return [*results, (THROWN_IN, _WHOLE_BAND, Result((0, 0), made=False))]


def _parts_of_band(ending: Ending, declared: Bonuses) -> Iterator[tuple[int, int]]:
    """Declarations may put the takers' mark inside a band, which it then cuts in two."""
    needed = points_to_make(ending.takers, belote_bonus(ending.belote) + declared)
    for low, high in pairwise((*BAND_STARTS[1:-1], EVERY_TRICK)):
        if low <= ending.takers_play_score < high and low < needed < high:
            # In the lowest band, which is wide, the higher scores are far commoner.
            power = 1 if low else 3
            short = _WHOLE_BAND * (needed - low) ** power // (high - low) ** power
            yield short, low + (needed - 1 - low) * power // (power + 1)
            yield _WHOLE_BAND - short, (needed + high - 1) // 2
            return
    yield _WHOLE_BAND, ending.takers_play_score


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
