"""Learns card play by playing: a policy that sees one hand, and a critic that sees all four."""

import numpy as np
import torch
from torch import Tensor, nn

from belot.bots.features import PLANES
from tools.training.course import Course
from tools.training.deals import practice_deals
from tools.training.learner import Learner
from tools.training.native import CRITIC_PLANES
from tools.training.networks import HAS_CARD, TABLES, Network, bits
from tools.training.tables import Playouts, Rows

_BATCH = 16_384 if HAS_CARD else 768  # Deals a step.
_CRITIC_WIDTHS = (768, 512, 384) if HAS_CARD else (256, 192, 128)
# Each curve gives shares of the course, and its values there.
_CRITIC_RATE = (0, 1), (8e-3, 5e-5)
_POLICY_RATE = (0, 0.01, 1), (1e-3, 6e-3, 3e-5)
_ENTROPY = (0, 0.5, 1), (0.05, 0.02, 0.005)
_SOLVERS_SHARE = (0.8, 0.85), (0, 0.3)  # Of a card's value in the last tricks.
_SOLVED_TRICKS = 4
_LAMBDA = 0.5
_POINTS_PER_UNIT = 100
_ADVANTAGE_SCALE = 4
_SCORE_SHARE = 0.2  # Of the reward; the rest is card points, which are far less noisy.


def learn_play(course: Course) -> Network:
    policy = Network(32 * PLANES, 384, 256, 128, 32)
    critic = Network(32 * CRITIC_PLANES, *_CRITIC_WIDTHS, 32, stepped=False)
    policy_learner, critic_learner = Learner(policy), Learner(critic)
    for setups, rng, done in course.steps(nn.ModuleList([policy, critic]), practice_deals, _BATCH):
        playouts = TABLES.play(TABLES.start(setups, rng), policy.player(), explore=True)
        logits = policy(playouts.decisions["policy"])
        policy_loss, critic_loss = losses(logits, critic, playouts, done)
        policy_learner.step(policy_loss, float(np.interp(done, *_POLICY_RATE)))
        critic_learner.step(critic_loss, float(np.interp(done, *_CRITIC_RATE)))
    return policy


def losses(
    logits: Tensor, critic: Network, playouts: Playouts, done: float
) -> tuple[Tensor, Tensor]:
    """The policy's and the critic's."""
    decisions = playouts.decisions
    choices, legal = decisions["choice"].long()[:, None], bits(decisions["legal"]) > 0
    # No fixed penalty will do: the policy learns to outbid it, for cards that the critic overrates.
    log_chances = logits.masked_fill(~legal, -1e9).log_softmax(dim=1)
    chances = log_chances.exp()
    values = critic(decisions["critic"]) + decisions["lead"][:, None] / _POINTS_PER_UNIT
    chosen, values = values.gather(1, choices)[:, 0], values.detach()

    expected = (chances.detach() * values).sum(dim=1)
    surprise = _returns(playouts, expected, chosen.detach()) - chosen
    if share := float(np.interp(done, *_SOLVERS_SHARE)):
        values = values.lerp(_with_endings_solved(values, decisions, legal), share)
    # The critic judges every legal card at once; what then happened corrects the one played.
    gain = (chances * values).sum(dim=1) + log_chances.gather(1, choices)[:, 0] * surprise.detach()
    bonus = float(np.interp(done, *_ENTROPY)) * -(chances * log_chances).sum(dim=1)
    return -(_ADVANTAGE_SCALE * gain + bonus).mean(), surprise.square().mean()


def _with_endings_solved(values: Tensor, decisions: Rows, legal: Tensor) -> Tensor:
    """Over all the deals that look alike to a seat, these average to what its search would find."""
    late = decisions["tricks_left"] <= _SOLVED_TRICKS
    rows, choices = (legal & late[:, None]).nonzero(as_tuple=True)
    leads = TABLES.solved(decisions["ending"][rows], choices.int()) + decisions["lead"][rows]
    return values.index_put((rows, choices), leads / _POINTS_PER_UNIT)


def _returns(playouts: Playouts, expected: Tensor, chosen: Tensor) -> Tensor:
    """Expected-SARSA(lambda) returns, each from the side of the team that chose."""
    results, games = playouts.results, playouts.decisions["game"].long()
    blend = (1 - _SCORE_SHARE) * results["card_points"] + _SCORE_SHARE * results["scores"]
    ahead = (blend[:, 0] - blend[:, 1]) / _POINTS_PER_UNIT
    signs = 1 - 2 * (playouts.decisions["seat"] & 1)
    kept = signs * (expected - _LAMBDA * chosen)
    returns = []
    for step in reversed(playouts.steps):
        returns.append(ahead[games[step]])
        ahead[games[step]] = kept[step].add(returns[-1], alpha=_LAMBDA)
    return signs * torch.cat(returns[::-1])
