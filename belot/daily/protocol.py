"""The daily challenge: a day's screen, sitting down to one of its deals, and sending its result."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.daily.dates import TIMES, ZONES
from belot.daily.deals import DEALS_A_DAY
from belot.sharing.challenge import Verdict
from belot.table.common import Face

DayMark = Literal["onTime", "late", "begun"]


class DailyRequest(TypedDict):
    """`zone` is in minutes ahead of UTC."""

    now: Annotated[int, TIMES]
    zone: Annotated[int, ZONES]


class DayRequest(DailyRequest):
    """The date of a friend's `link`, or else `date`, or else today."""

    date: NotRequired[str | None]
    link: NotRequired[str | None]


class DailyDealRequest(DailyRequest):
    date: str
    number: Annotated[int, range(DEALS_A_DAY)]


class SomeDate(TypedDict):
    date: str


class DayShareRequest(SomeDate):
    """By default, the name that was sent last."""

    name: NotRequired[str]


class Lead(TypedDict):
    """Over the expert, in points of margin."""

    points: int
    verdict: Verdict


class Parting(TypedDict):
    """The choice that set the two plays apart. `trick` counts from 1, and is null for a bid."""

    step: int
    trick: int | None
    mine: str
    experts: str


class DailyDealResult(TypedDict):
    """`mine` and `experts` are margins. `parting` is null if no choice made a difference."""

    number: int
    lead: Lead
    mine: int
    experts: int
    parting: Parting | None
    isSamePlay: bool
    record: str


class FriendsDay(TypedDict):
    """`verdict` is the player's against this friend. It and `leads` wait until both have played.

    One that `isImported` is no friend's: it is the same day, played on another phone.
    """

    name: str
    isImported: bool
    lead: Lead
    leads: Sequence[Lead]
    verdict: Verdict | None
    botsChanged: bool


class NextDeal(TypedDict):
    number: int
    isBegun: bool
    hand: Sequence[Face]


class Calendar(TypedDict):
    """A month to either side of a date. `friends` are dates, and `latest` the last of any kind."""

    marks: Mapping[str, DayMark]
    friends: Sequence[str]
    latest: str | None


class MonthRequest(TypedDict):
    """The dates of one month, in the player's own calendar."""

    dates: Annotated[list[str], range(32)]


class DailyMonth(TypedDict):
    """`leads` are by date, for the `days` that are finished. Ask again until it `isCounted`."""

    leads: Mapping[str, Lead]
    days: int
    daysAhead: int
    total: Lead | None
    isCounted: bool


class DailyDay(TypedDict):
    """`lead` is null until all three are played, and `next` once they are or before the day comes.

    `toFinish` is yesterday's date, if finishing it today would keep the streak. `friendsOn` are
    the latest other dates for which a friend has sent a result.
    """

    date: str
    today: str
    standing: Literal["counts", "outside", "ahead"]
    deals: Sequence[DailyDealResult]
    next: NextDeal | None
    lead: Lead | None
    friends: Sequence[FriendsDay]
    friendsOn: Sequence[str]
    streak: int
    longest: int
    toFinish: str | None
    calendar: Calendar


class SharedDay(TypedDict):
    fragment: str
    name: str
    isNameTooLong: bool
    maxNameLength: int
