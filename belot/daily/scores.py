"""A stored day, replayed and set beside the expert's."""

from binascii import crc32
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from belot.daily.attempt import Attempt, after_moves, experts_play, is_whole, moves_of
from belot.daily.day_log import Day
from belot.daily.deals import PLAYER, DailyDeal, daily_deal
from belot.daily.link import DayResult
from belot.deal import Deal
from belot.errors import IllegalAction
from belot.sharing.challenge import margin


class Scored(NamedTuple):
    mine: Deal
    experts: Deal

    @property
    def lead(self) -> int:
        return margin(self.mine, PLAYER) - margin(self.experts, PLAYER)


def scored(date: str, day: Day) -> tuple[Day, list[Scored]]:
    attempts, finished = scored_attempts(date, day.attempts)
    return day._replace(attempts=attempts), finished


def scored_attempts(
    date: str, attempts: Sequence[Attempt]
) -> tuple[tuple[Attempt, ...], list[Scored]]:
    """The attempts with the expert's plays filled in, and the deals that are finished.

    A play that the rules refuse is dropped with those after it, and can be played again.
    """
    sound, finished = [], []
    for number, attempt in enumerate(attempts):
        try:
            deal = _scored_deal(date, number, attempt)
        except IllegalAction:
            break
        if deal:
            finished.append(deal)
        sound.append(Attempt(attempt.moves, moves_of(deal.experts)) if deal else attempt)
    return tuple(sound), finished


@lru_cache(maxsize=16)
def _scored_deal(date: str, number: int, attempt: Attempt) -> Scored | None:
    daily = daily_deal(date, number)
    mine = after_moves(daily.deal, attempt.moves)
    if not attempt.is_finished:
        return None
    return Scored(mine, _as_stored(daily, attempt.expert) or experts_play(daily, mine))


def _as_stored(daily: DailyDeal, moves: str) -> Deal | None:
    with suppress(IllegalAction):
        return after_moves(daily.deal, moves) if is_whole(moves) else None
    return None


def sender_of(day: Day) -> str:
    """Marks a result as this player's, without telling when it was played."""
    return f"{crc32(str(day.begun).encode()):08x}"[:6]


def result_of(date: str, day: Day, deals: list[Scored], name: str) -> DayResult:
    margins = tuple(margin(deal.mine, PLAYER) for deal in deals)
    lead = sum(deal.lead for deal in deals)
    return DayResult(date, sender_of(day), day.generation, margins, lead, name)
