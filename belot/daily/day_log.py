"""Days that a phone has played or been sent, and their stored form (docs/formats.md)."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from belot.daily.attempt import Attempt, moves_of, read_attempts
from belot.daily.dates import TIMES, ZONES, is_date
from belot.daily.deals import DEALS_A_DAY
from belot.daily.link import date_and_sender
from belot.errors import Refusal
from belot.record import Record
from belot.shapes import has_shape
from belot.store.document import Salvage

MOST_FRIENDS_A_DAY = 40


class DailyOrigin(TypedDict):
    date: str
    number: Annotated[int, range(DEALS_A_DAY)]
    generation: int


class _StoredDay(TypedDict):
    begun: Annotated[int, TIMES]
    zone: Annotated[int, ZONES]
    generation: Annotated[int, range(10**9)]
    onTime: bool
    moves: Annotated[list[str], range(DEALS_A_DAY + 1)]
    expert: NotRequired[object]
    others: NotRequired[list[object]]


class Day(NamedTuple):
    """The first attempt at a date. `begun` is when, and `zone` where, the player first sat down."""

    begun: int
    zone: int
    generation: int
    is_on_time: bool = False
    attempts: tuple[Attempt, ...] = ()
    others: tuple["Day", ...] = ()  # finished on another phone, and imported

    @property
    def deals_done(self) -> int:
        return sum(attempt.is_finished for attempt in self.attempts)

    @property
    def is_finished(self) -> bool:
        return self.deals_done == DEALS_A_DAY

    def with_attempt(self, number: int, attempt: Attempt) -> "Day":
        before, after = self.attempts[:number], self.attempts[number + 1 :]
        return self._replace(attempts=(*before, attempt, *after))


class DayLog(NamedTuple):
    days: Mapping[str, Day] = {}
    friends: Mapping[str, Mapping[str, str]] = {}  # by date and then by sender, the latest first

    @property
    def dates(self) -> list[str]:
        return sorted({*self.days, *self.friends})

    def on(self, dates: Iterable[str]) -> "DayLog":
        wanted = sorted(dates)
        return DayLog(
            {date: self.days[date] for date in wanted if date in self.days},
            {date: self.friends[date] for date in wanted if date in self.friends},
        )

    def over(self, older: "DayLog") -> "DayLog":
        """This log, and the dates that only `older` has."""
        return DayLog({**older.days, **self.days}, {**older.friends, **self.friends})

    def with_day(self, date: str, day: Day) -> "DayLog":
        return self._replace(days={**self.days, date: day})

    def with_friend(self, fragment: str) -> "DayLog":
        date, sender = date_and_sender(fragment)
        known = _one_each({sender: fragment}, self.friends.get(date, {}))
        return self._replace(friends={**self.friends, date: known})

    def with_deal(self, record: Record | None) -> "DayLog":
        """The record of the deal in play can add to a play, and no more."""
        if record is None or not has_shape(origin := record.origin, DailyOrigin):
            return self
        day, number, moves = self.days.get(origin["date"]), origin["number"], moves_of(record.deal)
        if day is None or number >= len(day.attempts) or day.begun != record.started:
            return self
        known = day.attempts[number].moves
        if moves == known or not moves.startswith(known):
            return self
        return self.with_day(origin["date"], day.with_attempt(number, Attempt(moves)))


def merged(ours: DayLog, theirs: DayLog) -> DayLog:
    """Every day and every friend's result of both phones."""
    both = ours.over(theirs)
    days = {
        date: _joined(ours.days[date], theirs.days[date])
        for date in ours.days.keys() & theirs.days.keys()
    }
    friends = {
        date: _one_each(ours.friends[date], theirs.friends[date])
        for date in ours.friends.keys() & theirs.friends.keys()
    }
    return DayLog(days, friends).over(both)


def over_archived(recent: DayLog, archived: DayLog) -> DayLog:
    """Both logs. For a play that is in both, `recent` wins, even if it has dropped a bad move."""
    same = {
        date for date, day in recent.days.items() if archived.days.get(date, day).begun == day.begun
    }
    return DayLog(recent.on(same).days).over(merged(archived, recent))


def read_log(stored: Mapping[str, object], salvage: Salvage) -> DayLog:
    listed: dict[str, object] = salvage.value(stored.get("days"), dict[str, object], {})
    days = {
        date: day for date, row in listed.items() if is_date(date) and (day := _day(row, salvage))
    }
    salvage.is_whole &= len(days) == len(listed)
    friends: dict[str, dict[str, str]] = {}
    for fragment in salvage.rows(stored.get("friends", []), str):
        try:
            date, sender = date_and_sender(fragment)
            friends.setdefault(date, {}).setdefault(sender, fragment)
        except Refusal:
            salvage.is_whole = False
    return DayLog(days, friends)


def log_to_data(log: DayLog) -> dict[str, object]:
    days = {date: _day_to_data(day) for date, day in sorted(log.days.items())}
    friends = [link for _, links in sorted(log.friends.items()) for link in links.values()]
    return {"days": days, "friends": friends}


def _day_to_data(day: Day) -> _StoredDay:
    stored = _StoredDay(
        begun=day.begun,
        zone=day.zone,
        generation=day.generation,
        onTime=day.is_on_time,
        moves=[attempt.moves for attempt in day.attempts],
        expert=[attempt.expert for attempt in day.attempts],
    )
    return {**stored, "others": list(map(_day_to_data, day.others))} if day.others else stored


def _joined(ours: Day, theirs: Day) -> Day:
    """A finished play stands, with any other finished one beside it. Either keeps the streak."""
    if not (ours.is_finished and theirs.is_finished):
        return max(ours, theirs, key=_how_far)
    plays = {_moves(day): day._replace(others=()) for day in (*theirs.others, theirs, *ours.others)}
    others = sorted(day for moves, day in plays.items() if moves != _moves(ours))
    standing = max(ours, theirs, key=_how_far) if _moves(ours) == _moves(theirs) else ours
    is_on_time = ours.is_on_time or theirs.is_on_time
    return standing._replace(is_on_time=is_on_time, others=tuple(others[:MOST_FRIENDS_A_DAY]))


def _moves(day: Day) -> tuple[object, ...]:
    return day.begun, *(attempt.moves for attempt in day.attempts)


def _how_far(day: Day) -> tuple[object, ...]:
    played = sum(len(attempt.moves) for attempt in day.attempts)
    scored = sum(len(attempt.expert) for attempt in day.attempts)
    return day.is_finished, played, -day.begun, scored, len(day.attempts), day


def _one_each(first: Mapping[str, str], second: Mapping[str, str]) -> dict[str, str]:
    return dict(list({**first, **second, **first}.items())[:MOST_FRIENDS_A_DAY])


def _day(stored: object, salvage: Salvage) -> Day | None:
    if not has_shape(stored, _StoredDay):
        return None
    expert = stored.get("expert")
    if (attempts := read_attempts(stored["moves"], expert)) is None:
        return None
    rows = stored.get("others", [])
    others = tuple(day for row in rows if (day := _day(row, salvage)) and day.is_finished)
    salvage.is_whole &= [each.expert for each in attempts] == expert and len(others) == len(rows)
    return Day(
        stored["begun"], stored["zone"], stored["generation"], stored["onTime"], attempts, others
    )
