"""Guesses at the hidden hands. Each guess, a world, agrees with all that the seat has seen."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from belot.bots.bits import cards_in
from belot.bots.chance import softmax
from belot.bots.declared import Announcements
from belot.bots.features import PLANES, place_of, planes_of, suit_order
from belot.bots.knowledge import Knowledge
from belot.bots.network import FOLDER, Network

BELIEF_OUTPUTS = 32 * 3  # For each card, a logit for each of the other seats.

_PLAIN_DRAWS = 12  # After so many that disagree with the declarations, those are put in by hand.
_MOST_DRAWS = 3_000


def likely_worlds(known: Knowledge, rng: Random) -> Iterator[list[int]]:
    """Endless lists of four hands, drawn as a network expects from the bidding and the play."""
    order = suit_order(known)
    logits = _network().run(planes_of(known, order))
    places = [3 * place_of(card, order) for card in cards_in(known.unseen)]
    return weighted_worlds(known, rng, [softmax(logits[at : at + 3]) for at in places])


def weighted_worlds(known: Knowledge, rng: Random, odds: list[list[int]]) -> Iterator[list[int]]:
    """`odds` has a row for each unseen card, lowest first, and a column for each next seat."""
    worlds, announced = _dutiful_worlds(known, rng, odds), known.table.announced
    return _as_announced(worlds, known, announced, rng) if announced else worlds


def _as_announced(
    worlds: Iterator[list[int]], known: Knowledge, announced: Announcements, rng: Random
) -> Iterator[list[int]]:
    table = known.table
    unshown = [
        (seat, [form for form in forms if not form & ~(known.may_hold[seat] | table.played[seat])])
        for seat, forms in announced.unshown()
        if seat != known.seat
    ]
    while True:
        for draw, hands in enumerate(islice(worlds, _MOST_DRAWS)):
            for seat, forms in unshown if draw >= _PLAIN_DRAWS else ():
                if forms:
                    _give(hands, seat, rng.choice(forms), known, rng)
            if announced.agree_with(table.as_dealt(hands)):
                yield hands
                break
        else:  # A room's host may have announced what no deal can have, and play must go on.
            yield from worlds


def _give(hands: list[int], seat: int, cards: int, known: Knowledge, rng: Random) -> None:
    """Trades for those of `cards` that other seats hold, where they may hold what they get."""
    for other, _ in enumerate(hands):
        for card in cards_in(hands[other] & cards) if other != seat else ():
            if spare := cards_in(hands[seat] & known.may_hold[other] & ~cards):
                traded = 1 << card | 1 << rng.choice(spare)
                hands[seat] ^= traded
                hands[other] ^= traded


def _dutiful_worlds(known: Knowledge, rng: Random, odds: list[list[int]]) -> Iterator[list[int]]:
    cards = cards_in(known.unseen)
    seats = [(known.seat + offset) & 3 for offset in (1, 2, 3)]

    @cache
    def options(room: tuple[int, ...]) -> list[tuple[int, int, tuple[int, ...]]]:
        """Who may get the next card: the weight of all worlds that way, the seat, the room left."""
        turn = len(cards) - sum(room)
        found = []
        for column, seat in enumerate(seats):
            if room[column] and known.may_hold[seat] >> cards[turn] & 1:
                left = (*room[:column], room[column] - 1, *room[column + 1 :])
                onward = weight_of(left) if any(left) else 1
                found.append((odds[turn][column] * onward, seat, left))
        return found

    @cache
    def weight_of(room: tuple[int, ...]) -> int:
        return sum(option[0] for option in options(room))

    dealt = tuple(known.table.cards_left(seat) for seat in seats)
    while True:
        hands = [known.hand if seat == known.seat else 0 for seat in range(4)]
        room = dealt
        for card in cards:
            ticket = rng.randrange(weight_of(room))
            for weight, seat, left in options(room):
                ticket -= weight
                if ticket < 0:
                    hands[seat] |= 1 << card
                    room = left
                    break
        yield hands


@cache
def _network() -> Network:
    return Network(FOLDER / "belief.bin", planes=PLANES, outputs=BELIEF_OUTPUTS)
