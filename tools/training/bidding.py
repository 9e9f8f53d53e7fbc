"""Learns how a deal ends after each bid, for a seat that plays its cards as the policy does.

A view does not say who sits at the table, so the network learns a mixture of tables. Experts bid by
the network as it learns.
"""

from collections import deque

import numpy as np
from torch import Tensor, nn

from belot.bots.forecast import BID_PLANES, THROWN_IN
from tools.training.auctions import (
    CLUB,
    EXPERT,
    NO_TAKE,
    PERSON,
    Auctions,
    endings,
    reached,
    take_after,
)
from tools.training.course import Course
from tools.training.deals import CONTRACT_TURNS, shuffled
from tools.training.learner import Learner
from tools.training.networks import TABLES, Network
from tools.training.tables import Array, Logits

_BATCH = 8192  # Decks a step.
_RATE = 1.2e-2
# Playing a deck out costs far more than learning from it, so each is used several times.
_LESSONS, _BATCHES_KEPT = 6, 400
# The game's usual table, a table of experts, and any three players.
_CLUB_TABLES, _EXPERT_TABLES = 0.45, 0.15
# The coach values every take, but needs few examples to tell that one is hopeless.
_HOPELESS, _HOPELESS_SHARE = 45, 0.3


def learn_bidding(course: Course, policy: Logits) -> Network:
    network = Network(32 * BID_PLANES, 160, 128, THROWN_IN + 1)
    learner = Learner(network)
    kept: deque[tuple[Tensor, Tensor]] = deque(maxlen=_BATCHES_KEPT)
    for decks, rng, done in course.steps(network, shuffled, _BATCH):
        kept.append(_examples(decks, policy, network.player(), rng))
        for batch in (*rng.integers(len(kept), size=_LESSONS - 1), -1):
            planes, ends = kept[batch]
            learner.step(nn.functional.cross_entropy(network(planes), ends), _RATE * (1 - done))
    return network


def _examples(
    decks: Array, policy: Logits, forecast: Logits, rng: np.random.Generator
) -> tuple[Tensor, Tensor]:
    """The bids open to one seat of each deck, and how the deal ends after each."""
    seats = rng.integers(4, size=len(decks))
    auctions = Auctions(decks, _tables(seats, rng))
    bids = auctions.bids(lambda planes: forecast(TABLES.put(planes)).cpu().numpy(), rng)
    turns_reached = reached(bids, seats)
    studied = (auctions.worths >= _HOPELESS) | (rng.random(auctions.worths.shape) < _HOPELESS_SHARE)
    needed = turns_reached[:, CONTRACT_TURNS] & studied
    take_rows, takes = np.nonzero(needed)
    pass_rows, turns = np.nonzero(turns_reached)
    after = take_after(bids[pass_rows], turns)
    taken = after != NO_TAKE
    needed[pass_rows[taken], after[taken]] = True

    rows, contracts = np.nonzero(needed)
    ends = np.zeros(needed.shape, np.int64)
    setups = auctions.setups(rows, contracts)
    played = TABLES.results(TABLES.start(setups, rng), policy)
    ends[rows, contracts] = endings(setups, played, seats[rows])
    planes = auctions.take_planes(take_rows, takes), auctions.pass_planes(pass_rows, turns)
    results = ends[take_rows, takes], np.where(taken, ends[pass_rows, after], THROWN_IN)
    return TABLES.put(np.concatenate(planes)), TABLES.put(np.concatenate(results))


def _tables(seats: Array, rng: np.random.Generator) -> Array:
    players, kinds = rng.choice([EXPERT, CLUB, PERSON], (len(seats), 4)), rng.random(len(seats))
    players[kinds < _CLUB_TABLES] = CLUB
    players[kinds > 1 - _EXPERT_TABLES] = EXPERT
    players[np.arange(len(seats)), seats] = EXPERT
    return players
