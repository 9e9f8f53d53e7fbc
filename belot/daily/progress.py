"""Every day that a phone has played or been sent, and its stored form (docs/formats.md)."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from belot.daily.attempt import MOVES, Attempt, is_whole, moves_of
from belot.daily.dates import TIMES, ZONES, is_date
from belot.daily.deals import DEALS_A_DAY
from belot.daily.link import DayResult, result_from_link, result_to_fragment
from belot.documents import Fields, read_json, write_json
from belot.errors import Refusal
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.record import record_from_text

PROGRESS_VERSION = 1
MAX_PROGRESS_CHARACTERS = 4_000_000  # thirty years of days
MOST_FRIENDS_A_DAY = 20

_DAMAGED = "record_damaged"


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


@dataclass(frozen=True)
class Progress:
    days: Mapping[str, Day] = field(default_factory=dict)
    friends: Mapping[str, tuple[DayResult, ...]] = field(default_factory=dict)  # latest first
    name: str = ""  # the one last sent with a result

    def with_day(self, date: str, day: Day) -> "Progress":
        return replace(self, days={**self.days, date: day})

    def with_friend(self, result: DayResult) -> "Progress":
        known = _one_each([result, *self.friends.get(result.date, ())])
        return replace(self, friends={**self.friends, result.date: known})


def progress_from_text(text: str) -> Progress:
    """Raises Refusal if it is newer, or not progress at all. A bad day spoils only itself."""
    if len(text) > MAX_PROGRESS_CHARACTERS:
        raise Refusal(_DAMAGED, field="size")
    stored = read_json(text, _DAMAGED)
    if (version := stored.number("version", range(1, 2**31))) > PROGRESS_VERSION:
        raise Refusal("record_newer", version=version)
    days = {}
    for date, day in stored.get("days", dict).items():
        with suppress(Refusal):
            if is_date(date):
                days[date] = _day(Fields(day, _DAMAGED))
    friends: dict[str, tuple[DayResult, ...]] = {}
    for fragment in stored.optional("friends", list) or []:
        with suppress(Refusal):
            result = result_from_link(str(fragment))
            friends[result.date] = _one_each([*friends.get(result.date, ()), result])
    name = tidy_name((stored.optional("name", str) or "")[:MAX_NAME_CODE_POINTS])
    progress = Progress(days, friends, name)
    with suppress(Refusal):
        progress = _with_deal_in_play(progress, stored.optional("deal", str) or "")
    return progress


def own_progress(text: str | None) -> Progress:
    """The phone's own. What cannot be read is the same as none, but a newer one is left alone."""
    try:
        return progress_from_text(text or "")
    except Refusal as refusal:
        if refusal.code == "record_newer":
            raise
        return Progress()


def progress_to_text(progress: Progress) -> str:
    days = {
        date: {
            "begun": day.begun,
            "zone": day.zone,
            "generation": day.generation,
            "onTime": day.is_on_time,
            "moves": [attempt.moves for attempt in day.attempts],
            "expert": [attempt.expert for attempt in day.attempts],
        }
        for date, day in sorted(progress.days.items())
    }
    results = (result for date in sorted(progress.friends) for result in progress.friends[date])
    friends = list(map(result_to_fragment, results))
    stored = {"version": PROGRESS_VERSION, "name": progress.name, "days": days, "friends": friends}
    return write_json(stored)


def merged(ours: Progress, theirs: Progress) -> Progress:
    """Every day and every friend's result of both phones."""
    days = {**theirs.days, **ours.days}
    for date in ours.days.keys() & theirs.days.keys():
        days[date] = max(ours.days[date], theirs.days[date], key=_claim_to_count)
    friends = {
        date: _one_each([*ours.friends.get(date, ()), *theirs.friends.get(date, ())])
        for date in {*ours.friends, *theirs.friends}
    }
    return Progress(days, friends, ours.name or theirs.name)


def _claim_to_count(day: Day) -> tuple[int, ...]:
    """Of two plays of a date: the finished, then the one in the streak, then the first begun."""
    if day.is_finished:
        return 1, day.is_on_time, -day.begun
    return 0, sum(len(attempt.moves) for attempt in day.attempts), -day.begun


def _one_each(results: Iterable[DayResult]) -> tuple[DayResult, ...]:
    by_sender: dict[str, DayResult] = {}
    for result in results:
        by_sender.setdefault(result.sender, result)
    return tuple(by_sender.values())[:MOST_FRIENDS_A_DAY]


def _day(stored: Fields) -> Day:
    moves = stored.list_of("moves", str)
    expert = stored.list_of("expert", str, len(moves))
    is_in_order = len(moves) <= DEALS_A_DAY and all(map(is_whole, moves[:-1]))
    if not is_in_order or not all(map(MOVES.fullmatch, moves + expert)):
        raise stored.refusal("moves")
    return Day(
        begun=stored.number("begun", TIMES),
        zone=stored.number("zone", ZONES),
        generation=stored.number("generation", range(10**9)),
        is_on_time=stored.get("onTime", bool),
        attempts=tuple(map(Attempt, moves, expert)),
    )


def _with_deal_in_play(progress: Progress, text: str) -> Progress:
    """The page saves only the table's record after each action. It can add to a play, no more."""
    record = record_from_text(text)
    origin, moves = Fields(dict(record.origin), _DAMAGED), moves_of(record.deal)
    date = origin.get("date", str)
    if (day := progress.days.get(date)) is None:
        return progress
    number = origin.number("number", range(len(day.attempts)))
    known = day.attempts[number].moves
    if moves == known or not moves.startswith(known):
        return progress
    return progress.with_day(date, day.with_attempt(number, Attempt(moves)))
