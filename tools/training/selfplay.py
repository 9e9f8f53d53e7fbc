"""Learns card play by playing: a policy that sees one hand, and a critic that sees all four."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from belot.bots.features import PLANES
from tools.training.deals import practice_deals
from tools.training.learner import Learner
from tools.training.native import CRITIC_PLANES
from tools.training.networks import bits, new_network, predict
from tools.training.tables import Array, Playouts, play_out
from tools.training.weight_files import read_network, write_checkpoint

POLICY_WIDTHS = (32 * PLANES, 256, 256, 128, 32)

_Curve: TypeAlias = tuple[tuple[float, ...], tuple[float, ...]]  # Shares of a round, and values.


class _Schedule(NamedTuple):
    batch: int  # Deals a step.
    critic_rate: _Curve
    policy_rate: _Curve
    entropy: _Curve


_FALLING = (0, 1), (7e-3, 5e-5)
_FROM_NOTHING = _Schedule(448, _FALLING, _FALLING, entropy=((0, 1), (0.02, 0.004)))
# A policy that already plays well waits for its new critic, and then moves and explores less.
_REFINING = _Schedule(
    batch=1024,
    critic_rate=((0, 0.1, 1), (1.2e-2, 7e-3, 5e-5)),
    policy_rate=((0.02, 0.08, 1), (0, 4.5e-3, 3e-5)),
    entropy=((0, 1), (0.012, 0.003)),
)
_LAMBDA = 0.5
_POINTS_PER_UNIT = 100
_ADVANTAGE_SCALE = 4
_SCORE_SHARE = 0.2  # Of the reward; the rest is card points, which are far less noisy.
_CHECKPOINT_SECONDS = 60


def _new_student() -> nn.Module:
    """All that a checkpoint holds."""
    student = nn.Module()
    student.policy = new_network(*POLICY_WIDTHS)
    student.critic = new_network(32 * CRITIC_PLANES, 256, 192, 128, 32)
    student.deals_played = nn.Buffer(torch.zeros((), dtype=torch.int64))
    return student


def learn_play(
    checkpoint: Path, *, deals: int, seed: int, workers: int, start: Path | None
) -> nn.Sequential:
    """Train until `deals` have been played, going on from the checkpoint if there is one.

    Without a checkpoint the policy begins as the weight file `start`, or else at random.
    Workers update shared weights without waiting for each other, so only a single worker gives
    the same weights twice.
    """
    student = _new_student()
    if checkpoint.exists():
        student.load_state_dict(torch.load(checkpoint))
        print(f"Going on from {checkpoint}, after {int(student.deals_played):,} deals")
    elif start:
        read_network(start, student.policy)
    student.share_memory()
    schedule = _REFINING if start else _FROM_NOTHING
    spawn = torch.multiprocessing.get_context("spawn")
    crew = [
        spawn.Process(target=_work, args=(student, schedule, deals, (seed, number)), daemon=True)
        for number in range(workers)
    ]
    for worker in crew:
        worker.start()
    _watch(student, deals, checkpoint, lambda: any(worker.is_alive() for worker in crew))
    if student.deals_played < deals:
        raise RuntimeError(f"the workers stopped early; run again to go on from {checkpoint}")
    return student.policy


def edge_over_habits(policy: nn.Module, deals: int = 4000) -> float:
    """Card points a deal that the policy gains over the habit player, on duplicate deals."""
    rng = np.random.default_rng(0)
    setups = practice_deals(deals, rng)
    player = partial(predict, policy)
    edge = 0.0
    for habit_seats, sign in ((0b1010, 1), (0b0101, -1)):
        setups["habit_seats"] = habit_seats
        points = play_out(setups, player, rng, explore=False).results["card_points"]
        edge += sign * float(np.mean(points[:, 0] - points[:, 1])) / 2
    return edge


def _watch(student: nn.Module, deals: int, checkpoint: Path, working: Callable[[], bool]) -> None:
    def save() -> None:
        write_checkpoint(checkpoint, student.state_dict())
        bar.set_postfix(edge=f"{edge_over_habits(student.policy):+.1f}")

    start = int(student.deals_played)
    with tqdm(desc="card play", total=deals, initial=start, unit="deal", unit_scale=True) as bar:
        saved = time.monotonic()
        while working():
            time.sleep(1)
            bar.update(int(student.deals_played) - bar.n)
            if time.monotonic() - saved > _CHECKPOINT_SECONDS:
                save()
                saved = time.monotonic()
        save()


def _work(student: nn.Module, schedule: _Schedule, deals: int, seed: tuple[int, int]) -> None:
    torch.set_num_threads(1)
    rng = np.random.default_rng([*seed, int(student.deals_played)])
    policy, critic = Learner(student.policy), Learner(student.critic)
    while (done := int(student.deals_played) / deals) < 1:
        playouts, logits = _practise(student.policy, schedule.batch, rng)
        entropy_bonus = float(np.interp(done, *schedule.entropy))
        policy_loss, critic_loss = _losses(logits, student.critic, playouts, entropy_bonus)
        policy.step(policy_loss, float(np.interp(done, *schedule.policy_rate)))
        critic.step(critic_loss, float(np.interp(done, *schedule.critic_rate)))
        student.deals_played += schedule.batch


def _practise(policy: nn.Module, deals: int, rng: np.random.Generator) -> tuple[Playouts, Tensor]:
    """A batch of deals, and the logits behind each decision, kept to save computing them again."""
    logits = []

    def player(planes: Array) -> Array:
        logits.append(policy(planes))
        return np.asarray(logits[-1].detach())

    return play_out(practice_deals(deals, rng), player, rng, explore=True), torch.cat(logits)


def _losses(
    logits: Tensor, critic: nn.Module, playouts: Playouts, entropy_bonus: float
) -> tuple[Tensor, Tensor]:
    decisions = playouts.decisions
    choices = torch.from_numpy(decisions["choice"].astype(np.int64))[:, None]
    # No fixed penalty will do: the policy learns to outbid it, for cards that the critic overrates.
    log_chances = logits.masked_fill(bits(decisions["legal"]) == 0, -1e9).log_softmax(dim=1)
    chances = log_chances.exp()
    lead = torch.from_numpy(decisions["lead"].astype(np.float32) / _POINTS_PER_UNIT)
    # A step at a time, so that each layer's work stays in the cache.
    values = torch.cat([critic(decisions["critic"][step]) for step in playouts.steps])
    values = values + lead[:, None]
    chosen = values.gather(1, choices)[:, 0]

    expected = (chances.detach() * values.detach()).sum(dim=1)
    returns = _returns(playouts, expected.numpy(), chosen.detach().numpy())
    surprise = torch.from_numpy(returns) - chosen
    # The critic judges every legal card at once; what then happened corrects the one played.
    gain = (chances * values.detach()).sum(dim=1)
    gain = gain + log_chances.gather(1, choices)[:, 0] * surprise.detach()
    entropy = -(chances * log_chances).sum(dim=1)
    return -(_ADVANTAGE_SCALE * gain + entropy_bonus * entropy).mean(), surprise.square().mean()


def _returns(playouts: Playouts, expected: Array, chosen: Array) -> Array:
    """Expected-SARSA(lambda) returns, each from the side of the team that chose."""
    results = playouts.results
    blend = (1 - _SCORE_SHARE) * results["card_points"] + _SCORE_SHARE * results["scores"]
    ahead = (blend[:, 0] - blend[:, 1]) / _POINTS_PER_UNIT
    signs = 1 - 2 * (playouts.decisions["seat"] & 1)
    returns = np.empty_like(chosen)
    for step in reversed(playouts.steps):
        games = playouts.decisions["game"][step]
        returns[step] = signs[step] * ahead[games]
        ahead[games] = signs[step] * (expected[step] + _LAMBDA * (returns[step] - chosen[step]))
    return returns
