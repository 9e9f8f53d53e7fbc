"""Dates, written "2026-03-21". The page supplies the time and its zone."""

from datetime import date, timedelta

TIMES = range(221_845_392_000_000)  # milliseconds since 1970, up to the year 9000
ZONES = range(-24 * 60, 24 * 60)  # minutes ahead of UTC

_EPOCH = date(1970, 1, 1)
_YEARS = range(1969, 9002)
_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE


def is_date(text: str) -> bool:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return False
    return day.isoformat() == text and day.year in _YEARS


def date_at(now: int, zone: int) -> str:
    return (_EPOCH + timedelta((now + zone * _MINUTE) // _DAY)).isoformat()


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def end_of(day: str, zone: int) -> int:
    """The time at which that date is over in that zone."""
    return ((date.fromisoformat(day) - _EPOCH).days + 1) * _DAY - zone * _MINUTE
