"""Deals and damage for the property tests."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from belot.standing import TARGETS, Standing
from tools.harness.positions import ALL_RULES, random_deals


@st.composite
def deals(draw):
    """At any stage, under any rules, alone or in the middle of a match."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    deal = rng.choice(list(random_deals(rng, rules=rng.choice(ALL_RULES))))
    if draw(st.booleans()):
        return deal
    totals = (rng.randrange(301), rng.choice([0, rng.randrange(301)]))
    return replace(deal, standing=Standing(rng.choice(TARGETS), totals, rng.choice([0, 81, 172])))


def damaged(text, rng, junk):
    """The text, or bytes, with up to three stretches cut, repeated or replaced by some `junk`."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 2, 3, 20])
        middle = rng.choice([text[:0], text[start:end] * 2, rng.choice(junk)])
        text = text[:start] + middle + text[end:]
    return text
