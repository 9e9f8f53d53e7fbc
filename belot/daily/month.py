"""How the days of a month went against the expert.

Scoring a day means dealing and replaying it, so the leads are remembered. They follow from the
days, and no backup needs them.
"""

from binascii import crc32
from collections.abc import Mapping, Sequence

from belot.daily.day_log import Day
from belot.daily.deals import DEALS_A_DAY
from belot.daily.diary import log_with
from belot.daily.protocol import DailyMonth
from belot.daily.results import lead_of
from belot.daily.scores import scored
from belot.json_text import write_json
from belot.store.document import Document, Salvage
from belot.store.store import Store

SCORED_AT_ONCE = 2
MOST_LEADS = 400

_VERSION = 1

# By date: a checksum of the day's plays, and its lead, or None if the rules refuse those plays.
_Leads = Mapping[str, tuple[int, int | None]]


def _read(text: str, salvage: Salvage) -> _Leads:
    rows = salvage.rows(salvage.opened(text).get("leads"), tuple[str, int, int | None])
    return {date: (checksum, lead) for date, checksum, lead in rows}


def _write(leads: _Leads) -> str:
    rows = [[date, *known] for date, known in leads.items()]
    return write_json({"version": _VERSION, "leads": rows})


LEADS: Document[_Leads] = Document(
    key="daily-leads",
    version=_VERSION,
    most_characters=20_000,
    empty={},
    read=_read,
    write=_write,
    makes_way=True,
)


def month_of(store: Store, dates: Sequence[str]) -> DailyMonth:
    """Scores a few more of the finished days among these, and sums up all that are scored."""
    played = log_with(store, dates).on(dates).days
    checksums = {date: _checksum(day) for date, day in played.items() if day.is_finished}
    others = {date: known for date, known in store[LEADS].items() if date not in checksums}
    own = {date: known for date, known in store[LEADS].items() if checksums.get(date) == known[0]}
    waiting = [date for date in checksums if date not in own]
    for date in waiting[-SCORED_AT_ONCE:]:
        own[date] = checksums[date], _lead(date, played[date])
    if waiting:
        store[LEADS] = dict([*others.items(), *own.items()][-MOST_LEADS:])
    leads = {date: lead for date, (_, lead) in sorted(own.items()) if lead is not None}
    is_counted = len(own) == len(checksums)
    return DailyMonth(
        leads={date: lead_of(lead) for date, lead in leads.items()},
        days=len(leads),
        daysAhead=sum(lead > 0 for lead in leads.values()),
        total=lead_of(sum(leads.values())) if leads and is_counted else None,
        isCounted=is_counted,
    )


def _checksum(day: Day) -> int:
    return crc32(write_json(day.attempts).encode())


def _lead(date: str, day: Day) -> int | None:
    _, deals = scored(date, day)
    return sum(deal.lead for deal in deals) if len(deals) == DEALS_A_DAY else None
