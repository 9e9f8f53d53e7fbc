"""Runs of days played on time. They follow from the days alone, so no clock can erase one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from belot.daily.dates import end_of, shifted
from belot.daily.day_log import Day

# Enough that a few days played under a wrong clock do not hide the true ones.
_RUNS_KEPT = 10
_DAYS_IN_SUMMARY = 30


class RunOfDays(TypedDict):
    days: int
    since: str
    through: str
    until: int


class DailySummary(TypedDict):
    """For Home, on whatever date it is opened. `dealsDone` is by date."""

    runs: Sequence[RunOfDays]
    dealsDone: Mapping[str, int]


class Run(NamedTuple):
    """Days played in a row. It is shown from `since` to the day after its last, in either zone."""

    days: int
    since: str  # the eve of its first day, to which a flight may bring the date back
    through: str
    until: int

    def stands(self, today: str, now: int) -> bool:
        return self.since <= today and (today <= self.through or now < self.until)


class Streaks(NamedTuple):
    runs: tuple[Run, ...] = ()  # the last few, the latest first
    longest: int = 0


def is_on_time(date: str, day: Day | None, today: str) -> bool:
    """For a player who sits down today. A day that was begun on time may be ended past midnight."""
    was_begun = day is not None and day.is_on_time
    return date == today or (was_begun and today in (shifted(date, -1), shifted(date, 1)))


def streaks_after(before: Streaks, days: Mapping[str, Day]) -> Streaks:
    """`before` counts the days before all of these. A date that a flight skipped breaks no run."""
    runs = list(reversed(before.runs))
    for date, day in sorted(days.items()):
        if day.is_finished and day.is_on_time:
            morrow = shifted(date, 1)
            run = Run(1, shifted(date, -1), morrow, end_of(morrow, day.zone))
            if runs and runs[-1].stands(date, day.begun):
                so_far = runs.pop()
                run = run._replace(days=so_far.days + 1, since=so_far.since)
            runs.append(run)
    longest = max([before.longest, *(run.days for run in runs)])
    return Streaks(tuple(reversed(runs[-_RUNS_KEPT:])), longest)


def streak(streaks: Streaks, days: Mapping[str, Day], today: str, now: int) -> int:
    return next((run.days for run in _still_open(streaks, days) if run.stands(today, now)), 0)


def summary_of(streaks: Streaks, days: Mapping[str, Day]) -> DailySummary:
    on_time = [date for date in sorted(days) if days[date].is_on_time]
    return DailySummary(
        runs=[
            RunOfDays(days=run.days, since=run.since, through=run.through, until=run.until)
            for run in _still_open(streaks, days)
        ],
        dealsDone={date: days[date].deals_done for date in on_time[-_DAYS_IN_SUMMARY:]},
    )


def _still_open(streaks: Streaks, days: Mapping[str, Day]) -> list[Run]:
    """A run stands a day longer while finishing a begun day would still carry it on."""
    begun = {date for date, day in days.items() if day.is_on_time and not day.is_finished}
    return [
        run._replace(through=shifted(run.through, 1)) if run.through in begun else run
        for run in streaks.runs
    ]
