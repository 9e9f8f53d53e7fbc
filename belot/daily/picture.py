"""What the daily challenge's screen shows of one date."""

from collections.abc import Iterator
from contextlib import suppress

from belot.bots.levels import GENERATION
from belot.daily.attempt import after_moves
from belot.daily.dates import shifted
from belot.daily.day_log import Day, DayLog
from belot.daily.deals import DEALS_A_DAY, PLAYER, daily_deal
from belot.daily.diary import log_with, streaks_in
from belot.daily.game import record_of
from belot.daily.link import DayResult, result_from_link
from belot.daily.protocol import (
    Calendar,
    DailyDay,
    DailyDealResult,
    DayMark,
    FriendsDay,
    NextDeal,
)
from belot.daily.results import deal_result, lead_of
from belot.daily.scores import Scored, result_of, scored, sender_of
from belot.daily.streak import is_on_time, streak
from belot.errors import Refusal
from belot.sharing.challenge import margin, verdict_on
from belot.store.store import Store
from belot.table.faces import face, sorted_hand

_DAYS_AROUND = 31  # so that any calendar's month that holds a date lies within
_OTHER_DAYS_NAMED = 3


def day_picture(store: Store, date: str, deals: list[Scored], today: str, now: int) -> DailyDay:
    log, streaks = log_with(store, [date]), streaks_in(store)
    day, recent = log.days.get(date), log_with(store)
    is_ahead = date > today and day is None
    is_finished = day is not None and day.is_finished
    counts = day.is_on_time if day and is_finished else is_on_time(date, day, today)
    return {
        "date": date,
        "today": today,
        "standing": "ahead" if is_ahead else "counts" if counts else "outside",
        "deals": [_result(date, day, *deal) for deal in enumerate(deals)] if day else [],
        "next": None if is_ahead or is_finished else _next_deal(date, day),
        "lead": lead_of(sum(deal.lead for deal in deals)) if is_finished else None,
        "friends": [_friend(result, day, deals) for result in _results(log, date)],
        "friendsOn": sorted(recent.friends.keys() - {date}, reverse=True)[:_OTHER_DAYS_NAMED],
        "streak": streak(streaks, recent.days, today, now),
        "longest": streaks.longest,
        "toFinish": _to_finish(log, today) if date == today else None,
        "calendar": calendar_around(store, date),
    }


def calendar_around(store: Store, date: str) -> Calendar:
    near = [shifted(date, days) for days in range(-_DAYS_AROUND, _DAYS_AROUND + 1)]
    log = log_with(store, near)
    days, friends = log.on(near)
    return Calendar(
        marks={other: _mark(played) for other, played in days.items()},
        friends=list(friends),
        latest=max(log.dates, default=None),
    )


def _results(log: DayLog, date: str) -> Iterator[DayResult]:
    for other in log.days[date].others if date in log.days else ():
        if len(deals := scored(date, other)[1]) == DEALS_A_DAY:
            yield result_of(date, other, deals, "")
    for link in log.friends.get(date, {}).values():
        with suppress(Refusal):
            yield result_from_link(link)


def _result(date: str, day: Day, number: int, deal: Scored) -> DailyDealResult:
    return deal_result(number, deal, record_of(date, day, number, deal.mine))


def _next_deal(date: str, day: Day | None) -> NextDeal:
    number = day.deals_done if day else 0
    begun = day.attempts[number:] if day else ()
    deal = after_moves(daily_deal(date, number).deal, begun[0].moves if begun else "")
    trump = deal.bidding.trump
    hand = [face(card, trump) for card in sorted_hand(deal.hand(PLAYER), trump)]
    return {"number": number, "isBegun": bool(begun), "hand": hand}


def _friend(result: DayResult, day: Day | None, deals: list[Scored]) -> FriendsDay:
    """Once both have played, both are measured against this phone's expert."""
    friend: FriendsDay = {
        "name": result.name,
        "isImported": result.sender in map(sender_of, day.others if day else ()),
        "lead": lead_of(result.lead),
        "leads": [],
        "verdict": None,
        "botsChanged": result.generation != (day.generation if day else GENERATION),
    }
    if len(deals) < DEALS_A_DAY:
        return friend
    pairs = zip(result.margins, deals, strict=True)
    leads = [theirs - margin(deal.experts, PLAYER) for theirs, deal in pairs]
    verdict = verdict_on(sum(deal.lead for deal in deals) - sum(leads))
    return {
        **friend,
        "lead": lead_of(sum(leads)),
        "leads": [*map(lead_of, leads)],
        "verdict": verdict,
    }


def _to_finish(log: DayLog, today: str) -> str | None:
    yesterday = shifted(today, -1)
    day = log.days.get(yesterday)
    return yesterday if day and day.is_on_time and not day.is_finished else None


def _mark(day: Day) -> DayMark:
    return "begun" if not day.is_finished else "onTime" if day.is_on_time else "late"
