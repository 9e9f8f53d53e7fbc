"""Where the days are kept: the latest in one small document, and older ones a month at a time.

So a tap costs the same after thirty years as after two months, and the small store never fills.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypedDict

from belot.daily.dates import is_date
from belot.daily.day_log import Day, DayLog, log_to_data, merged, over_archived, read_log
from belot.daily.streak import Run, Streaks, streaks_after, summary_of
from belot.errors import Refusal
from belot.json_text import write_json
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.record import Record, record_from_text
from belot.shapes import has_shape
from belot.store.document import Document, Salvage
from belot.store.parts import Arrival, Part, PartOutcome
from belot.store.store import ARCHIVE, Store
from belot.table.saved_match import deal_document

DATES_KEPT = 40  # more than a month's calendar shows
MOST_DATES_BEFORE_ARCHIVING = 50
MONTHS = f"{ARCHIVE}daily/"

_VERSION = 2
_ANY_LENGTH = 50 * 1024 * 1024  # A limit here would lose days whenever the archive is out of reach.


class Archived(NamedTuple):
    """The last date in the archive's months, and the streaks up to it."""

    through: str  # the latest date among them
    streaks: Streaks


class Diary(NamedTuple):
    """The latest days. If a date is also in an archived month, this copy is the one used."""

    log: DayLog = DayLog()
    archived: Archived | None = None  # None until the months have been counted
    name: str = ""  # the one that version 1 last sent with a result


class _StoredArchived(TypedDict):
    through: str
    runs: list[tuple[int, str, str, int]]
    longest: int


def _read(text: str, salvage: Salvage) -> Diary:
    stored = salvage.opened(text)
    log = read_log(stored, salvage)
    if deal := salvage.value(stored.get("deal"), str | None, None):  # in a backup of version 1
        try:
            log = log.with_deal(record_from_text(deal))
        except Refusal:
            salvage.is_whole = False
    name = salvage.value(stored.get("name", ""), str, "")
    return Diary(log, _read_archived(stored.get("filed")), tidy_name(name[:MAX_NAME_CODE_POINTS]))


def _read_archived(stored: object) -> Archived | None:
    """If it is damaged, it is counted again."""
    if not has_shape(stored, _StoredArchived):
        return None
    runs = tuple(Run(*run) for run in stored["runs"])
    dates = [stored["through"], *(date for run in runs for date in (run.since, run.through))]
    is_sound = all(map(is_date, dates))
    return Archived(stored["through"], Streaks(runs, stored["longest"])) if is_sound else None


def _write(diary: Diary) -> str:
    log, archived, name = diary
    counted = archived and {"through": archived.through, **archived.streaks._asdict()}
    return write_json({"version": _VERSION, "name": name, **log_to_data(log), "filed": counted})


def _recent_streaks(diary: Diary) -> Streaks:
    through, streaks = diary.archived or ("", Streaks())
    days = {date: day for date, day in diary.log.days.items() if date > through}
    return streaks_after(streaks, days)


DIARY = Document(
    key="daily",
    version=_VERSION,
    most_characters=_ANY_LENGTH,
    empty=Diary(),
    read=_read,
    write=_write,
    for_home=lambda diary: summary_of(_recent_streaks(diary), diary.log.days),
)
# Apart from the rest, which is too long to rewrite after every card.
DEAL_IN_PLAY = deal_document("daily-deal")


@lru_cache(maxsize=4)
def month_document(month: str) -> Document[DayLog]:
    return Document(
        key=MONTHS + month,
        version=1,
        most_characters=_ANY_LENGTH,
        empty=DayLog(),
        read=lambda text, salvage: read_log(salvage.opened(text), salvage),
        write=lambda log: write_json({"version": 1, **log_to_data(log)}),
    )


def log_with(store: Store, dates: Iterable[str] = ()) -> DayLog:
    """The latest days with the deal in play, and at least these dates from before them."""
    log, archived, _ = store[DIARY]
    months = {_month_of(date) for date in dates if archived and date <= archived.through}
    return over_archived(log.with_deal(store[DEAL_IN_PLAY]), _in_months(store, months))


def streaks_in(store: Store) -> Streaks:
    diary = store[DIARY]._replace(log=log_with(store))
    if _changes_archived_runs(diary):
        return streaks_after(Streaks(), whole_log(store).days)
    return _recent_streaks(diary)


def whole_log(store: Store) -> DayLog:
    months = [key.removeprefix(MONTHS) for key in store.keys(MONTHS)]
    return over_archived(log_with(store), _in_months(store, months))


def keep_date(store: Store, date: str, log: DayLog) -> None:
    """Stores what `log` has of this date, if that is news."""
    new, old = log.on([date]), log_with(store, [date]).on([date])
    news = DayLog(
        {} if new.days == old.days else new.days, {} if new.friends == old.friends else new.friends
    )
    if news.dates:
        _keep(store, news.over(log_with(store)))


def begin_deal(store: Store, date: str, day: Day, record: Record) -> None:
    _keep(store, log_with(store).with_day(date, day))
    store[DEAL_IN_PLAY] = record


def save_deal(store: Store, before: Record, after: Record) -> None:
    if store[DEAL_IN_PLAY] != before:
        raise Refusal("changed_elsewhere")
    if after.is_over:  # First, since Home is drawn from the days alone.
        _keep(store, log_with(store).with_deal(after))
    store[DEAL_IN_PLAY] = after


def archive_old_days(store: Store) -> None:
    diary = store[DIARY]._replace(log=log_with(store))
    log, archived, _ = diary
    if archived is None or _changes_archived_runs(diary):
        has_months = next(store.keys(MONTHS), None) is not None
        if has_months or len(log.dates) > MOST_DATES_BEFORE_ARCHIVING:
            _archive_afresh(store, whole_log(store))
    elif len(log.dates) > MOST_DATES_BEFORE_ARCHIVING:
        old = [date for date in log.dates if date <= archived.through]
        _archive(store, log, sorted({*old, *log.dates[:-DATES_KEPT]}), archived)


def _archive_afresh(store: Store, log: DayLog) -> None:
    # If this is cut after the months are written, they are counted again.
    store[DIARY] = store[DIARY]._replace(archived=None)
    _archive(store, log, log.dates[:-DATES_KEPT], Archived("", Streaks()))


def _archive(store: Store, log: DayLog, old: list[str], before: Archived) -> None:
    months = {month: list(dates) for month, dates in groupby(old, _month_of)}
    store.fetch(MONTHS + month for month in months)
    for month, dates in months.items():
        document = month_document(month)
        store[document] = over_archived(log.on(dates), store[document])
    uncounted = log.on(date for date in old if date > before.through)
    archived = Archived(max([before.through, *old]), streaks_after(before.streaks, uncounted.days))
    recent = log.on({*log.dates} - {*old})
    store[DIARY] = store[DIARY]._replace(
        log=recent, archived=archived if archived.through else None
    )


def _changes_archived_runs(diary: Diary) -> bool:
    """Only a clock that was put back lets a date among the archived ones be played on time."""
    through = diary.archived.through if diary.archived else ""
    days = diary.log.days.items()
    return any(date <= through and day.is_on_time and day.is_finished for date, day in days)


def _keep(store: Store, log: DayLog) -> None:
    store[DIARY] = store[DIARY]._replace(log=log)


def _in_months(store: Store, months: Iterable[str]) -> DayLog:
    documents = [month_document(month) for month in months]
    store.fetch(document.key for document in documents)
    found = [store[document] for document in documents]
    return DayLog(
        {date: day for month in found for date, day in month.days.items()},
        {date: links for month in found for date, links in month.friends.items()},
    )


def _month_of(date: str) -> str:
    return date.rpartition("-")[0]


def _within_reach(store: Store) -> DayLog:
    return whole_log(store) if store.has_archive else log_with(store)


def _export(store: Store) -> str | None:
    """Every day in one object, as version 1 had them."""
    log, name = _within_reach(store), store[DIARY].name
    stored = {"version": 1, "name": name, **log_to_data(log)}
    return write_json(stored) if log.dates else None


def _restore(store: Store, arrival: Arrival) -> PartOutcome:
    (theirs, _, name), is_whole = DIARY.salvaged(arrival.text)
    ours = _within_reach(store)
    both = merged(ours, theirs)
    store[DIARY] = store[DIARY]._replace(name=store[DIARY].name or name)
    if both != ours and store.has_archive:
        _archive_afresh(store, both)
    elif both != ours:
        _keep(store, both)
    is_full = any(links.keys() - both.friends[date] for date, links in theirs.friends.items())
    fault = "partMended" if not is_whole else "partFull" if is_full else None
    return PartOutcome("daily" if both != ours else None, fault)


DAILY_PART = Part("daily", DIARY, _restore, _export)
