"""The ways that the unseen cards can lie. A layout is the four hands that are left, as masks."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from belot.bidding import BIDS_IN_A_ROUND, PASS
from belot.bots.bits import cards_in, mask_of
from belot.bots.hand_worth import worth
from belot.bots.knowledge import Knowledge
from belot.bots.worlds import weighted_worlds
from belot.cards import SUITS, suit_of
from belot.deal import CARDS_BEFORE_BIDDING
from belot.view import View

# By round of bidding: the worth of a hand with which hardly anybody takes, and nearly everybody.
_TAKING = ((58, 88), (50, 76))
_WHIM = 0.02  # The chance that is left for any bid with any hand.
_MOST_DRAWS = 30


def any_layouts(known: Knowledge, rng: Random) -> Iterator[list[int]]:
    """Drawn evenly from all that agree with the cards seen."""
    return weighted_worlds(known, rng, [[1] * 3] * known.unseen.bit_count())


def every_layout(known: Knowledge) -> Iterator[list[int]]:
    """Each one that agrees with the cards seen, once."""
    first, second, third = (seat for seat in range(4) if seat != known.seat)

    def hands_of(seat: int, cards: int, others_may_hold: int) -> Iterator[int]:
        needed = cards & ~others_may_hold
        room = known.table.cards_left(seat) - needed.bit_count()
        if room >= 0 and not needed & ~known.may_hold[seat]:
            for more in combinations(cards_in(cards & known.may_hold[seat] & ~needed), room):
                yield needed | sum(1 << card for card in more)

    for one in hands_of(first, known.unseen, known.may_hold[second] | known.may_hold[third]):
        for two in hands_of(second, known.unseen ^ one, known.may_hold[third]):
            held = {first: one, second: two, third: known.unseen ^ one ^ two}
            yield [held.get(seat, known.hand) for seat in range(4)]


def likely_layouts(view: View, known: Knowledge, rng: Random) -> Iterator[tuple[list[int], int]]:
    """Drawn as the bids suggest, since a taker has good trumps. Each comes with its draws."""
    supply = any_layouts(known, rng)
    bids = [
        (seat, turn // BIDS_IN_A_ROUND, bid)
        for turn, (seat, bid) in enumerate(view.bidding.by_seat())
        if seat != known.seat
    ]

    def fit(hands: list[int], least: float) -> float:
        """How likely the others' bids are with these hands. It stops once that is below `least`."""
        chance, firsts = 1.0, {}
        for seat, round_index, bid in reversed(bids):  # The take says most.
            if seat not in firsts:
                dealt = (hands[seat] | known.table.played[seat]) & ~(1 << known.table.turned)
                five = rng.sample(cards_in(dealt), CARDS_BEFORE_BIDDING)
                firsts[seat] = [*map(known.name, five), view.bidding.turned]
            chance *= _chance_of(bid, round_index, firsts[seat])
            if chance < least:
                break
        return chance

    while True:
        # The draw with the most to spare is kept if none passes, so odd bids cost no more work.
        best, draws, closest = [], 0, 0.0
        while closest < 1 and draws < _MOST_DRAWS:
            hands, ticket, draws = next(supply), 1 - rng.random(), draws + 1
            if (closeness := fit(hands, closest * ticket) / ticket) > closest:
                best, closest = hands, closeness
        yield best, draws


def _chance_of(bid: str, round_index: int, cards: list[str]) -> float:
    """The last of `cards` is the turned one."""
    offered = [suit for suit in SUITS if (suit == suit_of(cards[-1])) != bool(round_index)]
    best = max(worth(mask_of(cards, suit)) for suit in (offered if bid == PASS else [bid]))
    rarely, mostly = _TAKING[round_index]
    takes = min(max((best - rarely) / (mostly - rarely), _WHIM), 1 - _WHIM)
    return 1 - takes if bid == PASS else takes
