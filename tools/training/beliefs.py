"""Learns where the unseen cards are likely to be, by watching the trained policy play."""

import torch

from belot.bots.features import PLANES
from belot.bots.worlds import BELIEF_OUTPUTS
from tools.training.course import Course
from tools.training.deals import practice_deals
from tools.training.learner import Learner
from tools.training.networks import TABLES, Network, bits
from tools.training.tables import Logits

_BATCH = 8192  # Deals a step.
_RATE = 1.2e-2
# Who may hold each card in the policy's planes, and who does in the critic's.
_OTHER_SEATS = slice(1, 4)


def learn_beliefs(course: Course, policy: Logits) -> Network:
    network = Network(32 * PLANES, 160, 128, BELIEF_OUTPUTS)
    learner = Learner(network)
    for setups, rng, done in course.steps(network, practice_deals, _BATCH):
        decisions = TABLES.play(TABLES.start(setups, rng), policy, explore=True).decisions
        logits = network(decisions["policy"]).view(-1, 32, 3).transpose(1, 2)
        possible = bits(decisions["policy"][:, _OTHER_SEATS]).view(-1, 3, 32)
        held = bits(decisions["critic"][:, _OTHER_SEATS]).view(-1, 3, 32).float()
        log_chances = torch.log_softmax(logits + (possible - 1) * 50, dim=1)
        learner.step(-(held * log_chances).sum() / held.sum(), _RATE * (1 - done))
    return network
