"""Requests of the daily challenge. Each is given the stored progress, and gives back the new."""

from dataclasses import replace

from belot.bots.levels import GENERATION
from belot.daily.attempt import Attempt, after_moves
from belot.daily.dates import date_at, is_date
from belot.daily.deals import daily_deal
from belot.daily.link import result_from_link, result_to_fragment
from belot.daily.progress import Day, Progress, own_progress
from belot.daily.scores import Scored, result_of, scored, sender_of
from belot.daily.streak import is_on_time
from belot.errors import IllegalAction, Refusal
from belot.names import MAX_NAME_LENGTH, name_problems, tidy_name
from belot.record import Record
from belot.session.daily_day import day_picture, record_of, save_of
from belot.session.protocol.daily import (
    DailyDay,
    DailyDealRequest,
    DailyReply,
    DayRequest,
    DayShareRequest,
    SharedDay,
)
from belot.session.routes import BAD_REQUEST, Reply, route
from belot.session.seating import frames_of_new_deal, turn_frame


@route
def daily_day(_record: Record | None, request: DayRequest) -> Reply[DailyDay]:
    """One date, scored as far as it is played. A friend's result is kept for it."""
    progress, today = own_progress(request["progress"]), date_at(request["now"], request["zone"])
    date = request.get("date") or today
    if link := request.get("link"):
        result = result_from_link(link)
        date, day = result.date, progress.days.get(result.date)
        if day is None or result.sender != sender_of(day):
            progress = progress.with_friend(result)
    progress, deals = _scored(progress, date)
    return Reply(data=day_picture(progress, date, deals, today, request["now"]))


@route
def open_daily(_record: Record | None, request: DailyDealRequest) -> Reply[DailyReply]:
    """Sits down to the first attempt at a deal, where it was left. A finished one stays so."""
    date, number, now, zone = request["date"], request["number"], request["now"], request["zone"]
    progress, _ = _scored(own_progress(request["progress"]), date)
    today, day = date_at(now, zone), progress.days.get(date)
    if (day is None and date > today) or number > (day.deals_done if day else 0):
        raise IllegalAction("not_offered", "deal")
    day = day or Day(now, zone, GENERATION)
    if not day.is_finished:
        day = day._replace(is_on_time=is_on_time(date, day, today))
    if number == len(day.attempts):
        day = day.with_attempt(number, Attempt())
    deal = after_moves(daily_deal(date, number).deal, day.attempts[number].moves)
    record = record_of(date, day, number, deal)
    frames = [turn_frame(record)] if deal.actions else frames_of_new_deal(record)
    return Reply(record, frames, {"save": save_of(progress.with_day(date, day))})


@route
def share_day(_record: Record | None, request: DayShareRequest) -> Reply[SharedDay]:
    date = request["date"]
    progress, deals = _scored(own_progress(request["progress"]), date)
    day = progress.days.get(date)
    if day is None or not day.is_finished:
        raise IllegalAction("deal_in_progress", "share")
    typed = request.get("name", progress.name)
    (problem,) = name_problems([typed], [""])
    name = "" if problem else tidy_name(typed)
    return Reply(
        data={
            "save": save_of(replace(progress, name=name)),
            "fragment": result_to_fragment(result_of(date, day, deals, name)),
            "name": name,
            "isNameTooLong": problem is not None,
            "maxNameLength": MAX_NAME_LENGTH,
        }
    )


def _scored(progress: Progress, date: str) -> tuple[Progress, list[Scored]]:
    if not is_date(date):
        raise Refusal(BAD_REQUEST, field="date")
    if date not in progress.days:
        return progress, []
    day, deals = scored(date, progress.days[date])
    return progress.with_day(date, day), deals
