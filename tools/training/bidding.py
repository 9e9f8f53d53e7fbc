"""Learns how a deal ends after each bid, for a seat that plays its cards as the policy does.

A view does not say who sits at the table, so the network learns a mixture of tables. Experts bid by
the network as it learns.
"""

from collections import deque
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import nn
from tqdm import trange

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
from tools.training.deals import CONTRACT_TURNS, shuffled
from tools.training.frozen import Logits
from tools.training.learner import Learner
from tools.training.networks import new_network, predict
from tools.training.tables import Array
from tools.training.weight_files import write_checkpoint

_BATCH = 1024  # Decks a step.
_RATE = 1.2e-2
_CHECKPOINT_STEPS = 200
# Playing a deck out costs twenty times as much as learning from it, so each is used several times.
_LESSONS, _BATCHES_KEPT = 4, 200
# The game's usual table, a table of experts, and any three players.
_CLUB_TABLES, _EXPERT_TABLES = 0.45, 0.15
# The coach values every take, but needs few examples to tell that one is hopeless.
_HOPELESS, _HOPELESS_SHARE = 45, 0.3


def learn_bidding(policy: nn.Module, checkpoint: Path, *, decks: int, seed: int) -> nn.Module:
    network = new_network(32 * BID_PLANES, 128, 96, THROWN_IN + 1)
    first, steps = 0, max(decks // _BATCH, 1)
    if checkpoint.exists():
        first, state = torch.load(checkpoint)
        network.load_state_dict(state)
    learner, rng = Learner(network), np.random.default_rng([seed, first])
    bar = trange(first, steps, desc="bidding", unit="step")
    kept: deque[tuple[Array, Array]] = deque(maxlen=_BATCHES_KEPT)
    for step in bar:
        kept.append(_examples(partial(predict, policy), partial(predict, network), rng))
        for batch in (*rng.integers(len(kept), size=_LESSONS - 1), -1):
            planes, ends = kept[batch]
            loss = nn.functional.cross_entropy(network(planes), torch.from_numpy(ends))
            learner.step(loss, _RATE * (1 - step / steps))
        bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
        if step % _CHECKPOINT_STEPS == 0:
            write_checkpoint(checkpoint, (step + 1, network.state_dict()))
    checkpoint.unlink(missing_ok=True)  # The next run may be for another policy.
    return network


def _examples(policy: Logits, forecast: Logits, rng: np.random.Generator) -> tuple[Array, Array]:
    """The bids open to one seat of each deck, and how the deal ends after each."""
    seats = rng.integers(4, size=_BATCH)
    auctions = Auctions(shuffled(_BATCH, rng), _tables(seats, rng))
    bids = auctions.bids(forecast, rng)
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
    ends[rows, contracts] = endings(*auctions.played(rows, contracts, policy, rng), seats[rows])
    planes = auctions.take_planes(take_rows, takes), auctions.pass_planes(pass_rows, turns)
    results = ends[take_rows, takes], np.where(taken, ends[pass_rows, after], THROWN_IN)
    return np.concatenate(planes), np.concatenate(results)


def _tables(seats: Array, rng: np.random.Generator) -> Array:
    players, kinds = rng.choice([EXPERT, CLUB, PERSON], (len(seats), 4)), rng.random(len(seats))
    players[kinds < _CLUB_TABLES] = CLUB
    players[kinds > 1 - _EXPERT_TABLES] = EXPERT
    players[np.arange(len(seats)), seats] = EXPERT
    return players
