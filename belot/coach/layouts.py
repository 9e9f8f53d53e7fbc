"""The ways that the unseen cards can lie. A layout is the four hands that are left, as masks."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from belot.bots.bits import cards_in
from belot.bots.knowledge import Knowledge
from belot.bots.worlds import weighted_worlds


def any_layouts(known: Knowledge, rng: Random) -> Iterator[list[int]]:
    """Drawn evenly from all that agree with the cards seen."""
    return weighted_worlds(known, rng, [[1] * 3] * known.unseen.bit_count())


def every_layout(known: Knowledge) -> Iterator[list[int]]:
    """Each one that agrees with the cards seen, once."""
    first, second, third = (seat for seat in range(4) if seat != known.seat)
    announced = known.table.announced

    def hands_of(seat: int, cards: int, others_may_hold: int) -> Iterator[int]:
        needed = cards & ~others_may_hold
        room = known.table.cards_left(seat) - needed.bit_count()
        if room >= 0 and not needed & ~known.may_hold[seat]:
            for more in combinations(cards_in(cards & known.may_hold[seat] & ~needed), room):
                yield needed | sum(1 << card for card in more)

    for one in hands_of(first, known.unseen, known.may_hold[second] | known.may_hold[third]):
        for two in hands_of(second, known.unseen ^ one, known.may_hold[third]):
            held = {first: one, second: two, third: known.unseen ^ one ^ two}
            hands = [held.get(seat, known.hand) for seat in range(4)]
            if not announced or announced.agree_with(known.table.as_dealt(hands)):
                yield hands
