"""The fast environment: thousands of deals played in step by the C code in table/."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tools.training.native import Decision, Result, Setup, library

Array: TypeAlias = NDArray[Any]

SETUP, DECISION, RESULT = np.dtype(Setup), np.dtype(Decision), np.dtype(Result)
MOST_CHOICES = 28  # The last trick is forced.


@dataclass(frozen=True)
class Playouts:
    """Finished deals. Each step is a slice of `decisions` with at most one row a deal."""

    decisions: Array
    steps: list[slice]
    results: Array


def play_out(
    setups: Array, policy: Callable[[Array], Array], rng: np.random.Generator, *, explore: bool
) -> Playouts:
    """Play every setup to its end. `policy` maps rows of planes to 32 logits each."""
    total = len(setups)
    games = np.empty((total, call("game_size")), np.uint8)
    call("start_games", games, total, setups, rng.integers(2**63, size=total))
    decisions = np.empty(total * MOST_CHOICES, DECISION)
    steps, used = [], 0
    while waiting := call("next_decisions", games, total, decisions[used:]):
        steps.append(slice(used, used + waiting))
        batch = decisions[steps[-1]]
        logits = np.ascontiguousarray(policy(batch["policy"]), np.float32)
        call("decide", games, waiting, batch, logits, explore)
        used += waiting
    results = np.empty(total, RESULT)
    call("score_games", games, total, results)
    return Playouts(decisions[:used], steps, results)


def call(function: str, *arguments: Array | int) -> int:
    """Run a function of table/. Arrays must be contiguous."""
    values = [
        ctypes.c_void_p(value.ctypes.data) if isinstance(value, np.ndarray) else value
        for value in arguments
    ]
    return int(getattr(library(), function)(*values))
