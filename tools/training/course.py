"""A course of training steps: each one's deals, its place in the whole, and checkpoints."""

import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader
from tqdm import tqdm

from tools.training.networks import DEVICE
from tools.training.tables import Array
from tools.training.weight_files import write_checkpoint

Dealer: TypeAlias = Callable[[int, np.random.Generator], Array]

_SMALLEST_BATCH, _FEWEST_STEPS = 256, 1000  # A short course takes smaller batches.
_CHECKPOINT_SECONDS = 60


class Step(NamedTuple):
    deals: Array
    rng: np.random.Generator
    done: float  # The share of the course.


@dataclass(frozen=True)
class Course:
    name: str
    deals: int
    seed: int
    checkpoint: Path

    def steps(self, student: nn.Module, dealer: Dealer, batch: int) -> Iterator[Step]:
        """Goes on from the checkpoint, if there is one. Other processes deal ahead."""
        batch = min(batch, max(self.deals // _FEWEST_STEPS, _SMALLEST_BATCH))
        first, total = 0, max(self.deals // batch, 1)
        if self.checkpoint.exists():
            done, state = torch.load(self.checkpoint, DEVICE)
            student.load_state_dict(state)
            first = round(done * total)
        dealt = DataLoader(
            range(first, total),
            batch_size=None,
            collate_fn=partial(_step, dealer, batch, self.seed, total),
            num_workers=(os.cpu_count() or 1) // 3,
        )
        saved = time.monotonic()
        for step in tqdm(dealt, self.name, total, initial=first, unit="step"):
            if time.monotonic() - saved > _CHECKPOINT_SECONDS:
                write_checkpoint(self.checkpoint, (step.done, student.state_dict()))
                saved = time.monotonic()
            yield step
        write_checkpoint(self.checkpoint, (1, student.state_dict()))


def _step(dealer: Dealer, batch: int, seed: int, total: int, number: int) -> Step:
    rng = np.random.default_rng([seed, number])
    return Step(dealer(batch, rng), rng, number / total)
