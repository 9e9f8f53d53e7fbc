"""Learns where the unseen cards are likely to be, by watching the trained policy play."""

from functools import partial

import numpy as np
import torch
from torch import nn
from tqdm import trange

from belot.bots.features import PLANES
from belot.bots.worlds import BELIEF_OUTPUTS
from training.deals import practice_deals
from training.networks import Learner, bits, fast_copy, new_network, predict, run
from training.tables import play_out

_BATCH = 256  # Deals a step.
_RATE = 1.5e-2
_OTHER_SEATS = slice(
    1, 4
)  # Who may hold each card in the policy's planes; who does in the critic's.


def learn_beliefs(policy: nn.Module, *, deals: int, rng: np.random.Generator) -> nn.Module:
    network = new_network(32 * PLANES, 96, 96, BELIEF_OUTPUTS)
    learner, player = Learner(network), partial(predict, fast_copy(policy))
    steps = max(deals // _BATCH, 1)
    bar = trange(steps, desc="hidden hands", unit="step")
    for step in bar:
        decisions = play_out(practice_deals(_BATCH, rng), player, rng, explore=True).decisions
        logits = run(learner.fast, decisions["policy"]).view(-1, 32, 3).transpose(1, 2)
        possible = bits(decisions["policy"][:, _OTHER_SEATS]).view(-1, 3, 32).float()
        held = bits(decisions["critic"][:, _OTHER_SEATS]).view(-1, 3, 32).float()
        log_chances = torch.log_softmax(logits + (possible - 1) * 50, dim=1)
        loss = -(held * log_chances).sum() / held.sum()
        learner.step(loss, _RATE * (1 - step / steps))
        bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
    return network
