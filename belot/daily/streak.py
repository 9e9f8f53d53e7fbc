"""Runs of days played on time. They follow from the days alone, so no clock can erase one."""

from collections.abc import Mapping
from typing import NamedTuple

from belot.daily.dates import end_of, shifted
from belot.daily.progress import Day
from belot.documents import write_json

SUMMARY_VERSION = 1
# Enough that a few days played under a wrong clock do not hide the true ones from Home.
_RUNS_IN_SUMMARY = 10
_DAYS_IN_SUMMARY = 30


class Run(NamedTuple):
    """It stands from `since` through the day after its last, here or where that one was played."""

    days: int
    since: str  # the eve of its first day, to which a flight may bring the date back
    through: str
    until: int

    def stands(self, today: str, now: int) -> bool:
        return self.since <= today and (today <= self.through or now < self.until)


def is_on_time(date: str, day: Day | None, today: str) -> bool:
    """For a player who sits down today. A day that was begun on time may be ended past midnight."""
    was_begun = day is not None and day.is_on_time
    return date == today or (was_begun and today in (shifted(date, -1), shifted(date, 1)))


def runs_of(days: Mapping[str, Day]) -> list[Run]:
    """The latest first. A date that a change of zone skipped breaks none."""
    runs: list[Run] = []
    for date, day in sorted(days.items()):
        if day.is_finished and day.is_on_time:
            morrow = shifted(date, 1)
            run = Run(1, shifted(date, -1), morrow, end_of(morrow, day.zone))
            if runs and runs[-1].stands(date, day.begun):
                so_far = runs.pop()
                run = run._replace(days=so_far.days + 1, since=so_far.since)
            runs.append(run)
    return runs[::-1]


def streak(runs: list[Run], today: str, now: int) -> int:
    return next((run.days for run in runs if run.stands(today, now)), 0)


def summary_text(days: Mapping[str, Day]) -> str:
    """What web/storage/daily-summary.js draws Home from, on whatever date it is opened."""
    runs = [
        {"days": run.days, "from": run.since, "through": run.through, "until": run.until}
        for run in runs_of(days)[:_RUNS_IN_SUMMARY]
    ]
    on_time = [date for date in sorted(days) if days[date].is_on_time]
    done = {date: days[date].deals_done for date in on_time[-_DAYS_IN_SUMMARY:]}
    return write_json({"version": SUMMARY_VERSION, "runs": runs, "dealsDone": done})
