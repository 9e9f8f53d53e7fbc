"""Learns how a deal ends after each bid, from the trained policy's own play.

Every deck is played out under each contract that a bot might name. What follows a pass depends on
how the others bid, so fitting the network and bidding with it take turns.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import nn
from tqdm import trange

from belot.bots.bits import BELOTE
from belot.bots.forecast import BID_PLANES, ENDINGS, THROWN_IN, TYPICAL_HAULS, bid_planes
from belot.bots.hand_worth import STRONG_HAND, WEAK_HAND
from belot.rules import STANDARD
from tools.training.deals import CONTRACT_TURNS, bidding_hands, hand_worths, set_up, shuffled
from tools.training.learner import Learner
from tools.training.networks import new_network, predict
from tools.training.tables import Array, play_out

_TURNS = 8
_CHUNK = 400  # Decks played out at once.
_ROUNDS = 8
_BATCH = 2048
_RATE = 1e-2
_FIRST_ENOUGH = 68  # The hand worth at which everybody takes before anything has been learned.
_BAND_STARTS = (92, 112, 132, 163)  # Of the takers' card points, for a contract that is made.
_OTHER_TEAM = len(ENDINGS) // 2  # How much further on in ENDINGS the same result is for team 1.


@dataclass(frozen=True)
class _Study:
    """A row for each deck, and a column for each contract (for `pass_planes`, each turn)."""

    worths: Array
    endings: Array
    take_planes: Array
    pass_planes: Array


def learn_bidding(policy: nn.Module, *, decks: int, rng: np.random.Generator) -> nn.Module:
    chunks = trange(max(decks // _CHUNK, 1), desc="contracts", unit="batch")
    parts = [_studied(policy, rng) for _ in chunks]
    study = _Study(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    network = new_network(32 * BID_PLANES, 96, 64, THROWN_IN + 1)
    learner = Learner(network)
    take_values, pass_values = study.worths, np.full((len(study.worths), _TURNS), _FIRST_ENOUGH)
    for number in trange(_ROUNDS, desc="bidding", unit="round"):
        planes, endings = _examples(study, take_values, pass_values)
        batches = np.array_split(rng.permutation(len(planes)), -(-len(planes) // _BATCH))
        for step, batch in enumerate(batches):
            logits = network(planes[batch])
            loss = nn.functional.cross_entropy(logits, torch.from_numpy(endings[batch]))
            learner.step(loss, _RATE * (1 - (number + step / len(batches)) / _ROUNDS))
        take_values = _values(network, study.take_planes)
        pass_values = _values(network, study.pass_planes)
    return network


def _studied(policy: nn.Module, rng: np.random.Generator) -> tuple[Array, Array, Array, Array]:
    decks = shuffled(_CHUNK, rng)
    hands, turned = bidding_hands(decks)
    worths = hand_worths(hands)
    rows, contracts = np.nonzero(worths >= WEAK_HAND)
    setups = set_up(decks[rows], contracts)
    endings = np.zeros(worths.shape, np.int64)
    results = play_out(setups, partial(predict, policy), rng, explore=False).results
    endings[rows, contracts] = _endings(setups, results)

    def planes(rows: Array, contracts: Array, turns: Array, *, passing: bool) -> Array:
        facts = hands[rows, contracts].tolist(), turned[rows, contracts].tolist(), turns.tolist()
        return np.array([bid_planes(*bid, passing=passing) for bid in zip(*facts, strict=True)])

    take_planes = np.zeros((*worths.shape, BID_PLANES), np.uint32)
    take_planes[rows, contracts] = planes(rows, contracts, CONTRACT_TURNS[contracts], passing=False)
    rows, turns = np.indices((_CHUNK, _TURNS)).reshape(2, -1)
    pass_planes = planes(rows, turns % 4, turns, passing=True).reshape(_CHUNK, _TURNS, BID_PLANES)
    return worths, endings, take_planes, pass_planes.astype(np.uint32)


def _endings(setups: Array, results: Array) -> Array:
    """Places in ENDINGS, as the taker sees them."""
    deals, takers = np.arange(len(setups)), setups["taker"] % 2
    made = results["scores"][deals, takers] > 0
    bands = made * (1 + np.digitize(results["card_points"][deals, takers], _BAND_STARTS))
    belote = setups["hands"] & BELOTE == BELOTE
    return bands + len(TYPICAL_HAULS) * (belote[deals, takers] | belote[deals, takers + 2])


def _examples(study: _Study, take_values: Array, pass_values: Array) -> tuple[Array, Array]:
    """Each bid that comes up when all four seats bid by these values, and how its deal ends."""
    decks = np.arange(len(study.worths))
    takes = np.zeros((len(decks), _TURNS), bool)
    after_pass = np.full((len(decks), _TURNS), THROWN_IN)
    ending = np.full(len(decks), THROWN_IN)
    natural = study.worths >= WEAK_HAND
    for turn in reversed(range(_TURNS)):
        after_pass[:, turn] = np.where(
            ending == THROWN_IN, ending, (ending + _OTHER_TEAM) % len(ENDINGS)
        )
        options = np.where(natural & (turn == CONTRACT_TURNS), take_values, -np.inf)
        strong = (study.worths[:, turn == CONTRACT_TURNS] >= STRONG_HAND).any(axis=1)
        takes[:, turn] = strong | (options.max(axis=1) >= pass_values[:, turn])
        taken = study.endings[decks, options.argmax(axis=1)]
        ending = np.where(takes[:, turn], taken, after_pass[:, turn])
    reached = takes.cumsum(axis=1) == takes
    named = natural & reached[:, CONTRACT_TURNS]
    planes = np.concatenate([study.take_planes[named], study.pass_planes[reached]])
    return planes, np.concatenate([study.endings[named], after_pass[reached]])


def _values(network: nn.Module, planes: Array) -> Array:
    """The expected lead after each bid."""
    totals = np.array([*(ending.totals(STANDARD, 0) for ending in ENDINGS), (0, 0)])
    rows = planes.reshape(-1, BID_PLANES)
    batches = np.array_split(rows, -(-len(rows) // _BATCH))
    odds = np.exp(np.concatenate([predict(network, batch) for batch in batches]))
    return (odds @ (totals[:, 0] - totals[:, 1]) / odds.sum(axis=1)).reshape(planes.shape[:-1])
