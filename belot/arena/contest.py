"""Two entrants over many duplicate deals, on every core."""

import multiprocessing
import os
import random
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple

from belot.arena.duplicate import Player, lead_from_both_sides
from belot.arena.entrants import BotFault, entrant
from belot.cards import DECK
from belot.deal import Deal
from belot.seats import SEATS, team_of

# A file is loaded afresh for each batch, so what it remembers cannot depend on the number of cores.
DEALS_IN_A_BATCH = 10


class Contest(NamedTuple):
    ours: str
    theirs: str
    deals: int
    seed: int


def leads(contest: Contest) -> Iterator[float]:
    """Our lead in each deal, in order. Raises BotFault."""
    starts = range(0, contest.deals, DEALS_IN_A_BATCH)
    os.environ["PYTHONHASHSEED"] = "0"  # So a bot's sets have the same order in every run.
    spawning = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(mp_context=spawning, initializer=_set_up_process) as pool:
        try:
            # Not `map`: it cancels what is left, which Python 3.11 trips over when processes end.
            for batch in [pool.submit(_batch, contest, first) for first in starts]:
                yield from batch.result()
        except BrokenProcessPool:
            raise BotFault("a bot ended its process, or ran out of memory.") from None
        finally:
            for process in spawning.active_children():  # One may be stuck in a bot's loop.
                process.terminate()


def _set_up_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints stays apart from the result.


def _batch(contest: Contest, first: int) -> list[float]:
    random.seed(f"{contest.seed} {first}")
    ours, theirs = entrant(contest.ours, contest.seed), entrant(contest.theirs, contest.seed)

    def seated_as(team: int) -> list[Player]:
        return [ours if team_of(seat) == team else theirs for seat in SEATS]

    numbers = range(first, min(first + DEALS_IN_A_BATCH, contest.deals))
    return [lead_from_both_sides(_deal(contest.seed, number), seated_as) for number in numbers]


def _deal(seed: int, number: int) -> Deal:
    deck = random.Random(f"arena {seed} {number}").sample(DECK, len(DECK))
    return Deal.start(deck, dealer=number % len(SEATS))
