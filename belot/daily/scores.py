"""A stored day, replayed and set beside the expert's."""

from binascii import crc32
from contextlib import suppress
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
    """The day with the expert's plays filled in, and its finished deals.

    A play that the rules refuse is dropped with those after it, and can be played again.
    """
    attempts, finished = [], []
    for number, attempt in enumerate(day.attempts):
        daily = daily_deal(date, number)
        try:
            mine = after_moves(daily.deal, attempt.moves)
        except IllegalAction:
            break
        if attempt.is_finished:
            experts = _as_stored(daily, attempt.expert) or experts_play(daily, mine)
            finished.append(Scored(mine, experts))
            attempt = Attempt(attempt.moves, moves_of(experts))
        attempts.append(attempt)
    return day._replace(attempts=tuple(attempts)), finished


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
