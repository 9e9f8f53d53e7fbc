"""Two entrants over many duplicate deals, on every core."""

import multiprocessing
import os
import random
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import NamedTuple

from belot.arena.duplicate import Player, Plays, from_both_sides, mean_lead
from belot.arena.entrants import BotFault, entrant
from belot.arena.terminal import harmless
from belot.cards import DECK
from belot.deal import Deal
from belot.seats import SEATS

# A file is loaded afresh for each batch, so what it remembers cannot depend on the number of cores.
DEALS_IN_A_BATCH = 10
BATCHES_AHEAD = 16 * (os.cpu_count() or 1)


class Contest(NamedTuple):
    ours: str
    theirs: str
    deals: int
    seed: int


class Pair(NamedTuple):
    """One deal's two plays, and our mean lead in them."""

    number: int
    lead: float
    plays: Plays


def pairs(contest: Contest) -> Generator[Pair, None, None]:
    """Each deal, in order. Raises BotFault. Closing it ends the workers."""
    os.environ["PYTHONHASHSEED"] = "0"  # So a bot's sets have the same order in every run.
    spawning = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(mp_context=spawning, initializer=_set_up_process) as pool:
        # Not `map`: it cancels what is left, which Python 3.11 trips over when processes end.
        starts = range(0, contest.deals, DEALS_IN_A_BATCH)
        batches = (pool.submit(_batch, contest, first) for first in starts)
        try:
            waiting = deque(islice(batches, BATCHES_AHEAD))
            while waiting:
                yield from waiting.popleft().result()
                waiting.extend(islice(batches, 1))
        except BrokenProcessPool:
            raise BotFault("a bot ended its process, or ran out of memory.") from None
        finally:
            for process in spawning.active_children():  # One may be stuck in a bot's loop.
                process.kill()


def _set_up_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_arena, daemon=True).start()
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a bot prints stays out of the result.
    sys.stdout = sys.stderr
    worded = warnings.formatwarning  # A warning names the bot's file.
    warnings.formatwarning = lambda *warning, **more: harmless(worded(*warning, **more))


def _end_with_the_arena() -> None:
    """A killed arena cannot end its workers, so each watches for that."""
    arena = multiprocessing.parent_process()
    assert arena is not None
    arena.join()
    os._exit(1)


def _batch(contest: Contest, first: int) -> list[Pair]:
    random.seed(f"{contest.seed} {first}")
    numbers = range(first, min(first + DEALS_IN_A_BATCH, contest.deals))
    with (
        entrant(contest.ours, contest.seed) as ours,
        entrant(contest.theirs, contest.seed) as theirs,
    ):
        return [_pair(contest.seed, number, ours, theirs) for number in numbers]


def _pair(seed: int, number: int, ours: Player, theirs: Player) -> Pair:
    seatings = [ours, theirs] * 2, [theirs, ours] * 2
    plays = from_both_sides(_deal(seed, number), lambda team: seatings[team])
    return Pair(number, mean_lead(plays), plays)


def _deal(seed: int, number: int) -> Deal:
    deck = random.Random(f"arena {seed} {number}").sample(DECK, len(DECK))
    return Deal.start(deck, dealer=number % len(SEATS))
