"""The record: everything about one game, and its stored form (docs/formats.md).

Loading replays each action through the rules and runs no bot, so a record cannot hold an
impossible position, and it outlives any change to the bots.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from belot.bots.levels import LEVELS
from belot.cards import Card
from belot.cast import cast_apart, known_portrait
from belot.deal import Deal
from belot.errors import DAMAGED, IllegalAction, Refusal
from belot.json_text import read_json, write_json
from belot.match import Match, standing_after
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.replay import played
from belot.rules import Rules, rule_names, rules_named
from belot.shapes import checked
from belot.standing import TARGETS, Standing

RECORD_VERSION = 1
MAX_RECORD_CHARACTERS = 200_000
MAX_ID_LENGTH = 64
MATCH = "match"
OWN_SEAT = "seat"  # in the origin of a match where each has their own phone
KINDS = (MATCH, "practice", "lesson", "challenge")  # all but a match are one deal long


Time = Annotated[int, range(8_640_000_000_000_000)]  # what a JavaScript Date can hold
_Points = Annotated[int, range(100_000)]


class Player(NamedTuple):
    name: str = ""  # empty for the seat's default, which the page words
    bot: str | None = None  # a level, or None for a person
    portrait: str | None = None  # one of the cast, or None for the seat's usual one


class SeatChoice(TypedDict):
    """An empty name stands for the seat's default. `bot` is a level, or null for a person."""

    name: str
    bot: str | None
    portrait: NotRequired[str]


class _StoredSeat(TypedDict):
    name: str
    bot: NotRequired[str | None]
    portrait: NotRequired[object]


class Seated(TypedDict):
    seats: Annotated[list[_StoredSeat], range(4, 5)]


class StoredDeal(TypedDict):
    deck: str
    actions: str


class Versioned(TypedDict):
    version: Annotated[int, range(1, 2**31)]


class StoredRecord(Seated):
    kind: str
    id: Annotated[str, range(1, MAX_ID_LENGTH + 1)]
    started: Time
    seed: Annotated[int, range(2**32)]
    rules: list[str]
    dealer: Annotated[int, range(4)]
    target: NotRequired[int | None]
    totals: tuple[_Points, _Points]
    held: _Points
    deals: list[StoredDeal]
    assisted: bool
    origin: dict[str, object]


def people_among(players: Iterable[Player]) -> list[int]:
    """The seats that people hold."""
    return [seat for seat, player in enumerate(players) if player.bot is None]


def seat_among(people: Sequence[int], stored: object) -> int | None:
    """None unless what is stored is one of these seats."""
    return stored if type(stored) is int and stored in people else None


def portraits_of(players: Sequence[Player]) -> list[str]:
    """What each seat looks like. A bot with no name of its own bears its portrait's."""
    return cast_apart([player.portrait for player in players], people_among(players))


def seats_of(players: Iterable[Player]) -> list[SeatChoice]:
    return [
        SeatChoice(name=name, bot=bot, portrait=portrait)
        if portrait
        else SeatChoice(name=name, bot=bot)
        for name, bot, portrait in players
    ]


@dataclass(frozen=True)
class Record:
    id: str
    started: int  # milliseconds since 1970, from the page
    kind: str
    players: tuple[Player, ...]
    seed: int  # the bots'
    match: Match  # always holds a deal
    assisted: bool = False
    origin: Mapping[str, object] = field(default_factory=dict)  # where the game came from

    @property
    def deal(self) -> Deal:
        return self.match.deals[-1]

    @property
    def people(self) -> list[int]:
        return people_among(self.players)

    @property
    def own_seat(self) -> int | None:
        """This phone's seat, if each person has their own phone."""
        return seat_among(self.people, self.origin.get(OWN_SEAT))

    @property
    def people_here(self) -> list[int]:
        """The people who play on this phone."""
        return self.people if self.own_seat is None else [self.own_seat]

    @property
    def is_match(self) -> bool:
        """Whether it goes on, deal after deal, to a target."""
        return self.kind == MATCH

    @property
    def is_over(self) -> bool:
        if self.is_match:
            return self.match.winner is not None
        return self.deal.to_act is None


def match_of_one_deal(
    deck: Iterable[Card],
    actions: Iterable[str] = (),
    *,
    dealer: int,
    rules: Rules,
    standing: Standing,
) -> Match:
    """A deal played on its own, from any standing: the bots play to the score."""
    return played(Match(dealer, rules, standing).deal(deck), actions)


def match_around(deal: Deal) -> Match:
    """A match that holds only this deal, as far as it has gone."""
    standing = standing_after(deal) if deal.to_act is None else deal.standing
    return Match(deal.bidding.dealer, deal.rules, standing, (deal,))


def rewound(match: Match, actions_kept: int) -> Match:
    """The match with only the first actions of its current deal."""
    deal = match.deals[-1]
    before = replace(match, deals=match.deals[:-1], standing=deal.standing)
    return played(before.deal(deal.deck), deal.actions[:actions_kept])


def record_to_data(record: Record) -> dict[str, object]:
    opening = record.match.deals[0].standing
    return {
        "version": RECORD_VERSION,
        "id": record.id,
        "started": record.started,
        "kind": record.kind,
        "target": opening.target,
        "totals": list(opening.totals),
        "held": opening.held,
        "dealer": record.match.first_dealer,
        "rules": rule_names(record.match.rules),
        "seats": seats_of(record.players),
        "seed": record.seed,
        "assisted": record.assisted,
        "origin": dict(record.origin),
        "deals": [
            {"deck": " ".join(deal.deck), "actions": " ".join(deal.actions)}
            for deal in record.match.deals
        ],
    }


def record_from_data(data: object) -> Record:
    """Raises Refusal: "record_newer", "unknown_rule", or "record_damaged" with the bad field."""
    if (version := checked(data, Versioned, DAMAGED)["version"]) > RECORD_VERSION:
        raise Refusal("record_newer", version=version)
    stored = checked(data, StoredRecord, DAMAGED)
    target = stored.get("target")
    faults = {
        "kind": stored["kind"] not in KINDS,
        "id": not stored["id"].isascii(),
        "target": target not in TARGETS and (target is not None or stored["kind"] == MATCH),
        "deals": not stored["deals"],
    }
    for name, is_wrong in faults.items():
        if is_wrong:
            raise Refusal(DAMAGED, field=name)
    return Record(
        id=stored["id"],
        started=stored["started"],
        kind=stored["kind"],
        players=read_players(stored),
        seed=stored["seed"],
        match=_replayed(stored),
        assisted=stored["assisted"],
        origin=stored["origin"],
    )


def record_to_text(record: Record) -> str:
    return write_json(record_to_data(record))


def record_from_text(text: str) -> Record:
    if len(text) > MAX_RECORD_CHARACTERS:
        raise Refusal(DAMAGED, field="size")
    return record_from_data(read_json(text, DAMAGED))


def read_players(stored: Seated) -> tuple[Player, ...]:
    """At least one of the four is a person."""
    players = []
    for seat in stored["seats"]:
        name, bot = tidy_name(seat["name"]), seat.get("bot")
        if len(name) > MAX_NAME_CODE_POINTS or (bot is not None and bot not in LEVELS):
            raise Refusal(DAMAGED, field="seats")
        players.append(Player(name, bot, known_portrait(seat.get("portrait"))))
    if all(player.bot for player in players):
        raise Refusal(DAMAGED, field="seats")
    return tuple(players)


def continues(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game, as far on as `earlier` or further along the same line."""
    *past, last = earlier.match.deals
    deals = later.match.deals[: len(past) + 1]
    return (
        (later.id, later.started) == (earlier.id, earlier.started)
        and list(deals[:-1]) == past
        and deals[-1].deck == last.deck
        and deals[-1].actions[: len(last.actions)] == last.actions
    )


def _replayed(stored: StoredRecord) -> Match:
    first, second = stored["totals"]
    opening = Standing(stored.get("target"), (first, second), stored["held"])
    match = Match(stored["dealer"], rules_named(stored["rules"]), opening)
    for deal in stored["deals"]:
        try:
            match = played(match.deal(deal["deck"].split()), deal["actions"].split())
        except ValueError as error:
            part = "actions" if isinstance(error, IllegalAction) else "deck"
            raise Refusal(DAMAGED, field=part) from error
    return match
