"""Learns what each legal card leads to, by playing them all out on the real deal.

The seat goes on as the policy plays, among the players that the game seats. So what it learns is
what happens, with whatever the bids and the play have told of the hidden hands.
"""

import numpy as np
import torch
from torch import Tensor

from belot.bots.features import PLANES
from belot.bots.stakes import SWEEP
from belot.coach.appraisal import APPRAISAL_OUTPUTS, CHANCE_UNITS, POINTS_PER_UNIT
from tools.training.course import Course
from tools.training.deals import paused_deals
from tools.training.learner import Learner
from tools.training.networks import TABLES, Network, bits
from tools.training.tables import Array, Logits

_BATCH, _STEPS_A_BATCH = 65_536, 4
_RATE = 8e-3
_WEIGHTS = 1, 0.3, 0.2, 0.2  # Of the margin, the win, and each team's winning every trick.
# What all cards of a position share is mostly luck, and matters less than how they differ.
_SHARED_WEIGHT = 0.1


def learn_appraisal(course: Course, policy: Logits) -> Network:
    network = Network(32 * PLANES, 256, 192, 128, APPRAISAL_OUTPUTS)
    learner, weights = Learner(network), TABLES.put(np.float32(_WEIGHTS))[:, None]
    for setups, rng, done in course.steps(network, paused_deals, _BATCH):
        examples = (each.chunk(_STEPS_A_BATCH) for each in _examples(setups, policy, rng))
        for planes, legal, outcomes in zip(*examples, strict=True):
            misses = (network(planes).view_as(outcomes) - outcomes) * legal
            shared = misses.sum(dim=2, keepdim=True) / legal.sum(dim=2, keepdim=True) * legal
            errors = (misses - shared).square() + _SHARED_WEIGHT * shared.square()
            learner.step((weights * errors).mean(), _RATE * (1 - done))
    return network


def _examples(setups: Array, policy: Logits, rng: np.random.Generator) -> tuple[Tensor, ...]:
    """A position of each deal, its legal cards, and the four outcomes of each."""
    games = TABLES.start(setups, rng)
    TABLES.play(games, policy)
    positions = TABLES.paused(games)
    legal = bits(positions["legal"]) > 0
    rows, choices = legal.nonzero(as_tuple=True)
    branches = games[positions["game"][rows].long()]
    cards = 8 * positions["order"][rows, choices >> 3] + (choices & 7)
    TABLES.resume(branches, cards.int()[:, None])
    results = TABLES.play(branches, policy).results

    team = (positions["seat"][rows] & 1).long()[:, None]
    ours_first = torch.cat([team, 1 - team], dim=1)
    scores, points = (results[field].gather(1, ours_first) for field in ("scores", "card_points"))
    happened = torch.cat([results["winners"][:, None] == team, points == SWEEP], dim=1)
    margins = (scores[:, :1] - scores[:, 1:]) / POINTS_PER_UNIT
    outcomes = torch.zeros(len(legal), len(_WEIGHTS), 32, device=legal.device)
    outcomes[rows, :, choices] = torch.cat([margins, CHANCE_UNITS * happened.float()], dim=1)
    return positions["policy"], legal[:, None], outcomes
