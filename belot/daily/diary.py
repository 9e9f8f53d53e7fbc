"""Where the days are kept: the latest in one small document, and older ones a month at a time.

So a tap costs the same after thirty years as after two months, and the small store never fills.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypedDict

from belot.daily.dates import is_date
from belot.daily.progress import Day, Progress, merged, over_filed, progress_to_data, read_progress
from belot.daily.streak import Run, Streaks, streaks_after, summary_of
from belot.errors import Refusal
from belot.json_text import write_json
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.record import Record, record_from_text
from belot.shapes import has_shape
from belot.store.document import Document, Salvage
from belot.store.parts import Arrival, Outcome, Part
from belot.store.store import ARCHIVE, Store
from belot.table.saved_match import deal_document

DATES_KEPT = 40  # more than a month's calendar shows
MOST_DATES_BEFORE_FILING = 50
MONTHS = f"{ARCHIVE}daily/"

_VERSION = 2
_ANY_LENGTH = 50 * 1024 * 1024  # A limit here would lose days whenever the archive is out of reach.


class Filed(NamedTuple):
    """What the months in the archive come to."""

    through: str  # the latest date among them
    streaks: Streaks


class Diary(NamedTuple):
    """A date that is both here and in its month stands as it is here."""

    progress: Progress = Progress()
    filed: Filed | None = None  # None until the months have been counted
    name: str = ""  # the one that version 1 last sent with a result


class _StoredFiled(TypedDict):
    through: str
    runs: list[tuple[int, str, str, int]]
    longest: int


def _read(text: str, salvage: Salvage) -> Diary:
    stored = salvage.opened(text)
    progress = read_progress(stored, salvage)
    if deal := salvage.value(stored.get("deal"), str | None, None):  # in a backup of version 1
        try:
            progress = progress.with_deal(record_from_text(deal))
        except Refusal:
            salvage.is_whole = False
    name = salvage.value(stored.get("name", ""), str, "")
    return Diary(progress, _read_filed(stored.get("filed")), tidy_name(name[:MAX_NAME_CODE_POINTS]))


def _read_filed(stored: object) -> Filed | None:
    """If it is damaged, it is counted again."""
    if not has_shape(stored, _StoredFiled):
        return None
    runs = tuple(Run(*run) for run in stored["runs"])
    dates = [stored["through"], *(date for run in runs for date in (run.since, run.through))]
    is_sound = all(map(is_date, dates))
    return Filed(stored["through"], Streaks(runs, stored["longest"])) if is_sound else None


def _write(diary: Diary) -> str:
    progress, filed, name = diary
    counted = filed and {"through": filed.through, **filed.streaks._asdict()}
    return write_json(
        {"version": _VERSION, "name": name, **progress_to_data(progress), "filed": counted}
    )


def _recent_streaks(diary: Diary) -> Streaks:
    through, streaks = diary.filed or ("", Streaks())
    days = {date: day for date, day in diary.progress.days.items() if date > through}
    return streaks_after(streaks, days)


DIARY = Document(
    key="daily",
    version=_VERSION,
    most_characters=_ANY_LENGTH,
    empty=Diary(),
    read=_read,
    write=_write,
    for_home=lambda diary: summary_of(_recent_streaks(diary), diary.progress.days),
)
# Apart from the rest, which is too long to rewrite after every card.
DEAL_IN_PLAY = deal_document("daily-deal")


@lru_cache(maxsize=4)
def month_document(month: str) -> Document[Progress]:
    return Document(
        key=MONTHS + month,
        version=1,
        most_characters=_ANY_LENGTH,
        empty=Progress(),
        read=lambda text, salvage: read_progress(salvage.opened(text), salvage),
        write=lambda progress: write_json({"version": 1, **progress_to_data(progress)}),
    )


def progress_with(store: Store, dates: Iterable[str] = ()) -> Progress:
    """The latest days with the deal in play, and at least these dates from before them."""
    progress, filed, _ = store[DIARY]
    months = {_month_of(date) for date in dates if filed and date <= filed.through}
    return over_filed(progress.with_deal(store[DEAL_IN_PLAY]), _in_months(store, months))


def streaks_in(store: Store) -> Streaks:
    diary = store[DIARY]._replace(progress=progress_with(store))
    if _changes_filed_runs(diary):
        return streaks_after(Streaks(), all_progress(store).days)
    return _recent_streaks(diary)


def all_progress(store: Store) -> Progress:
    months = [key.removeprefix(MONTHS) for key in store.keys(MONTHS)]
    return over_filed(progress_with(store), _in_months(store, months))


def keep_date(store: Store, date: str, progress: Progress) -> None:
    """Stores what `progress` has of this date, if that is news."""
    new, old = progress.on([date]), progress_with(store, [date]).on([date])
    news = Progress(
        {} if new.days == old.days else new.days, {} if new.friends == old.friends else new.friends
    )
    if news.dates:
        _keep(store, news.over(progress_with(store)))


def begin_deal(store: Store, date: str, day: Day, record: Record) -> None:
    _keep(store, progress_with(store).with_day(date, day))
    store[DEAL_IN_PLAY] = record


def save_deal(store: Store, before: Record, after: Record) -> None:
    if store[DEAL_IN_PLAY] != before:
        raise Refusal("changed_elsewhere")
    store[DEAL_IN_PLAY] = after
    if after.is_over:
        _keep(store, progress_with(store))


def file_old_days(store: Store) -> None:
    diary = store[DIARY]._replace(progress=progress_with(store))
    progress, filed, _ = diary
    if filed is None or _changes_filed_runs(diary):
        has_months = next(store.keys(MONTHS), None) is not None
        if has_months or len(progress.dates) > MOST_DATES_BEFORE_FILING:
            _file_afresh(store, all_progress(store))
    elif len(progress.dates) > MOST_DATES_BEFORE_FILING:
        old = [date for date in progress.dates if date <= filed.through]
        _file(store, progress, sorted({*old, *progress.dates[:-DATES_KEPT]}), filed)


def _file_afresh(store: Store, progress: Progress) -> None:
    # If this is cut after the months are written, they are counted again.
    store[DIARY] = store[DIARY]._replace(filed=None)
    _file(store, progress, progress.dates[:-DATES_KEPT], Filed("", Streaks()))


def _file(store: Store, progress: Progress, old: list[str], before: Filed) -> None:
    months = {month: list(dates) for month, dates in groupby(old, _month_of)}
    store.fetch(MONTHS + month for month in months)
    for month, dates in months.items():
        document = month_document(month)
        store[document] = over_filed(progress.on(dates), store[document])
    uncounted = progress.on(date for date in old if date > before.through)
    filed = Filed(max([before.through, *old]), streaks_after(before.streaks, uncounted.days))
    recent = progress.on({*progress.dates} - {*old})
    store[DIARY] = store[DIARY]._replace(progress=recent, filed=filed if filed.through else None)


def _changes_filed_runs(diary: Diary) -> bool:
    """Only a clock that was put back lets a date among the filed ones be played on time."""
    through = diary.filed.through if diary.filed else ""
    days = diary.progress.days.items()
    return any(date <= through and day.is_on_time and day.is_finished for date, day in days)


def _keep(store: Store, progress: Progress) -> None:
    store[DIARY] = store[DIARY]._replace(progress=progress)


def _in_months(store: Store, months: Iterable[str]) -> Progress:
    documents = [month_document(month) for month in months]
    store.fetch(document.key for document in documents)
    found = [store[document] for document in documents]
    return Progress(
        {date: day for month in found for date, day in month.days.items()},
        {date: links for month in found for date, links in month.friends.items()},
    )


def _month_of(date: str) -> str:
    return date.rpartition("-")[0]


def _within_reach(store: Store) -> Progress:
    return all_progress(store) if store.has_archive else progress_with(store)


def _export(store: Store) -> str | None:
    """Every day in one object, as version 1 had them."""
    progress, name = _within_reach(store), store[DIARY].name
    stored = {"version": 1, "name": name, **progress_to_data(progress)}
    return write_json(stored) if progress.dates else None


def _restore(store: Store, arrival: Arrival) -> Outcome:
    (theirs, _, name), is_whole = DIARY.reading(arrival.text)
    ours = _within_reach(store)
    both = merged(ours, theirs)
    store[DIARY] = store[DIARY]._replace(name=store[DIARY].name or name)
    if both != ours and store.has_archive:
        _file_afresh(store, both)
    elif both != ours:
        _keep(store, both)
    is_full = any(links.keys() - both.friends[date] for date, links in theirs.friends.items())
    fault = "partMended" if not is_whole else "partFull" if is_full else None
    return Outcome("daily" if both != ours else None, fault)


DAILY_PART = Part("daily", DIARY, _restore, _export)
