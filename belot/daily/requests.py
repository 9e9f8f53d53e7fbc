"""Requests of the daily challenge."""

from belot.bots.levels import GENERATION
from belot.daily import diary
from belot.daily.attempt import Attempt, after_moves
from belot.daily.dates import date_at, is_date
from belot.daily.day_log import Day, DayLog, log_to_data
from belot.daily.deals import daily_deal
from belot.daily.game import record_of
from belot.daily.link import result_from_link, result_to_fragment
from belot.daily.month import month_of
from belot.daily.picture import calendar_around, day_picture
from belot.daily.protocol import (
    Calendar,
    DailyDay,
    DailyDealRequest,
    DailyMonth,
    DayRequest,
    DayShareRequest,
    MonthRequest,
    SharedDay,
    SomeDate,
)
from belot.daily.scores import Scored, result_of, scored, sender_of
from belot.daily.streak import is_on_time
from belot.errors import IllegalAction, Refusal
from belot.json_text import write_json
from belot.names import MAX_NAME_LENGTH, name_problems, tidy_name
from belot.routing import BAD_REQUEST, Reply, route
from belot.sharing.sender import SENDER
from belot.store.store import Store
from belot.table.game import game_in
from belot.table.requests import seated_at


@route
def file_days(store: Store) -> Reply[None]:
    diary.archive_old_days(store)
    return Reply()


@route
def daily_calendar(store: Store, request: SomeDate) -> Reply[Calendar]:
    return Reply(data=calendar_around(store, _checked_date(request["date"])))


@route
def daily_month(store: Store, request: MonthRequest) -> Reply[DailyMonth]:
    return Reply(data=month_of(store, list(map(_checked_date, request["dates"]))))


@route
def daily_day(store: Store, request: DayRequest) -> Reply[DailyDay]:
    """One date, scored as far as it is played. A friend's result is kept for it."""
    today = date_at(request["now"], request["zone"])
    result = result_from_link(link) if (link := request.get("link")) else None
    date = result.date if result else request.get("date") or today
    log, deals = _scored(store, date)
    day = log.days.get(date)
    if result and result.sender not in map(sender_of, (day, *day.others) if day else ()):
        diary.keep_date(store, date, log.with_friend(result_to_fragment(result)))
    return Reply(data=day_picture(store, date, deals, today, request["now"]))


@route
def open_daily(store: Store, request: DailyDealRequest) -> Reply[None]:
    """Sits down to the first attempt at a deal, where it was left. A finished one stays so."""
    date, number, now, zone = request["date"], request["number"], request["now"], request["zone"]
    log, _ = _scored(store, date)
    today, day = date_at(now, zone), log.days.get(date)
    if (day is None and date > today) or number > (day.deals_done if day else 0):
        raise IllegalAction("not_offered", "deal")
    day = day or Day(now, zone, GENERATION)
    if not day.is_finished:
        day = day._replace(is_on_time=is_on_time(date, day, today))
    if number == len(day.attempts):
        day = day.with_attempt(number, Attempt())
    deal = after_moves(daily_deal(date, number).deal, day.attempts[number].moves)
    record = record_of(date, day, number, deal)
    if not record.is_over:
        diary.begin_deal(store, date, day, record)
    return seated_at(game_in(store, record))


@route
def share_day(store: Store, request: DayShareRequest) -> Reply[SharedDay]:
    date = request["date"]
    log, deals = _scored(store, date)
    day = log.days.get(date)
    if day is None or not day.is_finished:
        raise IllegalAction("deal_in_progress", "share")
    last_sent = store[diary.DIARY].name if store[SENDER] is None else store[SENDER]
    typed = request.get("name", last_sent or "")
    (problem,) = name_problems([typed], [""])
    name = "" if problem else tidy_name(typed)
    if "name" in request and not problem:
        store[SENDER] = name
    return Reply(
        data={
            "fragment": result_to_fragment(result_of(date, day, deals, name)),
            "name": name,
            "isNameTooLong": problem is not None,
            "maxNameLength": MAX_NAME_LENGTH,
        }
    )


def _scored(store: Store, date: str) -> tuple[DayLog, list[Scored]]:
    """Keeps the expert's plays, which take a while to work out."""
    log = diary.log_with(store, [_checked_date(date)])
    if date not in log.days:
        return log, []
    day, deals = scored(date, log.days[date])
    if len(day.attempts) < len(log.days[date].attempts):
        damaged = write_json(log_to_data(log.on([date])))
        store.copy_aside(diary.DIARY.key, damaged, "damaged")
    diary.keep_date(store, date, log.with_day(date, day))
    return log.with_day(date, day), deals


def _checked_date(date: str) -> str:
    if not is_date(date):
        raise Refusal(BAD_REQUEST, field="date")
    return date
