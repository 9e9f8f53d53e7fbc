"""The fast environment: thousands of deals played in step by the C code in table/."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tools.training.native import Decision, Result, Setup, library

Array: TypeAlias = NDArray[Any]
Held: TypeAlias = Any  # A NumPy array or a PyTorch tensor, whichever the tables keep.
Logits: TypeAlias = Callable[[Held], Held]  # A network, from rows of planes.

SETUP, RESULT = np.dtype(Setup), np.dtype(Result)
MOST_CHOICES = 28  # The last trick is forced.
_WORD = 4  # Bytes.


@dataclass(frozen=True)
class Rows:
    """C structures, each a row of 32-bit words. A name picks a field, and all else picks rows."""

    kind: type[ctypes.Structure]
    words: Held

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return Rows(self.kind, self.words[key])
        field = getattr(self.kind, key)
        start, width = field.offset // _WORD, field.size // _WORD
        return self.words[:, start : start + width] if width > 1 else self.words[:, start]


class Playouts(NamedTuple):
    """Each step is a slice of `decisions` with at most one row a deal."""

    decisions: Rows
    steps: list[slice]
    results: Rows


@dataclass(frozen=True)
class Tables:
    """Games in NumPy's memory, or in PyTorch's on its device."""

    arrays: ModuleType = np
    device: str = "cpu"

    def start(self, setups: Array, rng: np.random.Generator) -> Held:
        games = self._empty(len(setups), library(self.device).game_size())
        given = setups.view(np.int32), rng.integers(2**63, size=len(setups))
        self._call("start_games", games, len(games), *map(self.put, given))
        return games

    def play(self, games: Held, policy: Logits, *, explore: bool = False) -> Playouts:
        """Plays each game until it ends or pauses."""
        total = len(games)
        decisions = Rows(Decision, self._empty(total * MOST_CHOICES, ctypes.sizeof(Decision)))
        steps, used = [], 0
        while waiting := self._count("next_decisions", games, decisions[used:]):
            steps.append(slice(used, used + waiting))
            batch = decisions[steps[-1]]
            self._call("decide", games, waiting, batch.words, policy(batch["policy"]), explore)
            used += waiting
        results = self._empty(total, ctypes.sizeof(Result))
        self._call("score_games", games, total, results)
        return Playouts(decisions[:used], steps, Rows(Result, results))

    def results(self, games: Held, policy: Logits) -> Array:
        """How the games end, as records in the processor's memory."""
        words = self.arrays.asarray(self.play(games, policy).results.words, device="cpu")
        return np.asarray(words).view(RESULT)[:, 0]

    def paused(self, games: Held) -> Rows:
        """The choices at which games have paused, once they have been played."""
        decisions = Rows(Decision, self._empty(len(games), ctypes.sizeof(Decision)))
        found: Rows = decisions[: self._count("paused_decisions", games, decisions)]
        return found

    def resume(self, games: Held, cards: Held) -> None:
        """Plays a row of int32 cards in each game, and hands the last one's seat to the network."""
        self._call("resume_games", games, len(games), cards, cards.shape[1])

    def solved(self, endings: Held, choices: Held) -> Held:
        """The lead in card points that each int32 choice gains, with all hands open."""
        leads = self._empty(len(choices), _WORD)
        self._call("solve_endings", endings, len(choices), choices, leads)
        return leads[:, 0]

    def put(self, array: Array) -> Held:
        return self.arrays.asarray(array, device=self.device)

    def _empty(self, rows: int, size: int) -> Held:
        return self.arrays.empty((rows, size // _WORD), dtype=self.arrays.int32, device=self.device)

    def _count(self, function: str, games: Held, decisions: Rows) -> int:
        if (rows := self._call(function, games, len(games), decisions.words)) < 0:
            raise RuntimeError(f"the graphics card failed at or before {function}")
        return rows

    def _call(self, function: str, *arguments: Held | int) -> int:
        """Arrays must be contiguous."""
        values = [each if isinstance(each, int) else self._address(each) for each in arguments]
        return int(getattr(library(self.device), function)(*values))

    def _address(self, array: Held) -> ctypes.c_void_p:
        return ctypes.c_void_p(array.ctypes.data if self.arrays is np else array.data_ptr())
