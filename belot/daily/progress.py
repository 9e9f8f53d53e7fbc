"""Days that a phone has played or been sent, and their stored form (docs/formats.md)."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple, TypedDict

from belot.daily.attempt import MOVES, Attempt, is_whole, moves_of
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


class _StoredDay(TypedDict):
    begun: Annotated[int, TIMES]
    zone: Annotated[int, ZONES]
    generation: Annotated[int, range(10**9)]
    onTime: bool
    moves: Annotated[list[str], range(DEALS_A_DAY + 1)]
    expert: list[str]


class Day(NamedTuple):
    """The first attempt at a date. `begun` is when, and `zone` where, the player first sat down."""

    begun: int
    zone: int
    generation: int
    is_on_time: bool = False
    attempts: tuple[Attempt, ...] = ()

    @property
    def deals_done(self) -> int:
        return sum(attempt.is_finished for attempt in self.attempts)

    @property
    def is_finished(self) -> bool:
        return self.deals_done == DEALS_A_DAY

    def with_attempt(self, number: int, attempt: Attempt) -> "Day":
        before, after = self.attempts[:number], self.attempts[number + 1 :]
        return self._replace(attempts=(*before, attempt, *after))


class Progress(NamedTuple):
    days: Mapping[str, Day] = {}
    friends: Mapping[str, Mapping[str, str]] = {}  # by date and then by sender, the latest first

    @property
    def dates(self) -> list[str]:
        return sorted({*self.days, *self.friends})

    def on(self, dates: Iterable[str]) -> "Progress":
        wanted = sorted(dates)
        return Progress(
            {date: self.days[date] for date in wanted if date in self.days},
            {date: self.friends[date] for date in wanted if date in self.friends},
        )

    def over(self, older: "Progress") -> "Progress":
        """With the dates that only `older` has."""
        return Progress({**older.days, **self.days}, {**older.friends, **self.friends})

    def with_day(self, date: str, day: Day) -> "Progress":
        return self._replace(days={**self.days, date: day})

    def with_friend(self, fragment: str) -> "Progress":
        date, sender = date_and_sender(fragment)
        known = _one_each({sender: fragment}, self.friends.get(date, {}))
        return self._replace(friends={**self.friends, date: known})

    def with_deal(self, record: Record | None) -> "Progress":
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


def merged(ours: Progress, theirs: Progress) -> Progress:
    """Every day and every friend's result of both phones."""
    both = ours.over(theirs)
    days = {
        date: max(ours.days[date], theirs.days[date], key=_claim_to_count)
        for date in ours.days.keys() & theirs.days.keys()
    }
    friends = {
        date: _one_each(ours.friends[date], theirs.friends[date])
        for date in ours.friends.keys() & theirs.friends.keys()
    }
    return Progress(days, friends).over(both)


def read_progress(stored: Mapping[str, object], salvage: Salvage) -> Progress:
    listed: dict[str, object] = salvage.value(stored.get("days"), dict[str, object], {})
    days = {date: day for date, row in listed.items() if is_date(date) and (day := _day(row))}
    salvage.is_whole &= len(days) == len(listed)
    friends: dict[str, dict[str, str]] = {}
    for fragment in salvage.rows(stored.get("friends", []), str):
        try:
            date, sender = date_and_sender(fragment)
            friends.setdefault(date, {}).setdefault(sender, fragment)
        except Refusal:
            salvage.is_whole = False
    return Progress(days, friends)


def progress_to_data(progress: Progress) -> dict[str, object]:
    days = {
        date: _StoredDay(
            begun=day.begun,
            zone=day.zone,
            generation=day.generation,
            onTime=day.is_on_time,
            moves=[attempt.moves for attempt in day.attempts],
            expert=[attempt.expert for attempt in day.attempts],
        )
        for date, day in sorted(progress.days.items())
    }
    friends = [link for _, links in sorted(progress.friends.items()) for link in links.values()]
    return {"days": days, "friends": friends}


def _claim_to_count(day: Day) -> tuple[object, ...]:
    """Of two plays of a date: the finished, then the one in the streak, then the first begun."""
    scored = sum(len(attempt.expert) for attempt in day.attempts)
    if day.is_finished:
        return 1, day.is_on_time, -day.begun, scored, day
    played = sum(len(attempt.moves) for attempt in day.attempts)
    return 0, played, -day.begun, scored, len(day.attempts), day


def _one_each(first: Mapping[str, str], second: Mapping[str, str]) -> dict[str, str]:
    return dict(list({**first, **second, **first}.items())[:MOST_FRIENDS_A_DAY])


def _day(stored: object) -> Day | None:
    if not has_shape(stored, _StoredDay):
        return None
    moves, expert = stored["moves"], stored["expert"]
    is_in_order = len(moves) == len(expert) and all(map(is_whole, moves[:-1]))
    if not is_in_order or not all(map(MOVES.fullmatch, moves + expert)):
        return None
    attempts = tuple(map(Attempt, moves, expert))
    return Day(stored["begun"], stored["zone"], stored["generation"], stored["onTime"], attempts)
