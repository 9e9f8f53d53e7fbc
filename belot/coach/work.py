"""Work that is counted and can be paused, so that judging never holds the worker for long."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")

# Yields the effort since its last yield, in tricks searched by the solver, and returns its result.
Work: TypeAlias = Generator[int, None, _Result]

NETWORK_EFFORT = 40  # One run of a network takes about as long as searching this many tricks.


def finished(work: Work[_Result]) -> _Result:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
