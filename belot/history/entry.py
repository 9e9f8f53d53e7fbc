"""An archive entry: a finished match's key, its record, and the summary that lists read."""

from binascii import crc32
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, TypedDict

from belot.cards import rank_of
from belot.deal import CARDS_BEFORE_BIDDING, Deal
from belot.errors import DAMAGED, Refusal
from belot.history.feats import Feats, feats_in
from belot.json_text import read_json, write_json
from belot.ladder.stages import STAGE, Stage, stage_numbered, stage_of
from belot.record import (
    OWN_SEAT,
    Player,
    Record,
    Seated,
    StoredDeal,
    Time,
    people_among,
    read_players,
    record_to_data,
    seat_among,
)
from belot.seats import SEATS, seat_after, team_of
from belot.shapes import checked, has_shape
from belot.table.sitters import had_substitutes, own_part

PAD = "pad"  # the kind of a match that was played with real cards
SUMMARY_VERSION = 1
LUCKY_RANKS = ("J", "9", "A")
MIXED_LEVELS = "mixed"
LADDER = "ladder"  # stands for a level, as its rivals have none
ROLES = ("you", "right", "partner", "left")  # in the order of play


class ArchiveEntry(TypedDict):
    """The two texts are stored apart, so that a list loads no records."""

    key: str
    record: str
    summary: str


class _Named(TypedDict):
    started: int
    id: str


class _Played(_Named):
    deals: list[StoredDeal]


class _StoredSummary(Seated):
    version: Literal[1]
    started: Time
    target: int
    totals: tuple[int, int]
    winner: Annotated[int, range(2)]
    assisted: bool
    counts: dict[str, Annotated[int, range(100_000)]]


class Part(TypedDict):
    """The `deals` that this phone's person played in, counted from 0, `of` so many."""

    deals: list[int]
    of: int


class Summary(NamedTuple):
    started: int
    target: int
    totals: Sequence[int]
    winner: int
    players: tuple[Player, ...]
    assisted: bool
    counts: dict[str, int]  # what the match adds to the statistics
    own_seat: int | None = None  # where each had their own phone
    is_pad: bool = False  # played with real cards
    stage: Stage | None = None  # of the ladder
    part: Part | None = None
    had_substitutes: bool = False
    feats: Feats | None = None  # None among several people, and in an earlier release's summary

    @property
    def people(self) -> list[int]:
        return people_among(self.players)


def entry_for(record: Record) -> ArchiveEntry:
    summary, data = summary_of(record), record_to_data(record)
    stored = {
        "version": SUMMARY_VERSION,
        **{name: data[name] for name in ("started", "target", "seats", "assisted")},
        "totals": summary.totals,
        "winner": summary.winner,
        "counts": summary.counts,
        **({} if record.own_seat is None else {OWN_SEAT: record.own_seat}),
        **({STAGE: summary.stage.number} if summary.stage else {}),
        **({"part": summary.part} if summary.part else {}),
        **({"hadSubstitutes": True} if summary.had_substitutes else {}),
        **({"feats": summary.feats} if summary.feats else {}),
    }
    key = key_of(data)
    return ArchiveEntry(key=key, record=write_json(data), summary=write_json(stored))


def summary_of(record: Record) -> Summary:
    match, target = record.match, record.deal.standing.target
    if not record.is_match or target is None or match.winner is None:
        raise Refusal("match_unfinished")
    return Summary(
        started=record.started,
        target=target,
        totals=match.totals,
        winner=match.winner,
        players=record.players,
        assisted=record.assisted,
        counts=_counts(record),
        own_seat=record.own_seat,
        stage=stage_of(record),
        part=None
        if (deals := own_part(record)) is None
        else Part(deals=deals, of=len(match.deals)),
        had_substitutes=had_substitutes(record),
        feats=feats_in(record),
    )


def key_of(record: Mapping[str, object]) -> str:
    """A match's archive key. It sorts by time, and differs between two endings of a match."""
    named = checked(record, _Named, DAMAGED)
    if is_pad(record):
        return pad_key(named["started"], named["id"])
    deals = checked(record, _Played, DAMAGED)["deals"]
    moves = [part.split() for deal in deals for part in (deal["deck"], deal["actions"])]
    checksum = crc32(write_json(moves).encode(errors="replace"))
    return f"{key_prefix(named['started'], named['id'])}{checksum:08x}"


def are_of_one_match(key: str, other: str) -> bool:
    """A match that was finished on two phones has two endings."""
    return key.rpartition("-")[0] == other.rpartition("-")[0]


def is_pad(stored: Mapping[str, object]) -> bool:
    return stored.get("kind") == PAD


def key_prefix(started: int, record_id: str) -> str:
    """What the keys of every ending of one match begin with."""
    return f"{started:016}-{record_id}-"


def pad_key(started: int, pad_id: str) -> str:
    """A pad's archive key. Corrections do not change it, so the history lists a pad once."""
    return key_prefix(started, pad_id) + PAD


def read_summary(text: str | None) -> Summary | None:
    """None for one that is damaged or from a newer release: it must not hide the others."""
    try:
        fields = read_json(text or "", DAMAGED)
        stored = checked(fields, _StoredSummary, DAMAGED)
        players = read_players(stored)
    except Refusal:
        return None
    return Summary(
        started=stored["started"],
        target=stored["target"],
        totals=stored["totals"],
        winner=stored["winner"],
        players=players,
        assisted=stored["assisted"],
        counts=stored["counts"],
        own_seat=seat_among(people_among(players), fields.get(OWN_SEAT)),
        is_pad=is_pad(fields),
        stage=stage_numbered(fields.get(STAGE)),
        part=part if has_shape(part := fields.get("part"), Part) else None,
        had_substitutes=fields.get("hadSubstitutes") is True,
        feats=feats if has_shape(feats := fields.get("feats"), Feats) else None,
    )


def level_of(match: Summary) -> str | None:
    """None unless one person played it alone."""
    people = match.people
    return _level_faced(match.players, people[0], match.stage) if len(people) == 1 else None


def _level_faced(players: tuple[Player, ...], seat: int, stage: Stage | None) -> str:
    """The level of the two opponents of a person who plays alone."""
    if stage:
        return LADDER
    right, left = players[seat_after(seat)].bot, players[seat_after(seat, 3)].bot
    return right if right and right == left else MIXED_LEVELS


def _counts(record: Record) -> Counter[str]:
    """Where several people shared the phone, none of them is "the player"."""
    if len(record.people) > 1:
        return Counter(together=1)
    (seat,) = record.people
    level = _level_faced(record.players, seat, stage_of(record))
    events = [f"played.{level}"]
    if record.match.winner == team_of(seat):
        events += [f"won.{level}"] + [f"assisted.{level}"] * record.assisted
    for deal in record.match.deals:
        events += ["deals", *_contract(deal, seat), *_lucky_cards(deal, seat)]
    return Counter(events)


def _contract(deal: Deal, seat: int) -> list[str]:
    taker = deal.bidding.taker
    if taker is None:
        return []
    role = ROLES[seat_after(taker, -seat)]
    is_made = deal.score().winners == team_of(taker)
    return [f"took.{role}"] + [f"made.{role}"] * is_made


def _lucky_cards(deal: Deal, seat: int) -> list[str]:
    # Only the five cards dealt before the bidding: who gets the turned card is choice, not luck.
    first = seat_after(deal.bidding.dealer)
    return [
        f"{rank_of(card)}.{ROLES[seat_after(first, place // CARDS_BEFORE_BIDDING - seat)]}"
        for place, card in enumerate(deal.deck[: CARDS_BEFORE_BIDDING * len(SEATS)])
        if rank_of(card) in LUCKY_RANKS
    ]
