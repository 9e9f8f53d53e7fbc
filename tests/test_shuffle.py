import math
import random
from collections import Counter

from belot.cards import DECK
from belot.shuffle import deck_from_number


def test_numbers_count_through_the_decks():
    assert deck_from_number(0) == DECK
    assert deck_from_number(math.factorial(32) - 1) == DECK[::-1]


def test_each_card_is_as_likely_in_each_place():
    rng, decks = random.Random(3), 6400
    seen = Counter(
        pair for _ in range(decks) for pair in enumerate(deck_from_number(rng.getrandbits(256)))
    )
    expected = decks / 32
    chi_square = sum((count - expected) ** 2 / expected for count in seen.values())
    assert len(seen) == 32 * 32
    assert 850 < chi_square < 1150  # a fair shuffle gives 992, give or take 45
