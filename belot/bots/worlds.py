"""Guesses at the hidden hands. Each guess, a world, agrees with all that the seat has seen."""

from collections.abc import Iterator
from functools import cache
from random import Random

from belot.bots.bits import cards_in
from belot.bots.chance import softmax
from belot.bots.features import PLANES, place_of, planes_of, suit_order
from belot.bots.knowledge import Knowledge
from belot.bots.network import FOLDER, Network

BELIEF_OUTPUTS = 32 * 3  # For each card, a logit for each of the other seats.


def likely_worlds(known: Knowledge, rng: Random) -> Iterator[list[int]]:
    """Endless lists of four hands, drawn as a network expects from the bidding and the play."""
    order = suit_order(known)
    logits = _network().run(planes_of(known, order))
    places = [3 * place_of(card, order) for card in cards_in(known.unseen)]
    return weighted_worlds(known, rng, [softmax(logits[at : at + 3]) for at in places])


def weighted_worlds(known: Knowledge, rng: Random, odds: list[list[int]]) -> Iterator[list[int]]:
    """`odds` has a row for each unseen card, lowest first, and a column for each next seat."""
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
