"""Finished matches for the archive, played at random."""

import random

from belot.record import Player, Record, record_to_text
from belot.rules import STANDARD
from tools.harness.positions import random_match

NOW = 1_700_000_000_000
HOUR = 3_600_000


def against(level, *, seat=0, name=""):
    return tuple(Player(name) if other == seat else Player(bot=level) for other in range(4))


def finished(seed, *, players=None, rules=STANDARD, target=301, assisted=False):
    """The text of a record. A higher seed is a later match."""
    match = random_match(random.Random(seed), target=target, rules=rules)
    seated = players or against("beginner")
    record = Record(f"match{seed}", NOW + seed * HOUR, "match", seated, seed, match, assisted)
    return record_to_text(record)
