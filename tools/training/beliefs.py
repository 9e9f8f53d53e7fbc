"""Learns where the unseen cards are likely to be, by watching the trained policy play."""

from functools import partial

import numpy as np
import torch
from torch import nn
from tqdm import trange

from belot.bots.endgame import ENDGAME_TRICKS
from belot.bots.features import PLANES
from belot.bots.worlds import BELIEF_OUTPUTS
from tools.training.deals import practice_deals
from tools.training.learner import Learner
from tools.training.networks import bits, new_network, predict
from tools.training.tables import play_out

_BATCH = 512  # Deals a step.
_RATE = 1.2e-2
# Who may hold each card in the policy's planes, and who does in the critic's.
_OTHER_SEATS = slice(1, 4)


def learn_beliefs(policy: nn.Module, *, deals: int, rng: np.random.Generator) -> nn.Module:
    network = new_network(32 * PLANES, 160, 128, BELIEF_OUTPUTS)
    learner, player = Learner(network), partial(predict, policy)
    steps = max(deals // _BATCH, 1)
    bar = trange(steps, desc="hidden hands", unit="step")
    for step in bar:
        decisions = play_out(practice_deals(_BATCH, rng), player, rng, explore=True).decisions
        # The network is asked only in the endgame. The first plane is the hand.
        decisions = decisions[np.bitwise_count(decisions["policy"][:, 0]) <= ENDGAME_TRICKS]
        logits = network(decisions["policy"]).view(-1, 32, 3).transpose(1, 2)
        possible = bits(decisions["policy"][:, _OTHER_SEATS]).view(-1, 3, 32)
        held = bits(decisions["critic"][:, _OTHER_SEATS]).view(-1, 3, 32)
        log_chances = torch.log_softmax(logits + (possible - 1) * 50, dim=1)
        loss = -(held * log_chances).sum() / held.sum()
        learner.step(loss, _RATE * (1 - step / steps))
        bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
    return network
