"""Odds in whole numbers, and seeded draws, so that every platform decides alike."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from zlib import crc32

from belot.view import View

LOGIT_UNIT = 256  # A logit of one, in the networks' fixed point.

_RATIO = 16_711_808  # e ** (-1 / LOGIT_UNIT), times 2 ** 24.
_DECAY = tuple(
    accumulate(range(12 * LOGIT_UNIT), lambda odds, _: odds * _RATIO >> 24, initial=2**28)
)


def softmax(logits: Sequence[int]) -> list[int]:
    """Odds in proportion to the exponential of each logit. None is zero."""
    top = max(logits)
    return [_DECAY[min(top - logit, len(_DECAY) - 1)] for logit in logits]


def seeded(view: View, seed: int) -> Random:
    """A generator that depends on the seed and the view, and on nothing else."""
    text = " ".join([f"{seed:x}", view.bidding.turned, *view.hand, *view.played()])
    return Random(crc32(text.encode()))
