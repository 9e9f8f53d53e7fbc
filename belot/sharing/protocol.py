"""Challenges: sending a deal, opening one, and comparing the two results."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.sharing.challenge import TIMES, Verdict
from belot.table.common import Face, Seat
from belot.table.protocol import DealLine, Lineup

Source = Literal["link", "text"]
Caveat = Literal["botsChanged", "amongPeople", "knowsTheCards"]


class ShareRequest(TypedDict):
    """By default, the first person's seat and the name that was sent last."""

    deal: int
    now: Annotated[int, TIMES]
    seat: NotRequired[Seat]
    name: NotRequired[str]


class SharedDeal(TypedDict):
    """`people` are the seats whose cards may be sent."""

    fragment: str
    text: str
    seat: int
    people: Sequence[int]
    lineup: Lineup
    name: str
    isNameTooLong: bool
    maxNameLength: int


class ChallengeRequest(TypedDict):
    """`text` is a link or a written deal."""

    now: Annotated[int, TIMES]
    text: str
    seat: NotRequired[Seat]


class Attempt(DealLine):
    """How one person's try ended, with a record of it for the review."""

    margin: int
    lineup: Lineup
    record: str


class Comparison(TypedDict):
    """`name` is the other's. `warnings` say why the two may not be quite comparable."""

    source: str
    name: str
    warnings: Sequence[Caveat]
    verdict: Verdict
    lead: int
    mine: Attempt
    theirs: Attempt | None


class ChallengeResult(Comparison):
    """`isReply` if sharing answers a friend. `againAt` is the seat for a second try, if offered."""

    isReply: bool
    againAt: int | None


class EarlierComparison(Comparison):
    """For a phone that has already played the deal that a friend now answers."""

    wasSent: bool


class DealAsRead(TypedDict):
    """Each bid comes with its seat. `skipped` holds the lines that were taken for talk."""

    dealer: str
    namesDealer: bool
    piles: Sequence[tuple[str, Sequence[Face]]]
    bids: Sequence[tuple[str, str]]
    tricks: Sequence[Sequence[Face]]
    target: int | None
    totals: Sequence[int]
    held: int
    skipped: Sequence[str]


class Invitation(TypedDict):
    """`name` is the sender's, and `isOwn` if that is this phone. `seats` may be chosen from.

    `peekCosts` if a look at the sender's result would make this try assisted. A try that
    `isBegun` goes on where it was left.
    """

    source: Source
    task: Literal["link", "text", "open"]
    isBegun: bool
    name: str
    isOwn: bool
    seat: int
    seats: Sequence[str]
    hand: Sequence[Face]
    levels: Sequence[str]
    rules: Sequence[str]
    warnings: Sequence[Caveat]
    mayPeek: bool
    peekCosts: bool
    theirs: Attempt | None
    comparison: EarlierComparison | None
    reading: DealAsRead | None


class ListRequest(TypedDict):
    most: Annotated[int, range(1, 1000)]


class ReceivedChallenge(TypedDict):
    """`verdict` is null, and `lead` 0, until the player has finished it."""

    link: str
    name: str
    received: int
    verdict: Verdict | None
    lead: int
    assisted: bool


class ChallengeList(TypedDict):
    """The latest first."""

    challenges: Sequence[ReceivedChallenge]
    hasMore: bool
