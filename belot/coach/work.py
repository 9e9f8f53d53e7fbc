"""Work that is counted and can be paused, so that judging never holds the worker for long."""

from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

_Result = TypeVar("_Result")

# Yields the effort since its last yield, in tricks searched by the solver, and returns its result.
Work: TypeAlias = Generator[int, None, _Result]

NETWORK_EFFORT = 40  # One run of a network takes about as long as searching this many tricks.
ROUND_EFFORT = 3_000


def finished(work: Work[_Result]) -> _Result:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result


class InRounds(Generic[_Result]):
    """Work that is done a round at a time. The `last` round does whatever is left."""

    def __init__(self, work: Work[_Result], last: int) -> None:
        self._work, self._last = work, last
        self._rounds = 0
        self._result: _Result | None = None

    def after(self, rounds: int) -> _Result | None:
        """The result, if this many rounds in all are enough."""
        while self._result is None and self._rounds < rounds:
            self._rounds += 1
            spent = 0
            try:
                while spent < ROUND_EFFORT or self._rounds == self._last:
                    spent += next(self._work)
            except StopIteration as end:
                self._result = end.value
        return self._result if self._rounds <= rounds else None
